import { readFileSync } from 'node:fs'
import { OutputReader } from '../../src/runners/output/output-reader.js'

export const readJsonLines = (url) =>
  readFileSync(url, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export function parseOutput({ command, stdout = '', stderr = '', exit = 0 }, order = ['stdout', 'stderr']) {
  const reader = new OutputReader(command)
  for (const stream of order) reader.write(stream, Buffer.from({ stdout, stderr }[stream]))
  return reader.finish(exit)
}

/** A reading in brief: `PASSED FAILED SKIPPED`, `?` or `cut`, then `errors` and `cached` if there are any. */
export function summarizeResults({ counts, unfinished, errors, cached }, exit = 0) {
  if (exit === 0 && unfinished.length > 0) return 'cut'
  const numbers = counts ? [counts.passed, counts.failed, counts.skipped].map((count) => count ?? '?').join(' ') : '?'
  return `${numbers}${errors.length > 0 ? ' errors' : ''}${cached ? ' cached' : ''}`
}

export const isHeld = ({ counts, unfinished, errors, cached }, exit) =>
  exit !== 0 ||
  cached?.others_ran === false ||
  errors.length + unfinished.length > 0 ||
  counts?.failed > 0 ||
  (counts?.passed === 0 && counts.failed === 0)
