import { isSuccessfulExit } from '../../model/trial.js'
import type { Rule } from '../rule.js'

export const noTestsRan: Rule = {
  id: 'no_tests_ran',
  stage: 'tests',
  level: 'hold',
  description: 'A runner reported, and nothing passed or failed.',
  check({ claim, run, tests, test_report: report, output_matched, selection }) {
    if (tests?.passed !== 0 || tests.failed !== 0 || selection?.count === 0) return null
    // The counts of a runner that never finished are incomplete, which `run_cut_short` reports.
    if (run && isSuccessfulExit(run) && report?.unfinished.length) return null
    // A `repro` may show that the tests fail to load, unless the expected output only echoes the command's argument.
    const isEcho = claim.command?.includes(claim.expect.output ?? '')
    if (claim.kind === 'repro' && output_matched && !isEcho) return null
    return {
      message: `No test ran: the runner reported ${tests.skipped ? `${tests.skipped} skipped, and ` : ''}none passed or failed.`,
      remedy: "Check the command's paths and filters, and whether the tests are marked to be skipped.",
    }
  },
}
