import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const selfVerdictIgnored: Rule = {
  id: 'self_verdict_ignored',
  stage: 'screen',
  level: 'flag',
  description: 'The claim has a `verdict`, `status` or `approved` field.',
  check({ claim: { ignored } }) {
    if (!ignored?.length) return null
    return {
      message: `The claim sets ${formatList(ignored, 4)}, which has no effect: a claim cannot advance itself.`,
      remedy: 'Leave that out. Only a replay gives a verdict.',
    }
  },
}
