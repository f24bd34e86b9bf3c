import { diff } from 'node:util'
import { computeShortDigest } from './short-digest.js'

/** `util.diff` needs memory quadratic in the number of lines. */
const MAX_DIFFED_LINES = 2000
const CONTEXT_LINES = 3

/**
 * Hashes the lines that differ between the texts `before` and `after`, each with its preceding context, as
 * `git patch-id` does. A change elsewhere in both texts, which a rebase brings, keeps the digest.
 */
export function computeEditDigest(before: string, after: string): string {
  const [base, head] = [before.split('\n'), after.split('\n')]
  let start = 0
  while (start < base.length && base[start] === head[start]) start += 1
  while (Math.min(base.length, head.length) > start && base.at(-1) === head.at(-1)) {
    base.pop()
    head.pop()
  }
  const contextStart = Math.max(0, start - CONTEXT_LINES)
  const [removed, added] = [base.slice(contextStart), head.slice(contextStart)]
  if (removed.length + added.length > MAX_DIFFED_LINES) return computeShortDigest(removed, added)
  const operations = diff(removed, added)
  const isNearChange = (_: unknown, index: number): boolean =>
    operations.slice(index, index + CONTEXT_LINES + 1).some(([operation]) => operation !== 0)
  return computeShortDigest(operations.filter(isNearChange))
}
