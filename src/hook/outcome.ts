import { rmSync } from 'node:fs'
import * as v from 'valibot'
import { LocalRun } from '../local/local-run.js'
import { NoCommandError } from '../local/plan.js'
import { hasTrialPassed } from '../model/trial.js'
import { EXIT_CODES, sortWorstFirst } from '../model/verdict.js'
import type { Receipt } from '../receipt/schema.js'
import type { ReplayResult } from '../replay/replay.js'
import type { RuntimeContext } from '../replay/session.js'
import { formatReceiptReason, formatVerdictTitle } from '../reporters/headline.js'
import { renderResults } from '../reporters/multi-claim.js'
import { getErrorMessage } from '../util/errors.js'
import { addBranchOutcome, reportUntestedBranches } from './other-branches.js'
import { NO_CHANGE } from './skip.js'
import { isPartialRun, runStages } from './stages.js'
import type { HookViolation, Outcome } from './state.js'
import { findBranchRange, findTurnBase } from './turn-base.js'
import { TurnStartSchema } from './turn-start.js'
import { hasLogMatch, listAdvice, NON_BLOCKING_RULES } from './violations.js'
import { OtherBranchSchema } from './work-state.js'

/** Shorter than the default, because the user is waiting. */
const PROBE_BUDGET = '1m'
/** A temporary lack of a port, disk space, memory or file descriptors. */
const RESOURCE_ERROR =
  /\bE(ADDRINUSE|NOSPC|NOMEM|MFILE|DQUOT)\b|address already in use|no space left on device|too many open files|cannot allocate memory/i
const NETWORK_ERROR = /\bE(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN|TIMEDOUT)\b|connection (refused|reset)|timed out/i
/** The names of files that a test run writes. Any other file that appears during a run may be an edit. */
const TEST_OUTPUT =
  /(^|\/)(\.?coverage|\.nyc_output|__pycache__|\.pytest_cache|test-results)\/|(^|\/)(\.?coverage|junit|report|lcov)(\.(txt|xml|json|out|info))?$|\.log$/

export const OutcomeRequestSchema = v.object({
  root: v.string(),
  outputDirectory: v.string(),
  turnStart: v.optional(TurnStartSchema),
  /** The branches that the turn committed to and left. */
  branches: v.array(OtherBranchSchema),
  /** The base to use instead of `HEAD` without `turnStart`. */
  fallbackBase: v.optional(v.string()),
  /** The policy has `select: all`. */
  isSuiteRequired: v.boolean(),
})
export type OutcomeRequest = v.InferOutput<typeof OutcomeRequestSchema>

/** Explains to the user why a finding does not block the agent. */
function explainNonBlocking({ verdict, findings, unmade_trials: trialErrors }: Receipt): string {
  const [first] = findings
  if (first && NON_BLOCKING_RULES.includes(first.rule)) return ` ${first.remedy}`
  const baseFailure = findings.find(({ rule }) => rule === 'fails_at_base_too')
  return verdict === 'held' ? ` ${baseFailure?.message ?? trialErrors?.base ?? 'So is the base.'}` : ''
}

/** Whether the run gave no verdict, or failed for lack of a resource. */
const isIncomplete = ({ receipt, logs }: ReplayResult): boolean =>
  receipt.verdict === 'inconclusive' || (!hasTrialPassed(receipt) && hasLogMatch(logs, '', RESOURCE_ERROR))

/** Whether the result depends only on the work tree. A failure that the base has too may come from the environment. */
function isCacheable(result: ReplayResult, violations: HookViolation[]): boolean {
  const { receipt, logs } = result
  const { tree, edited_since: edited, trials } = receipt
  if (!tree || tree.changed.count > 0 || edited?.count || isIncomplete(result)) return false
  if (tree.untracked.names.filter((path) => TEST_OUTPUT.test(path)).length < tree.untracked.count) return false
  if (Object.values(receipt.unmade_trials ?? {}).some(Boolean)) return false
  if (hasTrialPassed(receipt)) return true
  if (receipt.run?.timed_out) return false
  const isCausedByChange = violations.length > 0 && trials?.base !== undefined && hasTrialPassed(trials.base)
  return isCausedByChange && !hasLogMatch(logs, '', NETWORK_ERROR)
}

