import { posix } from 'node:path'
import type { Overlay } from '../../diff/overlay.js'
import { InfrastructureError } from '../../model/fault.js'
import { formatExitStatus } from '../../model/format-run.js'
import { classifyEarlierTests, hasEditedFailingTest, type SideTrial } from '../../model/side-trial.js'
import type { EarlierTestsComparison } from '../../model/test-comparison.js'
import {
  collectFailureKeys,
  collectTestKeys,
  getTestKey,
  isFailure,
  type TestResult,
} from '../../model/test-results.js'
import { hasTrialPassed, isSuccessfulExit } from '../../model/trial.js'
import { listReferencedPaths } from '../../shell/command-words.js'
import { formatList } from '../../util/format.js'
import { compareEarlierTests, createSharedFailureCheck, type EarlierTestsInput } from '../compare/earlier-tests.js'
import type { SuiteResults } from '../suite-results.js'
import type { Controls } from './controls.js'
import { areEarlierTestsUnbuilt, selectAffectedFiles, type AffectedFiles } from './select-tests.js'
import { type PlanInput, type TrialOutcome, type TrialPlan, type TrialSpec, requestRun } from './trial-spec.js'

export interface EarlierTestsResult {
  trial: SideTrial
  comparison?: EarlierTestsComparison
}

const NAME = 'earlier_tests'
const LABEL = "with the base's tests"

const listFailingFiles = (results: readonly TestResult[]): string[] => [
  ...new Set(results.flatMap((result) => (isFailure(result) && result.id.file) || [])),
]

/** Lists the failures of `results` that the claim's run does not have. */
function listUnclaimedFailures(results: readonly TestResult[], suite: SuiteResults): TestResult[] {
  const claimedFailures = collectFailureKeys(suite.results)
  return results.filter((result) => isFailure(result) && !claimedFailures.has(getTestKey(result.id)))
}

/** Returns a trial's results under the paths of the claimed commit. A runner that did not finish counts as an error. */
function listEarlierResults({ diff }: PlanInput, { suite, trial }: TrialOutcome): TestResult[] {
  const newPaths = new Map([...diff.renames].map(([after, before]) => [before, after]))
  const results = (suite?.results ?? []).map((result) => {
    const file = newPaths.get(result.id.file ?? '')
    return file === undefined ? result : { ...result, id: { ...result.id, file } }
  })
  if (!trial.run.timed_out && suite?.invocations.every(({ isFinished }) => isFinished)) return results
  const message = `the runner did not finish, and the command ${formatExitStatus(trial.run)}`
  return [...results, { id: { file: null, name: [] }, status: 'errored', message }]
}

/** Whether each failure of the whole command repeats in a selection of the failing files, which costs less to run. */
function* confirmFailures(plan: PlanInput, spec: TrialSpec, input: EarlierTestsInput): TrialPlan<boolean> {
  const { diff, suite, earlier, control } = input
  const files = new Set(listFailingFiles(earlier))
  const selectable = suite.filesWithTests.intersection(suite.trackedPaths)
  if (files.size === selectable.size || !files.isSubsetOf(selectable) || control.some(isFailure)) return false
  const selection = Array.from(files, (path) => diff.renames.get(path) ?? path)
  const outcome = yield* requestRun({ ...spec, label: `${LABEL}, the failing files`, selection, isAuxiliary: true })
  return collectTestKeys(earlier, 'failed').isSubsetOf(collectTestKeys(listEarlierResults(plan, outcome), 'failed'))
}

/** Runs `spec` again if a test fails that no edit explains, and keeps only the failures that repeat. */
function* retryUnexplainedFailures(
  plan: PlanInput,
  spec: TrialSpec,
  first: TrialOutcome,
  input: EarlierTestsInput,
): TrialPlan<Required<EarlierTestsResult>> {
  const comparison = compareEarlierTests(input)
  const hasSupportEdit = input.affected !== null && comparison.causes.entries.some(({ name }) => name === null)
  const isExplained = hasSupportEdit || comparison.failed.entries.every(({ how }) => how)
  // A pass in the selection shows nothing, since the failure may need the other files or the command's own settings.
  if (isExplained || (spec.selection === null && (yield* confirmFailures(plan, spec, input))))
    return { trial: first.trial, comparison }
  const second = yield* requestRun({ ...spec, label: `${LABEL}, once more`, isRetry: true })
  const passing = collectTestKeys(listEarlierResults(plan, second), 'passed')
  const earlier = input.earlier.map((result): TestResult =>
    result.status === 'failed' && passing.has(getTestKey(result.id)) ? { ...result, status: 'passed' } : result,
  )
  return { trial: { ...second.trial, is_retry: true }, comparison: compareEarlierTests({ ...input, earlier }) }
}

