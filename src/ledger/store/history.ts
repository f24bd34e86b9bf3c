import type { LedgerBranch } from './branch.js'

export interface Change {
  commit: string
  /** Git's letter: `A` for added, `D` for deleted, and others for changed. */
  status: string
  path: string
  /** The blob after the change. */
  id: string
}

/** Lists every file change on a branch, oldest first. A merge is diffed against each parent. */
export async function listChanges({ git, tip }: LedgerBranch): Promise<Change[]> {
  const commits = await git.run(['rev-list', '--reverse', '--topo-order', tip.commit], { isLongRunning: true })
  const args = ['diff-tree', '--stdin', '-z', '-r', '-m', '--root', '--raw', '--no-renames', '--no-abbrev']
  const fields = await git.readRecords(args, { input: commits, isLongRunning: true })
  const changes: Change[] = []
  let commit = ''
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? ''
    if (field.startsWith(':')) {
      const [, , , id = '', status = ''] = field.split(' ')
      changes.push({ commit, status, id, path: fields[++index] ?? '' })
    } else commit = field
  }
  return changes
}
