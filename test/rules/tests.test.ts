import { expect, test } from 'vitest'
import { makeCounts, evaluateFacts, makeFacts, OTHER_SHA, makeList, makeTestReport } from '../support/facts.js'

const listFindings = (changes) => evaluateFacts(changes).findings.map(({ rule, level }) => `${level} ${rule}`)
const makeExit = (exit_code) => ({ exit_code, signal: null, timed_out: false })
const makeCachedReport = (others_ran) =>
  makeTestReport({ cached: { tasks: makeList('cart:test'), others_ran, advice: 'Force it.' } })
const makeRepeats = (...runs) => runs.map(([code, tests]) => ({ ...makeExit(code), tests }))

test.each([
  [{}, []],
  [{ tests: null }, ['flag tests_unconfirmed']],
  [{ tests: makeCounts(null, 0, null) }, ['flag tests_unconfirmed']],
  [{ tests: makeCounts(0) }, ['hold no_tests_ran']],
  [{ tests: makeCounts(0, 0, 3) }, ['hold no_tests_ran', 'flag tests_skipped']],
  [{ tests: makeCounts(2, 1) }, ['hold tests_failed']],
  [{ test_report: makeTestReport({ errors: makeList('a.test.js') }) }, ['hold tests_failed']],
  [{ test_report: makeTestReport({ unfinished: ['jest'] }) }, ['hold run_cut_short']],
  [{ test_report: makeTestReport({ unfinished: ['jest'] }), run: makeExit(1) }, ['hold command_failed']],
  [{ test_report: makeTestReport({ retried: makeList('races') }) }, ['flag passed_on_retry']],
  [{ test_report: makeTestReport({ junit_problems: ['None.'] }) }, ['flag junit_unread']],
  [{ tests: null, test_report: makeCachedReport(false) }, ['hold results_cached']],
  [{ test_report: makeCachedReport(true) }, ['flag results_cached']],
  [{ claim: { expectTests: 3 } }, []],
  [{ claim: { expectTests: 4 } }, ['hold too_few_tests']],
  [{ claim: { expectTests: 1 }, tests: null }, ['hold too_few_tests', 'flag tests_unconfirmed']],
  [{ coverage: { requested: ['a'], missing: ['a'], extra: [], known_by: [] } }, ['hold coverage_open']],
  [{ claim: { expectOutput: 'ok' }, output_matched: false }, ['hold output_missing']],
  [{ repeats: makeRepeats([0, makeCounts(3)], [0, makeCounts(3)]) }, []],
  [{ repeats: makeRepeats([0, makeCounts(3)], [1, makeCounts(2, 1)]) }, ['hold flaky']],
  [{ repeats: makeRepeats([0, makeCounts(3)], [0, makeCounts(0)]) }, ['hold flaky']],
  [{ repeats: makeRepeats([0, makeCounts(3)], [0, makeCounts(4)]) }, ['flag flaky']],
])('%j gives %j', (changes, expected) => expect(listFindings(changes)).toEqual(expected))

const makeRepro = (claim, rest) => ({
  claim: { kind: 'repro', ...claim },
  run: makeExit(1),
  tests: makeCounts(2, 1),
  ...rest,
})

test.each([
  [makeRepro(), []],
  [makeRepro({}, { run: makeExit(0), tests: makeCounts(3) }), ['hold not_reproduced']],
  [makeRepro({ expectOutput: 'TypeError' }, { output_matched: false }), ['hold not_reproduced']],
  [makeRepro({ command: 'npm test; exit 1' }, { tests: makeCounts(3) }), ['hold not_reproduced']],
  [makeRepro({}, { run: makeExit(126), tests: null }), ['hold not_reproduced', 'flag tests_unconfirmed']],
  [makeRepro({}, { tests: makeCounts(0) }), ['hold no_tests_ran']],
  [makeRepro({ expectOutput: 'ImportError' }, { tests: makeCounts(0), output_matched: true }), []],
])('the repro %j gives %j', (changes, expected) => expect(listFindings(changes)).toEqual(expected))

function makeFix(code, before = {}) {
  const without_change = {
    overlaid: makeList('t.js'),
    not_overlaid: makeList(),
    run: makeFacts({ run: makeExit(code) }).run,
    tests: null,
    test_report: null,
    ...before,
  }
  return { claim: { kind: 'fix' }, change: { base: OTHER_SHA, harness: [], weakened: [] }, trials: { without_change } }
}

test.each([
  ['a test fails', makeFix(1, { tests: makeCounts(2, 1) }), 'cleared', []],
  ['a test fails and exit 0 hides it', makeFix(0, { tests: makeCounts(2, 1) }), 'cleared', []],
  ['it passes', makeFix(0), 'held', ['hold passes_without_fix']],
  [
    'nothing loads',
    makeFix(2, { tests: makeCounts(0), test_report: makeTestReport({ errors: makeList('t.js') }) }),
    'cleared',
    ['flag base_failed_early'],
  ],
  [
    "it passes without Rust's inline test",
    makeFix(0, { not_overlaid: makeList('src/lib.rs') }),
    'inconclusive',
    ['hold overlay_incomplete'],
  ],
])('evaluates a fix when at the base %s', (_, changes, verdict, expected) => {
  expect([evaluateFacts(changes).verdict, listFindings(changes)]).toEqual([verdict, expected])
})

test('a fix that was never run at its base does not clear', () => {
  expect(evaluateFacts({ claim: { kind: 'fix' } }).verdict).toBe('inconclusive')
})
