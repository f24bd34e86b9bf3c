import type { Rule } from '../rule.js'

export const secondPersonWaived: Rule = {
  id: 'second_person_waived',
  stage: 'screen',
  level: 'flag',
  description: 'The policy waives the second person.',
  isOffInLocalRun: true,
  check({ owner_confirmed }, { second_person }) {
    if (second_person !== 'waived' || owner_confirmed) return null
    return {
      message: 'The policy waives the second person, so nobody else need stand behind this receipt.',
      remedy: 'Set `second_person: required` once the project has a second maintainer.',
      isFlagOnly: true,
    }
  },
}
