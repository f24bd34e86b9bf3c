import type { ClaimContext } from '../model/facts.js'
import type { Finding } from '../model/verdict.js'
import type { Policy } from '../policy/schema.js'
import { evaluateRules } from '../rules/evaluate.js'
import { createInitialFacts } from '../rules/validate-claim.js'

const OWNER_RULES = ['self_replay', 'owner_not_human', 'owner_not_independent']

/** True if a rule about the owner's eligibility reports a finding at `level`. */
export function hasOwnerFinding(claimContext: ClaimContext, policy: Policy, level: 'hold' | 'flag'): boolean {
  const { findings } = evaluateRules(createInitialFacts(claimContext), policy)
  return findings.some((finding) => finding.level === level && OWNER_RULES.includes(finding.rule))
}

/** Lists the holds that validation finds without running the claim. */
export function listValidationHolds(claimContext: ClaimContext, policy: Policy): Finding[] {
  return evaluateRules(createInitialFacts(claimContext), policy).findings.filter(({ level }) => level === 'hold')
}
