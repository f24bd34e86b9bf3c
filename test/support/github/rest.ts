import { compareCommits, hasCommit } from './commits.js'
import { createReviewRoutes } from './review-routes.js'
import * as views from './views.js'

export class HttpError extends Error {
  constructor(status, message) {
    super(message)
    this.status = status
  }
}

function requireFound(value) {
  if (!value) throw new HttpError(404, 'Not Found')
  return value
}

function requireMaxLength(text, limit, name) {
  if (text?.length > limit) throw new HttpError(422, `${name} is too long (maximum is ${limit} characters)`)
  return text
}

const hasState = (ticket, state = 'open') => state === 'all' || ticket.state === state
const getPermissionScope = (ticket) => (ticket.pull ? 'pull-requests' : 'issues')

/**
 * Returns the handlers of the repository routes, keyed as in GitHub's OpenAPI description. A handler receives the path
 * and query parameters, `body` and `requirePermission`. A returned `list` is paginated, and nested under `key` if set.
 */
export function createRestRoutes(githubState, store) {
  const bot = githubState.accounts.workflow
  const getAuthorizedTicket = (number, requirePermission, level) => {
    const ticket = requireFound(githubState.findTicket(number))
    requirePermission(getPermissionScope(ticket), level)
    return ticket
  }
  const listArtifacts = (name, runId) => ({
    key: 'artifacts',
    list: store.artifacts
      .filter((artifact) => artifact.name === (name ?? artifact.name) && artifact.run === (runId ?? artifact.run))
      .map((artifact) => views.toArtifactView(githubState.findRun(artifact.run), artifact))
      .toReversed(),
  })

  function listRuns({ workflow_id: file, event, status, actor, head_sha: sha, created = '>=', requirePermission }) {
    requirePermission('actions')
    const matchesFilter = (expected, actual) => expected === undefined || expected === actual
    const isMatch = (run) =>
      matchesFilter(file, run.path.split('/').at(-1)) &&
      matchesFilter(event, run.event.name) &&
      matchesFilter(status, run.conclusion) &&
      matchesFilter(actor, run.event.actor.login) &&
      matchesFilter(sha, run.sha) &&
      run.createdAt >= created.slice(2)
    const runs = githubState.runs
      .filter((run) => !run.isUnlisted && isMatch(run))
      .map(views.toRunView)
      .toReversed()
    return { value: { total_count: runs.length, workflow_runs: runs } }
  }

  return {
    ...createReviewRoutes(githubState, requireFound),
    'GET /issues'({ state, creator, since = '', labels, requirePermission }) {
      requirePermission('issues')
      const isMatch = (ticket) =>
        hasState(ticket, state) &&
        ticket.user.login === (creator ?? ticket.user.login) &&
        ticket.updatedAt >= since &&
        (labels?.split(',') ?? []).every((label) => ticket.labels.includes(label))
      return { list: githubState.tickets.filter(isMatch).map(views.toIssueView).toReversed() }
    },
    'POST /issues'({ body, requirePermission }) {
      requirePermission('issues', 'write')
      requireMaxLength(body.title, 256, 'title')
      requireMaxLength(body.body, 65_536, 'body')
      return { status: 201, value: views.toIssueView(githubState.addTicket(bot, body)) }
    },
    'GET /issues/{issue_number}': ({ issue_number: number, requirePermission }) => ({
      value: views.toIssueView(getAuthorizedTicket(number, requirePermission)),
    }),
    'PATCH /issues/{issue_number}'({ issue_number: number, body, requirePermission }) {
      const ticket = getAuthorizedTicket(number, requirePermission, 'write')
      if (body.body !== undefined) githubState.setBody(ticket, bot, requireMaxLength(body.body, 65_536, 'body'))
      if (body.state) githubState.setState(ticket, bot, body.state, body.state_reason)
      return { value: views.toIssueView(ticket) }
    },
    'GET /issues/{issue_number}/timeline': ({ issue_number: number, requirePermission }) => ({
      list: getAuthorizedTicket(number, requirePermission).timeline.map(views.toTimelineView),
    }),
    'POST /issues/{issue_number}/comments'({ issue_number: number, body, requirePermission }) {
      const ticket = getAuthorizedTicket(number, requirePermission, 'write')
      const comment = githubState.addEvent(ticket, 'commented', bot, {
        body: requireMaxLength(body.body, 65_536, 'body'),
      })
      return { status: 201, value: views.toCommentView(comment) }
    },
    'PATCH /issues/comments/{comment_id}'({ comment_id: id, body, requirePermission }) {
      const isTargetComment = (entry) => entry.event === 'commented' && entry.id === Number(id)
      const ticket = requireFound(githubState.tickets.find(({ timeline }) => timeline.some(isTargetComment)))
      requirePermission(getPermissionScope(ticket), 'write')
      const change = { body: requireMaxLength(body.body, 65_536, 'body'), updatedAt: githubState.now() }
      return { value: views.toCommentView(Object.assign(ticket.timeline.find(isTargetComment), change)) }
    },
    'GET /pulls'({ state, requirePermission }) {
      requirePermission('pull-requests')
      const pulls = githubState.tickets.filter((ticket) => ticket.pull && hasState(ticket, state))
      return { list: pulls.map(views.toPullView).toReversed() }
    },
    'GET /collaborators/{username}/permission'({ username }) {
      const account = Object.values(githubState.accounts).find(
        ({ login }) => login.toLowerCase() === username.toLowerCase(),
      )
      const permission = requireFound(account?.permission)
      return {
        value: { permission, role_name: permission, user: { ...views.toUserView(account), role_name: permission } },
      }
    },
    'GET /branches/{branch}'({ branch, requirePermission }) {
      requirePermission('contents')
      const sha = requireFound(githubState.repo.git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`))
      return { value: { name: branch, commit: { sha } } }
    },
    'GET /compare/{basehead}'({ basehead, requirePermission }) {
      requirePermission('contents')
      const shas = basehead.split('...')
      requireFound(shas.every((sha) => hasCommit(githubState, sha)))
      return { value: compareCommits(githubState, ...shas) }
    },
    'POST /statuses/{sha}'({ sha, body, requirePermission }) {
      requirePermission('statuses', 'write')
      if (!hasCommit(githubState, sha)) throw new HttpError(422, `No commit found for SHA: ${sha}`)
      requireMaxLength(body.description, 140, 'description')
      const status = {
        ...body,
        id: githubState.allocateId(),
        sha,
        created_at: githubState.now(),
        creator: views.toUserView(bot),
      }
      githubState.statuses.push(status)
      return { status: 201, value: status }
    },
    'GET /activity'({ ref, requirePermission }) {
      requirePermission('contents')
      const pushes = githubState.pushes.filter((push) => push.ref === ref)
      return { value: pushes.map(({ actor, ...push }) => ({ ...push, actor: views.toUserView(actor) })).toReversed() }
    },
    'GET /actions/runs': listRuns,
    'GET /actions/workflows/{workflow_id}/runs': listRuns,
    'GET /actions/runs/{run_id}/jobs'({ run_id: id, filter, requirePermission }) {
      requirePermission('actions')
      const run = requireFound(githubState.findRun(id))
      const jobs = run.jobs.filter(({ attempt }) => filter === 'all' || attempt === run.attempt)
      return { key: 'jobs', list: jobs.map((job) => views.toJobView(run, job)) }
    },
    'GET /actions/runs/{run_id}'({ run_id: id, requirePermission }) {
      requirePermission('actions')
      return { value: views.toRunView(requireFound(githubState.findRun(id))) }
    },
    'GET /actions/artifacts'({ name, requirePermission }) {
      requirePermission('actions')
      return listArtifacts(name)
    },
    'GET /actions/runs/{run_id}/artifacts'({ run_id: id, name, requirePermission }) {
      requirePermission('actions')
      return listArtifacts(name, id)
    },
    'GET /actions/artifacts/{artifact_id}/{archive_format}'({ artifact_id: id, requirePermission }) {
      requirePermission('actions')
      if (requireFound(store.artifacts.find((artifact) => artifact.id === id)).expired) throw new HttpError(410, 'Gone')
      return { location: `${store.origin}/store/artifacts/${id}` }
    },
  }
}
