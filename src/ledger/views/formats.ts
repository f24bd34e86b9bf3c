import { escapeMultilineText } from '../../util/escape.js'
import type { LedgerReport } from '../report.js'
import { renderCsv } from './csv.js'
import { renderMarkdown } from './markdown.js'
import { renderTable } from './table.js'

export const FORMATS = new Map<string, (report: LedgerReport) => string>([
  ['table', renderTable],
  ['markdown', renderMarkdown],
  // These are valid JSON escapes, so the parsed value is unchanged.
  ['json', (report) => `${escapeMultilineText(JSON.stringify(report, null, 2)).replaceAll('##[', '##\\u005b')}\n`],
  ['csv', renderCsv],
])
