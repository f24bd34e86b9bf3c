import { quoteText } from '../util/format.js'
import type { TestCounts } from './test-facts.js'
import type { ProcessResult } from './trial.js'
import type { Location } from './verdict.js'

/** Formats how `run` ended, such as "exited 1" or "timed out". */
export function formatExitStatus(run: Pick<ProcessResult, 'exit_code' | 'signal' | 'timed_out'>): string {
  if (run.timed_out) return 'timed out'
  return run.exit_code === null ? `was killed by ${run.signal ?? 'a signal'}` : `exited ${run.exit_code}`
}

/** Formats `tests` as in "41 passed, 2 skipped". Returns null if no count is known. */
export function formatTestCounts(tests: TestCounts | null): string | null {
  if (!tests) return null
  const parts = Object.entries(tests).filter(([name, count]) => count || (name === 'passed' && count === 0))
  return parts.map(([name, count]) => `${count} ${name}`).join(', ') || null
}

/** Formats the first three `locations`, followed by the count of the rest. */
export function formatLocations(locations: readonly Location[]): string {
  const shown = locations.slice(0, 3).map(({ path, line, what }) => `${quoteText(`${path}:${line}`)} (${what})`)
  return shown.join('; ') + (locations.length > shown.length ? `; and ${locations.length - shown.length} more` : '')
}
