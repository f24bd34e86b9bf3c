const MAX_DEPTH = 32

function isDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return limit === 0 || Object.values(value).some((item) => isDeeperThan(item, limit - 1))
}

/** `JSON.parse`, but it also throws on nesting that would overflow the stack of later steps. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text)
  if (isDeeperThan(value, MAX_DEPTH)) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`)
  return value
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
