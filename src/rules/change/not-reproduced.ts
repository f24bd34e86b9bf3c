import { hasReportedFailure } from '../../model/test-facts.js'
import { isSuccessfulExit } from '../../model/trial.js'
import { formatExitStatus } from '../../model/format-run.js'
import { NOT_EXECUTABLE } from '../../shell/exit-codes.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const notReproduced: Rule = {
  id: 'not_reproduced',
  stage: 'change',
  level: 'hold',
  description: '`repro`: it passed, could not start, failed without `expect.output`, or was made to fail.',
  check({ claim, run, tests, test_report, output_matched, shell }) {
    if (claim.kind !== 'repro' || !run) return null
    if (isSuccessfulExit(run)) {
      return {
        message: 'The claim is that the command fails, but it exited 0.',
        remedy: 'Treat the finding as refuted, or claim a command that fails because of the defect.',
      }
    }
    if (output_matched === false) {
      return {
        message: `The command ${formatExitStatus(run)}, but its output does not contain ${quoteText(claim.expect.output ?? '')}.`,
        remedy: 'It may have failed for another reason. Read the log, and correct the command or the expected text.',
      }
    }
    if (hasReportedFailure(tests, test_report)) return null
    if (run.exit_code === NOT_EXECUTABLE && output_matched !== true) {
      return {
        message: 'The command exited 126: a program or script could not be started.',
        remedy: 'Make it executable, or start it with its interpreter. If that is the defect, give `expect.output`.',
      }
    }
    if (!shell.always_fails) return null
    return {
      message: 'The command ends with `exit` or `false`, so it fails whether or not the defect is real.',
      remedy: 'Let the check itself decide the exit code.',
    }
  },
}
