import { copyFileSync, existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Git } from '../../git/git.js'
import { listIgnoredPaths } from '../ignored-paths.js'

/** Installers generate these from git tags, independently of the code. */
const VERSION_FILE = /^_*(scm_)?version_*\.py$/

/**
 * Copies the git-ignored version files that an editable install wrote into the checkout. Returns the paths of the other
 * ignored Python modules without copying them, since they may be built from different code.
 */
export async function copyVersionFiles(git: Git, checkoutRoot: string): Promise<string[]> {
  const modules = (await listIgnoredPaths(git, '--directory')).filter(
    (path) =>
      /\.(py|so|pyd)$/.test(path) &&
      existsSync(join(checkoutRoot, dirname(path))) &&
      !existsSync(join(checkoutRoot, path)),
  )
  const versions = modules.filter((path) => VERSION_FILE.test(basename(path)))
  for (const path of versions) copyFileSync(join(git.cwd, path), join(checkoutRoot, path))
  return modules.filter((path) => !versions.includes(path))
}

/** Returns the first of `modules` whose name occurs in `loadError`. */
export function findMissingModule(loadError: string, modules: readonly string[]): string | undefined {
  const words = loadError.split(/\W+/)
  return modules.find((path) => words.includes(basename(path).replace(/\..*/, '')))
}
