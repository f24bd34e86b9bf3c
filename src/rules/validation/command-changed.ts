import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const commandChanged: Rule = {
  id: 'command_changed',
  stage: 'screen',
  level: 'hold',
  description: 'A command that was confirmed for the ticket is changed or dropped. Adding one is fine.',
  check({ dropped_commands: dropped = [] }) {
    if (dropped.length === 0) return null
    return {
      message: `This ticket was confirmed with ${formatList(dropped)}, which the claims no longer include.`,
      remedy: 'Claim that command again; adding others is fine. If it had to change, ask a desk lead to override.',
    }
  },
}
