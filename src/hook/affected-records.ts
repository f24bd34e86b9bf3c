import type { DiffAnalysis } from '../diff/analyze.js'
import type { ChangedFile } from '../diff/changed-file.js'
import { listChangedFunctions } from '../diff/changed-functions.js'
import { isLoadedByImport, listLoadingFiles } from '../diff/imports/dependents.js'
import { isSettingsFile, type ImportGraph } from '../diff/imports/import-graph.js'
import { createTestFileMatcher, isDocumentation } from '../diff/related-tests.js'
import { getSnapshotOwner } from '../diff/tests/snapshots.js'
import { isTestConfiguration } from '../policy/test-configuration.js'
import type { ExecutionRecord } from './execution-records.js'

/** Lists the files that have the name of one of `paths` without importing it, as to bundle it, and those that load them. */
function listNamingFiles(graph: ImportGraph, paths: readonly string[]): Set<string> {
  const edges = paths.filter((path) => !graph.testFiles.has(path)).flatMap((path) => graph.listEdges(path))
  const files = edges.flatMap(({ from, kind }) => (kind === 'name' && !isSettingsFile(from) ? from : []))
  return new Set([...files, ...listLoadingFiles(graph, files)])
}

/** Lists the test files of `records` whose result the change of `file` can alter. `diff` has the current files. */
export async function listAffectedRecords(
  records: ReadonlyMap<string, ExecutionRecord>,
  file: ChangedFile,
  diff: DiffAnalysis,
): Promise<string[]> {
  const graph = await diff.readImportGraph()
  const path = getSnapshotOwner(file.path)
  const loadingFiles = [path, ...listLoadingFiles(graph, [path])]
  // A file that no test imports may be loaded by a convention. A runner's settings run in a process that is not traced.
  const isReached =
    loadingFiles.some(createTestFileMatcher(graph)) || records.values().some(({ modules }) => modules.has(path))
  const isUntraced = loadingFiles.some((other) => isTestConfiguration(other))
  if (!isDocumentation(diff, graph, path) && (!isLoadedByImport(path) || !isReached || isUntraced))
    return [...records.keys()]

  const changedFunctions = diff.isTest(path) ? null : await listChangedFunctions(file)
  const [loading, naming] = [new Set(loadingFiles), listNamingFiles(graph, loadingFiles)]
  const isAffected = (testFile: string, { modules, loadsBuild }: ExecutionRecord): boolean => {
    if (testFile === path || naming.has(testFile)) return true
    const idleNames = modules.get(path)
    // A test file that imports the module and did not load it may use a copy that the command installs.
    if (idleNames === undefined) return loading.has(testFile) && !(loadsBuild && file.before && file.after)
    return !idleNames || !changedFunctions?.every((names) => names.some((name) => idleNames.includes(name)))
  }
  return [...records].flatMap(([testFile, record]) => (isAffected(testFile, record) ? testFile : []))
}
