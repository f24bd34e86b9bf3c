import { createReadStream, lstatSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import type { JunitResult } from '../runners/output/combine.js'
import { ReportAggregator, MAX_REPORT_BYTES } from '../runners/reports/report-aggregator.js'
import { getErrorMessage } from '../util/errors.js'
import { formatList, quoteText, formatBytes } from '../util/format.js'

const MAX_PROBLEMS = 10

interface ReportFile {
  size: number
  /** Inode, ctime and size, which change when the file is written. */
  fingerprint: string
}

function findReportFiles(cwd: string, globs: readonly string[]): Map<string, ReportFile> {
  const ignore = ['**/.git/**', ...(globs.some((glob) => glob.includes('node_modules')) ? [] : ['**/node_modules/**'])]
  const reports = new Map<string, ReportFile>()
  for (const path of globSync(globs, { cwd, dot: true, ignore, followSymbolicLinks: false }).toSorted()) {
    const stats = lstatSync(resolve(cwd, path), { bigint: true, throwIfNoEntry: false })
    if (stats?.isFile())
      reports.set(path, { size: Number(stats.size), fingerprint: `${stats.ino} ${stats.ctimeNs} ${stats.size}` })
  }
  return reports
}

/** Surefire writes a TestNG suite's results twice into one directory. */
const isDuplicateTestngReport = (path: string, paths: string[]): boolean =>
  basename(path) === 'testng-results.xml' &&
  paths.some((other) => dirname(other) === dirname(path) && basename(other).startsWith('TEST-'))

/** Records the existing files that match `globs`. Returns a function that parses the reports written since then. */
export function createReportReader(cwd: string, globs: readonly string[]): () => Promise<JunitResult> {
  const existing = findReportFiles(cwd, globs)
  return async () => {
    const written = [...findReportFiles(cwd, globs)].filter(
      ([path, { fingerprint }]) => existing.get(path)?.fingerprint !== fingerprint,
    )
    if (written.length === 0) {
      const stale =
        existing.size > 0 ? ` What was there before the run is ignored: ${formatList([...existing.keys()])}.` : ''
      return {
        results: null,
        paths: [],
        isComplete: false,
        problems: [`The run wrote no file that matches ${formatList(globs)}.${stale}`],
      }
    }
    const aggregator = new ReportAggregator()
    const problems: string[] = []
    const paths = written.map(([path]) => resolve(cwd, path))
    for (const [path, { size }] of written) {
      if (isDuplicateTestngReport(resolve(cwd, path), paths)) continue
      try {
        if (size > MAX_REPORT_BYTES) throw new Error(`it is over the limit of ${formatBytes(MAX_REPORT_BYTES)}`)
        await aggregator.addReport(createReadStream(resolve(cwd, path)))
      } catch (error) {
        problems.push(`${quoteText(path)} cannot be read as a test report: ${quoteText(getErrorMessage(error))}.`)
      }
    }
    return {
      results: aggregator.getResults(),
      isComplete: problems.length === 0,
      problems: problems.slice(0, MAX_PROBLEMS),
      paths,
    }
  }
}
