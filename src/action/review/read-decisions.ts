import { decideAcceptances, listApprovedCommits, type Approval, type ItemReport } from '../../desk/acceptance.js'
import { formatUnusedApproval, loadApprovals } from '../../desk/load-approvals.js'
import type { GitHubApi } from '../../github/api.js'
import type { IssueOrPullRequest } from '../../github/issue-or-pull-request.js'
import type { WorkflowRun } from '../../github/runs.js'
import type { Acceptance, ReviewDecisions } from '../../model/review.js'
import type { Receipt } from '../../receipt/schema.js'
import { listItemIdsAtCommit } from '../../replay/items-at-commit.js'
import { listResultItems } from '../../replay/review-results.js'
import type { Session } from '../../replay/session.js'
import { readItemReports } from './item-reports.js'

export interface PullRequestState {
  github: GitHubApi
  session: Session
  ticket: IssueOrPullRequest
  /** The runs of the replaying workflow on the pull request's branch, newest first. */
  runs: readonly WorkflowRun[]
  /** The receipts that have review items. They share one policy. */
  receipts: readonly [Receipt, ...Receipt[]]
}

/** Decides which of `ids` the one `approval` accepts. */
async function readAcceptances(state: PullRequestState, approval: Approval, ids: string[]): Promise<Acceptance[]> {
  const { github, session, runs, receipts } = state
  const heads = runs.toReversed().map(({ head_sha: commit, created_at: at }) => ({ commit, at }))
  // Claimed code can write anything to a log, so only git says which edits the approved commits contain.
  const contents: ItemReport[] = []
  for (const commit of listApprovedCommits(approval, heads)) {
    const containedIds: string[] = []
    for (const receipt of receipts) containedIds.push(...(await listItemIdsAtCommit(session, receipt, commit)))
    contents.push({ commit, at: approval.at, ids: containedIds })
  }
  const candidateIds = ids.filter((id) => contents.every((content) => content.ids.includes(id)))
  if (contents.length === 0 || candidateIds.length === 0) return []
  const reports = [...contents, ...(await readItemReports(github, runs, approval.at, candidateIds))]
  const items = listResultItems(receipts.map((receipt) => ({ receipt }))).filter(({ id }) => candidateIds.includes(id))
  return decideAcceptances({ items, approvals: [approval], reports, heads })
}

/** Reads the reviews and comments of a pull request, and returns the items of `state.receipts` that they accept. */
export async function readDecisions(state: PullRequestState): Promise<ReviewDecisions> {
  const { github, ticket, receipts } = state
  const [{ policy }] = receipts
  const itemIds = receipts.flatMap(({ review }) => review?.items.map(({ id }) => id) ?? [])
  const { approvals, problems } = await loadApprovals(github, ticket, policy, itemIds)

  const pendingIds = new Set(itemIds)
  const accepted: Acceptance[] = []
  for (const approval of approvals) {
    if (pendingIds.size === 0) break
    const acceptances = await readAcceptances(state, approval, [...pendingIds])
    accepted.push(...acceptances)
    for (const { id } of acceptances) pendingIds.delete(id)
    if (approval === approvals.at(-1) && acceptances.length === 0) problems.push(formatUnusedApproval(approval))
  }
  return { accepted, ...(pendingIds.size > 0 && { problems }) }
}
