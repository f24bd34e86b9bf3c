import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const PASSING = '<testsuite tests="9"><testcase name="a" file="a.sh"/><testcase name="b" file="a.sh"/></testsuite>'
const FAILING = '<testsuite><testcase name="breaks"><failure/></testcase></testsuite>'
const FILES = {
  'passing.txt': PASSING,
  'failing.txt': FAILING,
  'broken.txt': '<testsuite><testcase name="c"/>',
  'a.sh': '',
  'old/a.xml': PASSING,
}

const replayWithReports = (sources, flags = {}) =>
  runReplay(makeRepo(FILES), `mkdir out; ${sources.map((name) => `cp ${name}.txt out/${name}.xml; `).join('')}ls`, {
    junit: 'out/*.xml',
    ...flags,
  })

test('reads test counts and executed files from a report', async () => {
  const { receipt } = await replayWithReports(['passing'], { 'expect-file': 'a.sh', 'expect-tests': 2 })
  expect(receipt).toMatchObject({
    verdict: 'cleared',
    tests: { passed: 2, failed: 0, skipped: 0 },
    coverage: { missing: [], known_by: [{ file: 'a.sh', how: 'report' }] },
  })
})

test('holds on a failure in any report, even if the command exits 0 and another report is malformed', async () => {
  const { receipt, read } = await replayWithReports(['passing', 'failing', 'broken'])
  expect(listFiredRules(receipt, 'hold')).toEqual(['tests_failed'])
  expect(read('summary.md')).toContain('`breaks`')
})

test.each([
  ['matches nothing', [], {}, 'wrote no file'],
  ['matches a file from before the run', [], { junit: 'old/*.xml' }, 'before the run is ignored'],
  ['matches a malformed file', ['passing', 'broken'], {}, 'out/broken.xml'],
])('records no test counts when the glob %s', async (_, sources, flags, expectedText) => {
  const { receipt } = await replayWithReports(sources, flags)
  expect(receipt.tests).toBeNull()
  expect(receipt.findings.find(({ rule }) => rule === 'junit_unread').message).toContain(expectedText)
})

test('a silent command that wrote its report clears', async () => {
  const { receipt } = await runReplay(makeRepo(FILES), 'cp passing.txt r.xml', { junit: 'r.xml' })
  expect(receipt.verdict).toBe('cleared')
})

test('holds a report restored from a cache, and records the cached tasks', async () => {
  const repo = makeRepo({ ...FILES, 'gradlew.sh': 'cp passing.txt r.xml; echo "> Task :test FROM-CACHE"\n' })
  const { receipt } = await runReplay(repo, 'sh gradlew.sh', { junit: 'r.xml' })
  expect(listFiredRules(receipt, 'hold')).toEqual(['results_cached'])
  expect(receipt).toMatchObject({ tests: null, test_report: { cached: { tasks: { names: [':test'] } } } })
})

test("Surefire's two reports of one TestNG suite count once", async () => {
  const testng =
    '<testng-results><class><test-method status="PASS"/><test-method status="PASS"/></class></testng-results>'
  const command = 'cp passing.txt TEST-a.xml && cp testng.txt testng-results.xml'
  const { receipt } = await runReplay(makeRepo({ ...FILES, 'testng.txt': testng }), command, { junit: '*.xml' })
  expect(receipt.tests.passed).toBe(2)
})

test('excludes only the JUnit report from the untracked files', async () => {
  const script = `echo '<testsuite><testcase name="a"/></testsuite>' | tee report.xml > stray.xml\n`
  const { receipt } = await runReplay(makeRepo({ 'check.sh': script }), CHECK, { junit: 'report.xml' })
  expect(receipt.tree.untracked.names).toEqual(['stray.xml'])
})

test('disables the result caches that the commit uses, preserves existing flags, and records the variables', async () => {
  const repo = makeRepo({
    'check.sh': 'echo "$TURBO_FORCE|$GOFLAGS|$GRADLE_OPTS"\n',
    'turbo.json': '{}',
    'api/go.mod': '',
  })
  const { receipt, read } = await runReplay(repo, CHECK, {}, { env: { GOFLAGS: '-race' } })
  expect([read('stdout.log'), receipt.cache_switches]).toEqual(['true|-race -count=1|\n', ['TURBO_FORCE', 'GOFLAGS']])
  expect(read('summary.md')).toContain('switched off with `TURBO_FORCE`, `GOFLAGS`')
})
