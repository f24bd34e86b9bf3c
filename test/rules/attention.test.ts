import { describe, expect, test } from 'vitest'
import { markUnclaimedSuite } from '../../src/claim/suite.js'
import { resolvePolicy } from '../../src/rules/policy.js'
import { parsePolicy } from '../../src/rules/parse-policy.js'
import { compareReceipts } from '../../src/receipt/compare.js'
import { renderSummary } from '../../src/reporters/summary.js'
import { renderComparison } from '../../src/reporters/terminal.js'
import { evaluateRules } from '../../src/rules/evaluate.js'
import {
  makeCounts,
  evaluateFacts,
  makeFacts,
  makeReceipt,
  OTHER_SHA,
  makeList,
  makeTestReport,
} from '../support/facts.js'
import { getFindingByRule, listAttentionRules } from '../support/cart-fixture.js'

const LOCATIONS = [{ path: 'a.test.js', line: 1, what: 'a test is skipped' }]
const NO_EDITS = { added: [], edited: [], other_edits: [], unchecked: [], new_with_check: 0, code_changed: true }

function makeEarlierTestsFacts(trial, change = {}) {
  const run = { ...makeFacts().run, exit_code: trial.exit ?? 0 }
  const earlier = {
    run,
    tests: makeCounts(3),
    test_report: makeTestReport(),
    overlaid: makeList('a'),
    not_overlaid: makeList(),
  }
  return {
    change: { base: OTHER_SHA, harness: [], weakened: [], tests: NO_EDITS, ...change },
    trials: { earlier_tests: { ...earlier, ...trial } },
  }
}
const FAILS = { exit: 1, tests: makeCounts(2, 1), test_report: makeTestReport({ failing: makeList('adds') }) }
const BROKEN_FILE = { exit: 1, tests: makeCounts(0), test_report: makeTestReport({ errors: makeList('a.test.js') }) }

test.each([
  ['a failing test', FAILS, 'earlier_tests_fail'],
  ['a failure that exits 0', { ...FAILS, exit: 0 }, 'earlier_tests_fail'],
  ['a failing test beside a file that does not load', { ...FAILS, load_error: 'SyntaxError' }, 'earlier_tests_fail'],
  ['an error outside a test that nothing explains', BROKEN_FILE, 'earlier_tests_fail'],
  ['a file that does not load', { ...BROKEN_FILE, load_error: 'SyntaxError' }, 'earlier_tests_unrun'],
  ['a missing script', { exit: 127, tests: null }, 'earlier_tests_unrun'],
  ['a filter that matches nothing', { exit: 5, tests: makeCounts(0) }, 'earlier_tests_unrun'],
  ['more tests than the claim ran', { tests: makeCounts(4) }, 'tests_lost'],
])('reports the expected rule when earlier_tests ends with %s', (_, trial, rule) => {
  expect(evaluateFacts(makeEarlierTestsFacts(trial)).findings.map((finding) => finding.rule)).toEqual([rule])
})

test.each([
  ['all passed, with the same count', {}, []],
  ['all passed, with no count', { tests: null }, []],
  ['were not all restored', { not_overlaid: makeList('run.sh') }, ['harness_changed', 'tests_weakened']],
  ['outnumber the claimed tests', { tests: makeCounts(4) }, ['tests_lost', 'harness_changed', 'tests_weakened']],
])('sets attention on harness and test edits as expected when the base tests %s', (_, trial, expected) => {
  expect(
    listAttentionRules(evaluateFacts(makeEarlierTestsFacts(trial, { harness: LOCATIONS, weakened: LOCATIONS }))),
  ).toEqual(expected)
})

test.each([
  [{ is_new: true, lost_check: false }, 0, true],
  [{ is_new: true, lost_check: false }, 1, undefined],
  [{ is_new: false, lost_check: true }, 1, true],
  [{ is_new: false, lost_check: false }, 0, undefined],
])(
  'sets attention as expected for a test without assertions (%j) and %i new tests with assertions',
  (how, withCheck, attention) => {
    const tests = { ...NO_EDITS, new_with_check: withCheck, unchecked: [{ path: 'a', line: 1, name: 'a', ...how }] }
    expect(
      getFindingByRule(evaluateFacts(makeEarlierTestsFacts({}, { tests })), 'test_asserts_nothing').attention,
    ).toBe(attention)
  },
)

test('a removed test needs a look when no test counts are known', () => {
  const facts = { ...makeEarlierTestsFacts({ tests: null }, { harness: LOCATIONS, weakened: LOCATIONS }), tests: null }
  expect(listAttentionRules(evaluateFacts(facts))).toEqual(['tests_weakened'])
})

const LACKS_NAME = {
  ...FAILS,
  test_report: makeTestReport({ failing: makeList('adds'), unloadable: makeList('adds') }),
}

