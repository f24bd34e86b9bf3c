import { RUNNERS } from '../index.js'
import type { Environment } from '../runner.js'

/**
 * Returns the variables to add to `env` to disable the result caches of turbo, nx and the runners.
 * @param savedGoEnv Content of the file that `go env -w` writes. Its flags are kept, since GOFLAGS overrides them.
 */
export function getCacheDisablingEnv(env: Environment, savedGoEnv = ''): Record<string, string> {
  return Object.fromEntries([
    ...['TURBO_FORCE', 'NX_SKIP_NX_CACHE']
      .filter((name) => env[name] !== 'true')
      .map((name) => [name, 'true'] as const),
    ...RUNNERS.flatMap(({ cache }) => Object.entries(cache?.getDisablingEnv?.(env, savedGoEnv) ?? {})),
  ])
}