/** Runs the affected test files alone. Returns null if their results need the whole command. */
function* planSelection(
  plan: PlanInput,
  suite: SuiteResults,
  controls: Controls,
  affected: AffectedFiles,
): TrialPlan<EarlierTestsResult | null> {
  const { diff, claim } = plan
  const toBasePath = (path: string): string => diff.renames.get(path) ?? path
  const selection = [...new Set([...affected.values()].flat().map(toBasePath))]
  const spec: TrialSpec = {
    name: NAME,
    label: LABEL,
    commit: claim.sha,
    overlay: diff.earlierTests,
    selection,
    needsBuildOutput: controls.needsBuildOutput,
  }
  const outcome = yield* requestRun(spec)
  const isRestored = (path: string): boolean => !diff.addedPaths.has(path)
  if (!outcome.suite || !selection.filter(isRestored).every((path) => outcome.suite?.files.has(path))) return null
  const earlier = listEarlierResults(plan, outcome)
  const hasGlobalError = earlier.some(({ id, status }) => status === 'errored' && id.file === null)
  // The claimed tests may pass only beside a file that leaks state into them.
  const mayLeakState = earlier.some(isFailure) && affected.keys().some((path) => diff.sideEffectPaths.has(path))
  const control = yield* controls.runSelection(
    NAME,
    hasGlobalError || mayLeakState ? [...affected.values()].flat() : listFailingFiles(earlier),
  )
  const input = {
    diff,
    suite,
    earlier,
    control,
    affected,
    blocked: outcome.blocked,
    hasTimedOut: outcome.trial.run.timed_out,
  }
  // A runner that fails on its own, and not in the command, may need a server or a build that the command provides.
  const needsCommand = listUnclaimedFailures(control, suite).length > 0
  const hasUncheckedEdit = (): boolean => compareEarlierTests(input).unchecked.entries.some(({ is_note }) => !is_note)
  if ((needsCommand || control.length === 0) && earlier.some(isFailure) && hasUncheckedEdit())
    return controls.addBuildOutput() ? yield* planSelection(plan, suite, controls, affected) : null
  return yield* retryUnexplainedFailures(plan, spec, outcome, input)
}

/** Interprets a run of the whole command by the result of each test. */
function* compareWholeCommand(
  plan: PlanInput,
  suite: SuiteResults,
  controls: Controls,
  spec: TrialSpec,
  outcome: TrialOutcome,
): TrialPlan<EarlierTestsResult> {
  const { diff } = plan
  const { run } = outcome.trial
  const earlier = listEarlierResults(plan, outcome)
  const isUnexplained = !isSuccessfulExit(run) && !earlier.some(({ status }) => status === 'failed')
  const unexplainedFailure = isUnexplained ? `the command ${formatExitStatus(run)}, and no test failed` : undefined
  const isSelectable = (file: string): boolean => suite.trackedPaths.has(file) && suite.filesWithTests.has(file)

  // A failure can stop the command before it reaches the other packages or files.
  const reached = new Set(earlier.map(({ id }) => id.file))
  const remaining = [...suite.filesWithTests].filter(
    (file) => !reached.has(file) && isSelectable(file) && !diff.addedPaths.has(file),
  )
  if (!isSuccessfulExit(run) && remaining.length > 0) {
    const rest = yield* requestRun({
      ...spec,
      label: `${LABEL}, the remaining files`,
      selection: remaining,
      needsBuildOutput: controls.needsBuildOutput,
      isAuxiliary: true,
    })
    for (const result of listEarlierResults(plan, rest)) earlier.push(result)
  }

  const failingFiles = listFailingFiles(earlier)
  let control = yield* controls.runSelection(NAME, failingFiles.filter(isSelectable))
  const isShared = createSharedFailureCheck({ suite, control })
  if (listUnclaimedFailures(earlier, suite).some(isShared))
    control = (yield* controls.runWholeCommand(NAME)).suite?.results ?? []
  const input = {
    diff,
    suite,
    earlier,
    control,
    affected: null,
    blocked: outcome.blocked,
    unexplainedFailure,
    hasTimedOut: run.timed_out,
  }
  return yield* retryUnexplainedFailures(plan, spec, outcome, input)
}

