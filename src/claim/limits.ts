import { UsageError } from '../util/errors.js'

export const MAX_CLAIM_BYTES = 1024 * 1024
export const MAX_CLAIMS_TO_RUN = 50
/** Parse time depends on the number of lines and list markers, not only on size. */
const MAX_LINES = 20_000
const MAX_NESTING = 40
/** Indentation nests a list too. */
const MAX_INDENT = 4 * MAX_NESTING
const MAX_BACKTICK_LENGTHS = 16
const [LARGE_TEXT, MAX_BACKTICK_LENGTHS_IF_LARGE] = [256 * 1024, 4]
const MAX_BACKTICK_RUNS = 40_000

const THEMATIC_BREAK = /^(?:[\s*]*|[\s-]*)$/

/** Throws a `UsageError` that names `origin` if `text` has enough lines, nesting or backticks to stall a parser. */
export function checkComplexityLimits(text: string, origin: string): void {
  const lines = text.trimEnd().split('\n', MAX_LINES + 1)
  const prefixes = lines.map((line) => /^(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?:[ \t]|$))){1,99}/.exec(line)?.[0] ?? '')
  const depths = prefixes.map((prefix) => prefix.match(/[>*+.)-]/g)?.length ?? 0)
  const deepLineIndex = prefixes.findIndex(
    (prefix, index) =>
      prefix.replaceAll('\t', '    ').length > MAX_INDENT ||
      ((depths[index] ?? 0) > MAX_NESTING && !THEMATIC_BREAK.test(lines[index] ?? '')),
  )
  if (deepLineIndex >= 0)
    throw new UsageError(
      `${origin}, line ${deepLineIndex + 1}: it is nested over ${MAX_NESTING} levels deep. Flatten it.`,
    )
  const runs = text.match(/`+/g) ?? []
  if (runs.length > MAX_BACKTICK_RUNS) {
    throw new UsageError(`${origin} is over the limit of ${MAX_BACKTICK_RUNS} backtick runs. Keep only the claim.`)
  }
  // Each length of backtick run costs the parser a search for its match.
  const lengths = text.length > LARGE_TEXT ? MAX_BACKTICK_LENGTHS_IF_LARGE : MAX_BACKTICK_LENGTHS
  if (new Set(runs).size > lengths) {
    throw new UsageError(`${origin} has backtick runs of over ${lengths} different lengths. Keep only the claim.`)
  }
  if (depths.reduce((sum, depth) => sum + Math.max(1, depth), 0) > MAX_LINES) {
    throw new UsageError(`${origin} is over the limit of ${MAX_LINES} lines. Split it, or keep only the claim.`)
  }
}
