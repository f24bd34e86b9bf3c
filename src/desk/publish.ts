import { assessCommit, isByWriter, type Assessment } from './assess.js'
import { findMainComment, hasMessage, postMessageOnce, writeComment } from './comment.js'
import type { Desk } from './context.js'
import { OUT_OF_SCOPE } from './gate.js'
import { findRecipients } from './recipients.js'
import { listPendingItems } from '../model/review.js'
import { computeShortDigest } from '../util/short-digest.js'
import { writeStatus } from './status.js'
import { renderComment, renderNotification, formatStatusDescription } from './render.js'

const WORST_FIRST = ['failure', 'pending', 'success']

/** Posts one message per step, decision and set of pending items, because editing a comment sends no notification. */
async function notifyNextStep(desk: Desk, assessment: Assessment): Promise<void> {
  const { ticket, claims, gate, commentState } = assessment
  const pendingIds = gate.step === 'accept' ? gate.record?.receipts.flatMap(listPendingItems).map(({ id }) => id) : null
  const key = `${gate.step} after ${commentState.decidedRunId}${pendingIds ? ` of ${computeShortDigest(pendingIds)}` : ''}`
  if (gate.step === null || ticket.pull?.isDraft !== false || hasMessage(ticket, key)) return
  const { recipients, canAct } = await findRecipients(desk, ticket, claims, gate.step)
  if (recipients.length > 0)
    await postMessageOnce(desk, ticket, {
      key,
      recipients,
      markdown: renderNotification(gate.step, canAct, desk.policy),
    })
}

/** Writes the main comment, and notifies whoever must act next. Creates none for work that is not gated. */
export async function updateComment(desk: Desk, assessment: Assessment): Promise<void> {
  const { ticket, claims, gate, commentState, isInScope } = assessment
  if (gate === OUT_OF_SCOPE && !(ticket.isOpen && findMainComment(ticket))) return
  await writeComment(desk, ticket, renderComment(assessment, desk), { ...commentState, sha: claims.sha, isInScope })
  if (ticket.isOpen) await notifyNextStep(desk, assessment)
}

/** Anyone can open a pull request at any commit, so a non-writer's pending one is dropped if another has passed. */
async function filterAuthoritative(desk: Desk, assessments: Assessment[]): Promise<Assessment[]> {
  const hasPassed = assessments.some(({ gate, isInScope }) => gate.state === 'success' && isInScope)
  const kept: Assessment[] = []
  for (const assessment of assessments)
    if (!hasPassed || assessment.gate.state !== 'pending' || (await isByWriter(desk, assessment.ticket)))
      kept.push(assessment)
  return kept
}

/** Writes the worst gate of the pull requests at `sha` as the commit status, then updates their comments. */
export async function publishGate(desk: Desk, sha: string, precomputed?: Assessment[]): Promise<void> {
  const assessments = precomputed ?? (await assessCommit(desk, sha))
  const counted = await filterAuthoritative(desk, assessments)
  const getRank = ({ gate }: Assessment): number =>
    gate === OUT_OF_SCOPE ? WORST_FIRST.length : WORST_FIRST.indexOf(gate.state)
  const [worst] = counted.toSorted((a, b) => getRank(a) - getRank(b))
  if (!worst) return
  const description = formatStatusDescription(worst.gate, counted.length > 1 ? worst.ticket.number : null)
  const fingerprint = counted
    .map(({ claims }) => claims.fingerprint.slice(0, 12))
    .toSorted()
    .join('')
  const outcome = await writeStatus(desk, sha, { state: worst.gate.state, description, fingerprint })
  if (outcome === 'yielded') return
  // GitHub has no compare-and-set for statuses. A judge stores its record before its status, so if this write
  // replaced a concurrent decision, a second look-up finds that record.
  const gated = assessments.flatMap(({ gate, ticket }) => (gate === OUT_OF_SCOPE ? [] : ticket.number))
  if (outcome === 'written' && (await desk.recordStore.hasNewDecisions(gated))) return publishGate(desk, sha)
  for (const assessment of assessments) await updateComment(desk, assessment)
}
