import { findDependents, isLoadedByImport, listLoadingFiles } from './imports/dependents.js'
import { isSettingsFile, type ImportGraph } from './imports/import-graph.js'
import type { DiffPartition } from './partition-diff.js'
import type { TestDiff } from './tests/changes.js'
import { getSnapshotOwner, onlyAddsSnapshots } from './tests/snapshots.js'

export interface AdditiveContext {
  partition: DiffPartition
  testDiff: TestDiff
  collectedFiles: ReadonlySet<string> | undefined
  readImportGraph: () => Promise<ImportGraph>
}

/** Whether the added helper or fixture `path` is used only by what the change adds to `additiveTests`. */
function isUsedOnlyByNewTests(
  graph: ImportGraph,
  path: string,
  additiveTests: ReadonlySet<string>,
  addedPaths: ReadonlySet<string>,
): boolean {
  if (graph.listReferringSettings(path).length > 0 || (isLoadedByImport(path) && !findDependents(graph, path)))
    return false
  // An existing test may enumerate the directory, or already refer to the file.
  const mayEnumerate = (file: string): boolean => graph.directoryReaders.has(file) && !addedPaths.has(file)
  if (graph.listDirectoryMentions(path).some(mayEnumerate) || graph.listEdges(path).some(({ isAtBase }) => isAtBase))
    return false
  const users = isLoadedByImport(path) ? listLoadingFiles(graph, [path]) : graph.listEdges(path).map(({ from }) => from)
  return (
    users.some((user) => additiveTests.has(user)) &&
    users.every((user) => additiveTests.has(user) || addedPaths.has(user))
  )
}

/** Lists the test-side files whose change only adds tests, or snapshots, helpers and fixtures for those tests. */
export async function findAdditivePaths(context: AdditiveContext): Promise<Set<string>> {
  const { partition, testDiff, collectedFiles } = context
  const excluded = new Set([
    ...partition.edits.map(({ path }) => path),
    ...partition.harness.flatMap(({ location, isScript }) => (isScript ? [] : location.path)),
    ...testDiff.sideEffectPaths,
  ])
  const additiveTests = testDiff.additivePaths.difference(excluded)
  const additive = new Set(additiveTests)
  const addedTests = Map.groupBy(testDiff.added, ({ path }) => path)
  const addedPaths = new Set(partition.tests.flatMap(({ path, before }) => (before === null ? path : [])))
  for (const file of partition.tests) {
    const { path } = file
    if (testDiff.parsed.has(path) || excluded.has(path) || isSettingsFile(path) || collectedFiles?.has(path)) continue
    const owner = getSnapshotOwner(path)
    const isAdditive =
      owner !== path
        ? onlyAddsSnapshots(file, addedTests.get(owner) ?? [])
        : addedPaths.has(path) &&
          additiveTests.size > 0 &&
          !path.includes('__mocks__/') &&
          isUsedOnlyByNewTests(await context.readImportGraph(), path, additiveTests, addedPaths)
    if (isAdditive) additive.add(path)
  }
  return additive
}
