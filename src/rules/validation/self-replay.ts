import { isSameLogin } from '../../model/people.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const selfReplay: Rule = {
  id: 'self_replay',
  stage: 'screen',
  level: 'fixed',
  description: 'The claimant and the owner are the same.',
  isWaivable: true,
  isOffInLocalRun: true,
  check({ claim: { claimant, owner } }) {
    if (claimant === null || owner === null || !isSameLogin(claimant, owner)) return null
    return {
      message: `Expected two people, but ${quoteText(owner)} is both the claimant and the owner.`,
      remedy: 'Name someone else as `owner`. A solo maintainer sets `second_person: waived` in the policy.',
    }
  },
}
