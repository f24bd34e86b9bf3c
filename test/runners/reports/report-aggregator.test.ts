import { createReadStream, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { combineResults } from '../../../src/runners/output/combine.js'
import { ReportAggregator } from '../../../src/runners/reports/report-aggregator.js'
import { ROOT } from '../../support/cli.js'
import { parseOutput } from '../parse-output.js'

async function parseReport(chunks) {
  const aggregator = new ReportAggregator()
  await aggregator.addReport(typeof chunks === 'string' ? [Buffer.from(chunks)] : chunks)
  return aggregator.getResults()
}

const corpus = join(ROOT, '../shared/data/junit')
const corpusCases = existsSync(corpus)
  ? JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8'))
  : [{ file: 'absent' }]

describe.skipIf(!existsSync(corpus))("other projects' reports in ../shared/data/junit", () => {
  test.each(corpusCases)('$file', async ({ file, passed, failed, skipped }) => {
    const chunks = createReadStream(join(corpus, file), { highWaterMark: 999 })
    const { counts, errors } = await parseReport(chunks)
    expect({ ...counts, failed: counts.failed + errors.length }).toEqual({ passed, failed, skipped })
  })
})

test("counts the test cases and ignores the header's totals", async () => {
  const results = await parseReport(`<testsuite tests="99" failures="0">
    <testcase classname="cart" name="adds" file="cart.py"/>
    <testcase classname="cart" name="totals"><skipped/><failure/></testcase>
    <testcase name="later" file="idle.py"><skipped/></testcase>
    <testcase classname="cart" name="races" file="cart.py"><flakyFailure/></testcase>
  </testsuite>`)
  expect(results).toMatchObject({
    counts: { passed: 2, failed: 1, skipped: 1 },
    failing: ['cart › totals'],
    retried: ['cart › races'],
    files: ['cart.py', 'cart'],
    filesWithoutTests: ['idle.py'],
  })
})

test.each([
  ['UTF-16', [Buffer.from('\ufeff<testsuite><testcase name="é"/></testsuite>', 'utf16le')]],
  ['colour codes', '<testsuite><testcase name="a"><system-out>\x1b[31m&#27;</system-out></testcase></testsuite>'],
  ['a blank line before the declaration', '\n<?xml version="1.0"?><testsuite><testcase name="a"/></testsuite>'],
  ['a doctype', '<!DOCTYPE testsuite SYSTEM "junit.dtd"><testsuite><testcase name="a"/></testsuite>'],
])('a report with %s is read', async (_, report) => {
  expect((await parseReport(report)).counts).toEqual({ passed: 1, failed: 0, skipped: 0 })
})

test.each([
  ['is empty', '', /root element/],
  ['is truncated', '<testsuite><testcase name="a"/>', /unclosed tag/],
  ['is another kind of XML', '<project><testcase name="a"/></project>', /its root is <project>/],
  ['uses an entity', '<!DOCTYPE t [<!ENTITY a "<testcase/>">]><testsuite>&a;</testsuite>', /undefined entity/],
  ['is nested too deeply', '<testsuite>'.repeat(200), /nested more than 100/],
])('rejects a report that %s', async (_, report, cause) => {
  await expect(parseReport(report)).rejects.toThrow(cause)
})

test("does not count Node's placeholder for a file without tests as a pass", async () => {
  const results = await parseReport('<testsuites><testcase name="/a/empty.test.js" classname="test"/></testsuites>')
  expect(results.counts).toEqual({ passed: 0, failed: 0, skipped: 0 })
})

test("reports pytest's nameless case as an interruption, not as a pass", async () => {
  const results = await parseReport(
    '<testsuite name="pytest"><testcase classname="t" name="a"/><testcase time="0.000"/></testsuite>',
  )
  expect(results).toMatchObject({ counts: { passed: 1 }, unfinished: ['the runner'] })
})

test('a file that did not load is an error, and a test that fails on an undefined name is unloadable', async () => {
  const results = await parseReport(`<testsuite>
    <testcase classname="" name="test_broken"><error message="collection failure"/></testcase>
    <testcase classname="test" name="/repo/broken.test.js"><failure message="test failed"/></testcase>
    <testcase classname="demo/a" name="[build failed]"><error/></testcase>
    <testcase name="calls"><failure message="AttributeError: module 'os' has no attribute 'total'"/></testcase>
    <testcase name="wrong"><failure message="assert 2 == 3"/></testcase>
  </testsuite>`)
  expect(results).toMatchObject({
    counts: { failed: 2 },
    failing: ['calls', 'wrong'],
    unloadable: ['calls'],
    errors: { length: 3 },
  })
})

const openFixture = (name) => createReadStream(join(ROOT, 'test/fixtures/reports', name), { highWaterMark: 99 })
const WRONG = { failing: ['Shop.CartTests.Wrong'], files: ['Shop.CartTests'] }

test.each([
  ['dotnet.trx', WRONG],
  ['nunit3.xml', WRONG],
  ['nunit2.xml', { failing: WRONG.failing }],
  ['xunit.xml', WRONG],
  ['testng.xml', { ...WRONG, failing: ['Shop.CartTests › Wrong'], retried: ['Shop.CartTests › Adds'] }],
  ['ctrf.json', { failing: ['Shop › Cart › Wrong'], files: ['cart.test.js'], retried: ['Adds'] }],
])('%s is read', async (name, expected) => {
  expect(await parseReport(openFixture(name))).toMatchObject({
    counts: { passed: 1, failed: 1, skipped: 1 },
    errors: [],
    ...expected,
  })
})

test.each([
  '<testsuite name="cart"><testcase name="a"/><error message="teardown"/></testsuite>',
  '<testsuites><failure/><testsuite><testcase name="a"/></testsuite></testsuites>',
  '<test-run><test-suite result="Failed" site="TearDown"><test-case result="Passed"/></test-suite></test-run>',
  '<assemblies><assembly><errors><error type="fixture-cleanup"/></errors><test result="Pass"/></assembly></assemblies>',
  '<testng-results><class><test-method status="PASS"/><test-method is-config="true" status="FAIL"/></class></testng-results>',
])('a failure outside any test is an error: %s', async (report) => {
  expect(await parseReport(report)).toMatchObject({ counts: { passed: 1, failed: 0 }, errors: { length: 1 } })
})

test('a TRX run that was aborted is an error', async () => {
  expect((await parseReport(openFixture('aborted.trx'))).errors).toHaveLength(1)
})

test('counts the rows of a data-driven TRX test', async () => {
  const row = '<UnitTestResult outcome="Passed"/>'
  const report = `<TestRun><UnitTestResult outcome="Passed"><InnerResults>${row}${row}</InnerResults></UnitTestResult></TestRun>`
  expect((await parseReport(report)).counts.passed).toBe(2)
})

test('counts an unknown CTRF status as a failure, and rejects other JSON', async () => {
  expect((await parseReport('{"results":{"tests":[{"name":"a","status":"crashed"}]}}')).counts.failed).toBe(1)
  await expect(parseReport('{"numPassedTests":1}')).rejects.toThrow(/not CTRF: results is missing/)
})

test('a passing case with no name is counted', async () => {
  expect(await parseReport('<testsuite tests="1"><testcase/></testsuite>')).toMatchObject({
    counts: { passed: 1 },
    unfinished: [],
  })
})

describe('combining a report with the output', () => {
  const [passes, fails] = ['<testcase name="a"/>', '<testcase name="a"><failure/></testcase>']
  const combineReport = async (cases, output) => {
    const results = await parseReport(`<testsuite>${cases}</testsuite>`)
    const { tests, test_report } = combineResults(parseOutput({ command: './check', ...output }), {
      results,
      isComplete: true,
      problems: [],
    })
    return { ...tests, ...test_report }
  }
  const createJestOutput = (suites, tests) => ({
    command: 'jest',
    stderr: `Test Suites: ${suites}, 2 total\nTests:       ${tests}, 2 total\n`,
  })
  const gradle = { stdout: '> Task :test\nT > a FAILED\n', stderr: '2 tests completed, 1 failed\n' }

  test.each([
    [
      'a failure and then a pass are a retry',
      fails + fails + passes,
      {},
      { passed: 1, failed: 0, retried: { names: ['a'] } },
    ],
    [
      'a failure and then a pass are two tests if the command failed',
      fails + passes,
      { exit: 1 },
      { failed: 1, failing: { names: ['a'] }, retried: { count: 0 } },
    ],
    ['a pass and then a failure are not a retry', passes + fails, {}, { failed: 1 }],
    [
      "a failure that the runner's summary counts is not a retry",
      fails + passes,
      createJestOutput('1 failed', '1 failed, 1 passed'),
      { failed: 1 },
    ],
    ['a retry is not a failure although Gradle counts each attempt', fails + passes, gradle, { passed: 1, failed: 0 }],
    [
      'keeps a failed test that only the output shows',
      passes,
      createJestOutput('1 failed', '1 failed, 1 passed'),
      { failed: 1, junit_problems: { length: 1 } },
    ],
    [
      'keeps a load error that only the output shows',
      passes,
      createJestOutput('1 failed, 1 passed', '2 passed'),
      { errors: { count: 1 } },
    ],
    [
      'ignores a report that a cache restored',
      passes,
      { stdout: '> Task :test FROM-CACHE\n' },
      { source: null, cached: { others_ran: false } },
    ],
    [
      'uses the report when Gradle prints no counts',
      passes,
      { stdout: '> Task :test\n' },
      { passed: 1, source: 'junit' },
    ],
  ])('%s', async (_, cases, output, expected) => expect(await combineReport(cases, output)).toMatchObject(expected))
})
