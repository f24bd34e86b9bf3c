import type { Policy } from '../policy/schema.js'
import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import { resolveClaims } from './claims.js'
import { hasScopeMarker } from './comment.js'
import type { Desk } from './context.js'
import { AGENT_BRANCHES, listCommitAuthors, isAgent, isByAgent } from './identity.js'
import { ARTIFACT_NAMES } from './record.js'

/** True if an account, label, branch, commit or claim indicates agent work. Removed labels and claims still count. */
export function hasAgentActivity(ticket: IssueOrPullRequest, policy: Policy): boolean {
  const { author, timeline, edits, pull } = ticket
  const labels = [...ticket.labels, ...timeline.flatMap(({ label }) => label?.name ?? [])].map((label) =>
    label.toLowerCase(),
  )
  const pushers = timeline.flatMap(({ type, actor }) =>
    type === 'HeadRefForcePushedEvent' || type === 'ClosedEvent' ? [actor] : [],
  )
  const accounts = [author, ...pushers, ...timeline.map(({ assignee }) => assignee)]
  return (
    accounts.some((account) => account && isAgent(account, policy)) ||
    policy.agent_labels.some((label) => labels.includes(label.toLowerCase())) ||
    [...AGENT_BRANCHES, ...policy.agent_branches].some((prefix) => pull?.branch.startsWith(prefix)) ||
    (pull?.commits ?? []).flatMap(listCommitAuthors).some((commitAuthor) => isByAgent(commitAuthor, policy)) ||
    [ticket.body, ...edits.map(({ diff }) => diff)].some((body) => resolveClaims({ ...ticket, body }, policy).explicit)
  )
}

const hasScopeIndicator = (ticket: IssueOrPullRequest, policy: Policy): boolean =>
  hasAgentActivity(ticket, policy) || hasScopeMarker(ticket)

/** Lists earlier pull requests, closed unmerged, whose commits or branch this one reuses. */
async function listPredecessors(
  { github }: Desk,
  { number, author, pull }: IssueOrPullRequest,
): Promise<IssueOrPullRequest[]> {
  if (!pull) return []
  const earlier = (await github.ticketReader.listClosedPulls()).filter((other) => {
    const isSameAuthor = other.author?.id === author?.id
    const isSameSource = other.headRepository === pull.headRepositoryId
    // Anyone can open a pull request at another's commit, and that must not put the commit in scope.
    const isTrustedSource = isSameAuthor || isSameSource || other.headRepository === github.repository.id
    const isReused =
      pull.commits.some(({ oid }) => oid === other.headRefOid) ||
      (isSameAuthor && isSameSource && other.headRefName === pull.branch)
    return other.number < number && other.mergedAt === null && isTrustedSource && isReused
  })
  return github.ticketReader.readAll(earlier.map((other) => other.number))
}

/** Checks artifacts, which survive a force-push and the deletion of the desk's comment. */
async function hasScopeArtifact({ github }: Desk, { number, pull }: IssueOrPullRequest): Promise<boolean> {
  const names = [ARTIFACT_NAMES.scope(number), ...(pull ? [ARTIFACT_NAMES.held(pull.head)] : [])]
  const artifacts = (await Promise.all(names.map((name) => github.runs.listArtifactsByName(name)))).flat()
  return artifacts.some(({ workflow_run: run }) => run.head_repository_id === github.repository.id)
}

/** True if `ticket` needs a receipt: by `scope: all`, or because it or a predecessor ever showed agent work. */
export async function isInScope(desk: Desk, ticket: IssueOrPullRequest): Promise<boolean> {
  const { policy } = desk
  return (
    policy.scope === 'all' ||
    hasScopeIndicator(ticket, policy) ||
    (await listPredecessors(desk, ticket)).some((earlier) => hasScopeIndicator(earlier, policy)) ||
    hasScopeArtifact(desk, ticket)
  )
}
