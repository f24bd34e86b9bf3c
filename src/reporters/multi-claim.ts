import { sortWorstFirst } from '../model/verdict.js'
import type { Receipt } from '../receipt/schema.js'
import { quoteText } from '../util/format.js'
import { needsLook } from './headline.js'
import { formatProse, formatTable } from './markdown-text.js'
import { formatVerdictHeading } from './summary.js'
import { renderTerminal } from './terminal.js'

interface ClaimResult {
  receipt: Receipt
  receiptPath: string
  summary: string
}

/** GitHub drops a job summary of over 1 MiB. */
const MAX_SUMMARY_BYTES = 900_000

function formatVerdictCounts(results: readonly ClaimResult[]): string {
  const verdicts = sortWorstFirst(results).map(({ receipt }) => receipt.verdict)
  const counts = [...new Set(verdicts)].map(
    (verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`,
  )
  const reviewCount = results.filter(({ receipt }) => needsLook(receipt)).length
  return `${results.length} claims: ${counts.join(', ')}${reviewCount > 0 ? `; ${reviewCount} ${reviewCount === 1 ? 'needs' : 'need'} a look` : ''}`
}

/** Renders each result for the terminal, followed by the verdict counts if there are several. */
export function renderResults(results: readonly ClaimResult[]): string {
  const views = results.map(({ receipt, receiptPath }) => `\n${renderTerminal(receipt, receiptPath)}`)
  return views.join('') + (results.length > 1 ? `\n${formatVerdictCounts(results)}.\n` : '')
}

/** Renders a table of all `results`, then as many summaries as fit in `MAX_SUMMARY_BYTES`, worst first. */
export function joinSummaries(results: readonly ClaimResult[]): string {
  if (results.length === 1) return results[0]?.summary ?? ''
  const rows = results.map(({ receipt }, index) => [
    String(index + 1),
    formatVerdictHeading(receipt),
    receipt.claim.command === null ? 'none' : formatProse(quoteText(receipt.claim.command)),
  ])
  let text = `# ${formatVerdictCounts(results)}\n\n${formatTable(['Claim', 'Verdict', 'Command'], rows)}\n`
  for (const { summary } of sortWorstFirst(results)) {
    if (Buffer.byteLength(text + summary) > MAX_SUMMARY_BYTES)
      return `${text}\nThe other summaries are beside their receipts.\n`
    text += `\n${summary}`
  }
  return text
}
