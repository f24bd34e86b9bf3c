import { abbreviateSha } from '../model/claim.js'
import { createOpenerAccount, isSameAccount, type InvolvedAccount, type People } from '../model/people.js'
import type { Policy } from '../policy/schema.js'
import { quoteText } from '../util/format.js'
import {
  MAX_KEPT_REVISIONS,
  MAX_LISTED_COMMITS,
  type Commit,
  type Pull,
  type IssueOrPullRequest,
} from '../github/issue-or-pull-request.js'
import { resolveClaims, listClaimAuthors } from './claims.js'
import type { Desk } from './context.js'
import {
  listCommitAuthors,
  resolveIdentity,
  isAgent,
  isBranchUpdate,
  isByAgent,
  isPerson,
  type Identity,
} from './identity.js'

/** Someone who opened, requested or wrote the work. */
export interface Contributor extends InvolvedAccount {
  /** The contribution is only an accepted review suggestion. */
  isSuggestion?: boolean
}

export interface ContributorList {
  contributors: Contributor[]
  /** Why the list may be incomplete. Null if it is complete. */
  unknown: string | null
}

/** Only events this soon after a pull request's creation identify its requester, who could arrange later ones. */
const CREATION_WINDOW_MS = 120_000

const REQUESTED_BY =
  /\b(?:requested|started|triggered|initiated|created) by\b[:*_ ]{1,6}(?:[^\n@]{0,60}[ ([])?@([a-z\d][\w-]{0,48})/gi

const toContributors = (
  role: InvolvedAccount['role'],
  how: string,
  identity: Identity | null | undefined,
): Contributor[] => (identity ? [{ id: identity.id, login: identity.login, role, how }] : [])

const isInCreationWindow = (time: string, { createdAt }: IssueOrPullRequest): boolean =>
  Date.parse(time) - Date.parse(createdAt) <= CREATION_WINDOW_MS

/** Excludes `reviewers` from an agent's co-authors: an agent credits whoever requested a change in review. */
function listCommitContributors(commit: Commit, policy: Policy, reviewers: Identity[] = []): Contributor[] {
  if (isBranchUpdate(commit)) return []
  const name = `commit ${quoteText(abbreviateSha(commit.oid))}`
  const [author, ...coAuthors] = listCommitAuthors(commit)
  const isAgentCommit = author !== undefined && isByAgent(author, policy)
  const coContributors = coAuthors
    .flatMap((coAuthor) => toContributors('author', `co-wrote ${name}`, resolveIdentity(coAuthor)))
    .filter((coContributor) => !isAgentCommit || !reviewers.some((reviewer) => isSameAccount(reviewer, coContributor)))
  const committer = commit.committedViaWeb ? null : commit.committer
  return [
    ...toContributors('author', `wrote ${name}`, author && resolveIdentity(author)),
    ...coContributors.map((coContributor) => ({
      ...coContributor,
      isSuggestion: commit.committedViaWeb && !isAgentCommit,
    })),
    ...toContributors('author', `committed ${name}`, committer && resolveIdentity(committer)),
  ]
}

function listAgentAssigners({ timeline, number }: IssueOrPullRequest, policy: Policy): Contributor[] {
  return timeline.flatMap(({ assignee, actor }) =>
    assignee && isAgent(assignee, policy) ? toContributors('requester', `gave #${number} to the agent`, actor) : [],
  )
}

function listAssignees({ timeline }: IssueOrPullRequest): Contributor[] {
  return timeline.flatMap(({ assignee }) =>
    toContributors('requester', "is the agent's assignee, as whoever asked for the work is", assignee),
  )
}

function parseNamedRequesters(bodies: string[]): Contributor[] {
  const logins = bodies.flatMap((text) => [...text.matchAll(REQUESTED_BY)].map(([, login = '']) => login))
  return logins.flatMap((login) =>
    toContributors('requester', 'is named in the description as having asked the agent', { id: null, login }),
  )
}

const listRevisions = ({ body, edits }: IssueOrPullRequest): string[] => [...edits.map(({ diff }) => diff), body]

/** Finds who requested a bot's pull request, from the events at its creation. Empty if unknown. */
async function findRequesters(
  { github, policy }: Desk,
  ticket: IssueOrPullRequest,
  issues: IssueOrPullRequest[],
): Promise<Contributor[]> {
  const filterPeople = (contributors: Contributor[]): Contributor[] =>
    contributors.filter((entry) => isPerson(entry, policy))
  const limitToCreationWindow = (entry: IssueOrPullRequest): IssueOrPullRequest => ({
    ...entry,
    timeline: entry.timeline.filter(({ createdAt }) => isInCreationWindow(createdAt, ticket)),
  })
  const botEvents = limitToCreationWindow(ticket).timeline.filter(
    ({ actor }) => actor === null || !isPerson(actor, policy),
  )
  const requesters = filterPeople([
    ...issues.flatMap((issue) => listAgentAssigners(limitToCreationWindow(issue), policy)),
    ...listAssignees({ ...ticket, timeline: botEvents }),
    ...parseNamedRequesters(listRevisions(ticket).slice(0, 1)),
  ])
  if (requesters.length > 0) return requesters
  // Copilot emits this event for each change requested in review. Only the first is the original request.
  const start = (await github.tickets.getTimeline(ticket.number)).find(({ event }) => event === 'copilot_work_started')
  const isRequest = start !== undefined && isInCreationWindow(start.created_at, ticket)
  return isRequest ? filterPeople(toContributors('requester', "started the agent's work", start.actor)) : []
}

async function listPullContributors(desk: Desk, ticket: IssueOrPullRequest, pull: Pull): Promise<ContributorList> {
  const { github, policy } = desk
  const { author, timeline } = ticket
  const issues = await github.ticketReader.readAll(pull.issues)
  const isByBot = author === null || !isPerson(author, policy)
  const requesters = isByBot ? await findRequesters(desk, ticket, issues) : []
  const isUnknown = isByBot && requesters.length === 0
  const listActors = (...types: string[]): Identity[] =>
    timeline.flatMap(({ type, actor }) => (types.includes(type) ? (actor ?? []) : []))
  const reviewers = isUnknown ? [] : listActors('IssueComment', 'PullRequestReview')
  const atCreation = { ...ticket, timeline: timeline.filter(({ createdAt }) => isInCreationWindow(createdAt, ticket)) }
  const possibleRequesters = [
    ...[ticket, ...issues].flatMap((entry) => listAgentAssigners(entry, policy)),
    ...parseNamedRequesters(listRevisions(ticket)),
    ...(isByBot ? listAssignees(isUnknown ? ticket : atCreation) : []),
  ]
  const contributors = [
    ...(author ? [createOpenerAccount(author)] : []),
    ...requesters,
    ...possibleRequesters.filter((entry) => isPerson(entry, policy)),
    ...pull.commits.flatMap((commit, index) => listCommitContributors(commit, policy, index === 0 ? [] : reviewers)),
    ...listActors('HeadRefForcePushedEvent').flatMap((pusher) =>
      toContributors('author', 'force-pushed the branch', pusher),
    ),
  ]
  if (pull.commits.length >= MAX_LISTED_COMMITS)
    return { contributors, unknown: `GitHub lists only ${MAX_LISTED_COMMITS} of its commits` }
  return { contributors, unknown: isUnknown ? 'a bot opened it, and whoever asked for it cannot be found' : null }
}

async function listIssueContributors(desk: Desk, ticket: IssueOrPullRequest, sha: string): Promise<ContributorList> {
  const { github, policy } = desk
  const claimAuthors = resolveClaims(ticket, policy).claims.flatMap((claim) => listClaimAuthors(ticket, claim, policy))
  const commit = await github.repository.getCommit(sha)
  const contributors = [
    ...claimAuthors.flatMap((writer) => toContributors('opener', 'wrote the claim', writer)),
    ...listAgentAssigners(ticket, policy),
    ...parseNamedRequesters(listRevisions(ticket)),
    ...(commit ? listCommitContributors(commit, policy) : []),
  ]
  // Otherwise a pull request's author could bypass its gate by confirming the issue.
  for (const other of await github.ticketReader.readAll(ticket.pulls)) {
    const pullContributors = other.pull ? (await listPullContributors(desk, other, other.pull)).contributors : []
    contributors.push(
      ...pullContributors.map((contributor) => ({ ...contributor, how: `${contributor.how} (#${other.number})` })),
    )
  }
  const isHistoryTruncated = ticket.edits.length >= MAX_KEPT_REVISIONS
  return { contributors, unknown: isHistoryTruncated ? 'GitHub keeps only the last 99 edits of its description' : null }
}

/** Lists who opened, requested or wrote the work at `sha`, excluding those who only pushed it. */
export function listContributors(desk: Desk, ticket: IssueOrPullRequest, sha: string): Promise<ContributorList> {
  return ticket.pull ? listPullContributors(desk, ticket, ticket.pull) : listIssueContributors(desk, ticket, sha)
}

/** `listContributors` plus the pushers. It costs an API request, so only confirmations and overrides use it. */
export async function listContributorsWithPushers(
  desk: Desk,
  ticket: IssueOrPullRequest,
  sha: string,
): Promise<ContributorList> {
  const { contributors, unknown } = await listContributors(desk, ticket, sha)
  const { pull } = ticket
  const pushes = pull && !pull.isFromFork ? await desk.github.repository.listPushes(pull.branch) : []
  const pushers = pushes.flatMap(({ after, actor }) =>
    pull?.commits.some((commit) => commit.oid === after && !isBranchUpdate(commit))
      ? toContributors('author', `pushed commit ${quoteText(abbreviateSha(after))}`, actor)
      : [],
  )
  return { contributors: [...contributors, ...pushers], unknown }
}

/** Converts to the receipt's `people`, with one entry per account and role. */
export function toPeople({ contributors, unknown }: ContributorList, ownerId: number | null): People {
  const involved = new Map<string, InvolvedAccount>()
  for (const { id, login, role, how } of contributors) {
    const key = `${id ?? login} ${role}`
    if (!involved.has(key)) involved.set(key, { id, login, role, how })
  }
  return { owner_id: ownerId, involved: [...involved.values()], unknown }
}
