import type { Rule } from '../rule.js'

export const ownerMissing: Rule = {
  id: 'owner_missing',
  stage: 'screen',
  level: 'hold',
  description: 'The claimant or the owner is blank. On pull request events it is a flag.',
  isWaivable: true,
  isOffInLocalRun: true,
  check({ claim }) {
    if (claim.claimant === null) {
      return {
        message: claim.owner === null ? 'The claim names no claimant and no owner.' : 'The claim names no claimant.',
        remedy:
          'Set `claimant` to whoever makes the claim, and `owner` to a second person who stands behind the replay. `replay-receipt try` needs no people.',
      }
    }
    if (claim.owner !== null) return null
    return {
      message: 'The claim names no owner.',
      remedy:
        'Set `owner` to a second person who stands behind the replay. A solo maintainer sets `second_person: waived` in the policy, and `replay-receipt try` needs no people.',
    }
  },
}
