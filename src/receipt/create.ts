import type { Facts } from '../model/facts.js'
import type { ReviewDecisions } from '../model/review.js'
import type { Policy } from '../policy/schema.js'
import { evaluateRules } from '../rules/evaluate.js'
import { computeDigest, extractOutcome, computeDocumentDigest } from './digest.js'
import { extractFacts, toStoredFacts } from './mapping.js'
import { RECEIPT_SCHEMA, type Environment, type Receipt } from './schema.js'

/** Replaces lone surrogates in the strings of `value`. User text can contain them, and RFC 8785 cannot encode them. */
function toWellFormedJson<T>(value: T): T {
  const replaceLoneSurrogates = (_: string, item: unknown): unknown =>
    typeof item === 'string' ? item.toWellFormed() : item
  return JSON.parse(JSON.stringify(value, replaceLoneSurrogates)) as T
}

/** Evaluates the rules on `facts`, and returns a receipt with the verdict and both digests. */
export function createReceipt(facts: Facts, policy: Policy, environment: Environment, now: Date): Receipt {
  const body = toWellFormedJson({
    schema: RECEIPT_SCHEMA,
    // The ids of the review items must derive from the strings as they are stored.
    ...evaluateRules(toWellFormedJson(facts), policy),
    created_at: now.toISOString(),
    ...toStoredFacts(facts),
    policy,
    environment,
  } as const)
  const withOutcome = { ...body, outcome_digest: computeDigest(extractOutcome(body)) }
  return { ...withOutcome, digest: computeDocumentDigest(withOutcome) }
}

/** Returns `receipt` evaluated again with `review` in place of its own decisions. No test runs. */
export function applyReviewDecisions(receipt: Receipt, review: ReviewDecisions): Receipt {
  const { policy, environment, created_at: createdAt } = receipt
  return createReceipt({ ...extractFacts(receipt), review }, policy, environment, new Date(createdAt))
}
