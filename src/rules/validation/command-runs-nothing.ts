import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const commandRunsNothing: Rule = {
  id: 'command_runs_nothing',
  stage: 'screen',
  level: 'hold',
  description: 'The command only prints or exits.',
  check({ claim: { command }, shell }) {
    if (!shell.runs_nothing) return null
    return {
      message: `${quoteText(command ?? '')} only prints or exits, so it checks nothing.`,
      remedy: 'Claim the command that runs the tests.',
    }
  },
}
