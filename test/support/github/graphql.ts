import { createRequire } from 'node:module'
import { schema as published } from '@octokit/graphql-schema'
import { hasCommit, readCommits } from './commits.js'
import { REPOSITORY_ID } from './state.js'

// Use `require`, so that only one build of graphql is loaded: vitest and Node resolve the import differently.
const { buildClientSchema, graphql } = createRequire(import.meta.url)('graphql')
const schema = buildClientSchema(published.json, { assumeValid: true })
const MAX_LISTED_COMMITS = 250

/** GraphQL omits the `[bot]` suffix of app logins, and names Copilot `copilot-swe-agent`. */
function toActorNode(account) {
  const login = account?.login === 'Copilot' ? 'copilot-swe-agent' : account?.login.replace('[bot]', '')
  return account && { __typename: account.type, login, databaseId: account.id }
}

const EVENT_TYPES = {
  assigned: 'AssignedEvent',
  base_ref_changed: 'BaseRefChangedEvent',
  closed: 'ClosedEvent',
  commented: 'IssueComment',
  connected: 'ConnectedEvent',
  head_ref_force_pushed: 'HeadRefForcePushedEvent',
  labeled: 'LabeledEvent',
  reviewed: 'PullRequestReview',
}
const toEnumName = (type) => type.replace(/\B[A-Z]/g, '_$&').toUpperCase()
const getTicketState = ({ state, pull }) => (pull?.mergedAt ? 'MERGED' : state.toUpperCase())

