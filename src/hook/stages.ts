import { listDistantFiles } from '../diff/nearest-tests.js'
import type { LocalRun, RunOptions } from '../local/local-run.js'
import { hasTrialPassed } from '../model/trial.js'
import type { ReplayResult } from '../replay/replay.js'
import { hasTraces, type SuiteResults } from '../replay/suite-results.js'
import { pluralize } from '../util/format.js'
import { ExecutionMap } from './execution-map.js'
import { FAILURE_RULES, type HookViolation } from './state.js'
import { findViolations } from './violations.js'

const MAX_SHORT_SUITE_MS = 10_000
const NEAREST_SCOPE = 'Only the test files nearest to the changes ran, not all related ones.'
const RELATED_SCOPE = 'Only the test files related to the changes ran, not the whole suite.'
const UNCONFIRMED_NOTE = 'A test failed while its calls were traced, and not when it ran again without tracing.'

export interface StageResults {
  /** The last replay with the change's base, and its violations. */
  results: ReplayResult[]
  violations: HookViolation[]
  /** A run that includes the related test files that `results` omits. */
  distantResults: ReplayResult[]
  /** A sentence that says which test files ran, unless all did. */
  scope?: string
  /** Sentences about the related test files that `results` omits. */
  notes: string[]
  /** A new failure of a traced run did not recur without tracing. */
  hasUnconfirmedFailure?: boolean
}

/** Whether any of `results` ran only a selection of the tests. */
export const isPartialRun = (results: ReplayResult[]): boolean => results.some(({ receipt }) => receipt.selection)

const hasCleared = ({ receipt }: ReplayResult): boolean => hasTrialPassed(receipt) && receipt.verdict === 'cleared'

async function evaluateStage(localRun: LocalRun, results: ReplayResult[]): Promise<StageResults> {
  const violations = await findViolations(results, localRun)
  return {
    results,
    violations,
    distantResults: [],
    notes: [],
    scope: isPartialRun(results) ? RELATED_SCOPE : undefined,
  }
}

/** Lists the test files that ran in `results` without a failure. It is empty if a failure's file is unknown. */
function listPassedFiles(results: ReplayResult[], selection: string[]): string[] {
  const failedFiles = new Set<string>()
  for (const { receipt } of results.filter((result) => !hasCleared(result))) {
    const { failures = [], failing, errors, unfinished } = receipt.test_report ?? {}
    const hasAllFailures = failures.length > 0 && failures.length === (failing?.count ?? 0) + (errors?.count ?? 0)
    if (!hasAllFailures || unfinished?.length || failures.some(({ path }) => !selection.includes(path))) return []
    for (const { path } of failures) failedFiles.add(path)
  }
  const selectedFiles = new Set(results.flatMap(({ receipt }) => receipt.selection?.names ?? []))
  return [...selectedFiles.difference(failedFiles)]
}

const listPassedNotes = (fileCount: number): string[] =>
  fileCount > 0 ? [`In another run, ${pluralize(fileCount, 'more related test file')} had no failure.`] : []

const listUnaffectedNotes = (fileCount: number): string[] =>
  fileCount > 0
    ? [
        `Left out: ${pluralize(fileCount, 'test file')} that passed earlier, and executed none of the code that has changed since.`,
      ]
    : []

/** Replays the snapshot with `options`, and adds what each test file executed to `map`. */
async function runTraced(
  localRun: LocalRun,
  map: ExecutionMap | null,
  options: RunOptions,
): Promise<{ results: ReplayResult[]; isTraced: boolean }> {
  if (!map) return { results: await localRun.run(options), isTraced: false }
  const suites: SuiteResults[] = []
  const results = await localRun.run({ ...options, receiveTrace: (suite) => suite && suites.push(suite) })
  const isUnedited = results.every(({ receipt }) => receipt.tree?.changed.count === 0 && !receipt.edited_since?.count)
  if (isUnedited && suites.length === results.length) map.addSuites(suites)
  return { results, isTraced: suites.some(hasTraces) }
}

/** Runs a stage with tracing, and again without if it has a new failure, which the tracer may have caused. */
async function runConfirmed(
  localRun: LocalRun,
  map: ExecutionMap | null,
  options: Pick<RunOptions, 'omitFiles'>,
): Promise<StageResults> {
  const hasNewFailure = ({ violations }: StageResults): boolean =>
    violations.some(({ rule }) => FAILURE_RULES.includes(rule))
  let omitted: string[] = []
  const { results, isTraced } = await runTraced(localRun, map, {
    omitFiles: async (diff, related) => (omitted = (await options.omitFiles?.(diff, related)) ?? []),
  })
  const traced = await evaluateStage(localRun, results)
  if (!isTraced || !hasNewFailure(traced)) return traced
  const untraced = await evaluateStage(localRun, await localRun.run({ omitFiles: () => Promise.resolve(omitted) }))
  return hasNewFailure(untraced) ? untraced : { ...untraced, notes: [UNCONFIRMED_NOTE], hasUnconfirmedFailure: true }
}

