// Converts the fake GitHub's state to REST and webhook payloads. `fillRequiredFields` adds the irrelevant fields.
import { REPOSITORY } from '../events.js'
import { fillRequiredFieldsAs } from './openapi.js'
import { REPOSITORY_ID } from './state.js'

export const toUserView = (account) => (account ? { id: account.id, login: account.login, type: account.type } : null)

export const toRepositoryView = (id = REPOSITORY_ID) => {
  const fullName = id === REPOSITORY_ID ? REPOSITORY : 'fork/demo'
  const [login, name] = fullName.split('/')
  return { id, name, full_name: fullName, fork: id !== REPOSITORY_ID, default_branch: 'main', owner: { login } }
}

const toTicketView = (ticket) => ({
  id: ticket.id,
  number: ticket.number,
  title: ticket.title,
  body: ticket.body,
  state: ticket.state,
  user: toUserView(ticket.user),
  labels: ticket.labels.map((name) => ({ name, archived_at: null })),
  assignees: ticket.timeline.filter(({ assignee }) => assignee).map(({ assignee }) => toUserView(assignee)),
  created_at: ticket.createdAt,
  updated_at: ticket.updatedAt,
  closed_at: ticket.closedAt ?? null,
})

export const toIssueView = (ticket) => ({
  ...toTicketView(ticket),
  state_reason: ticket.reason ?? null,
  closed_by: toUserView(ticket.closedBy),
  ...(ticket.pull && { pull_request: { merged_at: ticket.pull.mergedAt ?? null } }),
})

export const toPullView = ({ pull, ...ticket }) => ({
  ...toTicketView(ticket),
  draft: pull.isDraft,
  head: { sha: pull.head, ref: pull.branch, repo: toRepositoryView(pull.repositoryId) },
  base: { sha: pull.base, ref: pull.baseRef, repo: toRepositoryView() },
  merged: Boolean(pull.mergedAt),
  merged_at: pull.mergedAt ?? null,
  merge_commit_sha: pull.mergeCommit ?? null,
})

export const toCommentView = ({ id, body, actor, createdAt, updatedAt = createdAt, app }) => {
  const via = { performed_via_github_app: app ? { slug: app, owner: toUserView(actor) } : null }
  return { id, body, user: toUserView(actor), created_at: createdAt, updated_at: updatedAt, ...via }
}

export function toTimelineView(entry) {
  const { id, event, actor, createdAt, label, assignee, reason, commit } = entry
  const common = { id, event, actor: toUserView(actor), created_at: createdAt, commit_id: commit }
  if (event === 'commented')
    return fillRequiredFieldsAs('timeline-comment-event', { ...common, ...toCommentView(entry) })
  if (event === 'reviewed')
    return fillRequiredFieldsAs('timeline-reviewed-event', {
      id,
      event,
      user: toUserView(actor),
      state: entry.state.toLowerCase(),
      commit_id: commit,
    })
  if (label) return fillRequiredFieldsAs(`${event}-issue-event`, { ...common, label: { name: label } })
  if (assignee)
    return fillRequiredFieldsAs(`timeline-${event}-issue-event`, { ...common, assignee: toUserView(assignee) })
  return fillRequiredFieldsAs('state-change-issue-event', { ...common, state_reason: reason })
}

export const toRunView = (run) => ({
  id: run.id,
  name: run.name,
  path: run.path,
  event: run.event.name,
  status: run.conclusion ? 'completed' : 'in_progress',
  conclusion: run.conclusion,
  run_attempt: run.attempt,
  head_branch: run.branch,
  head_sha: run.sha,
  head_repository: toRepositoryView(run.repositoryId),
  repository: toRepositoryView(),
  actor: toUserView(run.event.actor),
  triggering_actor: toUserView(run.triggeringActor),
  created_at: run.createdAt,
  pull_requests: [],
})

export const toJobView = (run, job) => ({
  id: job.id,
  name: job.name,
  run_id: run.id,
  run_attempt: job.attempt,
  head_sha: run.sha,
  status: job.conclusion ? 'completed' : 'in_progress',
  conclusion: job.conclusion,
  started_at: job.startedAt,
  completed_at: job.completedAt,
})

export const toArtifactView = (run, artifact) => ({
  id: Number(artifact.id),
  name: artifact.name,
  size_in_bytes: artifact.zip.length,
  digest: artifact.digest,
  expired: artifact.expired ?? false,
  created_at: artifact.createdAt,
  workflow_run: {
    id: run.id,
    repository_id: REPOSITORY_ID,
    head_repository_id: run.repositoryId,
    head_branch: run.branch,
    head_sha: run.sha,
  },
})
