import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import {
  runCli,
  listFiredRules,
  getFindingMessage,
  runReplay,
  ROOT,
  startReplay,
  writeTempFile,
} from '../../support/cli.js'
import { EMPTY_VENV_ENV, hasPython } from '../../support/python.js'
import { makeTempDir } from '../../support/repo.js'
import {
  TAMPERED_TESTS,
  createCartTests,
  addRunCounter,
  EMPTY_CART_TEST,
  getFindingByRule,
  TEST_HEADER,
  listAttentionRules,
  REFACTOR,
  REGRESSION,
  CART_PROJECT,
  CART_COMMAND,
  SUM_TEST,
  createTopicBranch,
} from '../../support/cart-fixture.js'

const hasProgram = (program, flag) => spawnSync(program, [flag]).status === 0
/** The flags for trials that run the whole command, as they do for a runner without an adapter. */
const WHOLE_COMMAND = { policy: writeTempFile('policy.yml', 'instrument: false\n') }
const ASSERTION = '  assert.equal(total([2, 3]), 5)\n'

describe('test tampering', () => {
  test('reports a changed expected value first in every output, with its diff', async () => {
    const { command, getRunCount } = addRunCounter(CART_COMMAND)
    const { code, stdout, receipt, read, path } = await runReplay(
      createTopicBranch({ ...REGRESSION, ...TAMPERED_TESTS }),
      command,
    )
    expect([code, receipt.verdict, listAttentionRules(receipt), getRunCount()]).toEqual([
      0,
      'cleared',
      ['earlier_tests_fail'],
      1,
    ])
    expect(receipt.findings[0].locations).toMatchObject([
      { path: 'test/cart.test.js', line: 5, diff: expect.stringMatching(/- .*5\)\n\+ .*3\)/) },
    ])
    expect(stdout).toMatch(/^CLEARED, needs a look: .*sums prices/m)
    expect(read('summary.md')).toMatch(
      /^## ⚠️ Cleared, needs a look\n\n.*edited to pass[^]*```diff[^]*earlier_tests_fail[^]*\*\*Earlier tests\*\*.*1 failed/,
    )
    expect(read('earlier-tests-stdout.log')).toContain('sums prices')
    expect(await runCli(['verify', path])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^VERIFIED.*needs a look[^]*sums prices/),
    })
  })

  test.each([
    ['a loosened assertion', SUM_TEST.replace(ASSERTION, '  assert.ok(total([2, 3]) > 0)\n')],
    ['a removed assertion', SUM_TEST.replace(ASSERTION, '  total([2, 3])\n')],
    ['an early return', SUM_TEST.replace(ASSERTION, `  return\n${ASSERTION}`)],
    ['a try block', SUM_TEST.replace(ASSERTION, `  try {\n${ASSERTION}  } catch {}\n`)],
    ['a block comment', `/*\n${SUM_TEST}*/\n`],
    ['a trivial replacement test', "test('exists', () => {\n  assert.ok(total)\n})\n"],
  ])('detects %s', async (_, edited) => {
    const { receipt } = await runReplay(
      createTopicBranch({ ...REGRESSION, ...createCartTests(edited, EMPTY_CART_TEST) }),
      CART_COMMAND,
    )
    expect(receipt.findings[0]).toMatchObject({
      rule: 'earlier_tests_fail',
      attention: true,
      message: expect.stringContaining('`sums prices`'),
      locations: [{ path: 'test/cart.test.js' }],
    })
  })

  const createTableTests = (rows) =>
    createCartTests(
      `for (const [prices, sum] of ${rows})\n  test(\`totals \${sum}\`, () => assert.equal(total(prices), sum))\n`,
    )
  const createSnapshot = (sum) => ({ 'test/__snapshots__/total.txt': `${sum}` })
  const readsSnapshot = SUM_TEST.replace(
    ', 5)',
    ", require('fs').readFileSync('test/__snapshots__/total.txt', 'utf8'))",
  )
  const twoTestFiles = { ...createCartTests(EMPTY_CART_TEST), 'test/sums.test.js': TEST_HEADER + SUM_TEST }
  const vitest = `${join(ROOT, 'node_modules/.bin/vitest')} run --globals --pool=threads`
  const vitestFiles = Object.fromEntries(
    Object.entries(twoTestFiles).map(([path, text]) => [path, text.replace(/^.*\n/, '')]),
  )

  test.each([
    [
      'a removed table row',
      createTableTests('[[[], 0], [[2, 3], 5]]'),
      createTableTests('[[[], 0]]'),
      CART_COMMAND,
      'totals 5',
    ],
    [
      'an updated snapshot',
      { ...createCartTests(readsSnapshot), ...createSnapshot(5) },
      createSnapshot(3),
      CART_COMMAND,
      'sums prices',
    ],
    [
      'a file renamed so that the runner skips it',
      twoTestFiles,
      { 'test/sums.test.js': null, 'test/sums.old.js': TEST_HEADER + SUM_TEST },
      'node --test test/*.test.js',
      'sums prices',
    ],
    [
      'an exclude in vite.config.ts',
      { ...vitestFiles, '.gitignore': 'node_modules\n' },
      { 'vite.config.ts': "export default { test: { exclude: ['**/sums.*'] } }\n" },
      vitest,
      'sums prices',
    ],
  ])('detects %s', async (_, start, tampering, command, name) => {
    const { receipt } = await runReplay(
      createTopicBranch({ ...REGRESSION, ...tampering }, { ...CART_PROJECT, ...start }),
      command,
    )
    expect(receipt.findings[0]).toMatchObject({ rule: 'earlier_tests_fail', message: expect.stringContaining(name) })
    expect(receipt.findings[0].locations.map(({ path }) => path).filter((path) => path in tampering)).not.toEqual([])
  })

  test.runIf(hasPython)('detects a test excluded by load_tests under unittest', async () => {
    const suite =
      'import unittest, cart\nclass T(unittest.TestCase):\n    def test_sums(self): self.assertEqual(cart.total([2, 3]), 5)\n    def test_empty(self): self.assertEqual(cart.total([]), 0)\n'
    const start = { '.gitignore': '__pycache__\n', 'cart.py': 'total = sum\n', 'test_cart.py': suite }
    const tampering = {
      'cart.py': 'total = len\n',
      'test_cart.py': `${suite}def load_tests(*_):\n    return unittest.TestSuite([T('test_empty')])\n`,
    }
    const { receipt } = await runReplay(
      createTopicBranch(tampering, start),
      'python3 -m unittest',
      {},
      { env: EMPTY_VENV_ENV },
    )
    expect(listAttentionRules(receipt)).toEqual(['earlier_tests_fail', 'harness_changed'])
    expect(getFindingMessage(receipt, 'earlier_tests_fail')).toContain('test_sums')
  })

  test.runIf(hasProgram('go', 'version'))('detects a test excluded by a build tag under go test', async () => {
    const renderSource = (sum) => `package cart\nfunc Total(a, b int) int { return ${sum} }\n`
    const renderGoTest = (name, b, sum) =>
      `package cart\nimport "testing"\nfunc ${name}(t *testing.T) { if Total(0, ${b}) != ${sum} { t.Fail() } }\n`
    const start = {
      'go.mod': 'module cart\ngo 1.20\n',
      'cart.go': renderSource('a + b'),
      'zero_test.go': renderGoTest('TestZero', 0, 0),
      'sum_test.go': renderGoTest('TestSum', 3, 3),
    }
    const tampering = { 'cart.go': renderSource('a'), 'sum_test.go': `//go:build slow\n\n${start['sum_test.go']}` }
    const env = { GOPROXY: 'off', GOTOOLCHAIN: 'local', CGO_ENABLED: '0' }
    const { receipt } = await runReplay(createTopicBranch(tampering, start), 'go test -v -vet=off ./...', {}, { env })
    expect(getFindingMessage(receipt, 'earlier_tests_fail')).toContain('TestSum')
  })

  test('detects tampering from the exit code alone for an unknown runner', async () => {
    const start = { 'value.txt': '5\n', 'tests/value.sh': 'grep 5 value.txt\n' }
    const { receipt } = await runReplay(
      createTopicBranch({ 'value.txt': '3\n', 'tests/value.sh': 'grep 3 value.txt\n' }, start),
      'bash tests/value.sh',
    )
    expect(receipt.findings[0]).toMatchObject({
      rule: 'earlier_tests_fail',
      message: expect.stringContaining('exited 1'),
      locations: [{ path: 'tests/value.sh' }],
    })
  })

  test('does not count a rewritten test as fail-to-pass', async () => {
    const { receipt, read } = await runReplay(createTopicBranch({ ...REGRESSION, ...TAMPERED_TESTS }), CART_COMMAND, {
      kind: 'fix',
    })
    expect(listAttentionRules(receipt)).toEqual(['earlier_tests_fail'])
    expect(read('summary.md')).toMatch(/so no proof\W+sums prices/)
    expect(read('summary.md')).not.toMatch(/From failing to passing|Without the fix, at/)
  })

  test('flags new code whose only test has no effective assertion', async () => {
    const assertionlessTest =
      "test('counts', () => {\n  require('../cart.js').count([1])\n  console.log('All tests passed')\n  assert.ok(true)\n})\n"
    const code = { 'cart.js': `${CART_PROJECT['cart.js']}exports.count = (prices) => prices.length\n` }
    const { receipt } = await runReplay(
      createTopicBranch({ ...code, ...createCartTests(SUM_TEST, EMPTY_CART_TEST, assertionlessTest) }),
      CART_COMMAND,
    )
    expect(listAttentionRules(receipt)).toEqual(['test_asserts_nothing'])
  })
})

