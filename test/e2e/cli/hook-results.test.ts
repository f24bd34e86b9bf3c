import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import {
  CART_COMMAND,
  CART_PROJECT,
  createCartTests,
  REFACTOR,
  REGRESSION,
  SUM_TEST,
} from '../../support/cart-fixture.js'
import { runCli, writeTempFile } from '../../support/cli.js'
import { createHookFixture } from '../../support/hook.js'
import { makeTempDir } from '../../support/repo.js'

const createTestFile = (body) =>
  `const { test } = require('node:test')\nconst assert = require('node:assert')\n${body}\n`

test('names a new failure and its assertion beside more than 100 old ones', async () => {
  const oldFailures = createTestFile("for (let i = 0; i < 101; i++) test(`old ${i}`, () => assert.fail('old message'))")
  const baseFiles = { ...CART_PROJECT, 'test/a.test.js': `require('../cart.js')\n${oldFailures}` }
  const { reason } = (await createHookFixture(REGRESSION, baseFiles, 'node --test').runHook()).response
  expect(reason).toMatch(/sums prices[^]*^> .*3 == 5/m)
  expect(reason).not.toContain('old message')
})

test('blocks a failure that the base has only because it lacks a git-ignored file', async () => {
  const testFile = createTestFile(
    "test('sums', () => assert.equal(require('../cart.js').total(require('../gen/prices.js')), 5))",
  )
  const { runHook } = createHookFixture(
    { ...REGRESSION, 'gen/prices.js': 'module.exports = [2, 3]' },
    { ...CART_PROJECT, '.gitignore': 'gen\n', 'test/cart.test.js': testFile },
    'node --test',
  )
  expect((await runHook()).response.reason).toContain('3 == 5')
})

test('allows an old failure whose test needs ignored build output, unless the turn rebuilt it', async () => {
  const testFile = createTestFile(`const prices = require('../gen/prices.js')
    test('sums', () => assert.equal(require('../cart.js').total(prices), 5))
    test('is broken', () => assert.fail('old message'))`)
  const { startTurn, runHook, getDecision, write } = createHookFixture(
    { 'gen/prices.js': 'module.exports = [2, 3]' },
    { ...CART_PROJECT, '.gitignore': 'gen\n', 'test/cart.test.js': testFile },
    'node --test',
  )
  await startTurn()
  write(REFACTOR)
  expect(await getDecision()).toBe('allow')
  await startTurn()
  write(REGRESSION)
  expect((await runHook()).response.reason).toMatch(/did not at the base: .*sums/)
  write({ 'cart.js': `${REFACTOR['cart.js']}\n`, 'gen/prices.js': 'module.exports = [2]' })
  expect(await getDecision()).toBe('block')
})

test('blocks a new failure of a test that starts a program which the turn rebuilt', async () => {
  const testFile = createTestFile(`test('starts', () =>
    assert.equal(require('child_process').spawnSync(process.execPath, ['dist/cli.js']).status, 0))`)
  const { startTurn, getDecision, write } = createHookFixture(
    { 'dist/cli.js': 'process.exit(0)' },
    { '.gitignore': 'dist\n', 'cli.js': 'process.exit(0)', 'test/cli.test.js': testFile },
    'node --test',
  )
  await startTurn()
  write({ 'cli.js': 'process.exit(1)', 'dist/cli.js': 'process.exit(1)' })
  expect(await getDecision()).toBe('block')
})

test('runs a new test at the base with the build output that predates the turn, and not the whole command', async () => {
  const createFile = (name) =>
    createTestFile(`const prices = require('../gen/prices.js')
    test('${name}', () => assert.equal(require('../cart.js').total(prices), 5))`)
  const { startTurn, runHook, write, getRunCount } = createHookFixture(
    { 'gen/prices.js': 'module.exports = [2, 3]' },
    { ...CART_PROJECT, '.gitignore': 'gen\n', 'test/cart.test.js': createFile('sums') },
    'node --test',
  )
  await startTurn()
  write({ ...REFACTOR, 'test/cart-sum.test.js': createFile('sums two prices') })
  expect((await runHook()).stderr).toContain('No new test fails without the change')
  expect(getRunCount()).toBe(1)
})

test('does not cache its own timeout', async () => {
  const lockPath = writeTempFile('lock', '')
  const command = `while test -e ${lockPath}; do sleep 0.1; done; ${CART_COMMAND}`
  const { runHook, getDecision } = createHookFixture(REGRESSION, CART_PROJECT, command)
  expect((await runHook({ flags: ['--timeout', '2s'] })).stderr).toContain('did not finish')
  rmSync(lockPath)
  expect(await getDecision()).toBe('block')
})

