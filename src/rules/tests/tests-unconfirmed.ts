import { NOT_FOUND } from '../../shell/exit-codes.js'
import type { Rule } from '../rule.js'

export const testsUnconfirmed: Rule = {
  id: 'tests_unconfirmed',
  stage: 'tests',
  level: 'flag',
  description: 'No counts could be read.',
  attentionWhen: 'if a named report is missing',
  check({ run, fault, tests, test_report: report }) {
    if (!run || fault || run.exit_code === NOT_FOUND || typeof tests?.passed === 'number' || tests?.failed) return null
    if (report?.cached?.others_ran === false) return null
    return {
      message: 'No test counts could be read, so it is unknown whether any test ran.',
      remedy:
        report?.advice ??
        'If the command runs tests, have it write a report (JUnit XML, TRX, NUnit, xUnit, TestNG or CTRF) and set `junit` to that file, or have it print TAP.',
      attention: Boolean(report?.junit_problems.length),
    }
  },
}
