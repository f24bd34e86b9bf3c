import { diffArrays } from 'diff'
import { getAddedLines, splitLines, getRemovedLines, type ChangedFile, type Line } from './changed-file.js'

/** Diffing is quadratic in the edit count. Above this limit, lines are compared by text only. */
const MAX_EDITS = 1000

export interface ChangedLines {
  added: Line[]
  /** `number` is that of the following line in the new version. */
  removed: Line[]
}

/** Returns the added and removed lines of `file`, excluding lines that were only moved or indented. */
export function getChangedLines(file: ChangedFile): ChangedLines {
  const [added, removed] = [getAddedLines(file), getRemovedLines(file)]
  const [base = [], head = []] = [file.before, file.after].map((side) => splitLines(side).map(({ text }) => text))
  const hunks = file.before === null ? undefined : diffArrays(base, head, { maxEditLength: MAX_EDITS })
  if (!hunks) return { added, removed: [] }
  const [addedTexts, removedTexts] = [new Set(added.map(({ text }) => text)), new Set(removed.map(({ text }) => text))]
  const lines: ChangedLines = { added: [], removed: [] }
  let number = 1
  for (const hunk of hunks) {
    for (const text of hunk.value) {
      if (hunk.added && addedTexts.has(text)) lines.added.push({ number, text })
      if (hunk.removed && removedTexts.has(text)) lines.removed.push({ number, text })
      if (!hunk.removed) number++
    }
  }
  return lines
}
