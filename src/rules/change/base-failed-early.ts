import { hasTrialPassed } from '../../model/trial.js'
import { formatExitStatus } from '../../model/format-run.js'
import { NOT_EXECUTABLE, NOT_FOUND } from '../../shell/exit-codes.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const baseFailedEarly: Rule = {
  id: 'base_failed_early',
  stage: 'change',
  level: 'flag',
  description: '`fix`: the base failed, but in no test.',
  check({ claim, tests, trials: { without_change: before } }) {
    if (claim.kind !== 'fix' || !before || hasTrialPassed(before)) return null
    const errors = before.test_report?.errors
    const hasFailedTest = before.test_report?.failing.count || (before.tests?.failed && !errors?.count)
    const didNotStart = before.run.exit_code === NOT_EXECUTABLE || before.run.exit_code === NOT_FOUND
    const isFailureDetectable = tests?.passed || errors?.count || didNotStart
    if (hasFailedTest || !isFailureDetectable) return null
    const cause = [
      ...(errors?.count ? [formatList(errors)] : []),
      ...(before.load_error ? [quoteText(before.load_error)] : []),
    ]
    return {
      message: `At the base the command ${formatExitStatus(before.run)} ${errors?.count ? 'on an error outside any test' : 'without a failing test'}${cause.length > 0 ? `: ${cause.join('; ')}` : ''}.`,
      remedy:
        'A missing import or script fails like this, and shows less than a failed assertion. Read the log at the base.',
    }
  },
}
