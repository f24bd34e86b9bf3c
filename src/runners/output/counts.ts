import type { Counts } from './parsed-results.js'

export interface KnownCounts {
  passed: number
  failed: number
  skipped: number
}

export const createZeroCounts = (): KnownCounts => ({ passed: 0, failed: 0, skipped: 0 })

export const UNKNOWN_COUNTS: Counts = { passed: null, failed: null, skipped: null }

export const countTests = ({ passed, failed, skipped }: KnownCounts): number => passed + failed + skipped

/** Sums the numbers that precede any of `labels` in `text`, as in `1 failed, 2 passed`. */
export function sumBeforeLabels(text: string, ...labels: string[]): number {
  let sum = 0
  for (const [, count, label = ''] of text.matchAll(/\b(\d{1,9}) ([a-z]+)/g)) {
    if (labels.includes(label)) sum += Number(count)
  }
  return sum
}

/** Sums the numbers that follow any of `labels` in `text`, as in `Failed: 1, Passed: 2`. */
export function sumAfterLabels(text: string, ...labels: string[]): number {
  const pairs = [...text.matchAll(/\b([A-Za-z]+): +(\d{1,9})/g)]
  return pairs.reduce((sum, [, label = '', count]) => sum + (labels.includes(label) ? Number(count) : 0), 0)
}

/** Parses a list such as `1 failed, 2 passed, 3 todo`. */
export function parseCounts(text: string, ...skippedLabels: string[]): KnownCounts {
  return {
    passed: sumBeforeLabels(text, 'passed'),
    failed: sumBeforeLabels(text, 'failed'),
    skipped: sumBeforeLabels(text, ...skippedLabels),
  }
}

/** Sums `parts`. A null count makes its sum null, but known failures are kept. Null if no pass or failure count is known. */
export function sumCounts(parts: Counts[]): Counts | null {
  const sumKnown = (key: keyof Counts): number => parts.reduce((sum, part) => sum + (part[key] ?? 0), 0)
  const sumExact = (key: keyof Counts): number | null =>
    parts.some((part) => part[key] === null) ? null : sumKnown(key)
  const counts = {
    passed: sumExact('passed'),
    failed: sumKnown('failed') || sumExact('failed'),
    skipped: sumExact('skipped'),
  }
  return parts.length === 0 || (counts.passed === null && !counts.failed) ? null : counts
}
