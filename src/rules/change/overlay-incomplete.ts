import { hasTrialPassed } from '../../model/trial.js'
import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const overlayIncomplete: Rule = {
  id: 'overlay_incomplete',
  stage: 'fault',
  level: 'fixed',
  description:
    '`fix`: tests inside source files could not be overlaid on the base. It is a flag if other tests were, and the base fails.',
  check({ claim, trials: { without_change: before } }) {
    if (claim.kind !== 'fix' || !before?.not_overlaid.count) return null
    return {
      message: `The overlay could not be made for ${formatList(before.not_overlaid)}: the tests there share a file with the code, so they did not run at the base.`,
      remedy: 'Put the test for the fix in a file of its own, such as `tests/fix.rs`, or claim `kind: pass`.',
      isFlagOnly: before.overlaid.count > 0 && !hasTrialPassed(before),
    }
  },
}
