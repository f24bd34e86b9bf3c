import { hasOption, detectMode } from './command/options.js'
import { nodeInjection } from './node-injection.js'
import { SCRIPT_PATH, type Runner, type RunLog } from './runner.js'

const OPTIONS = {
  unreadable: '--test-reporter-destination',
  reporter: { options: '--test-reporter', readable: 'tap spec' },
}
const TOTALS = ['tests', 'suites', 'pass', 'fail', 'cancelled', 'skipped', 'todo', 'duration_ms']
const TOTAL = /^[#ℹ] ([a-z_]+) ([\d.]+)$/
const RESULT = /^(?:(ok|not ok) \d+ - (.*)|([✔✖]) (.*) \([\d.]+ms\))$/
const SCRIPT = /\.[cm]?[jt]sx?$/
const TEST_PATH = /^(\/|[A-Z]:\\)|^\S*[._-](test|spec)\.\w+$|^(\S*[/\\])?tests?[/\\.-]\S+$/

/** Node reports a file that has no tests, or that did not load, as one test with the file's name. */
function isFileResult(name: string, log: RunLog): boolean {
  return SCRIPT.test(name) && (TEST_PATH.test(name) || log.listInvocations().some((args) => args.includes(name)))
}

export const nodeTest: Runner = {
  name: 'node --test',
  advice: 'Use the spec or tap reporter of `node --test` and leave its output in view, or pass a JUnit report.',
  prefixes: [...TOTALS.map((name) => `# ${name} 0`), 'ℹ ', 'ok 0', 'not ok 0', '0..0', '✔ ', '✖ ', '▶ ', 'test at '],
  firstFailurePattern: /✖ /,
  loadErrorPattern: /Could not find '/,
  shardOptions: '--test-shard',
  classifyJunitCase({ outcome, name = '', classname }) {
    if (classname !== 'test' || !SCRIPT_PATH.test(name)) return null
    return outcome === 'failed' ? 'load-error' : 'empty-file'
  },
  testVariables: ['NODE_TEST_CONTEXT', 'NODE_TEST_WORKER_ID'],
  coverageThresholdKey: /--test-coverage-(lines|functions|branches)$/,
  getMode: ({ program, args }) =>
    /^(node|tsx)$/.test(program) && hasOption(args, '--test') ? detectMode(args, OPTIONS) : null,
  adapter: {
    injection: nodeInjection,
    scope: 'file',
    findSnapshotOwner: (path) => /^(.+\.[cm]?[jt]sx?)\.snapshot$/.exec(path)?.[1] ?? null,
  },
  createParser(log) {
    let totals: number[] = []
    let emptyFiles = 0
    let failedFiles = 0
    let hasChildren = false
    let isRepeat = false
    let failedIndent = 0
    return (line) => {
      const { text, indent } = line
      const [, total, value] = TOTAL.exec(text) ?? []
      const [, tapStatus, tapName, specSymbol, specName] = RESULT.exec(text) ?? []
      const name = tapName ?? specName
      if (total && indent === 0) {
        if (total === 'tests') totals = []
        if (total === TOTALS[totals.length]) totals.push(Number(value))
        if (totals.length < TOTALS.length) return
        const [, , pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0] = totals
        const errorCount = Math.min(failedFiles, fail + cancelled)
        const counts = {
          passed: Math.max(0, pass - emptyFiles),
          failed: fail + cancelled - errorCount,
          skipped: skipped + todo,
        }
        log.recordSummary(line, counts, { isConfirmed: true, errorCount })
        totals = []
        emptyFiles = failedFiles = 0
      } else if (name !== undefined) {
        const passed = tapStatus === 'ok' || specSymbol === '✔'
        const isFile = indent === 0 && !hasChildren && isFileResult(name, log)
        if (isFile && passed) {
          emptyFiles++
          log.names.filesWithoutTests.add(name)
        } else if (isFile && !isRepeat) {
          failedFiles++
          log.names.errors.add(`${name} failed to run`)
        } else if (!passed && !name.includes(' # TODO')) {
          // A suite is reported as failed after its failing tests. Record only the tests.
          if (!isRepeat && indent >= failedIndent) log.names.failing.add(name)
          if (tapStatus || isRepeat) log.recordFailureHeading(name, line, tapStatus ? 6 : 1)
          failedIndent = indent
        }
        if (passed) failedIndent = Math.min(failedIndent, indent)
        hasChildren = indent > 0
      }
      // The spec reporter lists failures again after its totals, each under its location.
      isRepeat = text.startsWith('test at ')
      hasChildren ||= text.startsWith('▶ ') && !text.endsWith('ms)')
    }
  },
}
