import { classifyEarlierTests, countExecutedTests, type SideTrial } from '../../model/side-trial.js'
import { formatExitStatus } from '../../model/format-run.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

function describeMissingResult({ run, tests, test_report: report, load_error: error }: SideTrial): string {
  if (run.timed_out) return 'timed out on the new code'
  if (report?.failing.count)
    return `failed only on names that the change renamed or added: ${formatList(report.failing)}`
  if (countExecutedTests(tests) === 0 && !report?.errors.count) return 'contain no test that the command runs'
  if (error === undefined && report?.errors.count)
    return `did not run, as the command names a new test: ${formatList(report.errors)}`
  if (error === undefined) return `could not be started: the command ${formatExitStatus(run)}`
  return `did not all load or build with the new code: ${quoteText(error)}`
}

export const earlierTestsUnrun: Rule = {
  id: 'earlier_tests_unrun',
  stage: 'change',
  level: 'flag',
  description: "The base's tests could not be run; or, without a runner adapter, they did not load or build.",
  check({ change, comparison, trials: { earlier_tests: trial }, unmade_trials: trialErrors }) {
    const remedy = 'Read the edits to the tests yourself: nothing else has checked them.'
    if (trialErrors.earlier_tests)
      return { message: `The base's tests could not be run. ${trialErrors.earlier_tests}`, remedy }
    if (!trial || comparison?.earlier_tests || classifyEarlierTests(trial, change?.tests) !== 'unrun') return null
    return { message: `The base's tests ${describeMissingResult(trial)}.`, remedy }
  },
}
