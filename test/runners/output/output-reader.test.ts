import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OutputReader } from '../../../src/runners/output/output-reader.js'
import { MAX_NAME_LENGTH, MAX_NAMES } from '../../../src/runners/output/parsed-results.js'
import { listRunnerArguments } from '../../../src/runners/command/runner-arguments.js'
import { ROOT } from '../../support/cli.js'
import { summarizeResults, parseOutput, readJsonLines } from '../parse-output.js'

const formatMochaRun = (passed) => `  ✔ a\n\n  ${passed} passing (1ms)\n`
const formatJestSummary = (tests) => `Test Suites: 1 passed, 1 total\nTests:       ${tests}\n`

test.each([
  ['npx jest', 'cut'],
  ['uv run --with x python3 -m pytest | tee log', 'cut'],
  ['bash -c "bundle exec rspec" 2>&1', 'cut'],
  ['node node_modules/mocha/bin/mocha.js', 'cut'],
  ['jest --version', '?'],
  ['pip install pytest', '?'],
  ['uv run --with pytest python x.py', '?'],
  ['mocha --reporter=xunit', '?'],
  ['pytest | grep -c PASS', '?'],
  ['{ pytest; } >log', '?'],
  ['exec >log; pytest', '?'],
  ['out=$(pytest)', '?'],
  ['if [ -d test ]; then pytest; fi', '?'],
  ['mvn -q test', '?'],
  ['npx playwright test', '?'],
  ['vendor/bin/phpunit', 'cut'],
  ['pytest --collect-only', '0 0 0'],
  ['cargo test --no-run && ./run-them', '?'],
])('without a summary, `%s` gives %s', (command, expected) => {
  expect(summarizeResults(parseOutput({ command, stdout: 'hello\n' }))).toBe(expected)
})

test.each([
  ['two runs are summed', 'mocha a && mocha b', formatMochaRun(1) + formatMochaRun(2), '3 0 0'],
  ['two runners are summed', 'mocha && jest', formatMochaRun(1) + formatJestSummary('2 passed, 2 total'), '3 0 0'],
  ['a second run without a summary is unfinished', 'mocha a && mocha b', formatMochaRun(1), 'cut'],
  ['a script that npm echoes identifies the runner', 'npm test', '> app@1.0.0 test\n> mocha\n', 'cut'],
  ['a script echo that a test prints is ignored', 'mocha', `> app@1.0.0 test\n> jest\n${formatMochaRun(1)}`, '1 0 0'],
  ['a redirected run makes the counts unknown', 'pytest >log && mocha', formatMochaRun(0), '?'],
  ['an unsupported runner makes the counts unknown', 'mocha && cypress run', formatMochaRun(0), '?'],
  ['a run with an unparsed reporter is not unfinished', 'mocha', '<testsuite name="Mocha Tests">\n', '?'],
  [
    'a summary that a test prints does not replace an empty run',
    'mocha',
    formatMochaRun(5) + formatMochaRun(0),
    '0 0 0',
  ],
  ["another runner's summary does not finish a run", 'jest', formatMochaRun(5), 'cut'],
  ['an unconfirmed summary line is ignored', './check', '  0 passing (1ms)\nall good\n', '?'],
  [
    'a summary printed with echo is ignored',
    "ls; echo '=== 42 passed in 0.31s ==='",
    '=== 42 passed in 0.31s ===\n',
    '?',
  ],
  [
    'a summary printed with printf is ignored',
    "ls; printf '=== %d passed in 1s ===' 42",
    '=== 42 passed in 1s ===',
    '?',
  ],
  [
    'a summary echoed after another program is ignored',
    "./build && echo '=== 42 passed in 1s ==='",
    '=== 42 passed in 1s ===\n',
    '?',
  ],
  [
    'a summary printed by an npm script is ignored',
    'npm test',
    "> a@1 test\n> printf '1..1\\nok 1'\n1..1\nok 1\n",
    '?',
  ],
  [
    "PHPUnit's version line does not start a run",
    'make test',
    `${'PHPUnit 9.6.7 by Sebastian Bergmann and contributors.\n'.repeat(2)}OK (2 tests, 2 assertions)\n`,
    '2 0 0',
  ],
  [
    "parses dotnet's terminal logger",
    'dotnet test',
    'Test summary: total: 4, failed: 0, succeeded: 3, skipped: 1, duration: 2.5s\n',
    '3 0 1',
  ],
  [
    "parses dotnet's testing platform",
    'dotnet test',
    'Test run summary: Passed!\n  total: 4\n  failed: 0\n  succeeded: 3\n  skipped: 1\n',
    '3 0 1',
  ],
  ['a failed run under make is counted', 'make test', formatJestSummary('1 failed, 1 total'), '0 1 0'],
  [
    'a failed run before a passing run is ambiguous',
    'make test',
    formatJestSummary('1 failed, 1 total') + formatMochaRun(1),
    '?',
  ],
])('%s', (_, command, stdout, expected) => {
  expect(summarizeResults(parseOutput({ command, stdout }))).toBe(expected)
})

