import { SUITE_SEPARATOR, type FileEdit, type TestRef } from '../../model/test-changes.js'
import { truncate } from '../../util/format.js'
import { computeShortDigest } from '../../util/short-digest.js'
import { diffExcerpts, toFileEdit, type ChangedFile, type Excerpt } from '../changed-file.js'

const ENTRY = /^exports\[`((?:[^`\\]|\\.)*) \d+`\] = `[^`\\]*(?:\\[^][^`\\]*)*`;$/gm

/** Returns the test file whose jest or vitest snapshots are in `path`, or else `path`. */
export const getSnapshotOwner = (path: string): string => path.replace(/(?<=^|\/)__snapshots__\/([^/]+)\.snap$/, '$1')

/** Indexes the entries of the snapshot `text` by key. Returns null if a key is repeated. */
function indexEntriesByKey(text: string): Map<string, Excerpt> | null {
  let [line, offset] = [1, 0]
  const entries = Array.from(text.matchAll(ENTRY), ({ 0: entry, index }): [string, Excerpt] => {
    line += text.slice(offset, index).split('\n').length - 1
    offset = index
    const keyEnd = entry.indexOf('`] = `')
    return [entry.slice('exports[`'.length, keyEnd), { line, text: entry.slice(keyEnd + '`] = `'.length, -2) }]
  })
  const entriesByKey = new Map(entries)
  return entriesByKey.size === entries.length ? entriesByKey : null
}

/** Returns one edit for each changed snapshot entry of `file`, headed by its key. Any other change is one edit. */
export function listFileEdits(file: ChangedFile): FileEdit[] {
  const { path, before, after } = file
  if (!path.endsWith('.snap') || !before || !after) return [toFileEdit(file)]
  const [base, head] = [indexEntriesByKey(before), indexEntriesByKey(after)]
  const removeEntries = (text: string): string => text.replace(ENTRY, '').trim()
  if (!base || !head || removeEntries(before) !== removeEntries(after)) return [toFileEdit(file)]
  const edits = [...new Set([...head.keys(), ...base.keys()])].flatMap((key) => {
    const [baseEntry, headEntry] = [base.get(key), head.get(key)]
    if (baseEntry?.text === headEntry?.text) return []
    const edit = diffExcerpts(baseEntry ? [baseEntry] : [], headEntry ? [headEntry] : [], headEntry?.line ?? 1)
    const digest = computeShortDigest(key, baseEntry?.text, headEntry?.text)
    return [{ path, line: edit.line, diff: `@@ ${truncate(key.replace(/\s+/g, ' '), 160)}\n${edit.diff}`, digest }]
  })
  return edits.length > 0 ? edits : [toFileEdit(file)]
}

/** Whether the snapshot `file` keeps all of its entries, and gains only entries of `addedTests`. */
export function onlyAddsSnapshots({ before, after }: ChangedFile, addedTests: readonly TestRef[]): boolean {
  // A snapshot file is executed, so it must hold nothing but entries and comments.
  if (
    !after ||
    before === '' ||
    after
      .replace(ENTRY, '')
      .replace(/^\/\/.*/gm, '')
      .trim() !== ''
  )
    return false
  const indexEntries = (text: string): Map<string, string> =>
    new Map(Array.from(text.matchAll(ENTRY), ([entry, name = '']) => [entry, name]))
  const [base, head] = [indexEntries(before ?? ''), indexEntries(after)]
  // vitest joins suites and title with ` > `, and jest with a space.
  const names = new Set(addedTests.flatMap(({ name }) => [name, name.replaceAll(SUITE_SEPARATOR, ' ')]))
  return (
    base.keys().every((entry) => head.has(entry)) &&
    head.entries().every(([entry, name]) => base.has(entry) || names.has(name))
  )
}
