import { posix } from 'node:path'
import type { DiffAnalysis } from './analyze.js'
import { listLoadingFiles } from './imports/dependents.js'
import { createTestFileMatcher } from './related-tests.js'
import { getSnapshotOwner } from './tests/snapshots.js'

/** Fewer test files than this do not repay starting the runner a second time. */
const MIN_DISTANT_TEST_FILES = 8

/** Returns the name of the module at `path`, or of the module that a test at `path` is named after. */
export function getSubjectName(path: string): string {
  const name = posix.basename(path).replace(/^test[_-]|([._-]?(tests?|spec))?\.\w+$/gi, '')
  return (/^(index|__init__|mod|lib)?$/.test(name) ? posix.basename(posix.dirname(path)) : name)
    .toLowerCase()
    .replace(/s$/, '')
}

/** Lists the changed files, and those that load a changed test-side file. */
export async function listTestSideFiles(diff: DiffAnalysis): Promise<Set<string>> {
  const changed = [...diff.changedPaths].map(getSnapshotOwner)
  return new Set([...changed, ...listLoadingFiles(await diff.readImportGraph(), changed.filter(diff.isTest))])
}

/**
 * Lists the test files of `related` that can run after the nearest ones: those that changed, load a changed test-side
 * file, are named after a changed file, or satisfy `isNearest`. It is empty if none is nearest, or few are not.
 */
export async function listDistantFiles(
  diff: DiffAnalysis,
  related: readonly string[],
  isNearest: (path: string) => boolean,
): Promise<string[]> {
  const graph = await diff.readImportGraph()
  const testSide = await listTestSideFiles(diff)
  // In a workspace, many modules have one name.
  const toKey = (path: string): string => `${graph.resolver.findPackageRoot(path)}\0${getSubjectName(path)}`
  const subjects = new Set([...diff.changedPaths].map(getSnapshotOwner).map(toKey))
  const testFiles = related.filter(createTestFileMatcher(graph))
  const distant = testFiles.filter((path) => !testSide.has(path) && !subjects.has(toKey(path)) && !isNearest(path))
  return distant.length >= MIN_DISTANT_TEST_FILES && distant.length < testFiles.length ? distant : []
}
