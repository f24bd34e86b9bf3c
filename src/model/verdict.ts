import * as v from 'valibot'
import { addDescription } from '../util/schema.js'
import { listPendingItems, needsReview, type Review } from './review.js'

export const VerdictSchema = v.picklist(['cleared', 'held', 'refused', 'inconclusive'])
export type Verdict = v.InferOutput<typeof VerdictSchema>

export const EXIT_CODES: Record<Verdict, number> = { cleared: 0, held: 1, refused: 2, inconclusive: 3 }
export const EXIT_USAGE_ERROR = 2

const WORST_FIRST: Verdict[] = ['held', 'refused', 'inconclusive', 'cleared']

/** Lists the findings that need a look and are not yet accepted. Returns none unless the verdict is `cleared`. */
export function listReviewFindings(evaluation: Evaluation): Finding[] {
  const { verdict, findings, review } = evaluation
  const pendingRules = new Set(listPendingItems(evaluation).map(({ rule }) => rule))
  const isPending = ({ rule, attention }: Finding): boolean => attention === true && (!review || pendingRules.has(rule))
  return verdict === 'cleared' ? findings.filter(isPending) : []
}

/** Sorts `results` by verdict, worst first. The first element's verdict is the overall verdict. */
export function sortWorstFirst<T extends { receipt: Evaluation }>(results: readonly T[]): T[] {
  const getRank = ({ receipt }: T): number => {
    // A failure precedes a hold for review, and a pending review precedes a plain pass.
    const offset =
      receipt.verdict === 'held' ? Number(needsReview(receipt)) : -Math.min(1, listReviewFindings(receipt).length)
    return 2 * WORST_FIRST.indexOf(receipt.verdict) + offset
  }
  return results.toSorted((a, b) => getRank(a) - getRank(b))
}

export const LevelSchema = v.picklist(['hold', 'flag', 'off'], 'must be hold, flag or off')
export type Level = v.InferOutput<typeof LevelSchema>

export const LocationSchema = v.object({
  path: v.string(),
  line: v.number(),
  what: v.string(),
  diff: v.optional(addDescription('The edit at that line: a few lines that start with `-` or `+`.', v.string())),
})
export type Location = v.InferOutput<typeof LocationSchema>

export const FindingSchema = v.object({
  rule: v.string(),
  level: v.picklist(['hold', 'flag']),
  message: addDescription('What was expected and what was observed.', v.string()),
  remedy: addDescription('What to do next.', v.string()),
  attention: v.optional(addDescription('A flag that a person must see. One without it is a note.', v.boolean())),
  locations: v.optional(v.array(LocationSchema)),
})
export type Finding = v.InferOutput<typeof FindingSchema>

export interface Evaluation {
  verdict: Verdict
  findings: Finding[]
  /** Absent under the policy of release 0.1 or 0.2. */
  review?: Review
}
