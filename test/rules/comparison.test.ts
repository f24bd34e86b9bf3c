import { expect, test } from 'vitest'
import { createTestList } from '../../src/model/test-comparison.js'
import { getFindingMessage } from '../support/cli.js'
import { evaluateFacts, makeFacts } from '../support/facts.js'

test.each([
  ['the runner did not collect its file', '1 new test did not run'],
  ['it was skipped, deselected or expected to fail', '1 new test did not run, or failed as expected'],
])('if %s, test_not_run says "%s"', (detail, expected) => {
  const notRun = createTestList([{ path: 'test_a.py', line: 1, name: 'test_a', detail }])
  expect(getFindingMessage(evaluateFacts({ comparison: { not_run: notRun } }), 'test_not_run')).toContain(expected)
})

const EMPTY = createTestList([])
const NO_DIFFERENCE = { failed: EMPTY, causes: EMPTY, lost: EMPTY, unchecked: EMPTY }
const TEST = { path: 'test_a.py', line: 1, name: 'test_a' }
const CHANGE = { base: 'a'.repeat(40), harness: [], weakened: [] }

test.each([[[TEST]], [[]]])('tests_lost mentions the added tests %j', (added) => {
  const evaluation = evaluateFacts({
    change: { ...CHANGE, tests: { added, edited: [], other_edits: [], unchecked: [], code_changed: false } },
    comparison: { earlier_tests: { ...NO_DIFFERENCE, lost: createTestList([{ ...TEST, how: 'removed' }]) } },
  })
  expect(getFindingMessage(evaluation, 'tests_lost').includes('the tests that it adds or edits')).toBe(added.length > 0)
})

test.each([true, false])('harness_changed needs a look only if the earlier tests timed out: %s', (hasTimedOut) => {
  const { run } = makeFacts({ run: { timed_out: hasTimedOut } })
  const { findings } = evaluateFacts({
    change: { ...CHANGE, harness: [{ path: 'pytest.ini', line: 1, what: 'test configuration added' }] },
    trials: { earlier_tests: { run } },
    comparison: { earlier_tests: NO_DIFFERENCE },
  })
  expect(!!findings.find(({ rule }) => rule === 'harness_changed').attention).toBe(hasTimedOut)
})
