import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const commandLeavesCheckout: Rule = {
  id: 'command_leaves_checkout',
  stage: 'screen',
  level: 'hold',
  description: 'The command tests in a directory outside the checkout. In doubt, or in place, it is a flag.',
  attentionWhen: 'if in doubt',
  check({ shell: { leaves_to: target }, checkout, rehearsal }) {
    if (!target) return null
    // In place, the path may be the workspace itself. A local run is evaluated as its pull request would be.
    const mayBeWorkspace = checkout.mode === 'in-place' && !rehearsal
    return {
      message: target.doubtful
        ? `The command uses ${quoteText(target.folder)}, outside the checkout, so it may not be testing the claimed commit.`
        : `The command goes to ${quoteText(target.folder)}, so it would test what is there and not the claimed commit.`,
      remedy: "Remove that step, or make its path relative to the repository's root.",
      isFlagOnly: target.doubtful || mayBeWorkspace,
      attention: target.doubtful && !mayBeWorkspace,
    }
  },
}
