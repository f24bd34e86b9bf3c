import { diff as diffSequences } from 'node:util'

const TOKEN = /\d+(?:\.\d+)*|[\p{L}\p{N}_]+|./gsu
/** Longer than any excerpt that a replay stores. It bounds the time spent on a forged receipt. */
const MAX_DIFF_LENGTH = 2000

function listTokens(lines: string[], sign: '-' | '+'): string[] {
  const text = lines.flatMap((line) => (line.startsWith(sign) ? line.slice(2) : [])).join('\n')
  return text.match(TOKEN) ?? []
}

/**
 * Returns a key that is equal for two excerpts if they replace the same tokens by the same tokens, in any context.
 * Returns null if `diff` is truncated, moves a line or changes no token, because the whole edit is then unknown.
 */
export function computeEditSignature(diff: string): string | null {
  const lines = diff.split('\n')
  if (diff.length > MAX_DIFF_LENGTH || lines.some((line) => line.endsWith('…'))) return null
  if (lines.some((line) => line.startsWith('-') && lines.includes(`+${line.slice(1)}`))) return null
  const [removed, added] = [listTokens(lines, '-'), listTokens(lines, '+')]
  if (removed.length + added.length === 0) return null
  const hunks: [operation: number, token: string][][] = [[]]
  for (const entry of diffSequences(removed, added)) {
    if (entry[0] === 0) hunks.push([])
    else hunks.at(-1)?.push(entry)
  }
  const replacements = new Set(hunks.flatMap((hunk) => (hunk.length > 0 ? JSON.stringify(hunk) : [])))
  return [...replacements].sort().join() || null
}
