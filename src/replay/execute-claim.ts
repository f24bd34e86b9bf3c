import { toDisplayPath } from '../workspace/change-detection/tracked.js'
import { analyzeChanges, toChangeFacts } from '../diff/analyze.js'
import type { Diff } from '../diff/read-diff.js'
import { findRelatedTestFiles } from '../diff/related-tests.js'
import type { RunnableClaim } from '../model/claim.js'
import type { ClaimContext, Facts, Repeat } from '../model/facts.js'
import { toFault } from '../model/fault.js'
import { hasTrialPassed } from '../model/trial.js'
import { redactFacts } from '../process/secrets.js'
import { SETUP_LOG_PREFIX, toLogFiles, type Logs } from '../receipt/logs.js'
import type { Environment } from '../receipt/schema.js'
import { evaluateRules } from '../rules/evaluate.js'
import { Checkout } from './checkout.js'
import type { ReplayContext } from './context.js'
import { fetchDiff } from './fetch-diff.js'
import { planTrials } from './plan/plan-trials.js'
import { TrialExecutor, type MainRun } from './trial-executor.js'
import { runTrial, type TrialResult } from './trial.js'
import { preflightClaim, type ValidatedClaim } from './validate-claim.js'

/** The input of one receipt and its output directory. */
export interface ExecutionResult extends Partial<Pick<Environment, 'tools' | 'lockfiles'>> {
  facts: Facts
  logs: Logs
}

/** Lists the files that `select: changed` limits the claim's run to. Returns undefined if the suite must run. */
async function selectMainFiles(
  { policy, options }: ReplayContext,
  { kind, expect }: RunnableClaim,
  diff: Diff,
): Promise<string[] | undefined> {
  const needsSuite = kind !== 'pass' || expect.tests !== null || expect.files.length > 0 || expect.output !== null
  if (policy.select !== 'changed' || !policy.instrument || needsSuite) return undefined
  const analysis = await analyzeChanges(diff)
  const related = await findRelatedTestFiles(analysis)
  const omitted = new Set(await options.local?.omitFiles?.(analysis, related))
  if (!related && omitted.size === 0) return undefined
  const candidates = new Set(related ?? (await analysis.readImportGraph()).paths)
  // A changed file that the runner collects is a test, whatever its path.
  return [...analysis.changedPaths.union(candidates).difference(omitted)]
}

/** Runs the claimed command `repeat` times, stopping at the first fault. Leaves `openCheckout` open. */
async function runClaim(
  context: ReplayContext,
  claim: RunnableClaim,
  openCheckout: Checkout | null,
  selection: string[] | undefined,
): Promise<[TrialResult, ...TrialResult[]]> {
  const { repeat, local } = context.options
  const runRepeat = async (number: number): Promise<TrialResult> =>
    runTrial(context, openCheckout ?? { commit: claim.sha }, {
      ...claim,
      label: repeat === 1 ? 'command' : `run ${number} of ${repeat}`,
      isInstrumented: context.policy.instrument,
      isTraced: local?.receiveTrace !== undefined,
      selection,
      shouldRecordVersions: !local?.changeDetector,
    })
  const runs: [TrialResult, ...TrialResult[]] = [await runRepeat(1)]
  while (runs.length < repeat && !runs.at(-1)?.trial.fault) runs.push(await runRepeat(runs.length + 1))
  return runs
}

function toRepeats(runs: TrialResult[]): Repeat[] {
  return (runs.length > 1 ? runs : []).flatMap(({ trial: { run, tests } }) =>
    run ? [{ exit_code: run.exit_code, signal: run.signal, timed_out: run.timed_out, tests }] : [],
  )
}

/** Analyzes `diff` with the files that the claim's run collected, and runs the trials that follow that run. */
async function runSideTrials(
  context: ReplayContext,
  claim: RunnableClaim,
  diff: Diff,
  runs: readonly TrialResult[],
  main: MainRun,
): Promise<{ facts: Partial<Facts>; logs: Logs }> {
  const { options, policy, session } = context
  const { suite } = main.result
  const analysis = await analyzeChanges(diff, suite?.files)
  await using executor = new TrialExecutor(context, claim, main, analysis)
  const plan = planTrials({
    claim,
    base: diff.base,
    diff: analysis,
    requested: policy.trials ?? [],
    workingDirectory: options.workingDirectory,
    isInPlace: options.workspace !== null,
    mainRuns: runs.map(({ trial }) => trial),
    suite,
  })
  const results = await executor.runPlan(plan)
  const comparison = results.comparison && redactFacts(results.comparison, session.secrets)
  return { facts: { ...results, comparison, change: toChangeFacts(analysis, diff.base) }, logs: executor.logs }
}

async function runTrials(
  context: ReplayContext,
  validatedFacts: Facts,
  { claim, base, workspace }: ValidatedClaim,
): Promise<ExecutionResult> {
  const { options, policy, session } = context
  // The diff is read before any claimed code has run.
  const diff =
    base === null
      ? null
      : await fetchDiff(session, {
          base,
          sha: claim.sha,
          command: claim.command,
          ignoredSettings: options.local?.changeDetector?.snapshot.ignoredSettings.map(toDisplayPath),
          workingDirectory: options.workingDirectory,
          testFiles: policy.test_files,
        })
  const selection = diff ? await selectMainFiles(context, claim, diff) : options.local?.selection

  const isReusable = diff !== null && workspace === null && options.repeat === 1
  await using checkout = isReusable ? await Checkout.createFresh(context, { commit: claim.sha }) : null
  const runs = await runClaim(context, claim, checkout ?? workspace, selection)
  await workspace?.stopServices()
  const result = runs.find(({ trial }) => !hasTrialPassed(trial)) ?? runs[0]
  options.local?.receiveTrace?.(result.suite)
  const side =
    diff && !runs.at(-1)?.trial.fault
      ? await runSideTrials(context, claim, diff, runs, { result, checkout, selection }).catch((error: unknown) => ({
          facts: { fault: toFault(error, session.runtime.signal) },
          logs: {},
        }))
      : null

  const common = {
    ...side?.facts,
    fault: runs.at(-1)?.trial.fault ?? side?.facts.fault ?? null,
    repeats: toRepeats(runs),
  }
  const createFacts = ({ trial }: TrialResult): Facts => ({ ...validatedFacts, ...trial, ...common })
  const countHolds = (run: TrialResult): number =>
    evaluateRules(createFacts(run), policy).findings.filter(({ level }) => level === 'hold').length
  // The receipt shows one run in full: the one with the most `hold` findings.
  const worstRun = runs.reduce((worst, run) => (countHolds(run) > countHolds(worst) ? run : worst))
  const logs = { ...toLogFiles(SETUP_LOG_PREFIX, worstRun.setupLogs), ...toLogFiles('', worstRun.logs), ...side?.logs }
  return { facts: createFacts(worstRun), logs, tools: worstRun.tools, lockfiles: worstRun.lockfiles }
}

/** Validates a claim, and runs its trials unless it is refused. Never throws: errors are returned in `facts.fault`. */
export async function executeClaim(context: ReplayContext, claimContext: ClaimContext): Promise<ExecutionResult> {
  const { facts, validated } = await preflightClaim(context, claimContext)
  try {
    return validated ? await runTrials(context, facts, validated) : { facts, logs: {} }
  } catch (error) {
    return { facts: { ...facts, fault: toFault(error, context.session.runtime.signal) }, logs: {} }
  }
}
