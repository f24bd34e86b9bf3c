import { setTimeout as sleep } from 'node:timers/promises'
import { InfrastructureError } from '../../model/fault.js'

const MAX_ATTEMPTS = 100
const MAX_FAILURES_PER_PARENT = 4
const MAX_WAIT_MS = 20_000

/**
 * Retries `write` with backoff after a concurrent update. `write` reports its parent commit to `setParent`. Servers
 * word a conflict in many ways, so it is detected by a changed parent; repeated failures on one parent are rethrown.
 */
export async function retryOnRace<T>(
  signal: AbortSignal,
  write: (setParent: (commit?: string) => void) => Promise<T>,
): Promise<T> {
  let parent: string | undefined
  let failureCount = 0
  const setParent = (commit?: string): void => {
    if (commit !== parent) failureCount = 0
    parent = commit
  }
  for (let attempt = 1; ; attempt++) {
    const started = performance.now()
    try {
      return await write(setParent)
    } catch (error) {
      if (
        !(error instanceof InfrastructureError) ||
        ++failureCount === MAX_FAILURES_PER_PARENT ||
        attempt === MAX_ATTEMPTS
      )
        throw error
    }
    // Writers conflict when their attempts overlap, so the backoff is a multiple of one attempt's duration.
    const maxDelayMs = Math.min(MAX_WAIT_MS, (performance.now() - started) * 2 ** attempt)
    await sleep(Math.random() * maxDelayMs, undefined, { signal })
  }
}
