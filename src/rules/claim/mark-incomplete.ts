import { normalizeField } from '../../claim/build.js'
import { findField } from '../../claim/labels.js'
import { isWitnessMark, MARK_FIELDS, type Claim, type MarkField } from '../../model/claim.js'
import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

/** Whether `uncertainty` has an entry `field: reason` with a non-blank reason. */
function isExcused({ uncertainty = [] }: Claim, field: MarkField): boolean {
  return uncertainty.some((entry) => {
    const [label = '', ...reason] = entry.split(/[:：]/)
    return findField(label) === field && normalizeField(reason.join(':')) !== null
  })
}

export const markIncomplete: Rule = {
  id: 'mark_incomplete',
  stage: 'screen',
  level: 'hold',
  description: 'A witness mark lacks a field, and no uncertainty excuses it.',
  isOffInLocalRun: true,
  check({ claim }, { marks }) {
    if (!isWitnessMark(claim) && !marks?.required) return null
    const blank = MARK_FIELDS.filter((field) => !claim[field] && !isExcused(claim, field))
    if (blank.length === 0) return null
    return {
      message: `${isWitnessMark(claim) ? 'The witness mark' : 'The policy requires a witness mark, and the claim'} lacks ${formatList(blank, 4)}.`,
      remedy: `Fill in each, or say why you cannot under \`uncertainty\`, as in \`${blank[0]}: the reason\`.`,
    }
  },
}
