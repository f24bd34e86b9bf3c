import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const shaNotFound: Rule = {
  id: 'sha_not_found',
  stage: 'screen',
  level: 'fixed',
  description: 'The repository answers and has no such commit.',
  check({ claim, checkout }) {
    if (checkout.commit !== 'missing') return null
    return {
      message: `The repository has no commit ${quoteText(claim.sha ?? '')}.`,
      remedy: 'Push or fetch the commit, or correct the SHA.',
    }
  },
}
