import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from '../git/git.js'
import type { BaseCommit } from '../local/plan.js'
import { writeCommit, type WorkTreeSnapshot } from '../workspace/work-tree-snapshot.js'
import { listForkPoints } from './turn-commits.js'
import { listStorePaths, type TurnStart } from './turn-start.js'
import type { OtherBranch } from './work-state.js'

const BASE_NAME = 'the start of the turn'

const readTreeId = (git: Git, commit: string): Promise<string> => git.readText(['rev-parse', `${commit}^{tree}`])

/** Writes a commit with the files of `commit` and the given `parents`. */
const reparentCommit = async (git: Git, commit: string, ...parents: string[]): Promise<string> =>
  writeCommit(git, await readTreeId(git, commit), parents)

/** Merges without a work tree. A conflict leaves markers in its file. `tree` is missing if git is older than 2.38. */
async function mergeTrees(git: Git, first: string, second: string): Promise<{ tree?: string; isClean: boolean }> {
  const { ok, stdout } = await git.tryRun(['merge-tree', '--write-tree', first, second])
  return { tree: /^[0-9a-f]{40,}$/m.exec(String(stdout))?.[0], isClean: ok }
}

async function mergeCommits(git: Git, [first, second, ...rest]: string[]): Promise<string | null> {
  if (!first || !second) return first ?? null
  const { tree } = await mergeTrees(git, first, second)
  return tree ? mergeCommits(git, [await writeCommit(git, tree, [first, second]), ...rest]) : null
}

/** Returns `commit` with the changes from `before` to `after`, or without them if they conflict. */
async function applyDiff(git: Git, commit: string, before: string, after: string): Promise<string> {
  const [ours, theirs] = [await reparentCommit(git, commit, before), await reparentCommit(git, after, before)]
  const { tree, isClean } = await mergeTrees(git, ours, theirs)
  return tree && isClean ? writeCommit(git, tree, [commit]) : commit
}

async function applyUserEdits(git: Git, commit: string, { userEdits }: TurnStart): Promise<string> {
  for (const { before, after } of userEdits) commit = await applyDiff(git, commit, before.commit, after.commit)
  return commit
}

/** Returns a commit with the files at `start`, plus the existing commits that the turn pulled, merged or switched to. */
async function mergeExistingCommits(snapshot: WorkTreeSnapshot, start: TurnStart): Promise<string | null> {
  const { git, objectStore, parents, branch } = snapshot
  const startCommit = start.snapshot?.commit ?? start.head
  if (!startCommit || (await git.tryReadText(['rev-parse', '--verify', `${startCommit}^{tree}`])) === null) return null
  const hasMoved = start.head !== null && parents.length > 0 && parents.join() !== start.head
  if (!start.head || !hasMoved) return startCommit

  const forkPoints = await listForkPoints(git, objectStore.gitDir, parents, start, start.head)
  if (branch === start.branch || forkPoints.includes(start.head))
    return mergeCommits(git, [startCommit, ...forkPoints.filter((commit) => commit !== start.head)])
  // After a switch, only the uncommitted changes carry over from the start.
  const target = await mergeCommits(git, forkPoints)
  return target && mergeCommits(git, [startCommit, await reparentCommit(git, target, start.head)])
}

/** Returns a commit with all but the agent's changes. Returns null if there is none, so that the default base applies. */
export async function findTurnBase(snapshot: WorkTreeSnapshot, start: TurnStart): Promise<BaseCommit | null> {
  const alternates = listStorePaths(start).map((path) => `${path}/objects\n`)
  appendFileSync(join(snapshot.objectStore.path, 'objects/info/alternates'), alternates.join(''))
  const commit = await mergeExistingCommits(snapshot, start)
  return commit ? { commit: await applyUserEdits(snapshot.git, commit, start), name: BASE_NAME } : null
}

/**
 * Returns two commits that differ by the agent's changes on `branch`. Both have the user's uncommitted changes, since the
 * agent may have committed some. Returns null if there is no base.
 */
export async function findBranchRange(
  snapshot: WorkTreeSnapshot,
  start: TurnStart,
  { name, commit: tip }: OtherBranch,
): Promise<{ base: BaseCommit; commit: string } | null> {
  const { git } = snapshot
  const base = await findTurnBase({ ...snapshot, parents: [tip], branch: name }, start)
  if (!base) return null
  const merged = start.head && start.snapshot ? await applyDiff(git, tip, start.head, start.snapshot.commit) : tip
  return { base, commit: await reparentCommit(git, await applyUserEdits(git, merged, start), tip, base.commit) }
}