/** The first stage's results, and the related test files that it did not run. */
interface FirstStage {
  nearest: StageResults
  /** The files that the execution map leaves out. */
  unaffected: string[]
  /** The files for the second stage. */
  deferred: string[]
}

async function runNearestFiles(localRun: LocalRun, map: ExecutionMap | null): Promise<FirstStage> {
  const [unaffected, deferred] = [new Set<string>(), new Set<string>()]
  const stage = await runConfirmed(localRun, map, {
    async omitFiles(diff, related) {
      for (const path of (await map?.listUnaffectedFiles(diff, related)) ?? []) unaffected.add(path)
      const remaining = related?.filter((path) => !unaffected.has(path))
      // A file that the map has and does not omit is likely to execute the change, or to need a run at the base.
      const distant = remaining ? await listDistantFiles(diff, remaining, (path) => map?.hasFile(path) ?? false) : []
      for (const path of distant) deferred.add(path)
      return [...unaffected, ...distant]
    },
  })
  const notes = [...stage.notes, ...listUnaffectedNotes(unaffected.size)]
  const scope = stage.scope && deferred.size > 0 ? NEAREST_SCOPE : stage.scope
  return { nearest: { ...stage, notes, scope }, unaffected: [...unaffected], deferred: [...deferred] }
}

/** Runs the files that the first stage deferred. A failure must be compared with the base, so its file runs again. */
async function runDeferredFiles(
  localRun: LocalRun,
  map: ExecutionMap | null,
  { nearest, unaffected, deferred }: FirstStage,
): Promise<StageResults> {
  const runRelated = async (passedFiles: string[]): Promise<StageResults> => {
    const stage = await runConfirmed(localRun, map, {
      omitFiles: () => Promise.resolve([...unaffected, ...passedFiles]),
    })
    const notes = [...stage.notes, ...listPassedNotes(passedFiles.length), ...listUnaffectedNotes(unaffected.length)]
    return { ...stage, notes }
  }
  if (nearest.results.some(({ receipt }) => receipt.selection?.count === 0)) return runRelated([])

  const { results: distantResults } = await runTraced(localRun, map, { selection: deferred })
  if (distantResults.every(hasCleared)) {
    const fileCount = distantResults.reduce((sum, { receipt }) => sum + (receipt.selection?.count ?? 0), 0)
    return {
      ...nearest,
      distantResults,
      scope: RELATED_SCOPE,
      notes: [...listPassedNotes(fileCount), ...nearest.notes],
    }
  }
  const passedFiles = listPassedFiles(distantResults, deferred)
  const compared = await runRelated(passedFiles)
  return compared.violations.length > 0 || passedFiles.length === 0 ? compared : { ...compared, distantResults }
}

/**
 * Runs a short suite as a whole. Otherwise runs the nearest test files, and stops if they have a violation. Then runs
 * the whole suite if it is required, or else the other related test files that the execution map does not omit.
 */
export async function runStages(localRun: LocalRun, isSuiteRequired: boolean): Promise<StageResults> {
  const runSuite = async (): Promise<StageResults> => evaluateStage(localRun, await localRun.run({ select: 'all' }))
  // Most of a short suite's time is the runner's start, so a first stage would nearly double it.
  if ((localRun.suiteDurationMs ?? Infinity) <= MAX_SHORT_SUITE_MS) return runSuite()
  const map = isSuiteRequired ? null : ExecutionMap.open(localRun)
  const firstStage = await runNearestFiles(localRun, map)
  const { nearest, unaffected, deferred } = firstStage
  if (nearest.violations.length > 0 || !isPartialRun(nearest.results)) return nearest
  if (isSuiteRequired) return runSuite()
  // A file that passed before, and now fails at the base too, may need what an omitted file leaves behind.
  const failures = nearest.results.flatMap(({ receipt }) => receipt.test_report?.failures ?? [])
  if (unaffected.length > 0 && failures.some(({ path }) => map?.hasPassedBefore(path)))
    return runConfirmed(localRun, map, {})
  return deferred.length > 0 ? runDeferredFiles(localRun, map, firstStage) : nearest
}
