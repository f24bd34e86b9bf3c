import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, listFiredTreeRules } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const IN_PLACE = { 'in-place': true }

test('uses and preserves installed dependencies, and records the checkout mode', async () => {
  const repo = makeRepo({ 'check.sh': 'cat deps/tool.txt', '.gitignore': 'deps\n' })
  repo.write({ 'deps/tool.txt': 'installed\n', 'notes.txt': 'there before the run\n' })
  const readGitFiles = () => ['index', 'HEAD', 'config'].map((name) => readFileSync(join(repo.dir, '.git', name)))
  const before = readGitFiles()
  const { receipt, read } = await runReplay(repo, CHECK, IN_PLACE)
  expect([receipt.verdict, receipt.checkout.mode, read('stdout.log')]).toEqual(['cleared', 'in-place', 'installed\n'])
  expect(existsSync(join(repo.dir, 'deps/tool.txt'))).toBe(true)
  expect(readGitFiles()).toEqual(before)
  expect((await runReplay(repo, CHECK)).receipt.verdict).toBe('held')
})

test('refuses a workspace at another commit without moving HEAD', async () => {
  const repo = makeRepo()
  const sha = repo.head()
  const later = repo.commit()
  const { receipt } = await runReplay(repo, CHECK, { ...IN_PLACE, sha })
  expect([receipt.verdict, listFiredRules(receipt, 'hold'), repo.head()]).toEqual(['refused', ['sha_drift'], later])
})

test.each([
  ['unstaged', ['status']],
  ['staged', ['add', 'check.sh']],
  ['assume-unchanged', ['update-index', '--assume-unchanged', 'check.sh']],
  ['skip-worktree', ['update-index', '--skip-worktree', 'check.sh']],
])('refuses and preserves an uncommitted edit: %s', async (_name, args) => {
  const repo = makeRepo({ 'check.sh': 'exit 1' })
  repo.write({ 'check.sh': 'echo checked' })
  repo.git(...args)
  const { receipt } = await runReplay(repo, CHECK, IN_PLACE)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['dirty_before_replay']])
  expect(readFileSync(join(repo.dir, 'check.sh'), 'utf8')).toBe('echo checked')
})

test('applies the tree rules to the workspace', async () => {
  const repo = makeRepo({ 'check.sh': 'echo two | tee a.txt new.txt', 'a.txt': 'one\n' })
  const { receipt } = await runReplay(repo, CHECK, IN_PLACE)
  expect(listFiredTreeRules(receipt).sort()).toEqual(['untracked_files', 'working_tree_dirty'])
})
