import { dirname } from 'node:path'
import { matchesItemId, type Acceptance, type ReviewDecisions, type ReviewItem } from '../model/review.js'
import { applyReviewDecisions } from '../receipt/create.js'
import type { Receipt } from '../receipt/schema.js'
import { renderSummary } from '../reporters/summary.js'
import { writeOutputFiles } from './output-directory.js'
import type { ReplayResult } from './replay.js'

/** Lists the review items of all `results`. An edit that several claims report is listed once. */
export function listResultItems(results: readonly { receipt: Receipt }[]): ReviewItem[] {
  const items = results.flatMap(({ receipt }) => receipt.review?.items ?? [])
  return [...new Map(items.map((item) => [item.id, item])).values()]
}

/** Writes `receipt` and its summary in place of those of `result`. */
export function replaceReceipt(result: Omit<ReplayResult, 'summary' | 'files'>, receipt: Receipt): ReplayResult {
  const summary = renderSummary(receipt, result.logs)
  const files = writeOutputFiles(dirname(result.receiptPath), receipt, summary, result.logs)
  return { ...result, receipt, summary, files }
}

/** Records `decisions` in each of `results` that has review items, and rewrites its files. */
export function recordDecisions(results: ReplayResult[], decisions: ReviewDecisions): ReplayResult[] {
  return results.map((result) =>
    result.receipt.review?.items.length
      ? replaceReceipt(result, applyReviewDecisions(result.receipt, decisions))
      : result,
  )
}

/** Accepts the items that the values `ids` of `--accept` name. Also returns those of `ids` that name no item. */
export function acceptItemsById(
  results: ReplayResult[],
  ids: string[],
): { results: ReplayResult[]; unknownIds: string[] } {
  const accepted = listResultItems(results).flatMap(({ id }): Acceptance[] =>
    ids.some((text) => matchesItemId(text, id)) ? [{ id, by: null, how: 'flag' }] : [],
  )
  return {
    results: accepted.length > 0 ? recordDecisions(results, { accepted }) : results,
    unknownIds: ids.filter((text) => !accepted.some(({ id }) => matchesItemId(text, id))),
  }
}