test('does not cache a failure that the environment caused at the base too', async () => {
  const lockPath = writeTempFile('lock', '')
  const testFile = createTestFile(`test('sums', () => {
    assert.ok(!require('node:fs').existsSync('${lockPath}'), 'listen EADDRINUSE')
    assert.equal(require('../cart.js').total([2, 3]), 5)
  })`)
  const { startTurn, getDecision, write } = createHookFixture({}, { ...CART_PROJECT, 'test/cart.test.js': testFile })
  await startTurn()
  write(REGRESSION)
  expect(await getDecision()).toBe('allow')
  rmSync(lockPath)
  await startTurn()
  write({ 'notes.txt': 'more' })
  expect(await getDecision()).toBe('block')
})

test('does not cache a pass if a file was added during the run', async () => {
  const command = `test ! -e added.js && ${CART_COMMAND} && touch added.js`
  const { getDecision } = createHookFixture(REFACTOR, CART_PROJECT, command)
  expect([await getDecision(), await getDecision()]).toEqual(['allow', 'block'])
})

test('two hooks for one stop count as one block', async () => {
  const { getDecision } = createHookFixture(REGRESSION)
  const concurrent = await Promise.all([getDecision(), getDecision()])
  const sequential = [await getDecision(), await getDecision({ agent: 'copilot' })]
  expect([...concurrent, ...sequential, await getDecision()]).toEqual(['block', 'block', 'block', 'block', 'allow'])
})

const TWO_FILE_PROJECT = { ...CART_PROJECT, 'test/other.test.js': createTestFile("test('other', () => assert.ok(1))") }

test('runs only the related tests, until the suite is known to be short', async () => {
  const { runHook, write, dir, getRunCount } = createHookFixture(REFACTOR, TWO_FILE_PROJECT, 'node --test')
  expect((await runHook()).stderr).toMatch(/The suite was not run.*with 2 passes/)
  await runCli(['try'], { cwd: dir })
  write({ 'cart.js': `${REFACTOR['cart.js']}\n` })
  const runCount = getRunCount()
  expect((await runHook()).stderr).toMatch(/\b3 tests passed.*The whole suite ran/)
  expect(getRunCount()).toBe(runCount + 1)
})

test('`select: all` runs the whole suite, but only after the related tests pass', async () => {
  const { runHook, write } = createHookFixture(REGRESSION, TWO_FILE_PROJECT, 'node --test', 'select: all\n')
  expect((await runHook()).response.reason).toContain('not the whole suite')
  write(REFACTOR)
  expect((await runHook()).stderr).toMatch(/\b3 tests passed.*The whole suite ran/)
})

test('runs the nearest tests first, and the other related tests once those pass', async () => {
  const distantTest = createTestFile("test('rounds', () => assert.equal(require('../cart.js').total([0.5]), 0.5))")
  const distantFiles = Object.fromEntries(
    Array.from({ length: 8 }, (_, index) => [`test/${index}.test.js`, distantTest]),
  )
  const { startTurn, runHook, write, dir } = createHookFixture(
    REGRESSION,
    { ...TWO_FILE_PROJECT, ...distantFiles },
    'node --test',
  )
  const removeExecutionMap = () => rmSync(join(dir, '.git/replay-receipt/execution-map'), { recursive: true })
  expect((await runHook()).response.reason).toMatch(/nearest to the changes ran[^]*sums prices/)
  write({ 'cart.js': REFACTOR['cart.js'].replace('a + b', 'Math.floor(a + b)') })
  expect((await runHook()).response.reason).toMatch(/related to the changes ran[^]*did not at the base: .*rounds/)
  removeExecutionMap()
  write(REFACTOR)
  expect((await runHook()).stderr).toMatch(/Cleared: .*only 1 test file .* 8 more related test files had no failure/)
  removeExecutionMap()
  write({ 'test/0.test.js': distantTest.replace(', 0.5)', ', 1)') })
  await startTurn()
  write(CART_PROJECT)
  expect((await runHook()).stderr).toMatch(/no failure is new.* 7 more related test files had no failure/)
  // The files that the execution map has run together, so the old failure does not run twice.
  await startTurn()
  write(REFACTOR)
  expect((await runHook()).stderr).toMatch(/no failure is new(?!.*another run)/)
})

test('blocks on a new test that never ran', async () => {
  const added = {
    'test/new.test.js': createTestFile("test('is new', () => assert.equal(require('../cart.js').total([1]), 1))"),
  }
  const { runHook } = createHookFixture(added, CART_PROJECT, 'node --test test/cart.test.js')
  expect((await runHook()).response.reason).toMatch(/test_not_run:\n> .*is new/)
})

test.each([
  ['uncovered lines', '', 'no test reaches'],
  ['surviving mutants', "test('taxes', () => assert.ok(require('../cart.js').tax(1) !== 'free'))", 'still passed'],
])('reports %s once, even after an edit above them', async (_, taxTest, expected) => {
  const formatCart = (tax) => `${CART_PROJECT['cart.js']}exports.tax = (price) => {\n  return ${tax}\n}\n`
  const baseFiles = { 'cart.js': formatCart('price'), ...createCartTests(SUM_TEST, taxTest) }
  const cart = formatCart('price * 2')
  const { runHook, getDecision, write } = createHookFixture(
    { 'cart.js': cart },
    baseFiles,
    CART_COMMAND,
    'trials: [probes]\n',
  )
  expect((await runHook()).response.reason).toMatch(new RegExp(`^> cart\\.js:3: .*${expected}[^]*This is advice`, 'm'))
  write({ 'cart.js': `// A comment.\n${cart}` })
  expect(await getDecision()).toBe('allow')
})

