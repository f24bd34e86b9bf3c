const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }
const MAX_MS = 24 * 3_600_000

export const DURATION_HINT = 'must be a time with its unit, such as 90s, 30m or 1h30m, of 24h at most'

/** Parses a duration such as `1h30m` into milliseconds. Null if it is invalid, over 24h or has no unit. */
export function parseDuration(text: string): number | null {
  const compact = text.replace(/\s/g, '').toLowerCase()
  if (compact.length > 40 || !/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(compact)) return null
  let total = 0
  for (const [, amount, unit = ''] of compact.matchAll(/([\d.]+)(ms|s|m|h)/g)) {
    total += Number(amount) * (UNIT_MS[unit] ?? 0)
  }
  return total >= 1 && total <= MAX_MS ? Math.round(total) : null
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${ms} ms`
  const seconds = Math.round(ms / 1000)
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}
