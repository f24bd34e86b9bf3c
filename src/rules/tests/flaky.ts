import { hasReportedFailure } from '../../model/test-facts.js'
import { hasTrialPassed, isSuccessfulExit } from '../../model/trial.js'
import { formatTestCounts } from '../../model/format-run.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const flaky: Rule = {
  id: 'flaky',
  stage: 'tests',
  level: 'hold',
  description:
    'Repeats disagree. It is a flag if all pass, and only their counts differ, or if `try` passes on work that failed before.',
  attentionWhen: 'if identical work failed before',
  check(facts) {
    const { repeats, failed_before: failedAt } = facts
    if (failedAt !== undefined && hasTrialPassed(facts)) {
      return {
        message: `The command passed, but it failed on identical work at ${quoteText(failedAt)}, and no change to dependencies, ignored files or variables was found since.`,
        remedy:
          'Find what differs between runs, such as time, order, randomness or a service, and fix the test. After a commit, `replay-receipt run --repeat 10` shows how often it fails.',
        isFlagOnly: true,
        attention: true,
      }
    }
    const passes = repeats.filter((run) => isSuccessfulExit(run) && !hasReportedFailure(run.tests, null)).length
    const remedy = 'Find what differs between runs, such as time, order or randomness, and fix the test.'
    if (passes > 0 && passes < repeats.length) {
      return {
        message: `The runs disagree: ${passes} of ${repeats.length} passed, and ${repeats.length - passes} failed.`,
        remedy,
      }
    }
    const counts = new Set(repeats.map(({ tests }) => formatTestCounts(tests) ?? 'unknown'))
    if (counts.size <= 1) return null
    return {
      message: `The ${repeats.length} runs end alike, but their counts disagree: ${[...counts].slice(0, 5).join('; ')}.`,
      remedy,
      isFlagOnly: passes > 0 && repeats.every(({ tests }) => tests?.passed),
    }
  },
}
