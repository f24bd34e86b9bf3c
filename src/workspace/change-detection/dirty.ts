import type { Git } from '../../git/git.js'
import { isAsCommitted, type Snapshot } from './snapshot.js'
import { isRegularFileMode, encodePaths, bindRepository, type TrackedTree, type TrackedFile } from './tracked.js'

/** Returns the `files` that equal their blobs after line ending conversion and clean filters, as in `git add`. */
async function findEqualAfterFilters(git: Git, tracked: TrackedTree, files: TrackedFile[]): Promise<Set<TrackedFile>> {
  const equal = new Set<TrackedFile>()
  for (const prefix of tracked.repositories) {
    const repositoryFiles = files.filter(
      ({ path }) => tracked.repositories.findLast((inner) => path.startsWith(inner)) === prefix,
    )
    if (repositoryFiles.length === 0) continue
    const input = encodePaths(repositoryFiles.map(({ path }) => path.slice(prefix.length)))
    const ids = await bindRepository(git, prefix).readLines(['hash-object', '--stdin-paths'], { input })
    for (const file of repositoryFiles.filter(({ id }, index) => id === ids[index])) equal.add(file)
  }
  return equal
}

/** Honours `core.fileMode` and `core.symlinks`, for file systems without execute bits or symlinks. */
async function createModeComparator(git: Git): Promise<(committed: string, actual: string) => boolean> {
  const isDisabled = async (key: string): Promise<boolean> =>
    (await git.tryReadText(['config', '--bool', key])) === 'false'
  const [noExecuteBit, noLinks] = await Promise.all([isDisabled('core.fileMode'), isDisabled('core.symlinks')])
  return (committed, actual) =>
    committed === actual || (isRegularFileMode(actual) && (isRegularFileMode(committed) ? noExecuteBit : noLinks))
}

/** Lists the files of `snapshot` whose content or mode differs from the commit. */
export async function listDirtyPaths(git: Git, tracked: TrackedTree, snapshot: Snapshot): Promise<string[]> {
  const candidates = snapshot.filter((state) => !isAsCommitted(git.cwd, state))
  if (candidates.length === 0) return []
  const isSameMode = await createModeComparator(bindRepository(git))
  const filterable = candidates.filter(({ file, id, stat }) => id !== file.id && isRegularFileMode(stat.mode))
  const equal = await findEqualAfterFilters(
    git,
    tracked,
    filterable.map(({ file }) => file),
  )
  const dirty = candidates.filter(
    ({ file, id, stat }) => !isSameMode(file.mode, stat.mode) || (id !== file.id && !equal.has(file)),
  )
  return dirty.map(({ file }) => file.path)
}

/** Lists the files that a sparse checkout excludes. */
export async function listSparseExcludedPaths(git: Git): Promise<Set<string>> {
  const repository = bindRepository(git)
  if ((await repository.tryReadText(['config', '--bool', 'core.sparseCheckout'])) !== 'true') return new Set()
  const records = await repository.readRecords(['ls-files', '-t', '-z'])
  return new Set(records.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)))
}

/** Lists the files that are in the index but not in HEAD. */
export function listStagedAdditions(git: Git): Promise<string[]> {
  return bindRepository(git).readRecords([
    'diff-index',
    '--cached',
    '-z',
    '--name-only',
    '--diff-filter=A',
    'HEAD',
    '--',
  ])
}
