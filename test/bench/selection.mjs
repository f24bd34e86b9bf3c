import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getMedian, readLastReceipt, tempDirectory } from './measure.mjs'
import { createProject, measureCpuMs, TRY, VITEST, writeFiles } from './project.mjs'

const FILE_COUNT = 40
const ROUND_COUNT = 3

const renderModule = (expression) => `export const computeFee = (n) => ${expression}\n`
const renderTest = (input, expected) =>
  `test('fee of ${input}', () => {\n  expect(computeFee(${input})).toBe(${expected})\n})\n`
const renderTestFile = (index, ...tests) => `import { computeFee } from '../src/m${index}.js'\n${tests.join('')}`

/** Measures `try` on a vitest suite, against one plain run. */
function* benchChanges() {
  const indexes = Array.from({ length: FILE_COUNT }, (_, index) => index)
  const files = indexes.flatMap((index) => [
    [`src/m${index}.js`, renderModule('n * 2')],
    [`test/m${index}.test.js`, renderTestFile(index, renderTest(2, 4))],
  ])
  const dir = createProject({ ...Object.fromEntries(files), 'package.json': '{ "type": "module" }\n' })
  const cases = [
    {
      title: "The claim's own run",
      maxRatio: 1.05,
      expression: 'n + n',
      tests: [renderTest(2, 4)],
      flags: '',
      isExpected: ({ test_report }) => test_report.source === 'adapter',
    },
    {
      title: 'One test edited',
      maxRatio: 1.3,
      expression: 'n * 3',
      tests: [renderTest(2, 6)],
      flags: '',
      isExpected: ({ comparison }) => comparison.earlier_tests.failed.count === 1,
    },
    {
      title: 'One test added',
      maxRatio: 1.3,
      expression: 'n * n',
      tests: [renderTest(2, 4), renderTest(3, 9)],
      flags: '',
      isExpected: ({ comparison }) => comparison.without_change.failed.count === 1,
    },
    {
      title: '`select: changed`',
      maxRatio: 0.4,
      expression: 'n + n',
      tests: [renderTest(2, 4)],
      flags: '--select changed',
      isExpected: ({ selection }) => selection.count === 1,
    },
  ]
  const measureChange = ({ title, expression, tests, flags, isExpected }) => {
    writeFiles(dir, { 'src/m0.js': renderModule(expression), 'test/m0.test.js': renderTestFile(0, ...tests) })
    const ms = measureCpuMs(`${TRY} ${flags} -- '${VITEST}'`, dir)
    if (!isExpected(readLastReceipt())) throw new Error(`${title}: the receipt lacks the expected result.`)
    return ms
  }
  // Each round has its own plain run, so that a change in machine load affects both sides.
  const rounds = Array.from({ length: ROUND_COUNT }, () => [measureCpuMs(VITEST, dir), ...cases.map(measureChange)])
  const floorMs = getMedian(rounds.map(([ms]) => ms))
  for (const [index, { title, maxRatio }] of cases.entries()) {
    const ms = getMedian(rounds.map((round) => round[index + 1]))
    yield {
      name: `${title}, ${FILE_COUNT} vitest files, CPU`,
      floorMs,
      ms,
      target: `${maxRatio}x`,
      ok: ms <= maxRatio * floorMs,
    }
  }
}

/** Measures `try` with an edit to a helper of all `testCount` tests, which therefore run on both sides. */
function measureTestCount(testCount) {
  const test = `const { test } = require('node:test')\nconst { check } = require('./helper.js')\nfor (let n = 0; n < 10000; n++) test(\`case \${n}\`, () => check(n))\n`
  const files = Array.from({ length: testCount / 10_000 }, (_, index) => [`test/m${index}.test.js`, test])
  const renderHelper = (minimum) => ({
    'test/helper.js': `exports.check = (n) => require('node:assert').ok(n >= ${minimum})\n`,
  })
  const dir = createProject({ ...Object.fromEntries(files), ...renderHelper(0) })
  writeFiles(dir, renderHelper(-1))
  const script = `${TRY} -- 'node --test --test-reporter=dot "test/*.test.js"'`
  const ms = measureCpuMs(
    script.replace('node ', `node --require ${join(import.meta.dirname, 'peak-memory.cjs')} `),
    dir,
  )
  if (readLastReceipt().trials.earlier_tests.tests.passed !== testCount)
    throw new Error(`Expected ${testCount} earlier tests.`)
  const peakMiB = Number(readFileSync(join(tempDirectory, 'peak'), 'utf8')) / 1024
  return { name: `${testCount.toLocaleString('en-US')} tests on both sides, CPU`, ms, peakMiB }
}

export function* benchSelection() {
  yield* benchChanges()
  const [small, large] = [measureTestCount(10_000), measureTestCount(100_000)]
  yield { ...small, target: '', ok: true }
  yield { ...large, target: '10 times that', ok: large.ms <= 10 * small.ms && large.peakMiB <= 10 * small.peakMiB }
}