async function testChanges(
  localRun: LocalRun,
  { isSuiteRequired }: OutcomeRequest,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!localRun.hasChange) return NO_CHANGE
  const stages = await runStages(localRun, isSuiteRequired)
  const { results, violations, distantResults, notes } = stages
  signal.throwIfAborted()
  const { receipt } = sortWorstFirst(results)[0] ?? {}
  if (!receipt) throw new Error('The local run produced no receipt.')
  const title = formatVerdictTitle(receipt)
  const scope = stages.scope ?? (receipt.run && receipt.verdict !== 'inconclusive' ? 'The whole suite ran.' : undefined)
  const explanation = violations.length > 0 ? '' : explainNonBlocking(receipt)
  // The reason of a receipt with a selection already says that the suite was not run.
  const scopeNotes = scope && !receipt.selection ? [scope, ...notes] : notes
  return {
    objections: violations,
    why: [`${title}: ${formatReceiptReason(receipt)}${explanation}`, ...scopeNotes].join(' '),
    isForPerson: title !== 'Cleared' || stages.hasUnconfirmedFailure === true,
    base: localRun.base?.commit,
    scope,
    hasSuitePassed: !isPartialRun(results) && results.every((result) => hasTrialPassed(result.receipt)),
    advice: listAdvice(results),
    report: `${renderResults(results)}${notes.length > 0 ? `\n${notes.join(' ')}\n` : ''}`,
    exitCode: EXIT_CODES[receipt.verdict],
    isCacheable: [...results, ...distantResults].every((result) => isCacheable(result, violations)),
    isIncomplete: results.some(isIncomplete),
  }
}

/** Tests the work tree, and then each of `request.branches` in a fresh checkout. */
async function testTurn(localRun: LocalRun, request: OutcomeRequest, signal: AbortSignal): Promise<Outcome> {
  const { isClean, head } = localRun.snapshot
  // Committing the user's edits to another branch removes them from the work tree, which is no change by the agent.
  let outcome = isClean && head === request.turnStart?.head ? NO_CHANGE : await testChanges(localRun, request, signal)
  for (const branch of request.branches) {
    const range = request.turnStart && (await findBranchRange(localRun.snapshot, request.turnStart, branch))
    outcome = range
      ? addBranchOutcome(outcome, await testChanges(localRun.withRange(range), request, signal), branch)
      : reportUntestedBranches(outcome, [branch])
  }
  return outcome
}

/** Converts an error to an outcome that allows the stop. */
export function toErrorOutcome(error: unknown, { reason }: AbortSignal): Outcome {
  if (reason instanceof DOMException && reason.name === 'TimeoutError') {
    const why = 'The tests did not finish within `hook --timeout`, so nothing is known. Run `replay-receipt try`.'
    return { objections: [], why, isForPerson: true, isIncomplete: true }
  }
  // A user-level hook also fires in repositories that have no tests.
  const isFault = !(error instanceof NoCommandError)
  return {
    objections: [],
    why: `Nothing was checked. ${getErrorMessage(error)}`,
    isForPerson: isFault,
    isIncomplete: isFault,
  }
}

/** Tests the work tree at `request.root`, and returns the violations that its changes introduced. */
export async function computeOutcome(request: OutcomeRequest, runtime: RuntimeContext): Promise<Outcome> {
  const { root, outputDirectory, turnStart, fallbackBase } = request
  try {
    rmSync(outputDirectory, { recursive: true, force: true })
    return await LocalRun.withSnapshot(
      {
        root,
        cwd: root,
        policy: { overrides: { probe_budget: PROBE_BUDGET, select: 'changed' } },
        outputDirectory,
        fallbackBase: turnStart?.head ?? fallbackBase,
        baseTimeMs: turnStart?.timeMs,
        findBase: turnStart && ((snapshot) => findTurnBase(snapshot, turnStart)),
      },
      runtime,
      (localRun) => testTurn(localRun, request, runtime.signal),
    )
  } catch (error) {
    return toErrorOutcome(error, runtime.signal)
  }
}
