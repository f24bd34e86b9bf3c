import { detectMode } from './command/options.js'
import { sumBeforeLabels, parseCounts, countTests, UNKNOWN_COUNTS } from './output/counts.js'
import type { OutputLine } from './output/lines.js'
import { pythonAdapter } from './recorders/python/injection.js'
import type { ReportedRun, Runner, RunLog } from './runner.js'

const OPTIONS = {
  other: '-V -VV --markers --cache-show',
  lists: '--collect-only --collectonly --co --setup-only --setup-plan --fixtures --fixtures-per-test',
  unreadable: '-qq -qqq no:terminal --verbosity --tap --tap-stream',
}
const SUMMARY_LABELS = 'passed failed skipped deselected xfailed xpassed warning error test'.split(' ')
const SUMMARY = /^(=+ )?((?:\d|no tests )[\w ,/()]*) in [\d.]+(?:s| seconds)(?: \([\w:, ]+\))?(?: =+)?$/
const VERBOSE = /^(\S+?)::.* (PASSED|FAILED|SKIPPED|XFAIL|XPASS|RERUN)\b/
const XDIST = /^\[gw\d+\] (?:\[[ \d]+%\] )?([A-Z]+) (\S+?)::/
const DOTS = /^(?:(\S+) )?([.sFExXRu,-]+) +\[[ \d]+%\]$/

function parseSummary(
  log: RunLog,
  line: OutputLine,
  reachedEnd: boolean,
  isConfirmed: boolean,
): ReportedRun | undefined {
  const [, separator, list = ''] = SUMMARY.exec(line.text) ?? []
  const counts = parseCounts(list, 'skipped', 'deselected', 'xfailed')
  counts.passed += sumBeforeLabels(list, 'xpassed')
  const details = { errorCount: sumBeforeLabels(list, 'error', 'errors'), isConfirmed }
  if (!separator) return log.recordSummary(line, counts, details)

  // Before 100%, a summary with more passes than were collected may be a test's own output.
  const isConsistent = ({ plannedCount: planned }: ReportedRun): boolean =>
    reachedEnd || counts.passed <= (planned ?? Infinity)
  const looksClean = counts.passed > 0 && counts.failed + details.errorCount === 0
  const isIncomplete = !reachedEnd && looksClean && countTests(counts) < (log.currentRun?.plannedCount ?? 0)
  return (
    log.closeRun(line, isIncomplete ? UNKNOWN_COUNTS : counts, details, isConsistent) ??
    (log.currentRun ? undefined : log.recordSummary(line, counts, details))
  )
}

/** syrupy writes `__snapshots__/test_a.ambr`, or one file a snapshot in `__snapshots__/test_a/`, beside `test_a.py`. */
function findSnapshotOwner(path: string): string | null {
  const [, directory, stem] = /^((?:.*\/)?)__snapshots__\/([^/.]+)(?:\.ambr|\/[^/]+(?<!\.snap))$/.exec(path) ?? []
  return stem === undefined ? null : `${directory}${stem}.py`
}

