/** Invalid usage or input. It is printed without a stack trace, and no receipt is written. */
export class UsageError extends Error {
  override name = 'UsageError'
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a system error, such as `ENOENT`. */
export function getErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}
