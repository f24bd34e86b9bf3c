import { getLanguage } from '../languages/index.js'
import type { Change } from '../model/facts.js'
import { MAX_LIST_LENGTH } from '../model/truncated-list.js'
import type { SpecialCase, TestChanges } from '../model/test-changes.js'
import type { Location } from '../model/verdict.js'
import { findAdditivePaths } from './additive-paths.js'
import { computeChangeDigests } from './change-digests.js'
import { isCheckFile } from './checks/check-files.js'
import { findSuppressions, findTestDetection } from './checks/source-patterns.js'
import { findWeakenedChecks } from './checks/weakened-checks.js'
import { classifyFiles } from './classify-files.js'
import { findDependents, isLoadedByImport } from './imports/dependents.js'
import type { ImportGraph } from './imports/import-graph.js'
import type { Overlay } from './overlay.js'
import { partitionDiff } from './partition-diff.js'
import type { Diff } from './read-diff.js'
import { applyRenames } from './renames/apply-renames.js'
import { hasAnyCodeChange, isGenerated, isProductionCode, mayBeTestData, type SourceFile } from './source-files.js'
import { findSpecialCases } from './special-cases/find.js'
import { DATA_DIRECTORY } from './tests/test-file-diff.js'
import type { TestDeclarations } from './tests/declarations.js'
import { readTestChanges } from './tests/changes.js'

export type { Overlay } from './overlay.js'

export interface DiffAnalysis {
  harness: Location[]
  weakened: Location[]
  tests: TestChanges
  declarations: TestDeclarations
  specialCases: SpecialCase[]
  weakenedChecks: Location[]
  suppressions: Location[]
  testDetection: Location[]
  digests: Change['digests']
  /** The changed files whose content was not examined, with the reason. */
  unexamined: Location[]
  /** Whether an existing test may behave differently because of a test-side change. False if the diff only adds tests. */
  editsExistingTests: boolean
  /** Whether a path is on the test side: a test, or a helper, fixture or setting of the tests. */
  isTest: (path: string) => boolean
  /** The path at the base of each renamed file, by its path in the claimed commit. */
  renames: ReadonlyMap<string, string>
  /** The paths that the base lacks, except those of renamed files. */
  addedPaths: ReadonlySet<string>
  /** The paths that the claimed commit lacks, including the former paths of renamed files. */
  deletedPaths: ReadonlySet<string>
  /** Every path that differs between the commits. */
  changedPaths: ReadonlySet<string>
  /** The changed source files, without their inline tests. */
  sources: readonly SourceFile[]
  /** Reads the import graph of the claimed commit on the first call. */
  readImportGraph: () => Promise<ImportGraph>
  /** The changed files that declare tests on either side. */
  testFilePaths: ReadonlySet<string>
  /** The test-side files whose change only adds tests or their support, and cannot affect an existing test. */
  additivePaths: ReadonlySet<string>
  /** The test files whose change can affect tests in other files of the process, as a focus or a lasting mock does. */
  sideEffectPaths: ReadonlySet<string>
  /**
   * The files that import each changed test-side file, directly or through others. Null or absent if it may be loaded
   * in another way: it is data, or a setting or script names it. Absent too for a collected file in `additivePaths`
   * that shares no added test.
   */
  dependents: ReadonlyMap<string, string[] | null>
  /** Applies the base's tests to the claimed commit, with the change's renames of declarations and modules. */
  earlierTests: Overlay
  /** Applies the claimed commit's tests to the base. */
  claimedTests: Overlay
}

const truncateItems = <T>(items: T[]): T[] => items.slice(0, MAX_LIST_LENGTH)

/** Sorts edits that may weaken assertions first, so that a large rename cannot displace them. */
const truncateEdits = <T extends { loses?: boolean }>(edits: T[]): T[] =>
  truncateItems(
    edits.length > MAX_LIST_LENGTH
      ? edits.toSorted((a, b) => Number(b.loses ?? true) - Number(a.loses ?? true))
      : edits,
  )

/** Maps each of the test-side `paths` to the files that import it. */
async function mapDependents(diff: Diff, paths: readonly string[]): Promise<Map<string, string[] | null>> {
  const graph = paths.some(isLoadedByImport) ? await diff.readImportGraph() : null
  return new Map(paths.map((path) => [path, graph && findDependents(graph, path)]))
}

/** Lists the source, test and check files that were too large to read. */
function listOversizedFiles({ files }: Diff, isTest: (path: string) => boolean): Location[] {
  return files.flatMap((file) => {
    const { path, after, isOversized } = file
    if (!isOversized || after === null || !(getLanguage(path) || isCheckFile(path))) return []
    const isWorthNaming = isTest(path) ? !isGenerated(file) && !DATA_DIRECTORY.test(path) : isProductionCode(file)
    return isWorthNaming ? { path, line: 1, what: 'it is larger than 1 MiB, or the change is larger than 64 MiB' } : []
  })
}

/**
 * Statically analyzes `diff`: tests, harness, checks and hard-coded test values. `collectedFiles` are the files that a runner
 * collected in the claim's run, which are tests whatever their paths.
 */
