import type { DiffAnalysis } from '../../diff/analyze.js'
import { SourceNames } from '../../diff/tests/source-names.js'
import type { SideTrial } from '../../model/side-trial.js'
import type { TestRef } from '../../model/test-changes.js'
import type { AddedTestsComparison, EarlierTestsComparison } from '../../model/test-comparison.js'
import { collectTestKeys, isExecuted, isFailure, type TestResult } from '../../model/test-results.js'
import { isSuccessfulExit, type Trial } from '../../model/trial.js'
import type { RunnerAdapter } from '../../runners/adapter.js'
import { findAdapter } from '../../runners/index.js'
import { findUndeclaredName } from '../../runners/output/error-lines.js'
import { compareAddedTests, matchAddedTests } from '../compare/added-tests.js'
import { matchAllResults } from '../compare/match-results.js'
import type { SuiteResults } from '../suite-results.js'
import type { Controls } from './controls.js'
import { findCollectingInvocations, listTrackedFiles } from './select-tests.js'
import {
  NO_OVERLAY,
  type PlanInput,
  type TrialOutcome,
  type TrialPlan,
  type TrialSpec,
  requestRun,
} from './trial-spec.js'

/** Skipping tests costs a second start of the runner, and in Go a second compilation. */
const MIN_SKIPPED_DURATION_MS = 5000
/** The names of the skipped tests can become one regular expression. */
const MAX_SKIPPED_TESTS = 2000
/** A selection may take this multiple of the claim's whole run, and at least `MIN_TIMEOUT_MS` for cold caches. */
const TIMEOUT_FACTOR = 3
const MIN_TIMEOUT_MS = 30_000

/** Maps the edited tests whose earlier form still passes to their results. A new table row or assertion is such an edit. */
function matchExtendedTests(
  diff: DiffAnalysis,
  suite: SuiteResults,
  earlier: EarlierTestsComparison,
): Map<TestRef, TestResult[]> {
  if (earlier.failed.count + earlier.unchecked.count > 0) return new Map()
  const edited = diff.tests.edited.flatMap(({ path, line, name, new_name: newName = name, how }) =>
    how === 'edited' ? { path, line, name: newName } : [],
  )
  return matchAllResults(
    edited,
    Map.groupBy(suite.results, ({ id }) => id.file),
  )
}

/** Whether `results` show that the runner works when it is started on its own: a test passed, or lacks only added code. */
function hasLoadedProject(results: readonly TestResult[], { sources }: DiffAnalysis): boolean {
  if (results.some(({ status }) => status === 'passed')) return true
  const sourceNames = new SourceNames(sources)
  return results.some(({ message = '' }) => sourceNames.hasAddedDeclaration(findUndeclaredName(message) ?? ''))
}

const listAdapters = (files: string[], suite: SuiteResults): (RunnerAdapter | undefined)[] =>
  findCollectingInvocations(files, suite).map(({ runner }) => findAdapter(runner))

/** Returns the timeout of a selection of `files`. The test of a fixed infinite loop never ends at the base. */
function computeTimeoutMs(files: string[], suite: SuiteResults, mainRuns: readonly Trial[]): number | undefined {
  if (listAdapters(files, suite).some((adapter) => adapter?.isCompiled)) return undefined
  return Math.max(MIN_TIMEOUT_MS, ...mainRuns.map(({ run }) => (run?.duration_ms ?? 0) * TIMEOUT_FACTOR))
}

/** Lists the names of the tests in the files of `needed` that need not run. Returns undefined if skipping saves no time. */
function listSkippableTests(needed: readonly TestResult[], suite: SuiteResults): string[][] | undefined {
  const files = new Set(needed.map(({ id }) => id.file ?? ''))
  if (!listAdapters([...files], suite).every((adapter) => adapter?.canSkipTests)) return undefined
  // A runner's filter applies to all files, and jest's ignores case.
  const getFilterKey = ({ id }: TestResult): string => id.name.join(' ').toLowerCase()
  const neededKeys = new Set(needed.map(getFilterKey))
  const others = suite.results.filter(
    (result) => files.has(result.id.file ?? '') && !neededKeys.has(getFilterKey(result)),
  )
  const durationMs = others.reduce((sum, result) => sum + (result.durationMs ?? 0), 0)
  const slowest = others.toSorted((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0)).slice(0, MAX_SKIPPED_TESTS)
  return durationMs < MIN_SKIPPED_DURATION_MS ? undefined : slowest.map(({ id }) => id.name)
}

