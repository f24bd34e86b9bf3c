import { detectMode } from './command/options.js'
import { createZeroCounts, UNKNOWN_COUNTS } from './output/counts.js'
import { makeSummaryOptional, type Runner } from './runner.js'

const TARGET = /^(\S*\/\/\S+) +(\(cached\) )?(PASSED|FAILED TO BUILD|FAILED|TIMEOUT|FLAKY)\b/

/** Bazel reports targets, not tests, so the pass count is unknown. */
export const bazel: Runner = {
  name: 'Bazel',
  advice: 'Bazel counts targets, not tests. Copy the `test.xml` files out of `bazel-testlogs`, and set `junit`.',
  prefixes: ['//', '@@', 'Executed 0 out of '],
  cache: { advice: 'Add `--nocache_test_results` to Bazel.' },
  testVariables: ['BAZEL_TEST', 'TEST_SRCDIR', 'TEST_TMPDIR'],
  getMode({ program, args }) {
    if (!/^bazel(isk)?$/.test(program) || !args.some((arg) => arg === 'test' || arg === 'coverage')) return null
    return makeSummaryOptional(detectMode(args, {}))
  },
  containsRun: () => true,
  createParser(log) {
    let failed = 0
    let hasCached = false
    return (line) => {
      const [, target = '', cached, result] = TARGET.exec(line.text) ?? []
      const executed = /^Executed (\d+) out of \d+ tests?: /.exec(line.text)?.[1]
      if (cached) {
        log.recordCached(target)
        hasCached = true
      } else if (result === 'FAILED TO BUILD') log.names.errors.add(`${target} failed to build`)
      else if (result === 'FLAKY') log.names.retried.add(target)
      else if (result && result !== 'PASSED') {
        failed++
        log.names.failing.add(target)
      } else if (executed) {
        // `--test_summary=terse` does not list passing targets.
        if (executed === '0' && !hasCached && / pass/.test(line.text)) log.recordCached('every target')
        log.recordSummary(line, executed === '0' && failed === 0 ? createZeroCounts() : { ...UNKNOWN_COUNTS, failed }, {
          isConfirmed: true,
        })
        failed = 0
        hasCached = false
      }
    }
  },
}
