import { formatProse } from '../reporters/markdown-text.js'
import { formatReceiptReason } from '../reporters/headline.js'
import { pluralize, quoteText } from '../util/format.js'
import { NEEDS_REVIEW } from './alerts.js'
import { assessTicket, assessCommit, type Assessment } from './assess.js'
import { checkClose } from './check-close.js'
import { postMessageOnce } from './comment.js'
import type { Desk } from './context.js'
import { beginFreeze, countClearedTicket, countBypassedTickets, endFreeze, findOpenFreeze } from './freeze.js'
import { isPerson } from './identity.js'
import { recordOverdueIncidents, requestIncidentConfirmation } from './incident.js'
import type { JudgeRun } from './judge-run.js'
import { checkMerge } from './check-merge.js'
import type { DeskPlan } from './plan.js'
import { publishGate, updateComment } from './publish.js'
import { isCleared, toDecision, isDecision, ARTIFACT_NAMES, listArtifactNames } from './record.js'
import { recordAcceptedReceipts, recordItemReport } from './record-review.js'
import { writeStatus } from './status.js'
import { recordOpenPullItems, sweepClosedTickets, sweepOpenPulls } from './sweep.js'
import type { Command, Trigger } from './trigger.js'
import { formatStatusDescription } from './render.js'

/** Labelling a pull request starts a run too. Older merges are not checked, since their records may have expired. */
const RECENT_MERGE_MS = 600_000

async function applyOverride(judgeRun: JudgeRun, { by, number }: Command, reason: string): Promise<string | null> {
  const { desk, record } = judgeRun
  const freeze = record.isIncident ? null : await findOpenFreeze(desk)
  if (freeze !== null) {
    record.status = 'note'
    const tickets = pluralize(desk.policy.freeze_lift_tickets, 'ticket')
    return `Overrides are suspended by the freeze #${freeze}. Get a cleared receipt, or wait for it to lift after ${tickets}.`
  }
  const { gate } = await assessTicket(desk, await desk.github.ticketReader.read(number))
  const isBlocked =
    gate.state === 'failure' ||
    gate.step === 'mend' ||
    gate.title === NEEDS_REVIEW ||
    gate.record?.status === 'override'
  record.overrode = (isBlocked && gate.alerts[0]?.message) || null
  judgeRun.recordEvent('override', by.login, reason, number, record.sha)
  judgeRun.addArtifactNames(record.isIncident ? ARTIFACT_NAMES.incidents : ARTIFACT_NAMES.overrides)
  return null
}

/** Executes a command that the plan accepted. Returns the reply, or null if there is none. */
async function executeCommand(judgeRun: JudgeRun, command: Command): Promise<string | null> {
  const { desk, record } = judgeRun
  const { says, by } = command
  if (says.verb === 'replay' || says.verb === 'help' || says.verb === 'accept') {
    const [refused] = record.status === 'note' ? record.receipts : []
    return refused ? `Refused. ${formatReceiptReason(refused)} ${refused.findings[0]?.remedy ?? ''}` : null
  }
  if (desk.run.isRerun) return 'A re-run orders nothing. Write a new comment instead.'
  if (says.verb === 'override') return applyOverride(judgeRun, command, says.reason)
  if (says.verb === 'incident') return applyOverride(judgeRun, command, `Incident: ${says.reason}`)
  judgeRun.addArtifactNames(ARTIFACT_NAMES.freezeCommands)
  if (says.verb === 'freeze')
    return `Overrides are suspended: see #${await beginFreeze(judgeRun, by.login, says.reason)}.`
  const freeze = await findOpenFreeze(desk)
  if (freeze === null) return 'There is no freeze to lift.'
  await endFreeze(judgeRun, freeze, by.login, 'A desk lead lifted it.')
  return `The freeze #${freeze} is lifted.`
}

/** Returns why `command`, a `/replay accept`, accepted nothing. Returns null if it accepted an item. */
function formatAcceptReply({ gate }: Assessment, { by, at }: Command): string | null {
  const reviews = gate.record?.receipts.flatMap(({ review }) => review ?? []) ?? []
  if (reviews.some(({ accepted }) => accepted.some((entry) => entry.by === by.login && entry.at === at))) return null
  const problem = reviews
    .flatMap(({ problems = [] }) => problems)
    .findLast((text) => text.includes(quoteText(by.login)))
  return problem ?? 'No review item is pending, so that comment accepts nothing.'
}

/** Records the review items that this run shows for `assessment`, and their acceptances. */
async function recordReview(judgeRun: JudgeRun, assessment: Assessment): Promise<void> {
  await recordItemReport(judgeRun, assessment)
  if (recordAcceptedReceipts(judgeRun, assessment) && isCleared(judgeRun.record)) await countClearedTicket(judgeRun)
}

