import { isWitnessMark, type Claim } from '../model/claim.js'
import type { CheckoutSettings, ClaimContext, Facts } from '../model/facts.js'
import { truncateList } from '../model/truncated-list.js'
import { createEmptyTrial } from '../model/trial.js'
import type { Finding } from '../model/verdict.js'
import type { Policy } from '../policy/schema.js'
import { analyseCommand } from '../shell/analyse.js'
import { evaluateRules } from './evaluate.js'
import { findRule } from './index.js'

const DEFAULT_CHECKOUT: CheckoutSettings = { mode: 'fresh', working_directory: '.', submodules: false, lfs: false }
const RECEIPT_ONLY_RULES = ['owner_unconfirmed', 'second_person_waived']
const RULES_DEFERRED_FOR_MARKS = ['sha_missing', 'owner_missing']

/** Creates the facts of a claim before the repository is read or any command runs. */
export function createInitialFacts(claimContext: ClaimContext, settings = DEFAULT_CHECKOUT): Facts {
  return {
    ...claimContext,
    ...createEmptyTrial(claimContext.claim.expect.files),
    shell: analyseCommand(claimContext.claim.command, settings.working_directory),
    checkout: { ...settings, commit: null, base: null, workspace_head: null, dirty_before: truncateList([]) },
    repeats: [],
    change: null,
    trials: {},
    unmade_trials: {},
  }
}

/** Evaluates the rules on the text of `claim` alone, without a repository. */
export function checkClaimText(claim: Claim, policy: Policy): Finding[] {
  const { findings } = evaluateRules(createInitialFacts({ claim, owner_confirmed: false, pull_request: null }), policy)
  const skipped = [...RECEIPT_ONLY_RULES, ...(isWitnessMark(claim) ? RULES_DEFERRED_FOR_MARKS : [])]
  return findings
    .filter(({ rule }) => !skipped.includes(rule))
    .map((finding) => (findRule(finding.rule)?.stage === 'bench' ? { ...finding, level: 'flag' } : finding))
}
