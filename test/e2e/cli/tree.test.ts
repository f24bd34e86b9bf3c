import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import {
  CHECK,
  listFiredRules,
  getFindingMessage,
  runReplay,
  writeTempFile,
  listFiredTreeRules,
} from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

function replayChange(script, options) {
  const repo = makeRepo({ 'a.txt': 'one\n', 'check.sh': `set -e\n${script}\necho checked\n` })
  return runReplay(repo, CHECK, {}, options)
}

const COMMIT = 'git commit --quiet --allow-empty --message More'

test.each([
  ['commits', COMMIT],
  ['checks out another commit', 'git checkout --quiet "$(git commit-tree -m Other HEAD^{tree})"'],
  ['commits, then resets', `${COMMIT}; git reset --quiet --hard HEAD~`],
])('a command that %s is held', async (_name, script) => {
  const { receipt } = await replayChange(script)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['held', ['head_moved']])
})

test.each([
  ['an edit', 'echo two > a.txt'],
  ['a staged edit', 'echo two > a.txt; git add a.txt'],
  ['a deletion', 'rm a.txt'],
  ['a new mode', 'chmod +x a.txt'],
  ['a new mode hidden by core.fileMode', 'git config core.fileMode false; chmod +x a.txt'],
  ['a file turned into a link', 'rm a.txt; ln -s check.sh a.txt'],
  ['an edit hidden by assume-unchanged', 'git update-index --assume-unchanged a.txt; echo two > a.txt'],
  ['an edit hidden by skip-worktree', 'git update-index --skip-worktree a.txt; echo two > a.txt'],
  ['an edit that keeps size and mtime', 'touch -r a.txt .git/then; echo two > a.txt; touch -r .git/then a.txt'],
  [
    'an edit hidden by a clean filter',
    `mkdir -p .git/info; echo 'a.txt filter=same' > .git/info/attributes
     git config filter.same.clean 'echo one'; echo two > a.txt`,
  ],
])('%s is held', async (_name, script) => {
  const { receipt } = await replayChange(script)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['held', ['working_tree_dirty']])
  expect(getFindingMessage(receipt, 'working_tree_dirty')).toContain('a.txt')
  expect(receipt.tree.status_porcelain).toContain('a.txt')
})

test('the diff stat names the file, and the diff hash depends on its content', async () => {
  const [two, three] = await Promise.all(['two', 'three'].map((word) => replayChange(`echo ${word} > a.txt`)))
  expect(two.receipt.tree.diff_stat).toContain('a.txt')
  expect(two.receipt.tree.diff_sha256).not.toBe(three.receipt.tree.diff_sha256)
})

test('a file that is edited and restored is flagged', async () => {
  const { receipt } = await replayChange('echo two > a.txt; echo one > a.txt')
  expect([receipt.verdict, listFiredTreeRules(receipt)]).toEqual(['cleared', ['tracked_files_touched']])
})

test.each([
  ['that is not hidden', ''],
  ['that was staged', 'git add new.txt'],
  ['hidden by .git/info/exclude', 'mkdir -p .git/info; echo new.txt >> .git/info/exclude'],
  ['hidden by core.excludesFile', 'echo new.txt > .git/hide; git config core.excludesFile "$PWD/.git/hide"'],
  ['hidden by status.showUntrackedFiles', 'git config status.showUntrackedFiles no'],
])('a new file %s is listed', async (_name, script) => {
  const { receipt } = await replayChange(`echo new > new.txt\n${script}`)
  expect([receipt.verdict, listFiredTreeRules(receipt)]).toEqual(['cleared', ['untracked_files']])
  expect(getFindingMessage(receipt, 'untracked_files')).toContain('new.txt')
})

test("the caller's global ignores hide nothing", async () => {
  const config = writeTempFile('config', `[core]\nexcludesFile = ${writeTempFile('ignore', 'new.txt\n')}\n`)
  const env = { GIT_CONFIG_GLOBAL: config, HOME: dirname(config) }
  const { receipt } = await replayChange('echo new > new.txt', { env })
  expect(listFiredTreeRules(receipt)).toEqual(['untracked_files'])
})

test('a git error after the run is never read as a clean tree', async () => {
  const { code, receipt } = await replayChange('echo two > a.txt; rm -rf .git')
  expect([code, receipt.verdict]).toEqual([3, 'inconclusive'])
  expect(listFiredRules(receipt)).toContain('git_failed')
})

test.each([{}, { 'in-place': true }])('dubious ownership works or is inconclusive (%j)', async (flags) => {
  const repo = makeRepo({ 'a.txt': 'one\n', 'check.sh': 'echo two > a.txt; echo checked' })
  const { receipt } = await runReplay(repo, CHECK, flags, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } })
  expect(['held', 'inconclusive']).toContain(receipt.verdict)
  expect(listFiredRules(receipt).join()).toMatch(/working_tree_dirty|git_failed|fetch_failed/)
})

test('a file whose checked-out line endings are undone is flagged', async () => {
  const repo = makeRepo({ '.gitattributes': '*.bat text eol=crlf\n', 'a.bat': 'one\n' })
  const { receipt } = await runReplay(repo, 'echo one | tee a.bat')
  expect(listFiredTreeRules(receipt)).toEqual(['tracked_files_touched'])
})
