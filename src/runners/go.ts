import { hasOption, detectMode } from './command/options.js'
import { createZeroCounts, countTests, UNKNOWN_COUNTS, type KnownCounts } from './output/counts.js'
import type { OutputLine } from './output/lines.js'
import { MAX_FILES } from './output/parsed-results.js'
import { BoundedSet } from './output/collected-names.js'
import { createShimInjection } from './recorders/shim.js'
import type { ReportedRun, Runner, RunLog } from './runner.js'

// With coverage on, some versions print no result at all for a package without tests.
const OPTIONS = { lists: '-list --list -c -n', unreadable: '-cover -coverprofile -coverpkg -covermode' }
const OUTCOMES: Record<string, keyof KnownCounts> = { pass: 'passed', fail: 'failed', skip: 'skipped' }
const RESULT = /^--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/
const PACKAGE = /^(ok|FAIL|\?)\s+(\S+)\s+(?:[\d.]+s|\(cached\)|\[(no test files|build failed|setup failed)\])(?:\s|$)/
const EVENT = /^\{(?:"Time":"[^"]*",)?"Action":"(\w+)","Package":"([^"]+)"(?:,"Test":"((?:[^"\\]|\\.)*)")?/

const CACHED_EVENT = /"Output":"ok +\\t\S+\\t\(cached\)/

function createTextParser(log: RunLog): (line: OutputLine) => void {
  const running = new BoundedSet(MAX_FILES)
  let packageCounts = createZeroCounts()
  let isVerbose = false
  /** The test binary's final status line: PASS, FAIL, a panic, an exit status or a signal. */
  let finalStatus = ''
  /** A package's `ok` line seen while `test` ran. The run stays unfinished unless `test` prints a result. */
  let stopped: { run: ReportedRun; test: string } | undefined
  return (line) => {
    const { text, indent } = line
    const [, result, test = ''] = RESULT.exec(text) ?? []
    const outcome = OUTCOMES[result?.toLowerCase() ?? '']
    if (text.startsWith('=== RUN ')) {
      isVerbose = true
      const started = text.slice(8).trim()
      if (started === stopped?.test) stopped = undefined // A test of the same name in the next package.
      running.add(started)
    } else if (outcome && (running.delete(test) || !isVerbose)) {
      packageCounts[outcome]++
      if (outcome === 'failed') log.names.failing.add(test)
      if (test === stopped?.test) {
        log.discardRun(stopped.run)
        stopped = undefined
      }
    } else if (/^(PASS$|FAIL$|panic: |exit status |signal: )/.test(text)) finalStatus = text

    const [, status, name, reason] = (indent === 0 && PACKAGE.exec(text)) || []
    if (!status) return
    if (running.size > 0 && status !== 'FAIL' && !finalStatus) {
      stopped ??= { run: log.recordUnfinishedRun(line), test: [...running].at(-1) ?? '' }
      return
    }
    if (status === 'FAIL' && running.size > 0 && !finalStatus && packageCounts.failed === 0) {
      // The test either printed this line or exited the process. Only the exit code distinguishes them.
      log.names.errors.add(`${name} stopped during a test`)
      return
    }
    // A TestMain that discards the result of m.Run() prints `ok` after FAIL.
    if (status !== 'FAIL' && finalStatus !== 'FAIL') packageCounts.failed = 0
    const errorCount = Number(status === 'FAIL' && packageCounts.failed === 0)
    if (errorCount) log.names.errors.add(`${name}: ${reason ?? 'failed outside any test'}`)
    const isVerboseRequested =
      log.listInvocations().length > 0 && log.listInvocations().every((args) => hasOption(args, '-v'))
    const ranNothing =
      reason ||
      text.endsWith('[no tests to run]') ||
      (isVerboseRequested && !finalStatus && countTests(packageCounts) === 0)
    const isCounted = isVerbose && (running.size === 0 || status === 'FAIL')
    const isCached = !ranNothing && /\s\(cached\)/.test(text)
    if (isCached) log.recordCached(name ?? '')
    const counts =
      ranNothing || isCached
        ? createZeroCounts()
        : isCounted
          ? packageCounts
          : { ...UNKNOWN_COUNTS, failed: packageCounts.failed }
    log.recordSummary(line, counts, { errorCount, isConfirmed: text.includes('\t') })
    running.clear()
    packageCounts = createZeroCounts()
    isVerbose = false
    finalStatus = ''
  }
}

function createJsonParser(log: RunLog): (line: OutputLine) => void {
  const cached = new BoundedSet(MAX_FILES)
  const packages = new Map<string, { counts: KnownCounts; unfinished: ReportedRun }>()
  return (line) => {
    const [, action = '', name = '', test] = EVENT.exec(line.text) ?? []
    const outcome = OUTCOMES[action]
    if (action === 'output' && !test && CACHED_EVENT.test(line.text)) cached.add(name)
    if (!outcome) return
    const known = packages.get(name)
    const counts = known?.counts ?? createZeroCounts()
    if (test) {
      counts[outcome]++
      if (outcome === 'failed') log.names.failing.add(test)
      // If a test exits 0, the package's `pass` event is attributed to that test, and the package gets none.
      if (!known && packages.size < MAX_FILES) packages.set(name, { counts, unfinished: log.recordUnfinishedRun(line) })
      return
    }
    const errorCount = Number(outcome === 'failed' && counts.failed === 0)
    if (errorCount) log.names.errors.add(`${name}: failed outside any test`)
    if (known) log.discardRun(known.unfinished)
    const isCached = cached.delete(name) && countTests(counts) > 0
    if (isCached) log.recordCached(name)
    log.recordSummary(line, isCached ? createZeroCounts() : counts, { errorCount, isConfirmed: true })
    packages.delete(name)
  }
}

export const go: Runner = {
  name: 'go test',
  adapter: {
    injection: createShimInjection('go', ['test'], /_test\.go$/),
    scope: 'directory',
    canSkipTests: true,
    isCompiled: true,
    probeServer: 'isolated',
  },
  hasMultipleSummaries: true,
  countsEachAttempt: true,
  advice: 'Add -v or -json to `go test`: without them it prints the same `ok` for passed and skipped tests.',
  prefixes: [
    '=== RUN ',
    '--- PASS',
    '--- FAIL',
    '--- SKIP',
    'PASS',
    'FAIL',
    'ok ',
    'ok\t',
    '? ',
    'panic: ',
    'exit status ',
    'signal: ',
    '{"Time":"',
    '{"Action":"',
  ],
  suffixes: ['% of statements'],
  notStreamPrefixes: ['panic: ', 'signal: '],
  firstFailurePattern: /--- FAIL: /,
  loadErrorPattern: /\[(build|setup) failed\]/,
  cache: {
    advice: 'Add `-count=1` to `go test`.',
    getDisablingEnv(env, savedGoEnv) {
      const flags = env['GOFLAGS'] || (/^GOFLAGS=(.*)/m.exec(savedGoEnv)?.[1] ?? '')
      return /(^|\s)--?count=/.test(flags) ? null : { GOFLAGS: `${flags} -count=1`.trim() }
    },
  },
  classifyJunitCase: ({ outcome, name = '' }) =>
    outcome === 'failed' && /^\[(build|setup) failed\]$/.test(name) ? 'load-error' : null,
  getMode: ({ program, args }) => (program === 'go' && args[0] === 'test' ? detectMode(args, OPTIONS) : null),
  createParser(log) {
    const [parseText, parseJson] = [createTextParser(log), createJsonParser(log)]
    return (line) => {
      if (line.text.startsWith('{')) parseJson(line)
      // With -cover, this line replaces "no test files".
      else if (/^\S+\t\tcoverage: 0\.0% of statements$/.test(line.text))
        log.recordSummary(line, createZeroCounts(), { isConfirmed: true })
      else parseText(line)
    }
  },
}
