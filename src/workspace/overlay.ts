import type { Git } from '../git/git.js'

export interface OverlayFile {
  path: string
  /** The path as latin1, as from `Git.readRecords`. */
  raw: string
  /** Null deletes the file. */
  blob: { mode: string; id: string } | { content: string } | null
}

/**
 * Gives a checkout the files of `commit`, with `files` written or deleted, and returns the id of that tree.
 * Git writes them, so no symlink can redirect a write outside the checkout.
 */
export async function applyOverlay(git: Git, commit: string, files: readonly OverlayFile[]): Promise<string> {
  const entries: string[] = []
  for (const { raw, blob } of files) {
    const stored =
      blob && 'content' in blob
        ? {
            mode: '100644',
            id: await git.readText(['hash-object', '-w', '--stdin'], { input: Buffer.from(blob.content) }),
          }
        : (blob ?? { mode: '0', id: '0'.repeat(commit.length) })
    entries.push(`${stored.mode} ${stored.id}\t${raw}\0`)
  }
  const tempIndexGit = git.with({ env: { GIT_INDEX_FILE: '.git/overlay-index' } })
  await tempIndexGit.run(['read-tree', commit])
  await tempIndexGit.run(['update-index', '-z', '--index-info'], { input: Buffer.from(entries.join(''), 'latin1') })
  const tree = await tempIndexGit.readText(['write-tree'])
  await git.run(['read-tree', '-u', '--reset', tree], { isLongRunning: true })
  return tree
}
