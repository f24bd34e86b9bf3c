import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import type { ClaimContext } from '../model/facts.js'
import { analyzeCommit, type CommitAnalysis } from '../replay/analyze-commit.js'
import { resolveClaims } from './claims.js'
import type { Desk } from './context.js'
import { createClaimContexts } from './plan.js'

const analysisCache = new Map<string, Promise<CommitAnalysis>>()

/** Applies `analyzeCommit` to the head `sha` of the pull request of `context`, once for each set of arguments. */
export function analyzeHead(
  desk: Desk,
  context: ClaimContext,
  sha: string,
  collectedPaths: readonly string[] = [],
): Promise<CommitAnalysis> {
  const { workingDirectory, policy } = desk
  const request = { sha, command: context.claim.command ?? '', workingDirectory, testFiles: policy.test_files }
  const analyzeInSession = async (): Promise<CommitAnalysis> => {
    using session = desk.openSession()
    return await analyzeCommit(session, context, request, collectedPaths)
  }
  const key = JSON.stringify([context.pull_request, request, collectedPaths])
  const analysis = analysisCache.get(key) ?? analyzeInSession()
  analysisCache.set(key, analysis)
  return analysis
}

/**
 * True if the open pull request `ticket` edits or disables existing tests or has no known base, and the policy has a
 * command to replay and requires acceptance.
 */
export async function needsTestReview(desk: Desk, ticket: IssueOrPullRequest): Promise<boolean> {
  const { pull, isOpen } = ticket
  if (!pull || !isOpen || desk.policy.acceptance === 'never') return false
  const claims = resolveClaims(ticket, desk.policy)
  const [context] = createClaimContexts({ ticket, claims, sha: pull.head }, undefined)
  if (!context) return false
  const result = await analyzeHead(desk, context, pull.head)
  if (result.status !== 'found') return result.status === 'unknown'
  const { tests, weakened } = result.analysis
  return tests.edited.length + tests.other_edits.length + weakened.length > 0
}
