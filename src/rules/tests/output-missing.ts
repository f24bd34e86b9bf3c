import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const outputMissing: Rule = {
  id: 'output_missing',
  stage: 'tests',
  level: 'hold',
  description: 'The output of a `pass` or a `fix` lacks `expect.output`.',
  check({ claim, output_matched }) {
    if (claim.kind === 'repro' || output_matched !== false) return null
    return {
      message: `The output does not contain ${quoteText(claim.expect.output ?? '')}.`,
      remedy: 'Read the log, and correct the command or the expected text. It is matched exactly.',
    }
  },
}
