import { splitLines, type ChangedFile } from '../changed-file.js'
import { getChangedLines } from '../changed-lines.js'

const removeQuotes = (text: string): string => text.replace(/['"]/g, '')

/** Whether `line` contains `command`, a parsed value, which no longer has the quotes of its source. */
export const containsCommand = (line: string, command: string): boolean =>
  removeQuotes(line).includes(removeQuotes(command))

/**
 * Returns the line of the claimed version of `file` for a change to a parsed value. It is the changed line containing
 * `needle` that is nearest to the value's `keys`, which are searched in order.
 */
export function locateChange(file: ChangedFile, keys: readonly string[], needle: string): number {
  const lines = splitLines(file.after)
  let start = 1
  for (const key of keys)
    start = lines.find(({ number, text }) => number >= start && text.includes(key))?.number ?? start
  const { added, removed } = getChangedLines(file)
  const [nearest] = [...added, ...removed]
    .filter(({ text }) => containsCommand(text, needle))
    .toSorted((a, b) => Math.abs(a.number - start) - Math.abs(b.number - start))
  return Math.min(nearest?.number ?? start, lines.findLast(({ text }) => text !== '')?.number ?? 1)
}
