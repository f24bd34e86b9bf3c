import { InfrastructureError } from '../../model/fault.js'
import type { SideTrial } from '../../model/side-trial.js'
import { getTestKey, isExecuted, isFailure, type TestResult } from '../../model/test-results.js'
import { hasTrialPassed, type Trial } from '../../model/trial.js'
import { truncateList, type TruncatedList } from '../../model/truncated-list.js'
import { formatTestId } from '../compare/match-results.js'
import type { Controls } from './controls.js'
import { listTrackedFiles } from './select-tests.js'
import { NO_OVERLAY, type PlanInput, type TrialPlan, type TrialSpec, requestRun } from './trial-spec.js'

/** Lists the claim's failures that `baseResults` lacks. Returns null if there is none, but an error may hide one. */
function compareFailures(failures: readonly TestResult[], baseResults: readonly TestResult[]): TruncatedList | null {
  const baseFailures = Map.groupBy(baseResults.filter(isFailure), ({ id }) => getTestKey(id))
  const unmatched = failures.filter(({ id }) => baseFailures.get(getTestKey(id))?.pop() === undefined)
  const executedFiles = new Set(baseResults.filter(isExecuted).map(({ id }) => id.file))
  const unloadedFiles = new Set(baseResults.flatMap(({ id, status }) => (status === 'errored' && id.file) || []))
  // A test whose file does not load at the base may fail there too.
  const added = unmatched.filter(({ id: { file } }) => !unloadedFiles.has(file ?? '') || executedFiles.has(file))
  // A file that fails to load with the same error on both sides runs no test on either.
  const getErrorKey = ({ id, message = '' }: TestResult): string =>
    `${id.file}\0${message.split('\n')[0]?.replace(/\S*\//g, '')}`
  const baseErrors = new Set(
    baseResults.filter(({ id, status }) => status === 'errored' && id.file !== null).map(getErrorKey),
  )
  const mayHideFailure = (result: TestResult): boolean =>
    result.status === 'errored' && !baseErrors.has(getErrorKey(result))
  if (added.length === 0 && (unmatched.length > 0 || failures.some(mayHideFailure))) return null
  return truncateList(added.map(({ id }) => formatTestId(id)))
}

/** Plans `base`: the base's tests on the base's code, after the claim failed. */
export function* planBase(
  plan: PlanInput,
  controls: Controls,
): TrialPlan<{ trial: SideTrial; newFailures?: TruncatedList | null }> {
  const { base, diff, suite, isInPlace, mainRuns } = plan
  const spec: TrialSpec = {
    name: 'base',
    label: 'the base as it was',
    commit: base,
    overlay: NO_OVERLAY,
    selection: null,
  }
  const failures = suite?.results.filter(isFailure) ?? []
  const newPaths = new Map([...diff.renames].map(([after, before]) => [before, after]))
  const applyRenames = (results: readonly TestResult[]): TestResult[] =>
    results.map((result) => ({
      ...result,
      id: { ...result.id, file: newPaths.get(result.id.file ?? '') ?? result.id.file },
    }))

  const files = suite && failures.length > 0 ? listTrackedFiles(failures, suite) : null
  while (files) {
    const selection = files.map((file) => diff.renames.get(file) ?? file)
    const {
      trial,
      suite: selected,
      mayUseStaleBuild,
    } = yield* requestRun({ ...spec, selection, needsBuildOutput: controls.needsBuildOutput })
    const results = applyRenames(selected?.results ?? [])
    const executedFiles = new Set(results.filter(isExecuted).map(({ id }) => id.file))
    const isComplete = files.every(
      (file) => executedFiles.has(file) || !(diff.renames.has(file) || !diff.addedPaths.has(file)),
    )
    if (selected && isComplete && !(mayUseStaleBuild && results.some(isFailure)))
      return { trial, newFailures: compareFailures(failures, results) }
    if (isComplete || !controls.addBuildOutput()) break
  }
  const { trial, suite: whole } = yield* requestRun(spec)
  const hasRunTests = ({ tests }: Pick<Trial, 'tests'>): boolean => Boolean(tests?.passed || tests?.failed)
  if (isInPlace && !hasTrialPassed(trial) && !hasRunTests(trial) && mainRuns.some(hasRunTests))
    throw new InfrastructureError(
      'replay_failed',
      'No test ran in a fresh checkout of the base: have the command build what it needs, or give a `setup`.',
    )
  const isComparable = whole && failures.length > 0 && whole.results.length > 0
  return { trial, newFailures: isComparable ? compareFailures(failures, applyRenames(whole.results)) : undefined }
}
