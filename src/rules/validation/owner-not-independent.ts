import { isSameAccount, isSameLogin } from '../../model/people.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const ownerNotIndependent: Rule = {
  id: 'owner_not_independent',
  stage: 'screen',
  level: 'hold',
  description: 'The owner opened, wrote or co-wrote the change, or asked the agent for it.',
  isWaivable: true,
  isOffInLocalRun: true,
  check({ claim: { owner, claimant }, people }, { leads }) {
    if (owner === null || !people || isSameLogin(owner, claimant ?? '')) return null
    const involvement = people.involved.find((account) => isSameAccount(account, { id: people.owner_id, login: owner }))
    if (involvement) {
      const waiver =
        involvement.role === 'author' ? ' If that was only an accepted suggestion, a desk lead can override.' : ''
      return {
        message: `The owner must not have contributed to the change, but ${quoteText(owner)} ${involvement.how}.`,
        remedy: `Have someone else own the replay.${waiver}`,
      }
    }
    if (people.unknown === null || leads.some((lead) => isSameLogin(lead, owner))) return null
    return {
      message: `It is unknown whether ${quoteText(owner)} contributed to the change: ${people.unknown}.`,
      remedy: 'Ask a desk lead to own the replay or to override.',
      // An owner without an account id has not confirmed yet.
      isFlagOnly: people.owner_id === null,
    }
  },
}
