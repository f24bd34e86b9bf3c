import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import { shouldReplayAutomatically } from './assess.js'
import { computeEvidenceKey, resolveClaims } from './claims.js'
import type { Desk } from './context.js'
import { NO_TASK, planUnconfirmedReplay, type Task } from './plan.js'
import { hasAgentActivity, isInScope } from './scope.js'
import { needsTestReview } from './test-edits.js'
import type { Trigger } from './trigger.js'

function removeLastLabel(ticket: IssueOrPullRequest): IssueOrPullRequest {
  const added = ticket.timeline.findLast(({ type }) => type === 'LabeledEvent')
  const labels = ticket.labels.filter((label) => label !== added?.label?.name)
  return { ...ticket, labels, timeline: ticket.timeline.filter((event) => event !== added) }
}

/**
 * True if the label that put `ticket` in scope needs no replay: the evidence exists, or the first run on `head` reads
 * the label too. Opening a pull request with a label starts two runs.
 */
async function isLabelCovered(
  { github, recordStore, policy, run }: Desk,
  ticket: IssueOrPullRequest,
  head: string,
): Promise<boolean> {
  if (run.isRerun) return false
  if (await recordStore.findEvidence(computeEvidenceKey(ticket, policy), head)) return true
  const firstRun = (await github.runs.listLatest({ event: 'pull_request', head_sha: head })).findLast(
    ({ path, head_branch: branch }) => path === run.path && branch === ticket.pull?.branch,
  )
  if (!firstRun || firstRun.id >= run.id || firstRun.status === 'completed') return false
  const labeledAt = Date.parse(ticket.timeline.findLast(({ type }) => type === 'LabeledEvent')?.createdAt ?? '')
  return (await github.runs.listJobs(firstRun.id)).every(
    ({ started_at: startedAt }) => Date.parse(startedAt) > labeledAt,
  )
}

/** Plans an evidence replay for a `pull_request` event, unless the claims and the scope are unchanged. */
export async function planEvidence(desk: Desk, trigger: Extract<Trigger, { kind: 'evidence' }>): Promise<Task> {
  const { github, policy } = desk
  const { number, head, previousBody, action } = trigger
  const ticket = await github.ticketReader.read(number)
  // A later push has its own run.
  if (ticket.pull?.head !== head) return NO_TASK
  const isGated = await isInScope(desk, ticket)
  if (!isGated && !(await needsTestReview(desk, ticket))) return NO_TASK
  const claims = resolveClaims(ticket, policy)
  const beforeEdit = previousBody === null ? null : { ...ticket, body: previousBody }
  const isNoOpEdit =
    beforeEdit !== null &&
    computeEvidenceKey(beforeEdit, policy) === computeEvidenceKey(ticket, policy) &&
    resolveClaims(beforeEdit, policy).explicit === claims.explicit
  const isNoOpLabel =
    action === 'labeled' &&
    (!isGated ||
      policy.scope === 'all' ||
      hasAgentActivity(removeLastLabel(ticket), policy) ||
      (await isLabelCovered(desk, ticket, head)))
  if (isNoOpEdit || isNoOpLabel) return NO_TASK
  // A fork's token may be unable to read permissions. A duplicate replay is better than none.
  if (isGated && (await shouldReplayAutomatically(desk, ticket).catch(() => false))) return NO_TASK
  return planUnconfirmedReplay(desk, { ticket, claims, sha: head, trigger: `run-${desk.run.id}` }, 'evidence')
}
