import { NOT_FOUND } from '../../shell/exit-codes.js'
import type { Rule } from '../rule.js'

export const commandNotFound: Rule = {
  id: 'command_not_found',
  stage: 'fault',
  level: 'fixed',
  description: 'The command exited 127, which means that a program is missing.',
  check({ run }, { setup }) {
    if (run?.exit_code !== NOT_FOUND || run.timed_out) return null
    return {
      message: 'The command exited 127: a program or script that it needs was not found.',
      remedy:
        setup === null
          ? 'A fresh checkout has no dependencies. Install them with `setup`, such as `npm ci`, and check the spelling.'
          : 'Check the spelling, and that `setup` installs the program.',
    }
  },
}
