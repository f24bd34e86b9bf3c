import { matchesPattern } from '../shell/pattern.js'

/** Whether `command` matches one of `patterns`. Returns false if `patterns` is null. */
export function isCommandListed(command: string, patterns: readonly string[] | null): boolean {
  return patterns?.some((pattern) => matchesPattern(pattern, command)) ?? false
}
