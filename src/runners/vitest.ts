import { detectMode } from './command/options.js'
import { findSnapshotOwner } from './jest-snapshots.js'
import { nodeInjection } from './node-injection.js'
import { sumBeforeLabels, createZeroCounts, parseCounts } from './output/counts.js'
import { SCRIPT_PATH, type Runner, type RunLog } from './runner.js'
import { listScriptFileNames } from './settings.js'

const OPTIONS = {
  other: '-v --clearCache',
  reporter: { options: '--reporter', readable: 'default verbose dot basic tree' },
}
const FILE = /^([✓❯↓×]) +(?:\S+ +)??(\S+\.[cm]?[jt]sx?) (?:\((\d+) tests?([^)]*)\)|> )/

function parseFileLine(log: RunLog, text: string): void {
  const [, symbol, file, total, rest = ''] = FILE.exec(text) ?? []
  if (!file) return
  log.confirmRun()
  log.names.addFile(file, total ? Number(total) > sumBeforeLabels(rest, 'skipped', 'todo') : symbol !== '↓')
}

export const vitest: Runner = {
  name: 'vitest',
  programs: ['vitest'],
  settings: { files: ['vitest.{config,conf,setup,workspace}.*'], entryFiles: listScriptFileNames('vitest.config') },
  advice: "Keep vitest's default reporter and leave its output in view, or pass a JUnit report.",
  prefixes: ['RUN ', '✓ ', '❯ ', '↓ ', '× ', 'FAIL ', 'Test Files ', 'Tests ', 'Errors ', 'No test files found, '],
  unparsedReportPrefixes: ['JUNIT report written', 'JSON report written', '{"numTotalTest'],
  loadErrorPattern: /Failed to (load url|resolve import)/,
  classifyJunitCase: ({ outcome, name = '', classname }) =>
    outcome === 'failed' && classname === name && SCRIPT_PATH.test(name) ? 'load-error' : null,
  testVariables: ['VITEST', 'VITEST_WORKER_ID', 'VITEST_POOL_ID'],
  coverageThresholdKey: /\bcoverage\.(thresholds\.(?!autoUpdate)|(lines|functions|branches|statements)$)/,
  getMode({ program, args }) {
    if (program !== 'vitest') return null
    if (args[0] === 'init' || args[0] === 'bench') return 'other'
    return args[0] === 'list' ? 'lists' : detectMode(args, OPTIONS)
  },
  adapter: { injection: nodeInjection, scope: 'file', canSkipTests: true, probeServer: 'shared', findSnapshotOwner },
  createParser(log) {
    let failedFiles: number | null = null
    let counts = createZeroCounts()
    let summaryLineNumber = -1

    return (line) => {
      const { text } = line
      if (/^RUN +v\d+\.\d+\.\d+\S* \S/.test(text)) log.startRun(line)
      else if (/^Test Files {2}(\d|no tests)/.test(text)) failedFiles = sumBeforeLabels(text, 'failed')
      else if (/^Tests {2}(\d.*\(\d+\)|no tests)$/.test(text) && failedFiles !== null) {
        counts = parseCounts(text, 'skipped', 'todo')
        counts.passed += sumBeforeLabels(text, 'expected')
        const details = { isConfirmed: true, errorCount: Math.max(0, failedFiles - counts.failed) }
        if (!log.closeRun(line, counts, details)) log.recordSummary(line, counts, details)
        failedFiles = null
        summaryLineNumber = line.number
      } else if (/^Errors {2}\d+ errors?$/.test(text) && line.number - summaryLineNumber <= 2) {
        // With dangerouslyIgnoreUnhandledErrors the run passes, so only its exit code can confirm this.
        log.names.errors.add(`${sumBeforeLabels(text, 'error', 'errors')} unhandled in vitest's run`)
      } else if (/^No test files found, exiting with code \d$/.test(text)) {
        log.endRun(line, createZeroCounts(), { isConfirmed: true })
      } else if (text.startsWith('FAIL ')) {
        const name = text.slice(5).trim()
        log.recordFailureHeading(name, line, 1, true)
        if (name.includes(' > ')) log.names.failing.add(name)
        else if (name.endsWith(' ]')) log.names.errors.add(`${name.split(' [ ', 1)[0]} failed to run`)
      } else parseFileLine(log, text)
    }
  },
}
