import { isCommandListed } from '../../policy/allow-list.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

const MAX_SHOWN = 5

function countSharedWords(pattern: string, command: string): number {
  const words = new Set(command.split(' '))
  return pattern.split(/[ *]/).filter((word) => words.has(word)).length
}

export const commandNotAllowed: Rule = {
  id: 'command_not_allowed',
  stage: 'screen',
  level: 'fixed',
  description: 'The policy lists commands, and this is not one of them.',
  check({ claim: { command, bench } }, { commands, required_commands: required }) {
    if (
      bench ||
      command === null ||
      commands === null ||
      isCommandListed(command, commands) ||
      required?.includes(command)
    )
      return null
    const nearestFirst =
      commands.length > MAX_SHOWN
        ? commands.toSorted((a, b) => countSharedWords(b, command) - countSharedWords(a, command))
        : commands
    return {
      message: `The policy allows ${formatList(nearestFirst, MAX_SHOWN) || 'no command'}, but the claim is for ${quoteText(command)}.`,
      remedy: "Claim a listed command, or have a maintainer add this one to `commands` in the default branch's policy.",
    }
  },
}
