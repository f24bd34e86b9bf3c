import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readLastReceipt, tempDirectory } from './measure.mjs'
import { createProject, measureCpuMs, TRY, VITEST, writeFiles } from './project.mjs'

const FUNCTION_NAMES = Array.from({ length: 8 }, (_, index) => `price${index}`)
const UNTESTED = ['price2', 'price5', 'price7']

const renderFunction = (name, index) => `export function ${name}(count, unit) {
  if (count < 1) return 0
  const sum = count * unit
  if (sum > ${100 + index}) return sum - ${index + 1}
  return sum
}
`
const renderTest = (name) => `test('${name}', () => {
  expect(cart.${name}(-1, 5)).toBe(0)
  expect(cart.${name}(1, 5)).toBe(5)
  expect(cart.${name}(100, 5)).toBe(${499 - FUNCTION_NAMES.indexOf(name)})
})
`

/** Creates a vitest project whose uncommitted work adds eight functions, and tests for five of them. */
function createChange() {
  const dir = createProject({
    'package.json': '{ "type": "module" }\n',
    'vitest.config.js': 'export default { test: { globals: true } }\n',
  })
  const tests = FUNCTION_NAMES.filter((name) => !UNTESTED.includes(name)).map(renderTest)
  writeFiles(dir, {
    'cart.js': FUNCTION_NAMES.map(renderFunction).join(''),
    'cart.test.js': `import * as cart from './cart.js'\n${tests.join('')}`,
  })
  return dir
}

/** Returns the lines on which the probes of the last replay report a survivor or no test. */
function listReportedLines() {
  const { probes, line_coverage: coverage } = readLastReceipt()
  return new Set([
    ...probes.results.flatMap(({ outcome, line }) => (outcome === 'unnoticed' ? line : [])),
    ...coverage.uncovered.ranges.flatMap(({ start, end }) =>
      Array.from({ length: end - start + 1 }, (_, n) => start + n),
    ),
  ])
}

/** Compares the CPU that probes add with that of StrykerJS, with its vitest runner, per-test coverage and one worker. */
export function* benchProbes() {
  if (spawnSync('stryker', ['--version']).error)
    return console.error('Skipping the probes benchmark: stryker, with its vitest runner, is not on PATH.')
  const dir = createChange()
  const [config, report] = [join(tempDirectory, 'stryker.json'), join(tempDirectory, 'mutants.json')]
  const settings = {
    testRunner: 'vitest',
    coverageAnalysis: 'perTest',
    concurrency: 1,
    mutate: ['cart.js'],
    reporters: ['json'],
    jsonReporter: { fileName: report },
  }
  writeFileSync(config, JSON.stringify(settings))
  const floorMs = measureCpuMs(`stryker run ${config}`, dir)
  const withoutProbesMs = measureCpuMs(`${TRY} --trials none -- '${VITEST}'`, dir)
  const ms = measureCpuMs(`${TRY} --trials probes -- '${VITEST}'`, dir) - withoutProbesMs
  yield {
    name: 'CPU of probes on 8 new functions, against StrykerJS',
    floorMs,
    ms,
    target: '0.5x',
    ok: ms <= floorMs / 2,
  }

  // A mutant of a whole function body starts on the function's header, which has no code.
  const gapLines = new Set(
    JSON.parse(readFileSync(report, 'utf8'))
      .files['cart.js'].mutants.filter(
        ({ status, mutatorName }) => status !== 'Killed' && mutatorName !== 'BlockStatement',
      )
      .map(({ location }) => location.start.line),
  )
  const foundCount = gapLines.intersection(listReportedLines()).size
  yield {
    name: `Lines with a survivor of StrykerJS that probes report: ${foundCount} of ${gapLines.size}`,
    target: 'nine in ten',
    ok: foundCount >= 0.9 * gapLines.size,
  }
}
