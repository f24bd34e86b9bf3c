import { context } from '@actions/github'
import type { ClaimContext } from '../../model/facts.js'
import type { Policy } from '../../policy/schema.js'
import { createReceipt } from '../../receipt/create.js'
import { extractFacts } from '../../receipt/mapping.js'
import { replayClaims, type ReplayRequest, type ReplayResult } from '../../replay/replay.js'
import { replaceReceipt } from '../../replay/review-results.js'
import type { RuntimeContext } from '../../replay/session.js'
import { computeRequestDigest } from '../request.js'

/** Replays the claims of `request`, and stores its digest in their receipts, so that a later run can find them. */
async function replayForReuse(request: ReplayRequest, runtime: RuntimeContext): Promise<ReplayResult[]> {
  let requestDigest: string | undefined
  const resolveClaims = (policy: Policy): ClaimContext[] => {
    const claims = request.claims(policy)
    requestDigest = computeRequestDigest(request, claims, policy)
    return claims
  }
  const results = await replayClaims({ ...request, claims: resolveClaims }, runtime)
  return results.map((result) => {
    const { policy, environment, created_at: createdAt } = result.receipt
    const identified = { ...environment, request_digest: requestDigest }
    return replaceReceipt(result, createReceipt(extractFacts(result.receipt), policy, identified, new Date(createdAt)))
  })
}

/** Replays the claims of `request`, unless a re-run or an edit of a pull request can reuse earlier results. */
export async function replayOrReuse(request: ReplayRequest, runtime: RuntimeContext): Promise<ReplayResult[]> {
  const { pull_request: pull, action } = context.payload
  if (!pull) return replayClaims(request, runtime)
  const mayReuse = context.runAttempt > 1 || action === 'edited'
  const reused = mayReuse ? await (await import('./reuse-results.js')).reuseResults(request, runtime) : null
  return reused ?? replayForReuse(request, runtime)
}
