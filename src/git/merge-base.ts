import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from './git.js'

const FETCH_DEPTHS = [16, 128, 1024, 8192, 65_536, 2 ** 31 - 1]

/** Whether the bare repository `graph` lacks the parents of any commit in the range `revisions`. */
async function isRangeTruncated(graph: Git, revisions: string[]): Promise<boolean> {
  const path = join(graph.cwd, 'shallow')
  if (!existsSync(path)) return false
  const shallowCommits = new Set(readFileSync(path, 'utf8').split('\n'))
  const roots = await graph.readLines(['rev-list', '--max-parents=0', ...revisions])
  return roots.some((commit) => shallowCommits.has(commit))
}

/**
 * Deepens the shallow bare repository `graph` until the merge base of `a` and `b` is certain. Returns null if there is
 * none, or if `fetchToDepth` returns false.
 */
export async function deepenToMergeBase(
  graph: Git,
  [a, b]: [string, string],
  fetchToDepth: (depth: number) => Promise<boolean>,
): Promise<string | null> {
  let base: string | null = null
  for (const depth of FETCH_DEPTHS) {
    if (!(await fetchToDepth(depth))) return null
    base = await graph.tryReadText(['merge-base', a, b])
    // A truncated line of history can hide a more recent common ancestor.
    if (base === a || base === b || !(await isRangeTruncated(graph, [a, b, ...(base ? [`^${base}`] : [])]))) break
  }
  return base
}