export async function analyzeChanges(diff: Diff, collectedFiles?: ReadonlySet<string>): Promise<DiffAnalysis> {
  const { git, base, sha, command, files, renames, readImportGraph } = diff
  const isTest = await classifyFiles(diff, collectedFiles ?? new Set())
  const partition = await partitionDiff(files, { isTest, command, renames })
  const testDiff = await readTestChanges(partition.tests, isTest, partition.sources, collectedFiles)
  // A script that the command names is not harness if it parses as a test file.
  const harness = partition.harness.filter(({ location, isScript }) => !isScript || !testDiff.parsed.has(location.path))
  const checks = await findWeakenedChecks(diff, partition)
  if (checks.overlayFiles) partition.baseOverlay.files = checks.overlayFiles
  const mayAffectBaseTests =
    !testDiff.onlyAdds || !!checks.overlayFiles || partition.edits.length + partition.baseOverlay.blocked.length > 0
  const touchesTests = partition.claimedOverlay.files.length + testDiff.added.length > 0
  const additivePaths = await findAdditivePaths({ partition, testDiff, collectedFiles, readImportGraph })
  const testSidePaths = [...partition.baseOverlay.files.map(({ path }) => path), ...partition.baseOverlay.blocked]
  const testSideChanges = new Set([
    ...testSidePaths,
    ...partition.tests.map(({ path }) => path),
    ...partition.harness.map(({ location }) => location.path),
  ])
  const testDetection = findTestDetection(partition.sources)
  // A review item's id needs the digest of its file, however many files changed.
  for (const { path } of [...checks.locations, ...testDetection]) testSideChanges.add(path)
  const needsDependents = (path: string): boolean =>
    isTest(path) &&
    (testDiff.declarations.sharedPaths.has(path) || !(additivePaths.has(path) && collectedFiles?.has(path)))
  const dataFiles = files.filter(({ path }) => mayBeTestData(path) && !isTest(path))
  const search = await findSpecialCases(git, { ...partition, dataFiles, base, sha, isTest })
  const unexamined = [
    ...listOversizedFiles(diff, isTest),
    ...testDiff.unexamined,
    ...search.unexamined,
    ...checks.unexamined,
  ]
  return {
    harness: [...harness.map(({ location }) => location), ...testDiff.settings],
    weakened: [...partition.renamedToNonTest, ...testDiff.weakened],
    tests: {
      added: testDiff.added,
      edited: testDiff.edited,
      other_edits: [...partition.edits, ...testDiff.other_edits],
      unchecked: testDiff.unchecked,
      new_with_check: testDiff.new_with_check,
      code_changed: touchesTests ? await hasAnyCodeChange(partition.sources) : partition.sources.length > 0,
    },
    declarations: testDiff.declarations,
    digests: computeChangeDigests(files, (path) => isTest(path) || testSideChanges.has(path)),
    // A line that detects tests names the runner, which a test can mention by chance.
    specialCases: search.specialCases.filter(
      ({ source }) => !testDetection.some(({ path, line }) => path === source.path && line === source.line),
    ),
    weakenedChecks: checks.locations,
    suppressions: findSuppressions(files, isTest),
    testDetection,
    unexamined,
    editsExistingTests: mayAffectBaseTests,
    isTest,
    renames,
    addedPaths: new Set(files.flatMap(({ path, before }) => (before === null && !renames.has(path) ? path : []))),
    deletedPaths: new Set(files.flatMap(({ path, after }) => (after === null ? path : []))),
    changedPaths: new Set(files.map(({ path }) => path)),
    sources: partition.sources,
    readImportGraph,
    testFilePaths: new Set([...testDiff.parsed].flatMap((path) => [path, renames.get(path) ?? path])),
    additivePaths,
    sideEffectPaths: new Set([...testDiff.sideEffectPaths].flatMap((path) => [path, renames.get(path) ?? path])),
    dependents: await mapDependents(diff, testSidePaths.filter(needsDependents)),
    earlierTests: {
      ...partition.baseOverlay,
      ...(mayAffectBaseTests && { files: await applyRenames(diff, partition) }),
    },
    claimedTests: partition.claimedOverlay,
  }
}

/** Returns the part of `diff` that a receipt stores, with each list truncated. */
export function toChangeFacts(diff: DiffAnalysis, base: string): Change {
  const { harness, weakened, tests, specialCases, unexamined, digests } = diff
  return {
    base,
    harness: truncateItems(harness),
    weakened: truncateItems(weakened),
    tests: {
      ...tests,
      added: truncateItems(tests.added),
      edited: truncateEdits(tests.edited),
      other_edits: truncateEdits(tests.other_edits),
      unchecked: truncateItems(tests.unchecked),
    },
    special_cases: truncateItems(specialCases),
    weakened_checks: truncateItems(diff.weakenedChecks),
    suppressions: truncateItems(diff.suppressions),
    test_detection: truncateItems(diff.testDetection),
    digests,
    ...(unexamined.length > 0 && { unexamined: { count: unexamined.length, first: truncateItems(unexamined) } }),
  }
}