test.each([
  ['jest', 'bad broken', { failing: ['s › b'], files: ['./bad.test.js'] }],
  ['vitest', 'good idle', { files: ['good.test.mjs'], filesWithoutTests: ['idle.test.mjs'] }],
  ['vitest', 'bad broken', { failing: ['bad.test.mjs > s > b'], errors: ['broken.test.mjs failed to run'] }],
  ['pytest', '--color', { files: ['test_good.py'], filesWithoutTests: ['test_idle.py'] }],
  ['pytest', '-q test_bad', { failing: ['test_bad.py::test_b'] }],
  ['mocha', 'bad', { failing: ['b'] }],
  ['go', '-json ./bad', { failing: ['TestB'] }],
  ['rspec', 'bad', { failing: ['s b'] }],
  ['surefire', 'failure.ignore', { failing: ['b(BadTest)'] }],
])('lists the tests and files of %s: %s', (runner, words, expected) => {
  const captures = readJsonLines(join(ROOT, `test/fixtures/runners/${runner}.jsonl`))
  expect(parseOutput(captures.find(({ command }) => command.includes(words)))).toMatchObject(expected)
})

test('names are bounded in number and length', () => {
  const points = Array.from({ length: 2000 }, (_, index) => `not ok ${index + 1} - ${index}${'x'.repeat(3000)}\n`)
  const { counts, failing } = parseOutput({ command: './check', stdout: `1..2000\n${points.join('')}`, exit: 1 })
  expect([counts.failed, failing.length, failing[0].length]).toEqual([2000, MAX_NAMES, MAX_NAME_LENGTH])
})

test.each([
  ['echo a.py; pytest b.py --ignore c.py --deselect=d.py e.py', ['b.py', 'e.py']],
  ['jest a.js --testPathIgnorePatterns b.js c.js --ci d.js', ['a.js', '--ci', 'd.js']],
  ['sh -c "mocha --exclude a.js b.js"', ['b.js']],
])('omits excluded files from the arguments of `%s`', (command, expected) =>
  expect(listRunnerArguments(command)).toEqual(expected),
)

test('truncates a long line and parses the next one', () => {
  const reader = new OutputReader('./check')
  reader.write('stdout', Buffer.from('1..2\nnot ok 1 - '))
  for (let count = 0; count < 100; count++) reader.write('stdout', Buffer.alloc(65_536, 'é'))
  reader.write('stdout', Buffer.from(' # SKIP\nok 2 - adds'))
  expect(reader.finish(1).counts).toEqual({ passed: 1, failed: 1, skipped: 0 })
})

test('gives specific advice for an unsupported runner', () => {
  expect(parseOutput({ command: 'npx cypress run', stdout: 'All specs passed!\n' }).advice).toContain(
    '--reporter junit',
  )
})

test("Laravel's printer closes a run of PHPUnit", () => {
  const stdout = 'PHPUnit 9.6.7 by Sebastian Bergmann and contributors.\n  Tests:  1 skipped, 2 passed\n'
  expect(summarizeResults(parseOutput({ command: 'phpunit', stdout }))).toBe('2 0 1')
})

test('a line that starts with a carriage return is read, as old mocha writes it', () => {
  const stdout = '\r    ✓ a\n\r    1) b\n\n  1 passing (1ms)\n  1 failing\n\n  1) s b:\n     Error: x\n'
  expect(parseOutput({ command: 'mocha', stdout, exit: 1 }).failing).toEqual(['b'])
})
