import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Tree } from '../../model/trial.js'
import { computeSha256 } from '../../receipt/digest.js'
import type { Git } from '../../git/git.js'
import { quoteGitPath, bindRepository } from './tracked.js'

const MAX_LINES = 200

/** Formats up to `MAX_LINES` paths like `git status --porcelain`. `missing` is the deleted subset of `changed`. */
export function formatStatus(
  changed: readonly string[],
  untracked: readonly string[],
  missing: readonly string[],
): string {
  const deleted = new Set(missing)
  const lines = [
    ...changed.toSorted().map((path) => ` ${deleted.has(path) ? 'D' : 'M'} ${quoteGitPath(path)}\n`),
    ...untracked.map((path) => `?? ${quoteGitPath(path)}\n`),
  ]
  const rest = lines.length > MAX_LINES ? `... ${lines.length - MAX_LINES} more\n` : ''
  return lines.slice(0, MAX_LINES).join('') + rest
}

type Diff = Pick<Tree, 'diff_stat' | 'diff_sha256'>

export const NO_DIFF: Diff = { diff_stat: '', diff_sha256: computeSha256('') }

/** Diffs the work tree against `sha` with a temporary index, so that assume-unchanged flags cannot hide an edit. */
export async function diffWorkTree(baseGit: Git, sha: string, tempDirectory: string): Promise<Diff> {
  const git = bindRepository(baseGit)
    .with({ env: { GIT_INDEX_FILE: join(tempDirectory, 'diff-index') } })
    .withConfig([
      ['core.fileMode', String(process.platform !== 'win32')],
      ['core.ignoreStat', 'false'],
      ['core.sparseCheckout', 'false'],
    ])
  await git.run(['read-tree', sha])
  await git.tryRun(['update-index', '-q', '--refresh'], { isLongRunning: true })
  const hash = createHash('sha256')
  await git.run(['diff-files', '--patch', '--binary'], { isLongRunning: true, onOutput: (chunk) => hash.update(chunk) })
  const stat = await git.readText(['diff-files', '--stat=100', `--stat-count=${MAX_LINES}`], { isLongRunning: true })
  return { diff_stat: stat, diff_sha256: hash.digest('hex') }
}
