import { abbreviateSha } from '../model/claim.js'
import { listPendingItems } from '../model/review.js'
import type { Finding } from '../model/verdict.js'
import type { Policy } from '../policy/schema.js'
import { formatList, quoteText } from '../util/format.js'
import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import { summarizeRecord, type Alert } from './alerts.js'
import type { Claims } from './claims.js'
import { haveClaimsPassed, isCleared, type DeskRecord } from './record.js'
import { getReviewId, listActiveApprovals } from './reviews.js'

/** The next required action (`mend`: fix the code or the claim). The values are stored in comment markers. */
export type NextStep = 'claim' | 'mend' | 'approve-runs' | 'confirm' | 'retry' | 'accept' | 'lead-confirm' | 'override'

export interface Gate {
  state: 'success' | 'pending' | 'failure'
  /** The current verdict, as a heading. */
  title: string
  /** Shown first in the comment and the status. */
  alerts: Alert[]
  /** Why an earlier decision no longer counts, or why to replay again. It precedes `message`. */
  reason?: string
  /** Who decided, or who must act. */
  message: string
  step: NextStep | null
  /** The deciding record, or the evidence while the gate is pending. */
  record: DeskRecord | null
}

export const OUT_OF_SCOPE: Gate = {
  state: 'success',
  title: 'Not gated',
  alerts: [],
  message: 'No agent touched this, so it needs no receipt.',
  step: null,
  record: null,
}

export const TEST_EDITS_ACCEPTED = 'The test edits are accepted.'

export interface GateFacts {
  ticket: IssueOrPullRequest
  claims: Claims
  policy: Policy
  /** The newest decision. Older ones never count. */
  record: DeskRecord | null
  /** The run id of a newer decision whose record is missing. */
  lostRunId: number | null
  /** The number of the open freeze issue. */
  freeze: number | null
  /** The ids of the runs that were held at this commit. */
  heldRunIds: number[]
  /** The id of a run in which the same claims passed, if the command failed in `record`. */
  passedRunId: number | null
}

/** Additional input for a gate that no record decides. */
export interface PendingFacts extends GateFacts {
  evidence: DeskRecord | null
  /** Validation findings that refuse the claims regardless of who confirms. */
  holds: Finding[]
  needsLead: boolean
  isAwaitingRunApproval: boolean
  isReplayAutomatic: boolean
}

/** Returns `confirm_by` for a pull request. An issue or a merged pull request takes no approval, so it gets `['comment']`. */
export const getConfirmationMethods = (
  policy: Policy,
  { pull }: IssueOrPullRequest,
): NonNullable<Policy['confirm_by']> => (pull && !pull.merge && policy.confirm_by ? policy.confirm_by : ['comment'])

/** Returns why `record` does not decide the current claims: null if it does, '' if no explanation is needed. */
export function getUndecidedReason({ ticket, claims, policy, record, lostRunId, freeze }: GateFacts): string | null {
  if (lostRunId !== null) return `The record of run ${lostRunId} has expired or was removed.`
  if (!record) return ''
  const { status, sha, fingerprint, trigger } = record
  if (record.isIncident && ticket.pull?.merge && sha !== claims.sha) return 'This was merged under an incident.'
  if (fingerprint !== claims.fingerprint && fingerprint !== claims.explainedFingerprint) {
    if (status === 'waived' || (status !== 'override' && !haveClaimsPassed(record))) return ''
    const decisionKind = status === 'override' ? 'override' : 'confirmation'
    return sha !== claims.sha && ticket.pull
      ? `The ${decisionKind} was of ${quoteText(abbreviateSha(sha ?? ''))}, and the head has changed.`
      : `The claims, linked issues or target branch changed after the ${decisionKind}.`
  }
  if (status === 'waived' && policy.second_person !== 'waived') return 'The policy no longer waives the second person.'
  if (status === 'override' && !record.isIncident && freeze !== null)
    return `The override is suspended by freeze #${freeze}.`
  const isWithdrawn = trigger.startsWith('review-') && !listActiveApprovals(ticket).map(getReviewId).includes(trigger)
  return isWithdrawn && haveClaimsPassed(record) ? 'The approval was dismissed or taken back.' : null
}

type Prompt = Pick<Gate, 'message' | 'step'>

function createPrompt(step: NextStep, { ticket, claims, policy }: GateFacts): Prompt {
  const author = ticket.author ? quoteText(ticket.author.login) : 'the author'
  const defaultOwner =
    policy.second_person === 'waived' ? 'someone with write access' : 'a second person with write access'
  const owners = formatList([...new Set(claims.claims.flatMap(({ owner }) => owner ?? []))]) || defaultOwner
  const action = getConfirmationMethods(policy, ticket).includes('review')
    ? 'approve'
    : 'comment `/replay` with the full SHA'
  const messages: Record<NextStep, string> = {
    claim: `Waiting for ${author} to state a claim.`,
    mend: `Waiting for ${author}.`,
    'approve-runs': 'Waiting for a writer to press "Approve and run workflows".',
    confirm: `Waiting for ${owners} to ${action}.`,
    retry: `Waiting for ${owners} to replay it again.`,
    accept: `Waiting for ${policy.second_person === 'waived' ? 'a writer' : 'a second person'} to ${ticket.pull && policy.second_person !== 'waived' ? 'approve, or ' : ''}comment \`/replay accept\`.`,
    'lead-confirm': `Waiting for a desk lead to ${action}.`,
    override: 'Waiting for a desk lead: a bench check cannot be replayed.',
  }
  const isConfirmationStep = ['confirm', 'retry', 'lead-confirm', 'override'].includes(step)
  if (ticket.pull?.isDraft && isConfirmationStep)
    return { message: 'A draft. It is confirmed once it is ready for review.', step: null }
  return { message: messages[step], step }
}

