import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const commandUnreadable: Rule = {
  id: 'command_unreadable',
  stage: 'screen',
  level: 'hold',
  description: 'The command is not valid bash, or is too long or intricate to follow.',
  check({ shell: { unreadable: problem } }) {
    if (problem === null) return null
    return {
      message: `The command cannot be read as bash: ${quoteText(problem)}.`,
      remedy: 'Correct it, or commit it as a script and claim that.',
    }
  },
}
