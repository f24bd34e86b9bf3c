import { posix } from 'node:path'
import { getLanguage } from '../languages/index.js'
import { isTestConfiguration } from '../policy/test-configuration.js'
import type { DiffAnalysis } from './analyze.js'
import { isLoadedByImport, listLoadingFiles } from './imports/dependents.js'
import { ImpactAnalysis } from './imports/impact-analysis.js'
import type { ImportGraph } from './imports/import-graph.js'
import { mayLoadFile } from './imports/settings-references.js'
import { getSnapshotOwner } from './tests/snapshots.js'
import { getTestLanguage } from './tests/test-file-diff.js'

const DOCUMENTATION =
  /\.(md|markdown|rst|adoc|rdoc)$|^docs?\/.*\.(mdx|txt|png|jpe?g|gif|svg)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|HISTORY|README|CODEOWNERS)(-\w+)?(\.txt)?$/
/** The locations of documentation. Elsewhere, such a file may be a template or a prompt. */
const DOCUMENTATION_PATH = /^([^/]+$|docs?\/|\.)|(^|\/)[A-Z_-]+(\.\w+)?$/
/** A source file that a manifest or a script may load before every test. */
const SETUP_NAME = /setup|settings|bootstrap|preload|register|plugin/i
const TEST_NAME = /[._-](test|spec)(-d)?\.\w+$/
/** The compiler checks these tests, so they depend on types too. */
const TYPE_TEST_NAME = /[._-](test|spec)-d\.\w+$/
/** A larger change is followed by file only, since each changed file takes a pass over the graph. */
const MAX_FILES_FOLLOWED_BY_NAME = 30

const isDocument = (diff: DiffAnalysis, path: string): boolean => DOCUMENTATION.test(path) && !diff.isTest(path)

/** Whether `path` is documentation. A document that code names, or whose directory it names, may be data. */
export function isDocumentation(diff: DiffAnalysis, graph: ImportGraph, path: string): boolean {
  if (!isDocument(diff, path)) return false
  const listUsers = (): string[] => [
    ...graph.listEdges(path).map(({ from }) => from),
    ...graph.listDirectoryMentions(path),
  ]
  return DOCUMENTATION_PATH.test(path) || !listUsers().some(isLoadedByImport)
}

/** Returns a predicate for whether a file of `graph` is a test file, by its name or its content. */
export const createTestFileMatcher =
  (graph: ImportGraph) =>
  (path: string): boolean =>
    getTestLanguage(path) !== null && (graph.testFiles.has(path) || TEST_NAME.test(path))

/** Lists `paths` and the files that use what changed in them. */
async function listAffectedFiles(graph: ImportGraph, paths: readonly string[]): Promise<string[]> {
  const isTestFile = createTestFileMatcher(graph)
  const loadingFiles = [...paths, ...listLoadingFiles(graph, paths)]
  if (paths.length > MAX_FILES_FOLLOWED_BY_NAME || loadingFiles.length === paths.length) return loadingFiles
  const analysis = await ImpactAnalysis.read(graph, loadingFiles)
  const affected = [loadingFiles.filter((path) => TYPE_TEST_NAME.test(path))]
  for (const path of paths) {
    const files = await analysis.listAffectedFiles(path)
    // Some test must load the file, to show that it still loads.
    affected.push(files.some(isTestFile) ? files : [path, ...listLoadingFiles(graph, [path])])
  }
  return affected.flat()
}

/**
 * Lists the changed code of the claimed commit, and the files that use it, directly or through others. A runner may
 * collect any of them, since a file can run a shared suite without declaring a test.
 * Returns null if imports cannot tell: settings, data or an unsupported language changed, a runner loads a
 * changed file for every test, or no test imports it.
 */
export async function findRelatedTestFiles(diff: DiffAnalysis): Promise<string[] | null> {
  const changed = [...new Set([...diff.changedPaths].map(getSnapshotOwner))]
  const { code = [], documents = [] } = Object.groupBy(changed, (path) =>
    isDocument(diff, path) ? 'documents' : 'code',
  )
  const isTraceable = (path: string): boolean => isLoadedByImport(path) && !getLanguage(path)?.buildScript?.test(path)
  if (diff.harness.length > 0 || !code.every(isTraceable)) return null

  const graph = await diff.readImportGraph()
  const isTestFile = createTestFileMatcher(graph)
  const isLoadedByRunner = async (path: string): Promise<boolean> => {
    const settings = isTestFile(path) ? [] : graph.listReferringSettings(path)
    const isSetup = diff.isTest(path) || SETUP_NAME.test(posix.basename(path))
    const loaders = settings.filter((file) => isSetup || isTestConfiguration(file))
    return isTestConfiguration(path) || mayLoadFile(graph, loaders, path)
  }
  // A file that no test imports may be loaded by a convention, as a route or a migration is.
  const isReached = (path: string): boolean =>
    isTestFile(path) || diff.deletedPaths.has(path) || listLoadingFiles(graph, [path]).some(isTestFile)
  if (!code.every(isReached) || !documents.every((path) => isDocumentation(diff, graph, path))) return null
  const reached = await listAffectedFiles(graph, code)
  for (const path of new Set(reached)) if (await isLoadedByRunner(path)) return null
  const readers = documents.flatMap((path) => graph.listEdges(path).map(({ from }) => from))
  const related = new Set([...reached, ...readers.filter(diff.isTest)])
  return [...related.difference(diff.deletedPaths)].toSorted()
}
