import type { Rule } from '../rule.js'

export const timedOut: Rule = {
  id: 'timed_out',
  stage: 'run',
  level: 'fixed',
  description: 'The command outlived its timeout.',
  check({ run }, { timeout }) {
    if (!run?.timed_out) return null
    return {
      message: `The command was still running after ${timeout}, and was stopped.`,
      remedy: 'Look for a hang or a watch mode at the end of the log, or raise `timeout`.',
    }
  },
}
