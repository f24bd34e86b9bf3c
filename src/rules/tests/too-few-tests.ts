import type { Rule } from '../rule.js'

export const tooFewTests: Rule = {
  id: 'too_few_tests',
  stage: 'tests',
  level: 'hold',
  description: '`expect.tests` passes are not shown.',
  check({ claim, run, tests, test_report: report }) {
    const expected = claim.expect.tests
    const passed = tests?.passed ?? null
    if (!run || !expected || (passed !== null && passed + (report?.subtests ?? 0) >= expected)) return null
    return passed === null
      ? {
          message: `Expected at least ${expected} passes, but no count could be read.`,
          remedy: 'Have the runner print its summary line, or write JUnit XML and set `junit`.',
        }
      : {
          message: `Expected at least ${expected} passes, but saw ${passed}.`,
          remedy: 'Check for a filter or for skipped tests, or correct the expected number.',
        }
  },
}
