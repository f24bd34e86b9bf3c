import { posix } from 'node:path'
import type { DiffAnalysis } from '../../diff/analyze.js'
import { listAncestors } from '../../diff/imports/module-resolver.js'
import type { SuiteResults } from '../suite-results.js'

/** Returns what a file's name has in common with the other files of its suite: `.e2e.test.ts`, `test_.py`, `.js`. */
function getNamePattern(path: string): string {
  const name = posix.basename(path)
  return `${/^test[_-]/.exec(name)?.[0] ?? ''}${/(?:[_-]?(?:[Tt]ests?|[Ss]pec))?\..*$/.exec(name)?.[0] ?? ''}`
}

/** Returns whether the command also leaves out existing test files of the suite that an uncollected file belongs to. */
export function createExcludedSuiteCheck(
  diff: DiffAnalysis,
  { files, trackedPaths }: SuiteResults,
): (path: string) => boolean {
  const existing = [...trackedPaths].filter((path) => !diff.addedPaths.has(path) && diff.isTest(path))
  const getPeerKey = (directory: string, path: string): string => `${directory}\0${getNamePattern(path)}`
  const uncollectedPeers = new Set(
    existing.flatMap((path) => (files.has(path) ? [] : getPeerKey(posix.dirname(path), path))),
  )
  const nestedPeers = new Set(
    existing.flatMap((path) => listAncestors(path).map((directory) => getPeerKey(directory, path))),
  )
  const collectedTrees = new Set(existing.filter((path) => files.has(path)).flatMap(listAncestors))
  const testTrees = new Set(
    existing.filter((path) => /test|spec|cy/i.test(getNamePattern(path))).flatMap(listAncestors),
  )
  return (path) => {
    if (!diff.addedPaths.has(path)) return true
    // A file with a plain name may be a helper, so that it says nothing if one is not collected.
    if (/test|spec/i.test(getNamePattern(path)) && uncollectedPeers.has(getPeerKey(posix.dirname(path), path)))
      return true
    const nearest = listAncestors(path).find(
      (directory) =>
        collectedTrees.has(directory) || testTrees.has(directory) || nestedPeers.has(getPeerKey(directory, path)),
    )
    return nearest !== undefined && !collectedTrees.has(nearest)
  }
}
