import * as v from 'valibot'
import { computeSha256 } from '../receipt/digest.js'
import type { WorkTreeState } from '../workspace/uncommitted.js'
import { readTreeState, type HookContext } from './context.js'
import { isDuringTurn, listReflogCommits } from './turn-commits.js'
import type { TurnStart } from './turn-start.js'

/** A local branch that got a commit during the turn, and that `HEAD` does not contain. */
export const OtherBranchSchema = v.object({ name: v.string(), commit: v.string() })
export type OtherBranch = v.InferOutput<typeof OtherBranchSchema>

/** The work tree and the other branches. `fingerprint` and `isClean` also cover `ownBranches`. */
export interface WorkState extends WorkTreeState {
  treeFingerprint: string
  /** Their tips were committed in this work tree. */
  ownBranches: OtherBranch[]
  /** Their tips were committed elsewhere, possibly by another session. */
  foreignBranches: OtherBranch[]
}

async function listOtherBranches(
  { git, gitDir }: HookContext,
  start: TurnStart,
): Promise<Partial<Record<'own' | 'foreign', OtherBranch[]>>> {
  const reflogCommits = listReflogCommits(gitDir, start)
  const listNewTips = async (...flags: string[]): Promise<OtherBranch[]> => {
    const format = '--format=%(committerdate:unix) %(objectname) %(refname:lstrip=2)'
    const lines = (await git.tryReadText(['for-each-ref', ...flags, format, 'refs/heads']))?.split('\n') ?? []
    return lines.flatMap((line) => {
      const [timestamp, commit = '', name = ''] = line.split(' ')
      const isNew = reflogCommits.has(commit) || (isDuringTurn(timestamp, start) && commit !== start.head)
      return isNew ? { name, commit } : []
    })
  }
  // `--no-merged` walks the history of every branch, so it is used only if a tip is new.
  const branches = (await listNewTips()).length > 0 ? await listNewTips('--no-merged=HEAD') : []
  return Object.groupBy(branches, ({ commit }) => (reflogCommits.has(commit) ? 'own' : 'foreign'))
}

/** Reads the state of the work tree, and of the branches that changed since `start`. */
export async function readWorkState(context: HookContext, start: TurnStart | undefined): Promise<WorkState> {
  const [tree, branches] = await Promise.all([
    readTreeState(context),
    start?.head ? listOtherBranches(context, start) : undefined,
  ])
  const { own = [], foreign = [] } = branches ?? {}
  return {
    ...tree,
    isClean: tree.isClean && own.length === 0,
    fingerprint: own.length > 0 ? computeSha256(JSON.stringify([tree.fingerprint, own])) : tree.fingerprint,
    treeFingerprint: tree.fingerprint,
    ownBranches: own,
    foreignBranches: foreign,
  }
}