/** Records the review on the ticket of `command`. Returns the reply to a `/replay accept`, if it needs one. */
async function recordCommandReview(judgeRun: JudgeRun, command: Command): Promise<string | null> {
  const { desk } = judgeRun
  const assessment = await assessTicket(desk, await desk.github.ticketReader.read(command.number))
  await recordReview(judgeRun, assessment)
  return command.says.verb === 'accept' ? formatAcceptReply(assessment, command) : null
}

async function replyToCommand(desk: Desk, { id, by, number }: Command, reply: string | null): Promise<void> {
  const ticket = await desk.github.ticketReader.read(number)
  if (ticket.pull && ticket.isOpen) await publishGate(desk, ticket.pull.head)
  else await updateComment(desk, await assessTicket(desk, ticket))
  const key = desk.run.isRerun ? `${id} again` : id
  const recipients = isPerson(by, desk.policy) ? [by.login] : []
  if (reply !== null) await postMessageOnce(desk, ticket, { key, recipients, markdown: formatProse(reply) })
}

/** Recomputes the gate for a merge queue commit, since any writer can set a status. Pending becomes failure. */
async function writeQueueStatus(desk: Desk, number: number, sha: string): Promise<void> {
  const { gate, claims, ticket } = await assessTicket(desk, await desk.github.ticketReader.read(number))
  const state = gate.state === 'success' ? 'success' : 'failure'
  await writeStatus(desk, sha, {
    state,
    description: formatStatusDescription(gate, number),
    fingerprint: claims.fingerprint,
  })
  // The pull request may still show green, as when its record has expired.
  if (state === 'failure' && ticket.pull) await publishGate(desk, ticket.pull.head)
}

/** Reassesses `sha` after a pull request's run. Returns a callback that publishes it once the record is stored. */
async function prepareRefresh(
  judgeRun: JudgeRun,
  { sha, triggeringRun }: Extract<Trigger, { kind: 'refresh' }>,
): Promise<() => Promise<void>> {
  const { desk, record } = judgeRun
  const assessments = await assessCommit(desk, sha)
  for (const { isInScope, ticket } of assessments)
    if (isInScope) judgeRun.addArtifactNames(ARTIFACT_NAMES.scope(ticket.number))
  // The pull request's run has a read-only token, so its receipts reach the ledger through this record.
  if (record.status === 'note')
    record.receipts.push(
      ...assessments.flatMap(({ gate }) => (gate.record?.run === triggeringRun.id ? gate.record.receipts : [])),
    )
  for (const assessment of assessments) await recordReview(judgeRun, assessment)
  for (const { number, headRefOid, mergedAt } of await desk.github.ticketReader.listClosedPulls())
    if (headRefOid === sha && Date.parse(triggeringRun.created_at) - Date.parse(mergedAt ?? '') < RECENT_MERGE_MS)
      await checkMerge(judgeRun, number)
  return () => publishGate(desk, sha, assessments)
}

/** Performs the GitHub writes for `trigger`. Calls `storeRecord` before it writes any status. */
export async function applyDecision(
  judgeRun: JudgeRun,
  trigger: Trigger,
  plan: DeskPlan,
  storeRecord: () => Promise<void>,
): Promise<void> {
  const { desk, record } = judgeRun
  const { command } = plan
  const reply = command && plan.record ? await executeCommand(judgeRun, command) : plan.reply
  if (isDecision(record)) judgeRun.addArtifactNames(...listArtifactNames(toDecision(record)))
  if (isDecision(record) && isCleared(record)) await countClearedTicket(judgeRun)

  const acceptReply = command && (await recordCommandReview(judgeRun, command))
  const publishCommit = trigger.kind === 'refresh' && !command ? await prepareRefresh(judgeRun, trigger) : null
  if (trigger.kind === 'closed') await checkClose(judgeRun, trigger.number)
  if (plan.sweepSince !== null) {
    await sweepClosedTickets(judgeRun, plan.sweepSince)
    await recordOverdueIncidents(judgeRun)
    await recordOpenPullItems(judgeRun)
  }
  await countBypassedTickets(judgeRun)
  // A status must be backed by a stored record.
  await storeRecord()

  await publishCommit?.()
  // A record counts only after its job ends, and auto-merge reacts to a success at once, so that status comes last.
  if (trigger.kind === 'sweep') await sweepOpenPulls(desk, record.sha)
  if (command) await replyToCommand(desk, command, reply ?? acceptReply)
  if (plan.incident !== undefined) await requestIncidentConfirmation(judgeRun, plan.incident)
  if (trigger.kind === 'queued') await writeQueueStatus(desk, trigger.number, trigger.sha)
  if (trigger.kind !== 'sweep' && record.events.some(({ type }) => type === 'freeze' || type === 'unfreeze'))
    for (const sha of new Set(
      (await desk.recordStore.listRecords(ARTIFACT_NAMES.overrides)).flatMap(
        (overrideRecord) => overrideRecord.sha ?? [],
      ),
    ))
      await publishGate(desk, sha)
}
