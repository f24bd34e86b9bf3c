import { detectMode } from './command/options.js'
import { sumBeforeLabels, parseCounts, countTests } from './output/counts.js'
import { cargoInjection } from './recorders/cargo.js'
import type { Runner } from './runner.js'

const OPTIONS = { lists: '--no-run --list', unreadable: '--format' }

export const cargo: Runner = {
  name: 'cargo test',
  settings: {
    embedded: [
      {
        file: /(^|\/)Cargo\.toml$/,
        section: /^(test|profile\.test)$/,
        setting: /^(test|doctest|harness|autotests|default-members) *=.*[^[\s]/gm,
      },
      { file: /(^|\/)\.cargo\/config(\.toml)?$/, section: /^alias$/, setting: /^(runner) *=.*/gm },
    ],
  },
  adapter: { injection: cargoInjection, scope: 'file', isCompiled: true, probeServer: 'isolated' },
  hasMultipleSummaries: true,
  advice: "Leave cargo test's standard output in view, with the default harness and format.",
  prefixes: ['running 0 test', 'test ', 'error: could not compile'],
  notStreamPrefixes: ['test result: '],
  firstFailurePattern: /test \S+ \.\.\. FAILED/,
  loadErrorPattern: /could not compile|no test target named/,
  booleanOptionPattern: /^--?(include-)?ignored$/,
  getMode({ program, args }) {
    const subcommand = args.find((arg) => !/^[-+]/.test(arg))
    if (program !== 'cargo' || (subcommand !== 'test' && subcommand !== 't')) return null
    const mode = detectMode(args, OPTIONS)
    // A selected target may have `harness = false`, and then has its own output format.
    return mode === 'reports' && args.some((arg) => /^--(test|bench|example)/.test(arg) && !arg.startsWith('--test-'))
      ? 'unreadable'
      : mode
  },
  createParser(log) {
    let hasReported = false
    return (line) => {
      const { text, indent } = line
      if (indent > 0) return
      if (/^running \d+ tests?$/.test(text)) {
        log.startRun(line, sumBeforeLabels(text, 'test', 'tests'))
        // A target that exits before its first result prints only this line. Confirm it if cargo is known to run.
        if (hasReported || log.listInvocations().length > 0) log.confirmRun()
      } else if (/^test result: (ok|FAILED)\. \d+ passed; \d+ failed; /.test(text)) {
        const counts = parseCounts(text, 'ignored')
        const total = countTests(counts) + sumBeforeLabels(text, 'measured')
        counts.skipped += sumBeforeLabels(text, 'filtered')
        const details = { isConfirmed: true }
        if (log.closeRun(line, counts, details, ({ plannedCount: planned }) => planned === total)) hasReported = true
        else if (!log.currentRun) log.recordSummary(line, counts)
      } else if (text.startsWith('error: could not compile')) log.names.errors.add(text.slice(7))
      else if (text.includes(' ...')) {
        log.confirmRun()
        if (text.endsWith(' ... FAILED')) log.names.failing.add(text.slice(5, -11))
      }
    }
  },
}
