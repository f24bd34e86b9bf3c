import type { ReplayResult } from '../../replay/replay.js'
import { listNewFailures, countExecutedTests } from '../../model/side-trial.js'
import { hasTrialPassed } from '../../model/trial.js'
import { listReviewFindings, type Finding } from '../../model/verdict.js'
import { extractFacts } from '../../receipt/mapping.js'
import type { Receipt } from '../../receipt/schema.js'
import { getLogTail } from '../../reporters/log-tail.js'

/** Worst first. */
export const OUTCOMES = ['held', 'could_not_run', 'needs_a_look', 'cleared'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Commit {
  sha: string
  parent: string | null
  subject: string
}

export interface CommitResult extends Commit {
  outcome: Outcome
  /** The findings that explain the outcome. */
  findings: Pick<Finding, 'rule' | 'message' | 'locations'>[]
  /** The log tail of a suite that could not run. */
  last_output?: string
  tests: Receipt['tests']
  /** Suite runs in addition to each claim's main run. */
  extra_runs: number
}

/** A failure that the parent shares, or that precedes any test, is attributed to the environment, not the commit. */
function isEnvironmentFailure(receipt: Receipt): boolean {
  const base = receipt.trials?.base
  if (receipt.verdict === 'inconclusive' || receipt.verdict === 'refused') return true
  if (hasTrialPassed(receipt) || (base && hasTrialPassed(base))) return false
  return !base || !countExecutedTests(receipt.tests) || !listNewFailures(receipt)?.count
}

function classifyOutcome(receipt: Receipt): Outcome {
  if (isEnvironmentFailure(receipt)) return 'could_not_run'
  if (receipt.verdict === 'held') return 'held'
  return listReviewFindings(receipt).length > 0 ? 'needs_a_look' : 'cleared'
}

function countExtraRuns(receipt: Receipt): number {
  const { trials, probes } = extractFacts(receipt)
  return Object.values(trials).reduce((sum, trial) => sum + (trial.is_retry ? 2 : 1), probes?.results.length ?? 0)
}

/** Combines the `results` of all commands at `commit`. The worst outcome wins. */
export function toCommitResult(commit: Commit, results: ReplayResult[]): CommitResult {
  const receipts = results.map(({ receipt }) => receipt)
  const logs = results.find(({ receipt }) => isEnvironmentFailure(receipt))?.logs
  const log = [logs?.['stderr.log'], logs?.['stdout.log']].find((bytes) => bytes?.length)
  const outcomes = receipts.map(classifyOutcome)
  const relevantFindings = receipts.flatMap(({ findings }) =>
    findings.filter(({ rule, level, attention }) => level === 'hold' || attention || rule === 'fails_at_base_too'),
  )
  return {
    ...commit,
    outcome: OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? 'could_not_run',
    findings: relevantFindings.map(({ rule, message, locations }) => ({ rule, message, locations })),
    ...(log && { last_output: getLogTail(log, 2, 300) }),
    tests: receipts[0]?.tests ?? null,
    extra_runs: receipts.reduce((sum, receipt) => sum + countExtraRuns(receipt), 0),
  }
}

export interface BacktestResult {
  branch: string
  commands: string[]
  /** A signal ended the backtest early. */
  cancelled: boolean
  /** The clone lacks the history for more commits. */
  shallow: boolean
  totals: Record<Outcome, number>
  /** Per rule, the number of commits that it held or marked as needing a look. */
  by_rule: Record<string, number>
  commits: CommitResult[]
}

/** Counts `commits` by outcome and by rule. */
export function computeTotals(commits: CommitResult[]): Pick<BacktestResult, 'totals' | 'by_rule'> {
  const totals = { held: 0, could_not_run: 0, needs_a_look: 0, cleared: 0 }
  const byRule: Record<string, number> = {}
  for (const { outcome, findings } of commits) {
    totals[outcome] += 1
    const rules = outcome === 'could_not_run' ? [] : findings.map(({ rule }) => rule)
    for (const rule of new Set(rules)) byRule[rule] = (byRule[rule] ?? 0) + 1
  }
  return { totals, by_rule: byRule }
}
