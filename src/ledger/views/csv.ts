import { stringify } from 'csv-stringify/sync'
import { escapeControlCharacters } from '../../util/escape.js'
import type { LedgerReport } from '../report.js'

const COLUMNS: (keyof LedgerReport['claimants'][number])[] = [
  'claimant',
  'attempts',
  'claims',
  'reproduced',
  'refuted',
  'not_decided',
  'reproduced_percent',
  'tickets',
  'first_time',
  'first_time_percent',
  'needed_look',
  'unaccepted',
]

/** A spreadsheet would convert the login `007` to 7, `true` to a boolean and `mar-1` to a date. */
const LOOKS_NUMERIC =
  /^(\d[\d.,:/e%-]*|true|false|(\d+[- ]?)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d+)$/i

function escapeCell(login: string): string {
  const line = escapeControlCharacters(login).trim()
  return LOOKS_NUMERIC.test(line) ? `'${line}` : line
}

/** Renders one row per claimant. Quotes `;` and tabs, which some spreadsheets treat as cell separators. */
export function renderCsv({ claimants }: LedgerReport): string {
  const formatNumber = (value: number, { column }: { column?: string | number }): string =>
    String(column).endsWith('_percent') ? value.toFixed(1) : String(value)
  const cast = { string: escapeCell, number: formatNumber }
  return stringify(claimants, { header: true, columns: COLUMNS, escape_formulas: true, quoted_match: /[;\t:]/, cast })
}