export const pytest: Runner = {
  name: 'pytest',
  programs: ['pytest', 'py.test', 'pytest-3', 'py.test-3'],
  settings: {
    files: ['conftest.py', '{,.}pytest.{ini,toml}'],
    embedded: [
      {
        file: /(^|\/)(pyproject\.toml|setup\.cfg)$/,
        section: /^(tool[.:])?(pytest|coverage|tox|nosetests)\b/,
        setting: /^(pytest)\.[\w.]+ *=.*/gm,
      },
      { file: /(^|\/)tox\.ini$/, section: /^(pytest|coverage)\b/ },
    ],
  },
  adapter: { ...pythonAdapter, canSkipTests: true, findSnapshotOwner },
  advice: 'Give pytest at most one -q, addopts included, and leave its output in view, or pass a JUnit report.',
  prefixes: [
    '= ',
    '==',
    '!!',

    '__',
    '_ ',
    'collect',
    '0 workers [',
    'FAILED ',
    '[gw',
    'no tests ',
    '0/0 test',
    'ImportError while loading conftest',
    ...SUMMARY_LABELS.map((word) => `0 ${word}`),
  ],
  suffixes: ['%]'],
  notStreamPrefixes: ['[gw0'],
  unparsedReportPrefixes: ['Results (0'],
  firstFailurePattern: /\S+\.py \.*F|\S+::\S+ FAILED|\.*F[.F]* +\[ *\d+%\]/,
  loadErrorPattern: /file or directory not found|no tests ran/,
  shardOptions: '--splits --shard-id',
  classifyJunitCase({ outcome, name, classname, message, suite, index }) {
    if (outcome === 'failed') return message === 'collection failure' ? 'load-error' : null
    // The test in which pytest was interrupted becomes a nameless case, which the suite's total excludes.
    const isNameless = name === undefined && classname === undefined
    return isNameless && (suite['name'] === 'pytest' || Number(suite['tests']) === index) ? 'interrupted' : null
  },
  getFailureHeading: (name) => name.slice(name.indexOf('::') + 2).replaceAll('::', '.'),
  testVariables: ['PYTEST_CURRENT_TEST', 'PYTEST_VERSION', 'PYTEST_XDIST_WORKER'],
  coverageThresholdKey: /--cov-fail-under$/,
  getMode: ({ program, args }) => (/^py\.?test(-3)?$/.test(program) ? detectMode(args, OPTIONS) : null),
  createParser(log) {
    let file: string | undefined
    let reachedEnd = false
    let hasBegun = false
    let closed: ReportedRun | undefined
    /** Placeholder for a run that reached 100% and may print no summary (`-qq`). */
    let quietRun: ReportedRun | undefined
    return (line) => {
      const { text, indent } = line
      if (indent > 0 && !text.endsWith('%]')) return
      if (/^=+ test session starts =+$/.test(text)) {
        if (!log.currentRun) reachedEnd = false
        log.startRun(line)
      } else if (/^(collecting \.\.\. )?collected \d+ item|^\d+ workers \[/.test(text) && log.currentRun) {
        log.currentRun.plannedCount = sumBeforeLabels(text, 'item', 'items')
        log.confirmRun()
        hasBegun = true
      } else if (/^!+ _pytest\.outcomes\.Exit\b/.test(text)) {
        // This follows the summary, which then covers only the tests before pytest.exit().
        if (closed && !reachedEnd) closed.counts = null
      } else if (text.startsWith('FAILED ') && text.includes('::'))
        log.names.failing.add(text.slice(7).split(' - ', 1)[0])
      else if (/^_+ ERROR |^ImportError while/.test(text)) log.names.errors.add(text.replace(/^_+ | _+$/g, ''))
      else if (/^_+ [^_].* _+$/.test(text)) log.recordFailureHeading(text.replace(/^_+ | _+$/g, ''), line)
      else if (text.endsWith('%]') || text.startsWith('[gw')) {
        const [, workerOutcome, workerFile] = XDIST.exec(text) ?? []
        const [, verboseFile, outcome = workerOutcome] = VERBOSE.exec(text) ?? []
        const [, dotsFile, dots] = DOTS.exec(text) ?? []
        file = workerFile ?? verboseFile ?? dotsFile ?? (log.currentRun && file)
        if (outcome === 'RERUN') log.names.retried.add(/\S+::\S+/.exec(text.slice(0, 300))?.[0])
        else if (outcome || dots)
          log.names.addFile(file, outcome ? /PASS|FAILED/.test(outcome) : /[.FX]/.test(dots ?? ''))
        reachedEnd = text.includes('[100%]')
        hasBegun ||= Boolean(outcome ?? dots)
        if (reachedEnd && dots && !dotsFile && !log.currentRun)
          quietRun = log.recordSummary(line, UNKNOWN_COUNTS, { isConfirmed: true })
      } else if (SUMMARY.test(text)) {
        log.recordFailureHeading(undefined, line)
        if (quietRun) log.discardRun(quietRun)
        quietRun = undefined
        closed = parseSummary(log, line, reachedEnd, hasBegun)
      }
    }
  },
}
