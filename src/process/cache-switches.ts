import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getCacheDisablingEnv } from '../runners/output/caches.js'
import { getConfigDirectory } from './config-directory.js'
import type { Variables } from './variables.js'

/** A variable is set only if the commit contains one of these files. */
const TOOL_FILES: Record<string, string[]> = {
  TURBO_FORCE: ['turbo.json', 'turbo.jsonc'],
  NX_SKIP_NX_CACHE: ['nx.json', 'lerna.json'],
  GOFLAGS: ['go.mod'],
  GRADLE_OPTS: ['build.gradle', 'build.gradle.kts'],
}

/** Returns the content of the file that `go env -w` writes. */
function readGoEnvFile(env: Variables): string {
  const path = env['GOENV'] || join(getConfigDirectory(env), 'go/env')
  return existsSync(path) ? readFileSync(path, 'utf8') : ''
}

/**
 * Returns the environment variables that stop the project's build tools from reusing cached test results. `hasFile`
 * tells whether the project has a file with one of the given names.
 */
export function selectCacheSwitches(hasFile: (names: string[]) => boolean, env: Variables): Variables {
  const all = Object.entries(getCacheDisablingEnv(env, readGoEnvFile(env)))
  return Object.fromEntries(all.filter(([name]) => hasFile(TOOL_FILES[name] ?? [])))
}

/** Returns `env` with task caches off. A task that ran only some of its tests must not be stored as a pass. */
export function disableCacheWrites(env: Variables, tempDirectory: string): Variables {
  // With TURBO_FORCE, turbo writes its cache whatever TURBO_CACHE says.
  const { TURBO_FORCE: isForced, ...rest } = env
  const turbo = isForced ? { TURBO_CACHE: 'local:,remote:', TURBO_CACHE_DIR: join(tempDirectory, 'turbo') } : undefined
  return { ...rest, ...turbo, WIREIT_CACHE: 'none' }
}
