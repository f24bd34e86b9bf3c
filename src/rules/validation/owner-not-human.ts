import { isAgentLogin } from '../../model/people.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const ownerNotHuman: Rule = {
  id: 'owner_not_human',
  stage: 'screen',
  level: 'hold',
  description: 'The owner is a bot or a known agent account.',
  isWaivable: true,
  isOffInLocalRun: true,
  check({ claim: { owner } }) {
    if (owner === null || !isAgentLogin(owner)) return null
    return { message: `The owner ${quoteText(owner)} is a bot or an agent.`, remedy: 'Name a person as `owner`.' }
  },
}
