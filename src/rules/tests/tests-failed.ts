import { hasReportedFailure } from '../../model/test-facts.js'
import { formatList, pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const testsFailed: Rule = {
  id: 'tests_failed',
  stage: 'tests',
  level: 'hold',
  description: 'Failures were reported, whatever the exit code. It does not apply to a `repro`.',
  check({ claim, run, tests, test_report: report, rehearsal }) {
    if (!run || claim.kind === 'repro' || !hasReportedFailure(tests, report)) return null
    const [what, named] = tests?.failed
      ? [`${pluralize(tests.failed, 'test')} failed`, report?.failing]
      : [`${tests ? 'The runner reported' : 'The run ended in'} an error outside any test`, report?.errors]
    const isSwallowed = run.exit_code === 0
    return {
      message: `${what}${isSwallowed ? ', although the command exited 0' : ''}${named?.count ? `: ${formatList(named)}` : ''}.`,
      remedy: isSwallowed
        ? "Fix the failures, and the script that hides the runner's exit code."
        : `Fix the failures, and ${rehearsal ? 'try again' : 'replay the new commit'}.`,
    }
  },
}
