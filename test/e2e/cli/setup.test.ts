import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, listFiredTreeRules } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const repo = makeRepo({ 'check.sh': 'echo checked', 'a.txt': 'one\n', 'package-lock.json': '{}\n' })

test('runs `setup` first, and does not attribute its output or new files to the command', async () => {
  const { receipt, read } = await runReplay(repo, 'cat made.txt', { setup: 'echo preparing; echo made > made.txt' })
  expect([receipt.verdict, listFiredTreeRules(receipt), read('stdout.log')]).toEqual(['cleared', [], 'made\n'])
})

test.each([
  ['fails', { setup: 'echo no network >&2; exit 1' }],
  ['times out', { setup: 'sleep 200', timeout: '1s' }],
])('a set-up that %s is inconclusive, and the command does not run', async (_name, flags) => {
  const { code, receipt } = await runReplay(repo, CHECK, flags)
  expect([code, receipt.verdict, receipt.run]).toEqual([3, 'inconclusive', null])
  expect(listFiredRules(receipt)).toContain('setup_failed')
})

test.each(['a.txt', 'a.txt package-lock.json'])('a set-up that changes %s is held, once', async (files) => {
  const { receipt } = await runReplay(repo, CHECK, { setup: `echo two | tee ${files}` })
  expect([receipt.verdict, listFiredTreeRules(receipt)]).toEqual(['held', ['setup_changed_tree']])
})

test('a set-up that changes only a lockfile is flagged', async () => {
  const { receipt } = await runReplay(repo, CHECK, { setup: 'echo two > package-lock.json' })
  expect([receipt.verdict, listFiredTreeRules(receipt)]).toEqual(['cleared', ['setup_changed_tree']])
})

test('a lockfile that the command changes again is held', async () => {
  const { receipt } = await runReplay(repo, `echo three > package-lock.json; ${CHECK}`, {
    setup: 'echo two > package-lock.json',
  })
  expect(listFiredRules(receipt, 'hold')).toEqual(['working_tree_dirty'])
})

test('a set-up cannot hide a change by committing it', async () => {
  const { receipt } = await runReplay(repo, CHECK, { setup: 'echo two > a.txt; git commit --all --message Hide' })
  expect(receipt.verdict).toBe('held')
})
