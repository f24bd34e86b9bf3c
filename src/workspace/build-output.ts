import { constants, cpSync, existsSync, lstatSync, readdirSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import type { Git } from '../git/git.js'
import { getLanguage } from '../languages/index.js'
import { listIgnoredPaths } from './ignored-paths.js'

const MAX_COPIED_BYTES = 512 * 1024 * 1024

/** Dependencies, and what test runs and tools leave behind. */
const NON_BUILD_PATH =
  /(^|\/)(node_modules|\.?venv|vendor|__pycache__|coverage|htmlcov|playwright-report|\.nyc_output|\.\w+_cache|[^/]*\.egg-info)(\/|$)|^\.coverage$/
/** Hidden files are settings, secrets and caches. These hidden directories have generated code. */
const HIDDEN_PATH = /(^|\/)\.(?!(nuxt|svelte-kit|astro|react-router|generated)(\/|$))/

const BUILD_DIRECTORY = /\/(dist|build|out|lib|gen|generated)\/?$/

/** Whether the uncommitted `path` may have been built from the project's code. */
export const mayBeBuildOutput = (path: string): boolean => !NON_BUILD_PATH.test(path)

/** Whether `path`, or anything below it, satisfies `predicate`. */
function hasEntry(path: string, predicate: (stats: Stats, path: string) => boolean): boolean {
  const stats = lstatSync(path)
  if (predicate(stats, path)) return true
  return stats.isDirectory() && readdirSync(path).some((name) => hasEntry(join(path, name), predicate))
}

const hasChangedSince = (path: string, timeMs: number): boolean => hasEntry(path, ({ ctimeMs }) => ctimeMs >= timeMs)

/** Tells a build from the logs and databases that tests leave behind. */
const isBuilt = (stats: Stats, path: string): boolean =>
  stats.isFile() ? (stats.mode & constants.S_IXUSR) !== 0 || Boolean(getLanguage(path)) : BUILD_DIRECTORY.test(path)

/** Lists the ignored build output of the work tree at `git.cwd` that `checkoutRoot` lacks. */
async function listMissingOutput(git: Git, checkoutRoot: string): Promise<string[]> {
  return (await listIgnoredPaths(git, '--directory')).filter(
    (path) => mayBeBuildOutput(path) && !HIDDEN_PATH.test(path) && !existsSync(join(checkoutRoot, path)),
  )
}

/** Finds a build in the work tree at `git.cwd` that changed at or after `timeMs`, and that `checkoutRoot` lacks. */
export async function findRebuiltOutput(git: Git, checkoutRoot: string, timeMs: number): Promise<string | undefined> {
  return (await listMissingOutput(git, checkoutRoot)).find(
    (path) => hasChangedSince(join(git.cwd, path), timeMs) && hasEntry(join(git.cwd, path), isBuilt),
  )
}

/**
 * Copies the ignored build output of the work tree at `git.cwd` into `checkoutRoot`, up to `MAX_COPIED_BYTES`. Omits
 * each ignored path that changed at or after `maxChangeTimeMs`. Returns whether it copied anything.
 */
export async function copyBuildOutput(git: Git, checkoutRoot: string, maxChangeTimeMs?: number): Promise<boolean> {
  let remainingBytes = MAX_COPIED_BYTES
  let hasCopied = false
  const shouldCopy = (source: string): boolean => {
    const stats = lstatSync(source)
    // A symbolic link could lead a test's write back into the work tree.
    return stats.isDirectory()
      ? !existsSync(join(source, '.git'))
      : stats.isFile() && (remainingBytes -= stats.size) >= 0
  }
  for (const path of await listMissingOutput(git, checkoutRoot)) {
    const [source, target] = [join(git.cwd, path), join(checkoutRoot, path)]
    if (remainingBytes < 0) break
    if (maxChangeTimeMs !== undefined && hasChangedSince(source, maxChangeTimeMs)) continue
    cpSync(source, target, { recursive: true, filter: shouldCopy, mode: constants.COPYFILE_FICLONE })
    hasCopied = true
  }
  return hasCopied
}
