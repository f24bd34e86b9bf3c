import { posix } from 'node:path'
import { getAddedLines, type ChangedFile } from '../changed-file.js'
import { createLiteral, type Literal } from './literals.js'
import type { LiteralMatch } from './matches.js'

/** A longer table is not reported anyway, unless tests use more than half of its rows. */
const MAX_TABLE_LENGTH = 20_000
/** A quoted or a bare scalar of JSON, YAML or CSV, and the colon that makes it a key. */
const CELL =
  /(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|((?:[^\s,;:=|"'{}[\]#]|:(?=\S))(?:[^\t\n,;:=|"{}[\]]|:(?=\S))*))(\s*:)?/g
const FIELD_NAME = /^(in|out|input|output|args?|expected|want|result|answer|key|value)s?$/i
const CONSTANT = /^(true|false|null)$/i

interface Cell {
  line: number
  value: Literal
}

/** Whether `source` names the file `path`, or imports it without its extension. */
function isReferenced(path: string, { after }: ChangedFile): boolean {
  const { base, name } = posix.parse(path)
  return [base, `/${name}'`, `/${name}"`].some((text) => after?.includes(text))
}

/** Selects the `files` that are small enough to be a table of answers, and that one of `sources` reads. */
export const selectSourceData = (files: readonly ChangedFile[], sources: readonly ChangedFile[]): ChangedFile[] =>
  files.filter(
    ({ path, after }) =>
      after && after.length <= MAX_TABLE_LENGTH && sources.some((source) => isReferenced(path, source)),
  )

/** Lists the scalars of `text` in order, without the names of fields. */
export function listCells(text: string): Cell[] {
  const cells = text.split('\n').flatMap((line, index) =>
    [...line.replace(/^\s*(#.*|- )/, '').matchAll(CELL)].map(([, double, single, bare = '', colon]) => ({
      line: index + 1,
      text: double ?? single ?? bare.trim(),
      isKey: colon !== undefined,
    })),
  )
  const keys = Map.groupBy(cells, ({ text: key, isKey }) => isKey && key)
  return cells
    .filter(({ text: name, isKey }) => !FIELD_NAME.test(name) && !(isKey && keys.get(name)?.length !== 1))
    .map(({ line, text: value }) => ({
      line,
      value: createLiteral(/^-?\d+(\.\d+)?$/.test(value) ? 'number' : 'text', value, 0),
    }))
}

/** Reads the data `file` as a lookup table, in which each new scalar may be a key whose result is the next one. */
export function findDataMatches(file: ChangedFile): LiteralMatch[] {
  const cells = listCells(file.after ?? '')
  const addedLines = new Set(getAddedLines(file).map(({ number }) => number))
  // One row may be a header.
  const table = { id: 0, rowCount: Math.floor((cells.length - 1) / 2), isSwitch: false }
  return cells.flatMap(({ line, value }, index) => {
    const result = cells[index + 1]?.value
    if (!result || !addedLines.has(line) || CONSTANT.test(value.text)) return []
    const resultValues = CONSTANT.test(result.text) ? [] : [result]
    const traits = { isLoose: false, isConventional: false, returns: false, functionName: '', isData: true }
    return { line, alternatives: [[value]], resultValues, table, ...traits }
  })
}
