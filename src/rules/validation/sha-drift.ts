import { isPinnedSha, abbreviateSha } from '../../model/claim.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const shaDrift: Rule = {
  id: 'sha_drift',
  stage: 'screen',
  level: 'hold',
  description: "The commit is not the pull request's head or, in place, not `HEAD`.",
  check({ claim: { sha }, pull_request: pull, checkout: { workspace_head: head } }) {
    if (sha === null || !isPinnedSha(sha)) return null
    const claimed = `The claim is for ${quoteText(abbreviateSha(sha))}`
    if (pull && !pull.head.startsWith(sha)) {
      return {
        message: `${claimed}, but the head of pull request ${pull.number} is ${quoteText(abbreviateSha(pull.head))}.`,
        remedy: `Claim the head, ${quoteText(pull.head)}, or leave \`sha\` out.`,
      }
    }
    if (head !== null && !head.startsWith(sha)) {
      return {
        message: `${claimed}, but the workspace is at ${quoteText(abbreviateSha(head))}.`,
        remedy:
          'Check out the claimed commit first (in a workflow, give `actions/checkout` its `ref`), or drop `in-place`.',
      }
    }
    return null
  },
}
