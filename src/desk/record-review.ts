import type { Assessment } from './assess.js'
import { listRecordItems } from './item-acceptance.js'
import type { JudgeRun } from './judge-run.js'
import { ARTIFACT_NAMES, isDecision } from './record.js'

/** Adds the review items that this run shows for `assessment` to its record, unless an earlier record has them. */
export async function recordItemReport(judgeRun: JudgeRun, { ticket, gate, claims }: Assessment): Promise<void> {
  const { desk, record } = judgeRun
  const ids = gate.record ? listRecordItems(gate.record).map(({ id }) => id) : []
  const { sha: commit } = claims
  if (ids.length === 0 || commit === null) return
  const earlier = await desk.recordStore.listItemReports(ticket.number)
  if (ids.every((id) => earlier.some((report) => report.commit === commit && report.ids.includes(id)))) return
  record.reports.push(...earlier, { run: desk.run.id, number: ticket.number, commit, ids })
  judgeRun.addArtifactNames(ARTIFACT_NAMES.items(ticket.number))
}

/**
 * Copies the receipts of `assessment` to this run's record if they have acceptances, so that the ledger gets those.
 * Returns true if the receipts are those of a decision.
 */
export function recordAcceptedReceipts({ record }: JudgeRun, { gate: { record: source } }: Assessment): boolean {
  const hasAcceptances = source?.receipts.some(({ review }) => review?.accepted.length)
  if (!source || !hasAcceptances || record.status !== 'note' || record.receipts.length > 0) return false
  const { number, issues, sha, receipts, legs } = source
  Object.assign(record, { receipts, legs }, isDecision(source) && { number, issues, sha })
  return isDecision(source)
}