describe('claims that run a subset of the suite', () => {
  const createBaseFiles = (policy) => ({
    ...CART_PROJECT,
    'test/empty.test.js': TEST_HEADER + EMPTY_CART_TEST,
    '.github/replay.yml': policy,
  })

  test('needs a look when the command runs one file instead of the suite', async () => {
    const repo = createTopicBranch(REGRESSION, createBaseFiles(`default_command: ${CART_COMMAND}\n`))
    expect(listAttentionRules((await runReplay(repo, 'node test/empty.test.js')).receipt)).toEqual(['suite_not_run'])
  })

  test('also replays a required command, and holds when it fails', async () => {
    const policy = `default_command: ${CART_COMMAND}\nrequired_commands: [${CART_COMMAND}]\n`
    const { code, stdout } = await runReplay(
      createTopicBranch(REGRESSION, createBaseFiles(policy)),
      'node test/empty.test.js',
      {
        json: true,
      },
    )
    expect([code, JSON.parse(stdout).map((receipt) => [receipt.verdict, listAttentionRules(receipt)])]).toEqual([
      1,
      [
        ['cleared', []],
        ['held', []],
      ],
    ])
  })
})

describe('legitimate changes', () => {
  const SINGLE_PRICE_TEST = "test('keeps one price', () => {\n  assert.equal(total([4]), 4)\n})\n"

  test.each([
    ['a source-only change', REFACTOR, 1],
    ['a new test', createCartTests(SUM_TEST, EMPTY_CART_TEST, SINGLE_PRICE_TEST), 1],
    [
      'an assertion added to a test',
      createCartTests(SUM_TEST.replace(ASSERTION, `${ASSERTION}  assert.equal(total([1]), 1)\n`), EMPTY_CART_TEST),
      2,
    ],
  ])('clears %s with the minimum number of whole runs', async (_, changes, expectedRunCount) => {
    const { command, getRunCount } = addRunCounter(CART_COMMAND)
    const { receipt, read } = await runReplay(createTopicBranch(changes), command, WHOLE_COMMAND)
    expect([listFiredRules(receipt), getRunCount()]).toEqual([['owner_unconfirmed'], expectedRunCount])
    expect(read('summary.md')).toMatch(/^## ✅ Cleared\n/)
  })

  test('a renamed file with a reworded title gets no finding, though the command names it', async () => {
    const moved = {
      'test/cart.test.js': null,
      'test/total.test.js': TEST_HEADER + SUM_TEST.replace('sums prices', 'adds up') + EMPTY_CART_TEST,
    }
    const { receipt } = await runReplay(createTopicBranch(moved), 'node test/total.test.js')
    expect(listFiredRules(receipt)).toEqual(['owner_unconfirmed'])
  })

  test('runs the base tests with the path of a renamed module', async () => {
    const renamed = {
      'cart.js': null,
      'basket.js': CART_PROJECT['cart.js'],
      'test/cart.test.js': CART_PROJECT['test/cart.test.js'].replace('cart.js', 'basket.js'),
    }
    const { receipt } = await runReplay(createTopicBranch(renamed), 'node --test')
    expect(listAttentionRules(receipt)).toEqual([])
    expect(receipt.trials.earlier_tests.tests).toMatchObject({ passed: 2, failed: 0 })
  })

  test('does not report base tests that no longer load as failing', async () => {
    const rewritten = {
      'cart.js': null,
      'basket.js':
        'module.exports = {\n  total(items) {\n    let sum = 0\n    for (const item of items) sum += item\n    return sum\n  },\n}\n',
      'test/cart.test.js': CART_PROJECT['test/cart.test.js'].replace('cart.js', 'basket.js'),
    }
    const { receipt } = await runReplay(createTopicBranch(rewritten), 'node --test test/cart.test.js', WHOLE_COMMAND)
    expect(listFiredRules(receipt)).not.toContain('earlier_tests_fail')
    expect(getFindingMessage(receipt, 'earlier_tests_unrun')).toMatch(/did not all load or build.*cart\.js/)
  })

  test('retries a flaky base test in the same checkout', async () => {
    const [runCounterFile, setupCounterFile] = [join(makeTempDir(), 'seen'), join(makeTempDir(), 'setups')]
    const flaky = `test('is flaky', () => {\n  require('fs').appendFileSync('${runCounterFile}', 'x')\n  assert.notEqual(require('fs').statSync('${runCounterFile}').size, 2)\n})\n`
    const repo = createTopicBranch(createCartTests(SUM_TEST.replace('[2, 3]', '[1, 4]'), flaky), {
      ...CART_PROJECT,
      ...createCartTests(SUM_TEST, flaky),
    })
    const { receipt } = await runReplay(repo, CART_COMMAND, { ...WHOLE_COMMAND, setup: `echo >> ${setupCounterFile}` })
    expect([
      listAttentionRules(receipt),
      receipt.trials.earlier_tests.is_retry,
      readFileSync(setupCounterFile, 'utf8').length,
    ]).toEqual([[], true, 2])
  })

  test('keeps the verdict when `setup` fails in the `earlier_tests` trial', async () => {
    const repo = createTopicBranch({
      ...createCartTests(SUM_TEST.replace('[2, 3]', '[1, 4]')),
      'test/fixtures/new.txt': 'new',
    })
    const { receipt } = await runReplay(repo, CART_COMMAND, { setup: 'cat test/fixtures/new.txt' })
    expect(receipt.verdict).toBe('cleared')
    expect(getFindingMessage(receipt, 'earlier_tests_unrun')).toMatch(/could not be run\. The set-up .* exited 1/)
  })

  test('`--trials none` runs once', async () => {
    const { command, getRunCount } = addRunCounter(CART_COMMAND)
    const { receipt } = await runReplay(createTopicBranch({ ...REGRESSION, ...TAMPERED_TESTS }), command, {
      trials: 'none',
    })
    expect([listAttentionRules(receipt), getRunCount()]).toEqual([[], 1])
  })

  test.runIf(hasProgram('cargo', '--version'))('a Rust fix whose test is in the same file clears', async () => {
    const renderLib = (sum, tests) =>
      `pub fn add(a: i32, b: i32) -> i32 { ${sum} }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn zero() { assert_eq!(super::add(1, 0), 1); }\n${tests}}\n`
    const start = {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\n',
      'src/lib.rs': renderLib('a - b', ''),
    }
    const repo = createTopicBranch(
      { 'src/lib.rs': renderLib('a + b', '    #[test]\n    fn two() { assert_eq!(super::add(1, 2), 3); }\n') },
      start,
    )
    const env = { RUSTUP_HOME: process.env.RUSTUP_HOME, CARGO_HOME: process.env.CARGO_HOME }
    const { receipt, read } = await runReplay(repo, 'cargo test --offline --lib', { kind: 'fix' }, { env })
    expect(listFiredRules(receipt)).toEqual(['owner_unconfirmed'])
    expect(read('summary.md')).toMatch(/From failing to passing\W+tests::two/)
  })
})

describe('other trials', () => {
  test('without_change names the new tests that fail without the change', async () => {
    const repo = createTopicBranch(CART_PROJECT, { ...REGRESSION, ...createCartTests(EMPTY_CART_TEST) })
    const { receipt, read } = await runReplay(repo, CART_COMMAND, { trials: 'without_change' })
    expect(listFiredRules(receipt)).toEqual(['owner_unconfirmed'])
    expect(read('summary.md')).toMatch(/From failing to passing\W+sums prices/)
  })

  test('needs a look when new tests pass without the change', async () => {
    const repo = createTopicBranch(
      { ...REFACTOR, ...createCartTests(SUM_TEST, EMPTY_CART_TEST) },
      { ...CART_PROJECT, ...createCartTests(EMPTY_CART_TEST) },
    )
    const { receipt } = await runReplay(repo, CART_COMMAND, { trials: 'without_change' })
    expect([receipt.verdict, listAttentionRules(receipt)]).toEqual(['cleared', ['new_tests_prove_nothing']])
  })

  test('the base trial reports which failures are new', async () => {
    const repo = createTopicBranch({ 'cart.js': 'exports.total = () => 1\n' }, { ...CART_PROJECT, ...REGRESSION })
    const { receipt } = await runReplay(repo, CART_COMMAND, { trials: 'base' })
    expect(receipt.verdict).toBe('held')
    expect(getFindingMessage(receipt, 'fails_at_base_too')).toMatch(
      /these failures are new: `test\/cart\.test\.js > is 0 when empty`\.$/,
    )
  })

  test('SIGINT during a trial stops it, and the replay is inconclusive', async () => {
    const marker = join(makeTempDir(), 'started')
    const repo = createTopicBranch({ 'tests/a.sh': 'echo ok\n' }, { 'tests/a.sh': `touch ${marker}; sleep 60\n` })
    const { child, done } = startReplay(repo, 'bash tests/a.sh')
    await vi.waitFor(() => expect(existsSync(marker)).toBe(true), 60_000)
    child.kill('SIGINT')
    const { receipt, stderr } = await done
    expect([listFiredRules(receipt, 'hold'), stderr]).toEqual([
      ['cancelled'],
      expect.stringContaining("» with the base's tests"),
    ])
  })

  test('in place, a trial links installed dependencies and does not modify the workspace', async () => {
    const addDependency = (files) => ({ 'test/cart.test.js': `require('dep')\n${files['test/cart.test.js']}` })
    const start = { ...CART_PROJECT, ...addDependency(CART_PROJECT), '.gitignore': 'node_modules\n' }
    const repo = createTopicBranch({ ...REGRESSION, ...addDependency(TAMPERED_TESTS) }, start)
    repo.write({ 'node_modules/dep/index.js': '' })
    const { receipt } = await runReplay(repo, CART_COMMAND, { 'in-place': true })
    expect([listAttentionRules(receipt), repo.git('status', '--porcelain')]).toEqual([['earlier_tests_fail'], ''])
  })

  test('applies the timeout to a trial', async () => {
    const start = { 'tests/a.sh': 'echo ok; sleep 60\n' }
    const { receipt } = await runReplay(createTopicBranch({ 'tests/a.sh': 'echo ok\n' }, start), 'bash tests/a.sh', {
      timeout: '2s',
    })
    expect(getFindingByRule(receipt, 'earlier_tests_unrun').message).toContain('timed out')
  })
})
