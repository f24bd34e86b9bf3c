import { posix } from 'node:path'
import type { DiffAnalysis } from '../../diff/analyze.js'
import type { RunnerInvocation, TestResult } from '../../model/test-results.js'
import { findAdapter } from '../../runners/index.js'
import type { SuiteResults } from '../suite-results.js'

/** The test files to run for each changed test-side file. */
export type AffectedFiles = ReadonlyMap<string, string[]>

/** Lists the invocations that collected any of `paths`, or a sibling of one that the claimed commit lacks. */
export function findCollectingInvocations(paths: readonly string[], suite: SuiteResults): RunnerInvocation[] {
  const listCollectors = (path: string): readonly RunnerInvocation[] =>
    suite.collectors.get(suite.files.has(path) ? path : `${posix.dirname(path)}/`) ?? []
  const found = new Set(paths.flatMap(listCollectors))
  return suite.invocations.filter((invocation) => found.has(invocation))
}

/** Whether a runner's arguments name `path`, as `--require test/setup` does. */
function isArgument(path: string, { invocations }: SuiteResults): boolean {
  const name = posix.basename(path, posix.extname(path))
  return invocations.some(({ argv }) =>
    argv.slice(2).some((word) => posix.basename(word, posix.extname(word)) === name),
  )
}

/** Lists the test files whose results can depend on the changed test-side file `path`. Returns null if in doubt. */
function findAffectedFiles(path: string, diff: DiffAnalysis, suite: SuiteResults): string[] | null {
  const adapters = suite.invocations.flatMap(({ runner }) => findAdapter(runner) ?? [])
  const owner = adapters
    .map((adapter) => adapter.findSnapshotOwner?.(path))
    .find((file) => file && suite.files.has(file))
  if (owner) return [owner]

  const dependents = diff.dependents.get(path)
  const importers = (dependents ?? []).filter((file) => suite.files.has(file))
  const invocations = findCollectingInvocations([path], suite)
  const scopes = new Set(
    (invocations.length > 0 ? invocations : suite.invocations).map(({ runner }) => findAdapter(runner)?.scope),
  )
  const hasSideEffects = diff.sideEffectPaths.has(path)
  if (scopes.has('run') && hasSideEffects) return null

  const isDeleted = !suite.trackedPaths.has(path) && diff.testFilePaths.has(path) && invocations.length > 0
  const isCollected = suite.filesWithTests.has(path) || suite.omittedFiles.has(path)
  if (scopes.has('directory') && (isDeleted || suite.files.has(path))) {
    const isShared = hasSideEffects || !isCollected || diff.tests.other_edits.some((edit) => edit.path === path)
    const isSibling = (file: string): boolean => posix.dirname(file) === posix.dirname(path)
    return isShared ? [path, ...suite.files.values().filter(isSibling)] : [path]
  }
  if (isCollected || isDeleted) return [path, ...importers]
  // The runner itself loads a collected file without tests, which can then affect every test of the process.
  const isLoadedByRunner = (scopes.has('run') && suite.files.has(path)) || isArgument(path, suite)
  return dependents && importers.length > 0 && !isLoadedByRunner ? importers : null
}

/**
 * Whether the added test files may have displaced the existing ones, as when a shell expands a glob that it used to
 * pass on: an invocation collected only added files, and did not collect existing ones anywhere under its parent directory.
 */
export function mayDisplaceTests(diff: DiffAnalysis, suite: SuiteResults): boolean {
  return suite.invocations.some(({ files }) => {
    if (files.length === 0 || !files.every((file) => diff.addedPaths.has(file))) return false
    const parents = files.map((file) => posix.join(file, '../../'))
    const isUnderParent = (path: string): boolean =>
      parents.some((parent) => parent === './' || path.startsWith(parent))
    return [...suite.trackedPaths].some((path) => !suite.files.has(path) && isUnderParent(path) && diff.isTest(path))
  })
}

/** Selects the test files that `earlier_tests` must run. Returns null if the whole command must run. */
export function selectAffectedFiles(diff: DiffAnalysis, suite: SuiteResults): AffectedFiles | null {
  if (mayDisplaceTests(diff, suite)) return null
  const harnessPaths = new Set(diff.harness.map(({ path }) => path))
  const affected = new Map<string, string[]>()
  for (const { path } of diff.earlierTests.files) {
    if (diff.additivePaths.has(path)) continue
    const files = harnessPaths.has(path) ? null : findAffectedFiles(path, diff, suite)
    if (files === null || files.some((file) => suite.files.has(file) && !suite.trackedPaths.has(file))) return null
    affected.set(path, files)
  }
  return affected
}

/**
 * Whether the runner loads each file of the earlier tests from its own path. Otherwise a build of the claimed commit may
 * contain the claimed form of that file, which would run in place of the earlier one.
 */
export function areEarlierTestsUnbuilt(diff: DiffAnalysis, suite: SuiteResults): boolean {
  const isUnbuilt = (path: string): boolean =>
    diff.testFilePaths.has(path) ||
    diff.dependents.get(path)?.length === 0 ||
    diff.harness.some((location) => location.path === path) ||
    (diff.dependents.get(path) ?? []).some((file) => suite.files.has(file))
  return suite.files.isSubsetOf(suite.trackedPaths) && diff.earlierTests.files.every(({ path }) => isUnbuilt(path))
}

/** Lists the files of `results`. Returns null unless git tracks them all, since build output cannot be selected. */
export function listTrackedFiles(results: readonly TestResult[], { trackedPaths }: SuiteResults): string[] | null {
  const files = [...new Set(results.map(({ id }) => id.file ?? ''))]
  return files.every((file) => trackedPaths.has(file)) ? files : null
}
