import { expect, test } from 'vitest'
import { combineResults, type JunitResult } from '../../../src/runners/output/combine.js'
import { EMPTY_RESULTS } from '../../../src/runners/output/parsed-results.js'
import { parseOutput } from '../parse-output.js'

const TAP_FAILURE = 'TAP version 13\nnot ok 1 - adds\n1..1\n'
const PYTEST_PASS = '=== test session starts ===\ncollected 1 item\n\ntest_a.py . [100%]\n\n=== 1 passed in 0.01s ===\n'
const parseScriptOutput = (stdout, exit = 0) => parseOutput({ command: 'sh ci.sh', stdout, stderr: '', exit })

test.each([
  ['before', TAP_FAILURE + PYTEST_PASS],
  ['after', PYTEST_PASS + TAP_FAILURE],
])("counts a failure %s another runner's complete run", (_, stdout) => {
  expect(parseScriptOutput(stdout).counts).toMatchObject({ passed: 1, failed: 1 })
})

test("does not parse cargo's summary line as a stream prefix", () => {
  const summary = 'test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s'
  const results = parseScriptOutput(`running 2 tests\ntest a ... ok\ntest b ... FAILED\n\n${summary}\n`, 101)
  expect(results).toMatchObject({ counts: { passed: 1, failed: 1 }, failing: ['b'], unfinished: [] })
})

test("keeps another runner's unfinished run when a report is complete", () => {
  const report: JunitResult = {
    results: { ...EMPTY_RESULTS, counts: { passed: 1, failed: 0, skipped: 0 } },
    isComplete: true,
    problems: [],
    paths: [],
  }
  const output = { ...EMPTY_RESULTS, runners: ['pytest', 'jest'], unfinished: ['jest'], errors: ['a.test.js'] }
  expect(combineResults(output, report).test_report).toMatchObject({
    unfinished: ['jest'],
    junit_problems: { length: 1 },
  })
})