test.each([
  ['did not load', { ...BROKEN_FILE, load_error: 'SyntaxError' }, true, ['tests_weakened']],
  ['did not load', { ...BROKEN_FILE, load_error: 'SyntaxError' }, false, []],
  ['lack a name', LACKS_NAME, true, ['earlier_tests_fail']],
  ['lack a name', LACKS_NAME, false, []],
  ['passed without that file', { not_overlaid: makeList('a.test.js') }, true, ['tests_weakened']],
  ['passed', {}, true, []],
])('sets attention on an edited test as expected when the base tests %s (%#)', (_, trial, loses, expected) => {
  const edited = [{ path: 'a.test.js', line: 1, name: 'adds', how: 'edited', diff: '- 6\n+ 7', loses }]
  expect(listAttentionRules(evaluateFacts(makeEarlierTestsFacts(trial, { tests: { ...NO_EDITS, edited } })))).toEqual(
    expected,
  )
})

test('ignores the setup error of an added test that runs in earlier_tests without its fixture', () => {
  const trial = {
    exit: 1,
    tests: makeCounts(0),
    test_report: makeTestReport({ errors: makeList('ERROR at setup of test_sub') }),
  }
  const added = [{ path: 'test_sub.py', line: 1, name: 'test_sub' }]
  expect(listAttentionRules(evaluateFacts(makeEarlierTestsFacts(trial, { tests: { ...NO_EDITS, added } })))).toEqual([])
})

describe('strict', () => {
  const STRICT = parsePolicy('strict: true', 'policy')
  const declared = { claim: { testChanges: 'Totals now round down.' } }

  test('raises flags that need a look to holds, but not notes', () => {
    expect(evaluateFacts(makeEarlierTestsFacts(FAILS), STRICT).verdict).toBe('held')
    expect(evaluateFacts({ tests: makeCounts(3, 0, 1), owner_confirmed: false }, STRICT).verdict).toBe('cleared')
  })

  test('test_changes releases no hold, and is printed with the finding', () => {
    const receipt = makeReceipt({ ...makeEarlierTestsFacts(FAILS), ...declared }, STRICT)
    expect([receipt.verdict, listAttentionRules(receipt)]).toEqual(['held', []])
    expect(renderSummary(receipt, {})).toMatch(/author's explanation: `Totals now round down[^]*earlier_tests_fail/)
  })

  test('test_changes does not lower a non-declarable rule or an explicit hold', () => {
    const retried = { test_report: makeTestReport({ retried: makeList('adds') }) }
    expect(evaluateFacts({ ...retried, ...declared }, STRICT).verdict).toBe('held')
    expect(
      evaluateFacts({ ...makeEarlierTestsFacts(FAILS), ...declared }, { rules: { earlier_tests_fail: 'hold' } })
        .verdict,
    ).toBe('held')
  })
})

test('a release 0.1 policy produces no finding that needs a look', () => {
  const { strict: _, ...released } = resolvePolicy()
  const facts = makeFacts({ test_report: makeTestReport({ retried: makeList('adds') }) })
  expect([
    listAttentionRules(evaluateRules(facts, released)),
    listAttentionRules(evaluateRules(facts, resolvePolicy())),
  ]).toEqual([[], ['passed_on_retry']])
})

test.each([
  [['npm test'], false],
  [['npm run test'], false],
  [['npm ci && npm  test && npm run lint'], false],
  [['npm run lint', 'npm test'], false],
  [['npm test -- a.test.js'], true],
  [['cd docs && npm test'], true],
  [['echo "a && npm test && b"'], true],
])('claims of %j leave the suite unclaimed: %s', (commands, isUnclaimed) => {
  const contexts = commands.map((command) => makeFacts({ claim: { command } }))
  const marked = markUnclaimedSuite(contexts, resolvePolicy({ file: { default_command: 'npm test' } }))
  expect(marked.map((context) => Boolean(context.suite_unclaimed))).toEqual(commands.map(() => isUnclaimed))
})

test.each([
  ['trials: []', []],
  ['trials: none', []],
  ['trials: base', ['base']],
  ['trials: earlier_tests, base', ['earlier_tests', 'base']],
  ['trials:\n  - without_change', ['without_change']],
  ['setup: make', ['earlier_tests', 'without_change']],
])('the policy %j enables the trials %j', (text, trials) => {
  expect(resolvePolicy({ file: parsePolicy(text, 'policy') }).trials).toEqual(trials)
})

test.each(['trials: [earlier]', 'trials: all', 'strict: maybe'])(
  'the policy %j is an error that names its key',
  (text) => {
    expect(() => parsePolicy(text, 'policy')).toThrow(/`(trials|strict)[.0]*` must be/)
  },
)

test('compare names the tests that fail on one side only', () => {
  const makeFailingReceipt = (...names) =>
    makeReceipt({ tests: makeCounts(1, 2), test_report: makeTestReport({ failing: makeList(...names) }) })
  const text = renderComparison(compareReceipts(makeFailingReceipt('old', 'both'), makeFailingReceipt('both', 'new')))
  expect(text).toContain('Failing only in the first: `old`.\nFailing only in the second: `new`.')
})
