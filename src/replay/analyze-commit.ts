import { analyzeChanges, toChangeFacts, type DiffAnalysis } from '../diff/analyze.js'
import type { DiffRequest } from '../diff/read-diff.js'
import type { Change, ClaimContext } from '../model/facts.js'
import { fetchDiff } from './fetch-diff.js'
import { resolveBase, type BaseLookup } from './resolve-base.js'
import type { Session } from './session.js'

export type CommitAnalysis =
  | Exclude<BaseLookup, { status: 'found' }>
  | { status: 'found'; change: Change; analysis: Pick<DiffAnalysis, 'tests' | 'weakened'> }

/** Lists the files of the changed tests in `change`. They stand for the collected files, which no receipt stores. */
export function listChangedTestPaths(change: Change | null): string[] {
  const { edited = [], added = [] } = change?.tests ?? {}
  return [...new Set([...edited, ...added].map(({ path }) => path))]
}

/**
 * Analyzes the change from the base of `context` to `request.sha`. It reads git and runs nothing, so no job can have
 * influenced the result. `collectedPaths` are test files, whatever `request.testFiles` matches.
 */
export async function analyzeCommit(
  session: Session,
  context: Pick<ClaimContext, 'pull_request' | 'ref_update'>,
  request: Omit<DiffRequest, 'base'>,
  collectedPaths: readonly string[],
): Promise<CommitAnalysis> {
  const lookup = await resolveBase(await session.openSource(), request.sha, context)
  if (lookup.status !== 'found') return lookup
  const diff = await fetchDiff(session, { ...request, base: lookup.base })
  const analysis = await analyzeChanges(diff, new Set(collectedPaths))
  return { status: 'found', change: toChangeFacts(analysis, lookup.base), analysis }
}
