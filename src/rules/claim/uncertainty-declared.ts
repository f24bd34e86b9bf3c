import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const uncertaintyDeclared: Rule = {
  id: 'uncertainty_declared',
  stage: 'screen',
  level: 'flag',
  description: 'The claim lists doubts, or excuses a blank field with one.',
  check({ claim: { uncertainty } }) {
    if (!uncertainty?.length) return null
    return {
      message: `The claim declares doubts: ${formatList(uncertainty, 10)}.`,
      remedy: 'Have the owner weigh them before relying on the claim.',
    }
  },
}
