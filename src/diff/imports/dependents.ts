import { getLanguage } from '../../languages/index.js'
import { isTestConfiguration } from '../../policy/test-configuration.js'
import { DATA_DIRECTORY } from '../tests/test-file-diff.js'
import { isSettingsFile, type Edge, type ImportGraph } from './import-graph.js'

/** Whether the files that load `path` can be found from their import statements. */
export const isLoadedByImport = (path: string): boolean =>
  !!getLanguage(path)?.modules && !DATA_DIRECTORY.test(path) && !isSettingsFile(path)

/** Whether `edge` may load `target`. Only an import loads a settings file. A test file that is merely named is not loaded. */
export const isLoadingEdge = (graph: ImportGraph, { from, kind }: Edge, target: string): boolean =>
  kind === 'import' ||
  (!isSettingsFile(target) && (kind !== 'name' || !(graph.testFiles.has(target) || isSettingsFile(from))))

/** Lists the files that may load any of `paths`, directly or through others. */
export const listLoadingFiles = (graph: ImportGraph, paths: readonly string[]): string[] =>
  graph.findDependents(paths, (edge, target) => isLoadingEdge(graph, edge, target))

/** Lists the files that import the test-side file `path`, directly or through others. Null if a runner may load it. */
export function findDependents(graph: ImportGraph, path: string): string[] | null {
  if (!isLoadedByImport(path)) return null
  const dependents = listLoadingFiles(graph, [path])
  const isLoadedByRunner = (file: string): boolean =>
    isTestConfiguration(file) ||
    /(^|\/)__mocks__\//.test(file) ||
    (!graph.testFiles.has(file) && graph.listReferringSettings(file).length > 0)
  return [path, ...dependents].some(isLoadedByRunner) ? null : dependents.toSorted()
}
