import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const ownerUnconfirmed: Rule = {
  id: 'owner_unconfirmed',
  stage: 'screen',
  level: 'flag',
  description: 'The owner is only named, and has not confirmed.',
  isWaivable: true,
  isOffInLocalRun: true,
  check({ claim: { owner }, owner_confirmed }) {
    if (owner === null || owner_confirmed) return null
    return {
      message: `${quoteText(owner)} is named as owner, but has not confirmed this replay.`,
      remedy: 'Ask them to read this receipt before the work is merged.',
    }
  },
}
