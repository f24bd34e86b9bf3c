import type { Git } from '../../git/git.js'

export const BRANCH = 'replay-ledger'
export const BRANCH_REF = `refs/heads/${BRANCH}`

export interface Tip {
  commit: string
  tree: string
}

/** The local or remote ledger branch, with a repository that has its objects. */
export interface LedgerBranch {
  name: string
  git: Git
  tip: Tip
}

/** Resolves `ref`, or returns null. Reads only the commit, so the tree need not be fetched. */
export async function readTip(git: Git, ref: string): Promise<Tip | null> {
  const lines = await git.readLines(['for-each-ref', '--format=%(refname) %(objectname) %(tree)', ref])
  const [, commit, tree] = lines.map((line) => line.split(' ')).find(([name]) => name === ref) ?? []
  return commit && tree ? { commit, tree } : null
}

export async function isAncestor(git: Git, ancestor: Tip, descendant: Tip): Promise<boolean> {
  return (await git.tryRun(['merge-base', '--is-ancestor', ancestor.commit, descendant.commit])).ok
}

/** Runs `git ls-tree` with `args` appended, and returns each entry's object id and path. */
export async function listTree(git: Git, ...args: string[]): Promise<{ id: string; path: string }[]> {
  const lines = await git.readRecords(['ls-tree', '-z', '--full-tree', ...args])
  return lines.map((line) => {
    const tab = line.indexOf('\t')
    return { id: line.slice(0, tab).split(' ')[2] ?? '', path: line.slice(tab + 1) }
  })
}
