import { spawnSync } from 'node:child_process'
import { beforeAll, expect, it } from 'vitest'
import { rerunInvocation, runInstrumented } from '../../support/adapters.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

const createClass = (name, body) =>
  `<?php\nnamespace App;\nuse PHPUnit\\Framework\\Attributes as A;\nclass ${name} extends \\PHPUnit\\Framework\\TestCase {\n${body}\n}\n`
const createConfig = (attributes = '') =>
  `<phpunit ${attributes}><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`

const PROJECT = {
  'phpunit.xml': createConfig(),
  'tests/ATest.php': createClass(
    'ATest',
    `function testSame() { $this->assertTrue(true); }
function testFail() { $this->assertSame(1, 2); }
function testEnv() { $this->assertStringNotContainsString('recorder-', json_encode([getenv(), $_SERVER])); }
function testSkip() { $this->markTestSkipped('reason'); }
function testIncomplete() { $this->markTestIncomplete('reason'); }
/** @group slow */
#[A\\Group('slow')]
function testSlow() { $this->assertTrue(true); }
/** @runInSeparateProcess */
#[A\\RunInSeparateProcess]
function testIsolated() { $this->assertTrue(true); }
static function provideValues() { return ['one' => [1], [2]]; }
/** @dataProvider provideValues */
#[A\\DataProvider('provideValues')]
function testCase($value) { $this->assertSame(1, $value); }`,
  ),
  'tests/BTest.php': createClass(
    'BTest',
    `function testFail() { throw new \\LogicException('reason'); }
function testSame() { $this->assertTrue(true); }`,
  ),
}
const B_STATUSES = { 'tests/BTest.php > BTest > testFail': 'failed', 'tests/BTest.php > BTest > testSame': 'passed' }
const COMMAND = 'phpunit --exclude-group slow --do-not-cache-result'
const env = { HOME: makeTempDir() }

let repo, run
beforeAll(() => {
  repo = makeRepo(PROJECT)
  run = runInstrumented(repo, COMMAND, { env })
})

it('reports each test once, and the collected files', () => {
  expect(run.problem).toBeNull()
  expect(run.statuses).toEqual({
    'tests/ATest.php > ATest > testSame': 'passed',
    'tests/ATest.php > ATest > testFail': 'failed',
    'tests/ATest.php > ATest > testEnv': 'passed',
    'tests/ATest.php > ATest > testSkip': 'skipped',
    'tests/ATest.php > ATest > testIncomplete': 'skipped',
    'tests/ATest.php > ATest > testSlow': 'skipped',
    'tests/ATest.php > ATest > testIsolated': 'passed',
    'tests/ATest.php > ATest > testCase with data set "one"': 'passed',
    'tests/ATest.php > ATest > testCase with data set #0': 'failed',
    ...B_STATUSES,
  })
  expect(run.results).toHaveLength(11)
  expect(run.results).toContainEqual(expect.objectContaining({ message: 'LogicException: reason' }))
  const files = ['tests/ATest.php', 'tests/BTest.php']
  expect(run.invocations).toMatchObject([{ runner: 'PHPUnit', isFinished: true, files }])
})

it('leaves the output and the exit code unchanged', () => {
  const plain = spawnSync('bash', ['-c', COMMAND], { cwd: repo.dir, env: createIsolatedEnv(env), encoding: 'utf8' })
  const removeTimes = (text) => text.replace(/^Time: .*/m, '')
  expect([run.exitCode, removeTimes(run.stdout), run.stderr]).toEqual([plain.status, removeTimes(plain.stdout), ''])
})

it('reruns an invocation with a selection, and exits 0 if it is empty', () => {
  expect(rerunInvocation(repo, run.invocations[0], ['tests/BTest.php']).statuses).toEqual(B_STATUSES)
  const empty = runInstrumented(repo, 'phpunit tests/ATest.php', { env, files: [] })
  expect(empty).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: true }] })
})

it('runs a selection without a stop at a failure or a load error', () => {
  const broken = makeRepo({
    ...PROJECT,
    'phpunit.xml': createConfig('stopOnDefect="true" stopOnError="true"'),
    'tests/AATest.php': '<?php class {',
    'tests/ABTest.php': '<?php exit(3);',
  })
  const selected = runInstrumented(broken, 'phpunit', { env, files: ['tests/AATest.php', 'tests/BTest.php'] })
  expect(selected.statuses).toEqual({ 'tests/AATest.php': 'errored', ...B_STATUSES })
  expect(selected.results[0].message).toMatch(/^ParseError: /)
  expect(selected.invocations[0].files).toContain('tests/ABTest.php')
})

it('writes no end after an early exit, and no events for a listing or another script', () => {
  const exiting = makeRepo({
    'phpunit.xml': createConfig(),
    'other.php': '<?php echo "other script";',
    'tests/ATest.php': createClass('ATest', 'function testExit() { exit(0); }'),
  })
  const result = runInstrumented(exiting, 'phpunit; phpunit --list-tests; phpunit --version; php other.php', { env })
  expect(result).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: false }] })
  expect(result.stdout).toMatch(/other script$/)
})

it('keeps the auto_prepend_file of the configuration', () => {
  const project = makeRepo({
    ...PROJECT,
    'php.ini': 'auto_prepend_file = first.php\n',
    'first.php': '<?php echo "first ";',
    'other.php': '<?php echo "second";',
  })
  expect(runInstrumented(project, 'php -c php.ini other.php', { env }).stdout).toBe('first second')
})
