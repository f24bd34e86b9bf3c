import type { Facts } from '../model/facts.js'
import type { Finding } from '../model/verdict.js'
import type { Policy, RuleMetadata } from '../policy/schema.js'

export interface Violation extends Omit<Finding, 'rule' | 'level'> {
  /** Reports this case as a flag even if the rule's level is `hold`. */
  isFlagOnly?: boolean
}

export interface Rule extends RuleMetadata {
  /** Sets the verdict of a hold: `fault` and `bench` are inconclusive, `screen` is refused, and the others are held. */
  stage: 'fault' | 'screen' | 'bench' | 'run' | 'tree' | 'tests' | 'change'
  /** When its flag needs a look, for the docs. Absent if it is always a note. */
  attentionWhen?: string
  /** A claim's `test_changes` is shown as its explanation. In a receipt of release 0.2, it also releases a `strict` hold. */
  isDeclarable?: boolean
  /** It is not evaluated for `try` or the hook. */
  isOffInLocalRun?: boolean
  /** A pure function. Returns null if the rule is satisfied, or if the facts that it reads are absent. */
  check(facts: Facts, policy: Policy): Violation | null
}
