import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const baseInvalid: Rule = {
  id: 'base_invalid',
  stage: 'screen',
  level: 'fixed',
  description: 'The base is not a strict ancestor of the commit, or a `fix` has none.',
  check({ claim, checkout }) {
    if (checkout.base === null) return null
    const base = quoteText(claim.base ?? '')
    const messages = {
      missing: `The repository has no base ${base}.`,
      not_an_ancestor: `The base must come before the claimed commit in its history, and ${base} does not.`,
      no_default: 'A fix is measured from where its branch left the default branch, and this commit has no such point.',
    }
    return {
      message: messages[checkout.base],
      remedy:
        "Set `base` to the last commit without the change, such as the commit's parent or what `git merge-base` prints.",
    }
  },
}