const hasBenchClaim = ({ claims }: Claims): boolean => claims.some(({ bench }) => bench)

/** Returns the gate that the newest record decides, or null if it does not apply to the current claims. */
export function getDecidedGate(facts: GateFacts): Gate | null {
  const { record, heldRunIds, claims, passedRunId } = facts
  if (!record || getUndecidedReason(facts) !== null) return null
  const openGate = { state: 'success', step: null, record } as const
  if (record.status === 'override') {
    const event = record.events.find(({ type }) => type === 'override')
    const [by, reason] = [quoteText(event?.by ?? ''), quoteText(event?.reason ?? '')]
    if (record.isIncident) {
      const alerts = record.overrode === null ? [] : [{ message: record.overrode }]
      return {
        ...openGate,
        title: 'Incident',
        alerts,
        message: `Opened by ${by} until a review after the merge. ${reason}.`,
      }
    }
    if (record.overrode === null)
      return { ...openGate, title: 'Overridden', alerts: [], message: `Overridden by ${by}, not replayed: ${reason}.` }
    return {
      ...openGate,
      title: 'Stopped, and overridden',
      alerts: [{ message: record.overrode }],
      message: `By ${by}: ${reason}.`,
    }
  }
  const { failureCause, ...outcome } = summarizeRecord(record, heldRunIds)
  if (failureCause && passedRunId !== null) {
    const reason = `The same commit passed in run ${passedRunId}, so a test may be flaky.`
    return { state: 'failure', ...outcome, reason, ...createPrompt('retry', facts), record }
  }
  if (failureCause) {
    const step = hasBenchClaim(claims) ? 'override' : failureCause === 'run' ? 'confirm' : 'mend'
    return { state: 'failure', ...outcome, ...createPrompt(step, facts), record }
  }
  if (!isCleared(record)) return { state: 'pending', ...outcome, ...createPrompt('accept', facts), record }
  const owner = quoteText(record.receipts[0]?.claim.owner ?? '')
  const [fullMessage, shortMessage] =
    record.status === 'waived'
      ? ['Cleared, with the second person waived.', 'The second person is waived.']
      : [`Cleared, and confirmed by ${owner}.`, `Confirmed by ${owner}.`]
  return { ...openGate, ...outcome, message: outcome.alerts.length > 0 ? shortMessage : fullMessage }
}

/** Returns a pending gate that names the first blocker and who can resolve it. */
export function getPendingGate(facts: PendingFacts): Gate {
  const { claims, evidence, holds, heldRunIds } = facts
  const createGate = (title: string, alerts: Alert[], prompt: Prompt): Gate => ({
    state: 'pending',
    title,
    alerts,
    ...prompt,
    record: evidence,
  })
  if (claims.problem !== null)
    return createGate('Unreadable claim', [{ message: claims.problem }], createPrompt('mend', facts))
  if (claims.claims.length === 0) return createGate('Waiting', [], createPrompt('claim', facts))
  if (hasBenchClaim(claims)) return createGate('Waiting', [], createPrompt('override', facts))
  if (holds.length > 0)
    return createGate(
      'Refused',
      [...new Map(holds.map((hold) => [hold.message, hold])).values()],
      createPrompt('mend', facts),
    )
  const outcome = evidence?.receipts.length ? summarizeRecord(evidence, heldRunIds) : null
  if (outcome?.failureCause === 'work') return createGate(outcome.title, outcome.alerts, createPrompt('mend', facts))
  if (facts.isAwaitingRunApproval) return createGate('Waiting', [], createPrompt('approve-runs', facts))
  const reason = getUndecidedReason(facts) ?? ''
  if (facts.isReplayAutomatic && reason === '')
    return createGate('Waiting', [], { message: 'Waiting for the replay.', step: null })
  const alerts = outcome?.alerts ?? []
  const prompt = createPrompt(facts.needsLead ? 'lead-confirm' : 'confirm', facts)
  return { ...createGate(outcome && alerts.length > 0 ? outcome.title : 'Waiting', alerts, prompt), reason }
}

/** Returns the gate of a pull request that is out of scope but edits existing tests. It needs no confirmation. */
export function getTestReviewGate(facts: GateFacts, evidence: DeskRecord | null, isAwaitingRunApproval: boolean): Gate {
  const pendingGate = { state: 'pending', record: evidence } as const
  if (!evidence?.receipts.length) {
    const prompt = isAwaitingRunApproval
      ? createPrompt('approve-runs', facts)
      : {
          message: 'Waiting for a replay of the edited tests. If none is running, re-run the evidence workflow.',
          step: null,
        }
    return { ...pendingGate, title: 'Waiting', alerts: [], ...prompt }
  }
  const { failureCause, ...outcome } = summarizeRecord(evidence, [])
  if (failureCause) return { ...pendingGate, ...outcome, ...createPrompt('mend', facts) }
  if (evidence.receipts.flatMap(listPendingItems).length > 0)
    return { ...pendingGate, ...outcome, ...createPrompt('accept', facts) }
  if (!evidence.receipts.some(({ review }) => review?.items.length)) return OUT_OF_SCOPE
  return { state: 'success', ...outcome, message: TEST_EDITS_ACCEPTED, step: null, record: evidence }
}
