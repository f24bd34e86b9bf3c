import { abbreviateSha } from '../../model/claim.js'
import { hasTrialPassed } from '../../model/trial.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const passesWithoutFix: Rule = {
  id: 'passes_without_fix',
  stage: 'change',
  level: 'hold',
  description: '`fix`: the command passes at the base too.',
  check({ claim, change, trials: { without_change: before } }) {
    if (claim.kind !== 'fix' || !change || !before || !hasTrialPassed(before) || before.not_overlaid.count > 0)
      return null
    const overlayText =
      before.overlaid.count > 0 ? `with ${formatList(before.overlaid)} overlaid on it` : 'and no test file changed'
    return {
      message: `A fix must fail without the change, but the command passes at the base ${quoteText(abbreviateSha(change.base))} too, ${overlayText}.`,
      remedy:
        "Add a test that fails without the fix, or claim `kind: pass`. If the wrong files were overlaid, set the policy's `test_files`.",
    }
  },
}
