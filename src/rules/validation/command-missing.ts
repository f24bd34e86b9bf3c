import type { Rule } from '../rule.js'

export const commandMissing: Rule = {
  id: 'command_missing',
  stage: 'screen',
  level: 'fixed',
  description: "The command is blank, or a template's placeholder.",
  check({ claim }) {
    if (claim.command !== null || claim.bench) return null
    return {
      message: 'The claim names no command.',
      remedy:
        "Set `command` to the one that you ran, such as `npm test`. Or set the policy's `default_command`, which a workflow reads from the default branch.",
    }
  },
}
