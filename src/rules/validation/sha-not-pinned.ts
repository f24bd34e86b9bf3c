import { isPinnedSha } from '../../model/claim.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const shaNotPinned: Rule = {
  id: 'sha_not_pinned',
  stage: 'screen',
  level: 'fixed',
  description: 'The SHA is not 7 or more hex digits that name one commit.',
  check({ claim: { sha }, checkout }) {
    if (sha === null) return null
    const remedy = 'Give the full SHA of the commit, as `git rev-parse HEAD` prints it.'
    if (!isPinnedSha(sha)) {
      return {
        message: `Expected 7 or more hex digits, but the claim says ${quoteText(sha)}. A name can move.`,
        remedy: `${remedy} To test your work as it is, use \`replay-receipt try\`.`,
      }
    }
    if (checkout.commit === 'ambiguous')
      return { message: `${quoteText(sha)} is the start of several commits.`, remedy }
    if (checkout.commit === 'not_a_commit')
      return { message: `${quoteText(sha)} is a tag, tree or file, not a commit.`, remedy }
    return null
  },
}
