import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, sha256 } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

test('in place, reports a tracked file replaced by a FIFO as dirty without opening it', async () => {
  const repo = makeRepo({ 'check.sh': 'echo ok\n', data: 'x' })
  repo.write({ data: null })
  execFileSync('mkfifo', ['data'], { cwd: repo.dir })
  const { receipt } = await runReplay(repo, 'sh check.sh', { 'in-place': true })
  expect([receipt.verdict, receipt.checkout.dirty_before.names]).toEqual(['refused', ['data']])
})

test("the receipt has the versions of git, bash and the project's toolchain", async () => {
  const { receipt } = await runReplay(makeRepo({ 'check.sh': 'echo ok\n', 'package.json': '{}' }), 'sh check.sh')
  const version = expect.stringMatching(/^\d+\.\d+\.\d+$/)
  expect(receipt.environment.tools).toEqual({ git: version, bash: version, node: version })
})

test('a refusal does not wait for git when it is blocked on a FIFO in the workspace', async () => {
  const repo = makeRepo({ 'check.sh': 'echo checked\n', data: 'text\n' })
  repo.write({ data: null })
  execFileSync('mkfifo', ['data'], { cwd: repo.dir })
  const { code, receipt } = await runReplay(repo, CHECK, { 'in-place': true, owner: 'alice' })
  expect([code, listFiredRules(receipt, 'hold')]).toEqual([2, ['self_replay']])
})

test('detects a HEAD change that has no reflog entry', async () => {
  const repo = makeRepo()
  const previousSha = repo.head()
  repo.commit({ 'check.sh': `echo ${previousSha} > .git/HEAD\n` })
  const { receipt } = await runReplay(repo, CHECK)
  expect(receipt.tree.head_after).toBe(previousSha)
  expect(listFiredRules(receipt, 'hold')).toContain('head_moved')
})

test('finds lockfiles by exact name in any directory', async () => {
  const lockfiles = ['Cargo.lock', 'a b/é/go.sum', 'yarn.lock']
  const others = ['not-yarn.lock', 'yarn.lock.bak', 'goXsum', 'uv.lock/inside']
  const files = Object.fromEntries([...lockfiles, ...others].map((name) => [name, name]))
  const { receipt } = await runReplay(makeRepo({ 'check.sh': 'echo checked\n', ...files }), CHECK)
  expect(receipt.environment.lockfiles).toEqual(Object.fromEntries(lockfiles.map((name) => [name, sha256(name)])))
})
