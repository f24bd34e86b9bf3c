import { execFileSync, spawnSync } from 'node:child_process'
import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Git } from '../../src/git/git.js'
import { DependencyCopier } from '../../src/workspace/installed/copier.js'
import { MirrorCache } from '../../src/workspace/installed/mirror-cache.js'
import { listDirectories } from '../../src/workspace/installed/paths.js'
import { createIsolatedEnv, makeTempDir } from './repo.js'

export const createGit = (cwd, env = createIsolatedEnv()) => new Git({ cwd, env, signal: new AbortController().signal })

export const runBash = (cwd, script, env = createIsolatedEnv()) =>
  execFileSync('bash', ['--norc', '-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()

export const canRunScript = (script) => spawnSync('bash', ['--norc', '-c', script]).status === 0

/** Clones the repository's HEAD, and returns the options for `linkDependencies` and `redirectToCheckout`. */
export function createRedirectOptions(repo, variables = {}, cacheParent = makeTempDir()) {
  const tempDirectory = makeTempDir()
  const checkoutRoot = join(tempDirectory, 'checkout')
  repo.git('clone', '--quiet', '--no-hardlinks', '.', checkoutRoot)
  return {
    sourceRoot: repo.dir,
    checkoutRoot,
    tempDirectory,
    env: createIsolatedEnv(variables),
    git: createGit(checkoutRoot),
    directories: listDirectories(checkoutRoot),
    copier: new DependencyCopier({
      tempDirectory,
      cache: new MirrorCache(cacheParent, tempDirectory),
      shouldCopyEnvFiles: true,
    }),
  }
}

/** Lists every path under `directory` with its ctime, without following symlinks. */
export function listChangeTimes(directory) {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name)
    return [`${path} ${lstatSync(path).ctimeMs}`, ...(entry.isDirectory() ? listChangeTimes(path) : [])]
  })
}