/** Interprets a run of the whole command by its exit code and output. */
function* compareOutput(
  plan: PlanInput,
  controls: Controls,
  spec: TrialSpec,
  first: TrialOutcome,
): TrialPlan<SideTrial> {
  const { tests } = plan.diff
  const failAnyway = plan.mainRuns.find((run) => !hasTrialPassed(run))?.test_report?.failing.names
  let trial: SideTrial = { ...first.trial, fail_anyway: failAnyway }
  if (classifyEarlierTests(trial, tests) !== 'failed') return trial
  // A failure in a test that was not edited may be flaky.
  if (!hasEditedFailingTest(trial, tests)) {
    const second = yield* requestRun({ ...spec, label: `${LABEL}, once more`, isRetry: true })
    trial = { ...second.trial, fail_anyway: failAnyway, is_retry: true }
  }
  if (!hasTrialPassed(trial) && !failAnyway) yield* controls.requireFreshPass(NAME)
  return trial
}

/**
 * Returns the overlay without the removal of files that the command names, since it could not start without them. Such a
 * file gets its earlier content if it was renamed within its directory, where its relative imports still resolve.
 */
function createCommandOverlay({ diff, claim, workingDirectory }: PlanInput): Overlay {
  const { files, blocked } = diff.earlierTests
  const commandPaths = listReferencedPaths(claim.command, workingDirectory)
  const overlay = { files, blocked }
  for (const named of files.filter(({ path, blob }) => blob === null && commandPaths.includes(path))) {
    const basePath = diff.renames.get(named.path)
    const earlier = files.find(({ path }) => path === basePath && posix.dirname(path) === posix.dirname(named.path))
    overlay.files = overlay.files.filter((file) => file !== named && file !== earlier)
    if (earlier) overlay.files.push({ ...named, blob: earlier.blob })
    else overlay.blocked = [...overlay.blocked, named.path]
  }
  if (overlay.files.length > 0) return overlay
  throw new InfrastructureError(
    'replay_failed',
    `The base has no version of ${formatList(overlay.blocked)} for the command to run.`,
  )
}

/** Runs the whole command, and once more with the work tree's build output if the claimed tests fail without it. */
function* planWholeCommand(plan: PlanInput, controls: Controls): TrialPlan<EarlierTestsResult> {
  const { suite, diff, claim } = plan
  const mayUseBuild = suite !== null && areEarlierTestsUnbuilt(diff, suite)
  const spec: TrialSpec = {
    name: NAME,
    label: LABEL,
    commit: claim.sha,
    overlay: createCommandOverlay(plan),
    selection: null,
    needsBuildOutput: mayUseBuild && controls.needsBuildOutput,
  }
  const outcome = yield* requestRun(spec)
  if (!suite || !outcome.suite) return { trial: yield* compareOutput(plan, controls, spec, outcome) }
  if (mayUseBuild && plan.isInPlace && !controls.needsBuildOutput) {
    const control = yield* controls.runSelection(NAME, listFailingFiles(listEarlierResults(plan, outcome)))
    if (listUnclaimedFailures(control, suite).length > 0 && controls.addBuildOutput())
      return yield* planWholeCommand(plan, controls)
  }
  return yield* compareWholeCommand(plan, suite, controls, spec, outcome)
}

/** Plans `earlier_tests`: the base's tests on the claimed code. */
export function* planEarlierTests(plan: PlanInput, controls: Controls): TrialPlan<EarlierTestsResult> {
  const { suite, diff } = plan
  const affected = suite && selectAffectedFiles(diff, suite)
  const selected = suite && affected?.size ? yield* planSelection(plan, suite, controls, affected) : null
  return selected ?? (yield* planWholeCommand(plan, controls))
}