/**
 * Whether `outcome`, from a run of `spec`, holds without its skipped tests. A test may depend on what another leaves
 * behind, so only a failure counts, and only if the `needed` tests pass alone at `claimedCommit`.
 */
function* confirmIsolation(
  spec: TrialSpec,
  claimedCommit: string,
  needed: readonly TestResult[],
  outcome: TrialOutcome,
): TrialPlan<boolean> {
  const results = outcome.suite?.results ?? []
  const neededKeys = collectTestKeys(needed, 'passed')
  if (outcome.trial.run.timed_out || !results.some(isFailure)) return false
  if (!results.some(isExecuted)) return true
  const control = { commit: claimedCommit, overlay: NO_OVERLAY, label: 'the new tests alone', isAuxiliary: true }
  const { suite } = yield* requestRun({ ...spec, ...control })
  return (
    suite !== null && !suite.results.some(isFailure) && neededKeys.isSubsetOf(collectTestKeys(suite.results, 'passed'))
  )
}

/** Plans `without_change`: the claimed tests on the base's code. Returns null if none of the added tests ran. */
export function* planWithoutChange(
  { claim, base, diff, suite, mainRuns }: PlanInput,
  controls: Controls,
  earlier: EarlierTestsComparison | undefined,
): TrialPlan<{ trial: SideTrial; comparison?: AddedTestsComparison } | null> {
  const name = 'without_change'
  const spec: TrialSpec = { name, label: 'at the base', commit: base, overlay: diff.claimedTests, selection: null }
  // The verdict of a `fix` depends on the whole command, which may fail at the base in an existing test or a build.
  const matches = suite && claim.kind !== 'fix' ? matchAddedTests(diff, suite) : null
  const passing = [...(matches?.values() ?? [])].flat().filter(({ status }) => status === 'passed')
  if (matches && passing.length === 0) return null

  const extended =
    suite && matches && earlier ? matchExtendedTests(diff, suite, earlier) : new Map<TestRef, TestResult[]>()
  const compare = (added: Map<TestRef, TestResult[]>, results: readonly TestResult[]): AddedTestsComparison => {
    const comparison = compareAddedTests(added, results)
    const { failed } = compareAddedTests(extended, results)
    return { ...comparison, failed: comparison.failed.count > 0 ? comparison.failed : failed }
  }

  const needed = [...passing, ...[...extended.values()].flat()]
  const selection = suite && matches && listTrackedFiles(needed, suite)
  let skippedTests = selection ? listSkippableTests(needed, suite) : undefined
  while (selection) {
    const timeoutMs = computeTimeoutMs(selection, suite, mainRuns)
    const selectionSpec = { ...spec, selection, skippedTests, timeoutMs, needsBuildOutput: controls.needsBuildOutput }
    const outcome = yield* requestRun(selectionSpec)
    if (skippedTests && !(yield* confirmIsolation(selectionSpec, claim.sha, needed, outcome))) {
      skippedTests = undefined
      continue
    }
    const { trial, suite: selected, mayUseStaleBuild } = outcome
    const results = selected?.results ?? []
    if (trial.run.timed_out) return { trial, comparison: compare(matches, results.filter(isExecuted)) }
    const comparison = compare(matches, results)
    const hasFailure = comparison.failed.count + comparison.unloadable.count > 0
    const isConfirmed = skippedTests && results.some(isExecuted)
    const needsControl = hasFailure && !isConfirmed && !hasLoadedProject(results, diff)
    const isWorking =
      !needsControl || (yield* controls.runSelection(name, selection)).some(({ status }) => status === 'passed')
    if (results.length > 0 && isWorking && (hasFailure || !mayUseStaleBuild)) return { trial, comparison }
    if (isWorking || !controls.addBuildOutput()) break
  }
  const { trial, suite: whole } = yield* requestRun(spec)
  const comparison = matches && whole?.results.length ? compare(matches, whole.results) : undefined
  const hasPass = comparison && whole?.results.some(({ status }) => status === 'passed')
  if (!isSuccessfulExit(trial.run) && !hasPass) yield* controls.requireFreshPass(name)
  return { trial, comparison }
}