/** Runs a query against GitHub's published schema, so that an invalid field or argument fails as it would on GitHub. */
export async function runQuery(githubState, { query, variables }, { requirePermission, pageSize }) {
  const createConnection =
    (list, isPaged = true) =>
    ({ first, last, after, ...rest }) => {
      if (last) return { nodes: list(rest).slice(-last) }
      if (!(first >= 1 && first <= 100)) throw new Error('A connection needs `first`, from 1 to 100.')
      const all = list(rest)
      const start = Number(after ?? 0)
      const end = start + Math.min(first, isPaged ? pageSize : first)
      const pageInfo = { hasNextPage: end < all.length, endCursor: all.length > 0 ? String(end) : null }
      return { nodes: all.slice(start, end), totalCount: all.length, pageInfo }
    }

  const toGitActor = ({ email, account }) => ({ email, user: toActorNode(account) })

  const toCommitNode = ({ oid, message, viaWeb, parents, authors, committer, committedAt }) => ({
    __typename: 'Commit',
    oid,
    message,
    committedDate: committedAt,
    committedViaWeb: viaWeb,
    parents: { totalCount: parents.length },
    committer: toGitActor(committer),
    authors: createConnection(() => authors.map(toGitActor), false),
    associatedPullRequests: createConnection(() =>
      githubState.tickets.filter(({ pull }) => pull?.mergeCommit === oid).map(toTicketNode),
    ),
    status() {
      requirePermission('statuses')
      const context = ({ name }) => {
        const status = githubState.statuses.findLast((candidate) => candidate.sha === oid && candidate.context === name)
        return status && { ...status, state: status.state.toUpperCase(), targetUrl: status.target_url }
      }
      return githubState.statuses.some(({ sha }) => sha === oid) ? { context } : null
    },
  })
  const findCommitNode = (oid) =>
    hasCommit(githubState, oid) ? toCommitNode(readCommits(githubState, '-1', oid)[0]) : null

  const toEventNode = ({ id, event, actor, createdAt, updatedAt, assignee, label, body, state, commit, closer }) => ({
    __typename: EVENT_TYPES[event],
    fullDatabaseId: String(id),
    createdAt,
    submittedAt: createdAt,
    lastEditedAt: updatedAt,
    body: body ?? '',
    state,
    actor: toActorNode(actor),
    author: toActorNode(actor),
    assignee: toActorNode(assignee),
    label: { name: label },
    commit: { oid: commit },
    closer: () => (closer ? toTicketNode(closer) : commit && findCommitNode(commit)),
  })

  const getPullFields = (ticket) => ({
    __typename: 'PullRequest',
    isDraft: ticket.pull.isDraft,
    headRefOid: ticket.pull.head,
    headRefName: ticket.pull.branch,
    headRepository: { databaseId: ticket.pull.repositoryId },
    baseRefOid: ticket.pull.base,
    baseRefName: ticket.pull.baseRef,
    mergedAt: ticket.pull.mergedAt,
    mergedBy: toActorNode(ticket.pull.mergedBy),
    mergeCommit: ticket.pull.mergeCommit && { oid: ticket.pull.mergeCommit },
    closingIssuesReferences: createConnection(() => githubState.listClosingIssues(ticket).map(toTicketNode)),
    commits: createConnection(() =>
      readCommits(githubState, `${ticket.pull.base}..${ticket.pull.head}`)
        .slice(0, MAX_LISTED_COMMITS)
        .map((commit) => ({ commit: toCommitNode(commit) })),
    ),
  })

  const getIssueFields = (issue) => ({
    __typename: 'Issue',
    stateReason: issue.reason?.toUpperCase(),
    closedByPullRequestsReferences: createConnection(({ includeClosedPrs }) =>
      githubState.tickets
        .filter((ticket) => ticket.pull && githubState.listClosingIssues(ticket).includes(issue))
        .filter(({ state, pull }) => includeClosedPrs || state === 'open' || pull.mergedAt)
        .map(toTicketNode),
    ),
  })

  function toTicketNode(ticket) {
    requirePermission(ticket.pull ? 'pull-requests' : 'issues')
    const edits = ticket.edits.map(({ at, body, editor, erasedAt }) => ({
      editedAt: at,
      deletedAt: erasedAt,
      diff: erasedAt ? null : body,
      editor: toActorNode(editor),
    }))
    return {
      number: ticket.number,
      repository,
      closed: ticket.state === 'closed',
      closedAt: ticket.closedAt,
      createdAt: ticket.createdAt,
      body: ticket.body ?? '',
      author: toActorNode(ticket.user),
      labels: createConnection(() => ticket.labels.map((name) => ({ name }))),
      timelineItems: createConnection(({ itemTypes }) =>
        ticket.timeline
          .filter(({ event }) => itemTypes.includes(toEnumName(EVENT_TYPES[event] ?? '')))
          .map(toEventNode),
      ),
      userContentEdits: createConnection(() => edits.toReversed()),
      ...(ticket.pull ? getPullFields(ticket) : getIssueFields(ticket)),
    }
  }

  const createTicketResolver =
    (isMatch) =>
    ({ number }) => {
      const ticket = githubState.findTicket(number)
      if (!ticket || !isMatch(ticket))
        throw Object.assign(new Error(`Could not resolve to a node with the number of ${number}.`), {
          type: 'NOT_FOUND',
        })
      return toTicketNode(ticket)
    }

  const repository = {
    databaseId: REPOSITORY_ID,
    issueOrPullRequest: createTicketResolver(() => true),
    issue: createTicketResolver(({ pull }) => !pull),
    pullRequest: createTicketResolver(({ pull }) => pull),
    object: ({ oid }) => findCommitNode(oid),
    pullRequests: createConnection(({ states, orderBy }) => {
      const pulls = githubState.tickets.filter((ticket) => ticket.pull && states.includes(getTicketState(ticket)))
      return (orderBy ? pulls.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)) : pulls).map(toTicketNode)
    }),
    issues: createConnection(({ states, filterBy }) =>
      githubState.tickets
        .filter(
          (ticket) => !ticket.pull && states.includes(getTicketState(ticket)) && ticket.updatedAt >= filterBy.since,
        )
        .map(toTicketNode),
    ),
  }
  const { data, errors } = await graphql({
    schema,
    source: query,
    variableValues: variables,
    rootValue: { repository },
  })
  return { data, errors: errors?.map(({ message, originalError }) => ({ message, type: originalError?.type })) }
}
