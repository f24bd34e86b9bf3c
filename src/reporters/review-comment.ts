import { listPendingItems } from '../model/review.js'
import { toReplayRecord } from '../receipt/mapping.js'
import type { Receipt } from '../receipt/schema.js'
import { pluralize } from '../util/format.js'
import { formatResultBlocks, formatVerdictHeading } from './summary.js'

/** GitHub rejects a comment of over 65,536 characters. */
const MAX_COMMENT_LENGTH = 60_000
const MAX_FINDINGS_BYTES = 25_000

/** Keeps one of the receipts that have the same result and items, as the entries of a matrix do. */
function listDistinctReceipts(receipts: readonly Receipt[]): Receipt[] {
  const getKey = ({ verdict, review }: Receipt): string => JSON.stringify([verdict, review?.items.map(({ id }) => id)])
  return [...new Map(receipts.map((receipt) => [getKey(receipt), receipt])).values()]
}

/** Renders the pull request's comment, pending items first. Returns null if `receipts` have no review item. */
export function renderReviewComment(receipts: readonly Receipt[]): string | null {
  const reviewed = listDistinctReceipts(receipts.filter(({ review }) => review?.items.length))
  if (reviewed.length === 0) return null
  let length = 0
  const parts = reviewed
    .toSorted((a, b) => listPendingItems(b).length - listPendingItems(a).length)
    .map((receipt) => [
      `### ${formatVerdictHeading(receipt)} · Replay Receipt`,
      ...formatResultBlocks(toReplayRecord(receipt), MAX_FINDINGS_BYTES),
    ])
    // The tested code can put any text into a receipt, and must not mention people.
    .map((blocks) => blocks.join('\n\n').replaceAll('@', '@\u200b'))
    .filter((part) => (length += part.length) <= MAX_COMMENT_LENGTH)
  const omittedCount = reviewed.length - parts.length
  const notice = `**Not shown, for lack of space: ${pluralize(omittedCount, 'result')} with review items.** See the job summary.`
  return [...parts, ...(omittedCount > 0 ? [notice] : [])].join('\n\n')
}
