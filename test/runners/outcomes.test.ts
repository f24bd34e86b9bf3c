import { describe, expect, test } from 'vitest'
import { isHeld, parseOutput, readJsonLines } from './parse-output.js'

const captures = readJsonLines(new URL('../fixtures/runner-outcomes.jsonl', import.meta.url))

/** Plain `go test` prints the same `ok` whatever ran. */
const hasNoCounts = ({ runner, stdout }) => runner === 'go' && /^ok .*\ds\n$/.test(stdout)

describe('run outcomes under each runner', () => {
  test('loads all 66 captures', () => expect(captures).toHaveLength(66))

  test.each(captures)('$runner $case', (capture) => {
    const { truth, exit } = capture
    const results = parseOutput(capture)
    // Node shows a file that exits halfway exactly as it shows a file with no tests.
    const isAmbiguous = capture.runner === 'node-test' && capture.case === 'early-exit'
    for (const key of isAmbiguous ? [] : ['passed', 'failed'])
      expect([truth[key], null]).toContain(results.counts?.[key] ?? null)
    expect([truth.skipped, truth.skipped + truth.not_run, null]).toContain(results.counts?.skipped ?? null)

    if (hasNoCounts(capture)) return expect(results).toMatchObject({ counts: null, unfinished: [], errors: [] })
    const isPassing = truth.passed > 0 && truth.failed === 0 && capture.case !== 'early-exit'
    expect(isHeld(results, exit)).toBe(!isPassing)
    if (isPassing) expect(results.counts.passed).toBe(truth.passed)
    if (capture.case === 'fail') expect(results.counts.failed).toBe(truth.failed)
  })

  test.each(captures.filter((capture) => capture.case === 'pass'))(
    '$runner gives the same counts when started by make',
    (capture) => {
      expect(parseOutput({ ...capture, command: 'make test' }).counts).toEqual(parseOutput(capture).counts)
    },
  )

  // Unless the command names the runner, these cases print nothing that identifies it.
  const UNDETECTABLE = /^(mocha early-exit|unittest early-exit|go-v testmain-exit)$/
  const detectable = captures.filter((capture) => !UNDETECTABLE.test(`${capture.runner} ${capture.case}`))
  test.each(detectable)('$runner $case has the same outcome when started by make', (capture) => {
    const { exit } = capture
    expect(isHeld(parseOutput({ ...capture, command: 'make test' }), exit)).toBe(isHeld(parseOutput(capture), exit))
  })
})
