import { diffArrays } from 'diff'
import type { FileEdit } from '../model/test-changes.js'
import { computeEditDigest } from '../util/edit-digest.js'
import { truncate } from '../util/format.js'

const MAX_DIFF_LINES = 4
const MAX_LINE_LENGTH = 160
/** The number of characters that a truncated line shows around its first difference. */
const CONTEXT_LENGTH = 40
const MAX_EDIT_LENGTH = 100

/** A file that differs between two commits. A side is null if the file is absent, and '' if it was not read. */
export interface ChangedFile {
  path: string
  /** Its path at the base, if it was renamed. */
  from?: string
  before: string | null
  after: string | null
}

export interface Line {
  number: number
  text: string
}

/** Part of a file, and its first line number. */
export interface Excerpt {
  line: number
  text: string
}

/** Splits `text` into trimmed lines, numbered from `first`. */
export function splitLines(text: string | null, first = 1): Line[] {
  return (text ?? '').split('\n').map((line, index) => ({ number: first + index, text: line.trim() }))
}

/** Returns the non-empty `lines` minus `others`, as multisets of text, so a moved line does not count. */
export function subtractLines(lines: Line[], others: Line[]): Line[] {
  const counts = new Map<string, number>()
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1)
  return lines.filter(({ text }) => {
    const remaining = counts.get(text) ?? 0
    counts.set(text, remaining - 1)
    return remaining <= 0 && text !== ''
  })
}

export const getAddedLines = ({ before, after }: ChangedFile): Line[] =>
  subtractLines(splitLines(after), splitLines(before))
export const getRemovedLines = ({ before, after }: ChangedFile): Line[] =>
  subtractLines(splitLines(before), splitLines(after))

/** Returns "added", "changed" or "deleted". */
export const getChangeVerb = (existedBefore: boolean, existsAfter: boolean): string =>
  existedBefore ? (existsAfter ? 'changed' : 'deleted') : 'added'

/** Returns the removed and added non-empty lines. A moved line is in both, unless the edit exceeds `MAX_EDIT_LENGTH`. */
function diffLines(base: Line[], head: Line[]): [Line[], Line[]] {
  const [removed, added] = [subtractLines(base, head), subtractLines(head, base)]
  if (removed.length + added.length === 0) return [removed, added]
  const omitEmpty = (lines: Line[]): Line[] => lines.filter(({ text }) => text !== '')
  const options = { comparator: (a: Line, b: Line) => a.text === b.text, maxEditLength: MAX_EDIT_LENGTH }
  const changes = diffArrays(omitEmpty(base), omitEmpty(head), options)
  if (!changes) return [removed, added]
  return [
    changes.flatMap((change) => (change.removed ? change.value : [])),
    changes.flatMap((change) => (change.added ? change.value : [])),
  ]
}

/** Truncates `text`. Omits its start too if the first difference from `counterpart` would otherwise be cut off. */
function truncateLine(text: string, counterpart: string): string {
  if (Math.max(text.length, counterpart.length) <= MAX_LINE_LENGTH) return text
  let prefixLength = 0
  while (prefixLength < text.length && text[prefixLength] === counterpart[prefixLength]) prefixLength++
  if (prefixLength <= MAX_LINE_LENGTH - CONTEXT_LENGTH) return truncate(text, MAX_LINE_LENGTH)
  return truncate(`…${text.slice(prefixLength - CONTEXT_LENGTH).replace(/^[\udc00-\udfff]/, '')}`, MAX_LINE_LENGTH)
}

/** Formats a short diff. `line` is the first added line, else the first differing line, else `fallbackLine`. */
export function diffExcerpts(
  before: readonly Excerpt[],
  after: readonly Excerpt[],
  fallbackLine: number,
): { line: number; diff: string; digest: string } {
  const joinText = (side: readonly Excerpt[]): string => side.map(({ text }) => text).join('\n')
  const [base = [], head = []] = [before, after].map((side) => side.flatMap(({ text, line }) => splitLines(text, line)))
  let [removed, added] = diffLines(base, head)
  const first = head.findIndex(({ text }, index) => text !== base[index]?.text)
  // The lines may only have been reordered.
  if (removed.length + added.length === 0 && first >= 0)
    [removed, added] = [base.slice(first, first + 1), head.slice(first, first + 1)]
  const formatLines = (sign: string, lines: Line[], counterparts: Line[]): string[] => [
    ...lines
      .slice(0, MAX_DIFF_LINES)
      .map(({ text }, index) => `${sign} ${truncateLine(text, counterparts[index]?.text ?? '')}`),
    ...(lines.length > MAX_DIFF_LINES ? [`${sign} …`] : []),
  ]
  return {
    line: added[0]?.number ?? head[first]?.number ?? fallbackLine,
    diff: [...formatLines('-', removed, added), ...formatLines('+', added, removed)].join('\n'),
    digest: computeEditDigest(joinText(before), joinText(after)),
  }
}

/** Converts a changed file to a short diff and the line where it starts. A binary file counts as empty. */
export function toFileEdit({ path, before, after }: ChangedFile): FileEdit {
  const toExcerpts = (text: string | null): Excerpt[] =>
    text === null || text.includes('\0') ? [] : [{ line: 1, text }]
  return { path, ...diffExcerpts(toExcerpts(before), toExcerpts(after), 1) }
}

export interface Pairing<T> {
  pairs: [T, T][]
  removed: T[]
  added: T[]
}

/** Pairs items of `before` and `after` that have equal keys, in order. A null key never matches. */
export function pairByKey<T>(
  before: readonly T[],
  after: readonly T[],
  getKey: (item: T) => string | null,
): Pairing<T> {
  if (before.length === 0 || after.length === 0) return { pairs: [], removed: [...before], added: [...after] }
  const unmatched = Map.groupBy(after.toReversed(), getKey)
  unmatched.delete(null)
  const pairs: [T, T][] = []
  const removed = before.filter((item) => {
    const match = unmatched.get(getKey(item))?.pop()
    if (match !== undefined) pairs.push([item, match])
    return match === undefined
  })
  const matched = new Set(pairs.map(([, match]) => match))
  return { pairs, removed, added: after.filter((item) => !matched.has(item)) }
}

/** Applies `pairByKey` with each of `keys` in turn, to the items that the earlier keys left unpaired. */
export function pairByKeys<T>(
  before: readonly T[],
  after: readonly T[],
  keys: readonly ((item: T) => string | null)[],
): Pairing<T> {
  return keys.reduce<Pairing<T>>(
    ({ pairs, removed, added }, getKey) => {
      const step = pairByKey(removed, added, getKey)
      return { ...step, pairs: [...pairs, ...step.pairs] }
    },
    { pairs: [], removed: [...before], added: [...after] },
  )
}
