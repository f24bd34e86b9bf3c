import { detectMode } from './command/options.js'
import { nodeInjection } from './node-injection.js'
import { sumBeforeLabels, createZeroCounts } from './output/counts.js'
import { MAX_NAMES } from './output/parsed-results.js'
import type { ReportedRun, Runner } from './runner.js'

const OPTIONS = {
  other: '-V --list-reporters --list-interfaces init',
  lists: '--dry-run',
  reporter: { options: '--reporter -R', readable: 'spec dot list min progress' },
}

export const mocha: Runner = {
  name: 'mocha',
  programs: ['mocha', '_mocha'],
  settings: {
    files: ['.mocharc*', 'mocha.opts'],
    entryFiles: ['js', 'cjs', 'json', 'jsonc', 'yml', 'yaml'].map((extension) => `.mocharc.${extension}`),
    manifestKey: 'mocha',
  },
  advice: "Use mocha's spec or dot reporter and leave its output in view, or pass a JUnit report.",
  prefixes: [
    '✔ ',
    '✓ ',
    '- ',
    '․',
    '0) ',
    '0 passing',
    '0 pending',
    '0 failing',
    'Error: No test files',
    'Exception during',
  ],
  unparsedReportPrefixes: ['"stats": {', '["end",{'],
  testVariables: ['MOCHA_WORKER_ID'],
  getMode: ({ program, args }) => (/^_?mocha$/.test(program) ? detectMode(args, OPTIONS) : null),
  adapter: { injection: nodeInjection, scope: 'run', canSkipTests: true },
  createParser(log) {
    let run: ReportedRun | undefined
    let sawTest = false
    let sawFailure = false
    let failuresToRepeat = 0
    /** Failing test names by the number that heads their details after the summary. */
    const failuresByNumber = new Map<number, string>()
    return (line) => {
      const { text, indent } = line
      if (text.startsWith('Error: No test files found')) log.recordSummary(line, createZeroCounts())
      else if (text.startsWith('Exception during run')) log.names.errors.add(text)
      else if (indent < 2) return
      else if (indent === 2 && /^\d+ passing \(\d+(ms|[smh])\)$/.test(text)) {
        const passed = sumBeforeLabels(text, 'passing')
        run = log.recordSummary(line, { ...createZeroCounts(), passed }, { isConfirmed: sawTest })
        sawTest = false
        failuresToRepeat = 0
      } else if (indent === 2 && /^\d+ (pending|failing)$/.test(text)) {
        // Unprefixed count lines must be adjacent. Prefixed ones can interleave with other processes' lines.
        if (!run?.counts || (run.streamPrefix === '' && line.number !== run.lastLine.number + 1)) return
        failuresToRepeat = sumBeforeLabels(text, 'failing')
        run.counts.failed = failuresToRepeat
        run.counts.skipped ||= sumBeforeLabels(text, 'pending')
        run.isConfirmed ||= sawFailure
        run.lastLine = line
      } else if (/^\d+\) /.test(text)) {
        sawFailure = true
        const number = Number.parseInt(text)
        if (failuresToRepeat-- > 0) return log.recordFailureHeading(failuresByNumber.get(number), line, 10)
        const name = text.slice(text.indexOf(' ') + 1)
        log.names.failing.add(name)
        if (number <= MAX_NAMES) failuresByNumber.set(number, name)
      } else sawTest = true
    }
  },
}
