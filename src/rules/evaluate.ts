import type { Facts } from '../model/facts.js'
import { listPendingItems, type Review, type ReviewItem } from '../model/review.js'
import type { Finding, Evaluation, Level, Verdict } from '../model/verdict.js'
import type { Policy } from '../policy/schema.js'
import { findRule, RULES } from './index.js'
import { deriveReviewItems } from './review-items.js'
import type { Rule } from './rule.js'

/** A rule that `policy` does not list is newer than the policy, and is off unless it is fixed. */
function getLevel({ id, level, isWaivable }: Rule, policy: Policy): Level {
  if (id === 'second_person_waived') return 'flag'
  if (level !== 'fixed') return policy.rules[id] ?? 'off'
  return policy.second_person === 'waived' && isWaivable ? 'flag' : 'hold'
}

interface RuleResult {
  finding: Finding
  items?: ReviewItem[]
}

/** Whether `strict: true` raises a finding of `rule` that needs a look, and whose review items are `items`, to a hold. */
function isStrictHold(rule: Rule, items: ReviewItem[], facts: Facts, policy: Policy): boolean {
  if (!policy.strict) return false
  // A policy without `acceptance` is from release 0.2, in which the author's explanation released the hold.
  if (policy.acceptance === undefined) return !(facts.claim.test_changes && rule.isDeclarable)
  return listPendingItems({ review: createReview(items, facts) }).length > 0
}

/** Joins `items` and the decisions in `facts`. An acceptance of any other id is dropped. */
function createReview(items: ReviewItem[], { review, ref_update: refUpdate }: Facts): Review {
  const ids = new Set(items.map(({ id }) => id))
  const exemption = refUpdate?.event === 'merge_group' ? 'merge_queue' : review?.exemption
  return {
    items,
    accepted: review?.accepted.filter(({ id }) => ids.has(id)) ?? [],
    ...(exemption && { exemption }),
    ...(review?.problems?.length && { problems: review.problems }),
  }
}

function evaluateRule(rule: Rule, facts: Facts, policy: Policy): RuleResult | null {
  const level = facts.rehearsal && rule.isOffInLocalRun ? 'off' : getLevel(rule, policy)
  const violation = level === 'off' ? null : rule.check(facts, policy)
  if (!violation) return null
  const { isFlagOnly, attention, ...details } = violation
  const flag: Finding = { rule: rule.id, level: 'flag', ...details }
  if (level === 'hold' && !isFlagOnly) return { finding: { ...flag, level } }
  // A policy without `strict` is from release 0.1, in which every flag was a note.
  if (!attention || policy.strict === undefined) return { finding: flag }
  const items = deriveReviewItems(rule, violation, facts)
  return {
    finding: { ...flag, ...(isStrictHold(rule, items, facts, policy) ? { level: 'hold' } : { attention }) },
    items,
  }
}

function computeVerdict(facts: Facts, holds: Finding[]): Verdict {
  const stages = new Set(holds.map(({ rule }) => findRule(rule)?.stage))
  if (stages.has('fault')) return 'inconclusive'
  if (stages.has('screen')) return 'refused'
  if (stages.has('bench')) return 'inconclusive'
  if (holds.length > 0) return 'held'
  const isComplete = facts.run && facts.tree && (facts.claim.kind !== 'fix' || facts.trials.without_change)
  return isComplete ? 'cleared' : 'inconclusive'
}

/** Evaluates every rule. Returns the verdict, the review, and the findings: holds, then flags that need a look, then notes. */
export function evaluateRules(facts: Facts, policy: Policy): Evaluation {
  const results = RULES.flatMap((rule) => evaluateRule(rule, facts, policy) ?? [])
  const findings = results.map(({ finding }) => finding)
  const items = results.flatMap((result) => result.items ?? [])
  const {
    hold = [],
    attention = [],
    flag = [],
  } = Object.groupBy(findings, (finding) => (finding.attention ? 'attention' : finding.level))
  return {
    verdict: computeVerdict(facts, hold),
    findings: [...hold, ...attention, ...flag],
    ...(policy.acceptance && { review: createReview(items, facts) }),
  }
}

/** Whether `facts`, which may be incomplete, already forbid running the command. */
export function isRefused(facts: Facts, policy: Policy): boolean {
  return evaluateRules(facts, policy).verdict === 'refused'
}
