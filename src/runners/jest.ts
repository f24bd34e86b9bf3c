import { detectMode } from './command/options.js'
import { findSnapshotOwner } from './jest-snapshots.js'
import { nodeInjection } from './node-injection.js'
import { sumBeforeLabels, createZeroCounts, parseCounts } from './output/counts.js'
import type { Runner } from './runner.js'
import { listScriptFileNames } from './settings.js'

const OPTIONS = {
  other: '-v --showConfig --clearCache --init',
  lists: '--listTests',
  reporter: { options: '--reporters', readable: 'default summary' },
}
const FILE = /^(PASS|FAIL) +(?:\S+ +)??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/

export const jest: Runner = {
  name: 'jest',
  programs: ['jest'],
  settings: {
    files: ['jest.{config,conf,setup,workspace}.*', 'setupTests.*'],
    entryFiles: listScriptFileNames('jest.config'),
    manifestKey: 'jest',
  },
  summaryStream: 'stderr',
  advice: "Keep jest's default reporter and leave its output in view, or pass a JUnit report.",
  prefixes: ['PASS ', 'FAIL ', '● ', 'Test Suites: ', 'Tests: ', 'No tests found'],
  unparsedReportPrefixes: ['{"numFailedTest', 'Test results written'],
  variadicOptionPattern: /IgnorePatterns$|-ignore-patterns$/,
  classifyJunitCase: ({ outcome, classname }) =>
    outcome === 'failed' && classname === 'Test suite failed to run' ? 'load-error' : null,
  testVariables: ['JEST_WORKER_ID'],
  coverageThresholdKey: /\bcoverageThreshold\b/,
  getMode: ({ program, args }) => (program === 'jest' ? detectMode(args, OPTIONS) : null),
  adapter: { injection: nodeInjection, scope: 'file', canSkipTests: true, probeServer: 'isolated', findSnapshotOwner },
  createParser(log) {
    let file: string | undefined
    let failedSuites: number | null = null
    return (line) => {
      const { text, indent } = line
      if (/^● +process\.exit called with/.test(text)) log.startRun(line).isConfirmed = true
      else if (text === '● Test suite failed to run') {
        log.names.errors.add(`${file ?? 'A test suite'} failed to run`)
        log.names.files.delete(file ?? '')
      } else if (text.startsWith('● ')) {
        if (indent !== 2 || text === '● Console') return
        log.names.failing.add(text.slice(2))
        log.recordFailureHeading(text.slice(2), line, 1)
      } else if (indent > 1) return
      else if (/^Test Suites: .*\d total$/.test(text)) failedSuites = sumBeforeLabels(text, 'failed')
      else if (/^Tests: .*\d total$/.test(text) && failedSuites !== null) {
        const counts = parseCounts(text, 'skipped', 'todo')
        // Jest survives a worker's exit, and reports it as a failed suite.
        if (log.currentRun && failedSuites > 0) log.discardRun(log.currentRun)
        log.recordSummary(line, counts, { isConfirmed: true, errorCount: Math.max(0, failedSuites - counts.failed) })
        failedSuites = null
      } else if (/^No tests found(, exiting with code \d| related to files changed.*)$/.test(text)) {
        log.recordSummary(line, createZeroCounts(), { isConfirmed: true })
      } else if (FILE.test(text)) {
        file = FILE.exec(text)?.[2]
        log.names.files.add(file)
      }
    }
  },
}
