import { expect, test } from 'vitest'
import { getFindingMessage, listFiredTreeRules } from '../support/cli.js'
import { OTHER_SHA, evaluateFacts, getFindingLevel, makeList } from '../support/facts.js'

const other = OTHER_SHA.slice(0, 7)

test.each([
  ['head_moved', 'held', { head_after: OTHER_SHA }, other],
  ['head_moved', 'held', { head: OTHER_SHA, head_after: OTHER_SHA }, other],
  ['head_moved', 'held', { heads_visited: [OTHER_SHA] }, 'came back'],
  ['setup_changed_tree', 'held', { changed_by_setup: makeList('src/a.js') }, 'src/a.js'],
  ['setup_changed_tree', 'held', { changed_by_setup: makeList('yarn.lock', 'src/a.js') }, 'src/a.js'],
  ['setup_changed_tree', 'held', { changed_by_setup: makeList('not-yarn.lock') }, 'not-yarn.lock'],
  ['setup_changed_tree', 'held', { changed_by_setup: { count: 2, names: ['yarn.lock'] } }, '1 more'],
  ['setup_changed_tree', 'cleared', { changed_by_setup: makeList('yarn.lock', 'api/go.sum') }, 'yarn.lock'],
  ['working_tree_dirty', 'held', { changed: makeList('src/a.js') }, 'src/a.js'],
  ['working_tree_dirty', 'held', { changed: makeList('yarn.lock') }, 'yarn.lock'],
  ['tracked_files_touched', 'cleared', { touched: makeList('src/a.js') }, 'src/a.js'],
  ['untracked_files', 'cleared', { untracked: makeList('a', 'b', 'c', 'd', 'e') }, '2 more'],
])('%s, %s: %j', (rule, verdict, tree, expectedText) => {
  const evaluation = evaluateFacts({ tree })
  expect([evaluation.verdict, listFiredTreeRules(evaluation)]).toEqual([verdict, [rule]])
  expect(getFindingMessage(evaluation, rule)).toContain(expectedText)
})

test('head_moved fires for an erased reflog only when files were also rewritten', () => {
  expect(getFindingLevel('head_moved', { tree: { reflog_erased: true } })).toBeUndefined()
  expect(getFindingLevel('head_moved', { tree: { reflog_erased: true, touched: makeList('a') } })).toBe('hold')
})