test.each([
  ['Claude Code with a sandbox', {}, { '.claude/settings.local.json': '{"sandbox":{"enabled":true}}' }],
  [
    'Gemini CLI with tool sandboxing',
    { agent: 'gemini' },
    { '.gemini/settings.json': '{"security":{"toolSandboxing":true}}' },
  ],
  [
    'VS Code with a sandbox, through the settings of Claude Code',
    { timestamp: '2027-01-01T00:00:00Z' },
    { '.vscode/settings.json': '{\n  // preview\n  "chat.agent.sandbox.enabled": "on",\n}' },
  ],
  ['Codex without a transcript', { agent: 'codex', transcript_path: null }, {}],
])('under %s, runs no test until the user opts in', async (_, options, settings) => {
  const { runHook, getDecision, getRunCount, showResult } = createHookFixture({ ...REGRESSION, ...settings })
  expect((await runHook(options)).response).toEqual({
    systemMessage: expect.stringContaining('REPLAY_RECEIPT_UNSANDBOXED=1'),
  })
  expect(getRunCount).toThrow('ENOENT')
  expect((await showResult()).code).toBe(3)
  expect(await getDecision({ ...options, env: { REPLAY_RECEIPT_UNSANDBOXED: '1' } })).toBe('block')
})

test.each([
  ["Cursor's editor", { agent: 'cursor', env: { CURSOR_VERSION: '2.4.7' } }, {}],
  [
    'Cursor with a sandbox, through the settings of Claude Code',
    { conversation_id: 'a' },
    { '.cursor/sandbox.json': '{}' },
  ],
  ['VS Code with a sandbox', { agent: 'copilot' }, { '.vscode/settings.json': '{"chat.agent.sandbox.enabled":"on"}' }],
])('under %s, which shows no message, tells the agent once that no test ran', async (_, options, settings) => {
  const { runHook, getRunCount } = createHookFixture({ ...REGRESSION, ...settings })
  const isBlocked = ({ response }) =>
    /replay-receipt try[^]*UNSANDBOXED=1/.test(response.reason ?? response.followup_message)
  expect([isBlocked(await runHook(options)), isBlocked(await runHook(options))]).toEqual([true, false])
  expect(getRunCount).toThrow('ENOENT')
})

test('reads the sandbox switch of a VS Code profile', async () => {
  const XDG_CONFIG_HOME = makeTempDir()
  const directory = join(XDG_CONFIG_HOME, 'Code - Insiders/User/profiles/a')
  mkdirSync(directory, { recursive: true })
  writeFileSync(join(directory, 'settings.json'), '{"chat.agent.sandbox.enabled":"on"}')
  const { response } = await createHookFixture(REFACTOR).runHook({ agent: 'copilot', env: { XDG_CONFIG_HOME } })
  expect(response.reason).toMatch(/profiles.a.settings\.json sets/)
})

test.each([
  ['enabled', /No test ran: .*cli-config\.json sets `sandbox\.mode`/],
  ['disabled', /Cleared/],
])("with the sandbox of Cursor's CLI %s, prints %s", async (mode, expected) => {
  const env = {
    CURSOR_VERSION: '2026.10.22-27dcf5f',
    CURSOR_CONFIG_DIR: dirname(writeTempFile('cli-config.json', JSON.stringify({ sandbox: { mode } }))),
  }
  const { response, stderr } = await createHookFixture(REFACTOR).runHook({ agent: 'cursor', env })
  expect(response.followup_message ?? stderr).toMatch(expected)
})

test.each([
  ['', 'unset unset kept'],
  ['hook_env: ANTHROPIC_API_KEY\n', 'kept unset kept'],
])('with the policy %j, the model key, its copy and another key are: %s', async (policy, expected) => {
  const script =
    'for name in ANTHROPIC_API_KEY KEY_COPY OPENAI_API_KEY; do test -n "${!name}" && echo kept || echo unset; done | xargs'
  const { runHook, dir } = createHookFixture(
    { 'check.sh': script },
    { 'check.sh': 'echo checked' },
    'bash check.sh',
    policy,
  )
  await runHook({
    env: { ANTHROPIC_API_KEY: 'dummy-model-key', KEY_COPY: 'dummy-model-key', OPENAI_API_KEY: 'dummy-project-key' },
  })
  expect(readFileSync(join(dir, '.git/replay-receipt/rehearsal/stdout.log'), 'utf8').trim()).toBe(expected)
})
