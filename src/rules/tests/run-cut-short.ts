import { isSuccessfulExit } from '../../model/trial.js'
import type { Rule } from '../rule.js'

export const runCutShort: Rule = {
  id: 'run_cut_short',
  stage: 'tests',
  level: 'hold',
  description: 'Exit 0, but a known runner started and never finished.',
  check({ run, test_report: report }) {
    if (!run || !isSuccessfulExit(run) || !report?.unfinished.length) return null
    return {
      message: `The command exited 0, but ${report.unfinished.join(' and ')} started and never finished.`,
      remedy:
        'Look for a test that ends the process, as `exit(0)` does. If a custom reporter hides the count, set `junit`.',
    }
  },
}
