import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runCli, startCli } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'
import { TAMPERED_TESTS, REFACTOR, REGRESSION, CART_PROJECT, CART_COMMAND } from '../../support/cart-fixture.js'
import { createHookFixture, PAYLOADS } from '../../support/hook.js'
import { execFileSync } from 'node:child_process'

const MARK = {
  intent: 'Simplify the total',
  constraint: 'Keep the public API',
  evidence: '1 failed: sums prices',
  stop_reason: 'The sum is wrong for two prices and I could not find out why',
  rerun_command: CART_COMMAND,
}

test("blocks on a new failure in each agent's response format, after one local run", async () => {
  const { runHook, getRunCount } = createHookFixture(REGRESSION)
  const responses = await Promise.all(
    Object.keys(PAYLOADS).map(async (agent) => (await runHook({ agent, id: agent })).response),
  )
  const { reason } = responses[0]
  const block = { decision: 'block', reason }
  expect(responses).toEqual([
    block,
    block,
    { followup_message: reason },
    { ...block, hookSpecificOutput: { hookEventName: 'Stop', ...block } },
    block,
  ])
  expect(reason).toMatch(/^> .*sums prices`[^]*replay-mark\.json[^]*"stop_reason"/m)
  // The base trial starts the runner directly, so only the claim runs the command.
  expect(getRunCount()).toBe(1)
})

test('blocks twice in a row, then not again until the working tree changes', async () => {
  const { runHook, write } = createHookFixture(REGRESSION)
  const responses = []
  for (let turn = 0; turn < 4; turn += 1) responses.push((await runHook()).response)
  expect(responses.map(({ decision }) => decision)).toEqual(['block', 'block', undefined, undefined])
  expect(responses[2].systemMessage).toContain('sums prices')
  write({ 'notes.txt': 'more' })
  expect((await runHook()).response.decision).toBe('block')
})

test('a valid witness mark lets the agent stop once, and is shown to the user', async () => {
  const { runHook, write, getRunCount } = createHookFixture(REGRESSION)
  write({ 'replay-mark.json': JSON.stringify({ ...MARK, stop_reason: 'done' }) })
  expect((await runHook()).response.reason).toContain('is a slogan')
  write({ 'replay-mark.json': JSON.stringify(MARK) })
  expect([(await runHook()).response, getRunCount()]).toEqual([
    { systemMessage: expect.stringContaining(MARK.stop_reason) },
    1,
  ])
  write({ 'notes.txt': 'more' })
  expect((await runHook()).response.decision).toBe('block')
})

test('a file that the tests create does not trigger another run', async () => {
  const { runHook, getRunCount } = createHookFixture(
    REFACTOR,
    CART_PROJECT,
    `${CART_COMMAND} && date +%N > coverage.txt`,
  )
  await runHook()
  await runHook()
  expect(getRunCount()).toBe(1)
})

test('still blocks after the failing changes are committed', async () => {
  const { runHook, commit } = createHookFixture(REGRESSION)
  await runHook()
  commit()
  expect((await runHook()).response.decision).toBe('block')
})

test('tests changes that are committed between two stops', async () => {
  const { runHook, commit } = createHookFixture({})
  await runHook()
  commit(REGRESSION)
  expect((await runHook()).response.decision).toBe('block')
})

test('a reason for a test change stays valid until the test changes again', async () => {
  const { runHook, write } = createHookFixture({ ...REGRESSION, ...TAMPERED_TESTS })
  await runHook({ last_assistant_message: 'Test changes: totals are halved.' })
  write({ 'notes.txt': 'more' })
  expect((await runHook()).response).toEqual({ systemMessage: expect.stringContaining('totals are halved') })
  write({ 'test/cart.test.js': "require('node:test')('is all', () => require('assert').ok(require('../cart.js')))" })
  expect((await runHook()).response.decision).toBe('block')
})

test('redacts .env values, and reruns when .env changes', async () => {
  const baseFiles = { '.gitignore': '.env\n', 'check.sh': 'echo checked' }
  const { runHook, write, dir } = createHookFixture(
    { 'check.sh': 'cat .env; grep -q right .env', '.env': 'API_KEY="wrong-9f8e7d6c"' },
    baseFiles,
    'bash check.sh',
  )
  const { reason } = (await runHook()).response
  expect(reason).toContain('API_KEY="***"')
  expect(readFileSync(join(dir, '.git/replay-receipt/rehearsal/stdout.log'), 'utf8')).not.toContain('9f8e7d6c')
  write({ '.env': 'API_KEY=right' })
  expect((await runHook()).response.decision).toBeUndefined()
})

test('a file that the tests rewrite does not reset the block count', async () => {
  const { runHook } = createHookFixture(
    { ...REGRESSION, 'out.log': '' },
    CART_PROJECT,
    `date +%N > out.log && ${CART_COMMAND}`,
  )
  const responses = [await runHook(), await runHook(), await runHook(), await runHook()]
  expect(responses.map(({ response }) => response.decision)).toEqual(['block', 'block', undefined, undefined])
})

test('reports a tracked file that changes during the run to the user, without blocking', async () => {
  const { runHook } = createHookFixture(
    REFACTOR,
    { ...CART_PROJECT, 'notes.txt': '' },
    `echo edit > notes.txt && ${CART_COMMAND}`,
  )
  expect((await runHook()).response).toEqual({
    systemMessage: expect.stringMatching(/`notes.txt`.*what was tested\..* Look at/),
  })
})

test('stops blocking once a missing dependency is installed', async () => {
  const { runHook, write } = createHookFixture(
    { 'cart.js': `require('dep')\n${CART_PROJECT['cart.js']}` },
    { ...CART_PROJECT, '.gitignore': 'node_modules\n' },
  )
  expect((await runHook()).response.decision).toBe('block')
  write({ 'node_modules/dep/index.js': '' })
  expect((await runHook()).response).toEqual({})
})

test('shows a tampered test with its diff, and accepts a reason in the mark file or the last message', async () => {
  const { runHook, write } = createHookFixture({ ...REGRESSION, ...TAMPERED_TESTS })
  expect((await runHook()).response.reason).toMatch(/^> \+ .*3\)[^]*"test_changes"/m)
  const expectedReason = 'only the last price counts now'
  const expectedResponse = { systemMessage: expect.stringContaining(expectedReason) }
  expect((await runHook({ last_assistant_message: `Done.\n\nTest changes: ${expectedReason}` })).response).toEqual(
    expectedResponse,
  )
  write({ 'replay-mark.json': JSON.stringify({ test_changes: expectedReason }) })
  expect((await runHook({ id: 'two' })).response).toEqual(expectedResponse)
})

test.each([
  ['a passing change', () => createHookFixture(REFACTOR), {}, /Cleared: .*with 2 passes/],
  ['no change', () => createHookFixture({}), {}, /no change/],
  [
    'a failure that also occurs at the base',
    () => createHookFixture({ 'notes.txt': 'new' }, { ...CART_PROJECT, ...REGRESSION }),
    {},
    /no failure is new/,
  ],
  [
    'a hold that also occurs at the base',
    () => createHookFixture({ 'notes.txt': 'new' }, { 'quiet.sh': '', a: '' }, 'bash quiet.sh; echo b > a'),
    {},
    /So is the base/,
  ],
  ['an interruption', () => createHookFixture(REGRESSION), { agent: 'cursor', status: 'aborted' }, /interrupted/],
  [
    'a suite that exceeds the timeout',
    () => createHookFixture(REFACTOR, CART_PROJECT, "node -e 'setTimeout(() => {}, 60000)'"),
    { flags: ['--timeout', '1s'] },
    /did not finish/,
  ],
])('lets the agent stop after %s, and prints the reason', async (_, createFixture, payload, expectedReason) => {
  const { response, stderr } = await createFixture().runHook(payload)
  expect([response.decision, response.followup_message, stderr]).toEqual([
    undefined,
    undefined,
    expect.stringMatching(expectedReason),
  ])
})

test.each([
  ['no known command', ['--agent', 'claude'], (dir) => JSON.stringify(PAYLOADS.claude(dir, 'a')), /No test command/],
  [
    'no repository',
    ['--agent', 'claude'],
    () => JSON.stringify(PAYLOADS.claude(makeTempDir(), 'a')),
    /no git repository/,
  ],
  ['input that is not JSON', ['--agent', 'codex'], () => 'stop', /JSON payload/],
  ['JSON that is not a payload', ['--agent', 'gemini'], () => '[]', /not a stop hook's payload/],
  ['an unknown agent', ['--agent', 'clod'], () => '{}', /Unknown agent/],
  ['an unknown flag', ['--agnt', 'claude'], () => '{}', /Unknown option/],
])('with %s, prints an empty response and exits 0', async (_, args, input, expectedReason) => {
  const { dir, write } = makeRepo({ 'notes.txt': 'old' })
  write({ 'notes.txt': 'new' })
  const result = await startCli(['hook', ...args], { cwd: dir, input: input(dir), env: { HOME: makeTempDir() } }).done
  expect(result).toMatchObject({ code: 0, stdout: '{}\n', stderr: expect.stringMatching(expectedReason) })
})

describe('init --hooks', () => {
  const ALL = Object.keys(PAYLOADS).join()
  const FILES = [
    '.claude/settings.json',
    '.codex/hooks.json',
    '.cursor/hooks.json',
    '.github/hooks/replay-receipt.json',
    '.gemini/settings.json',
  ]
  const readConfigs = (dir) => FILES.map((path) => readFileSync(join(dir, path), 'utf8'))

  test("writes each agent's config format, preserves existing settings, and is idempotent", async () => {
    const existingHook = { hooks: [{ type: 'command', command: 'say done' }] }
    const { dir } = makeRepo({
      [FILES[0]]: JSON.stringify({ model: 'x', hooks: { Stop: [existingHook] } }, null, 4),
      [FILES[4]]: '{\r\n\t// Mine\r\n\t"theme": "dark"\r\n}\r\n',
    })
    expect((await runCli(['init', '--hooks', ALL], { cwd: dir })).stdout).toContain('AGENTS.md')
    const first = readConfigs(dir)
    const formatCommand = (name, flag = '') => `replay-receipt hook --agent ${name}${flag} || echo '{}'`
    const createHookGroup = (command, timeout) => ({ hooks: [{ type: 'command', command, timeout }] })
    const createStop = (name, unit = 1) => createHookGroup(formatCommand(name), 600 * unit)
    const createStart = (name, unit = 1) => createHookGroup(formatCommand(name, ' --turn-start'), 60 * unit)
    const createCopilotEntry = (flag, timeoutSec) => ({
      type: 'command',
      bash: formatCommand('copilot', flag),
      powershell: expect.stringContaining(`replay-receipt hook --agent copilot${flag};`),
      timeoutSec,
    })
    expect(first.map((text) => JSON.parse(text.replace('// Mine', '')))).toEqual([
      {
        model: 'x',
        hooks: {
          Stop: [existingHook, createStop('claude')],
          SubagentStop: [createStop('claude')],
          UserPromptSubmit: [createStart('claude')],
          SubagentStart: [createStart('claude')],
        },
      },
      { hooks: { Stop: [createStop('codex')], UserPromptSubmit: [createStart('codex')] } },
      {
        version: 1,
        hooks: {
          stop: [{ command: formatCommand('cursor'), timeout: 600 }],
          beforeSubmitPrompt: [{ command: formatCommand('cursor', ' --turn-start'), timeout: 60 }],
        },
      },
      {
        version: 1,
        hooks: {
          agentStop: [createCopilotEntry('', 600)],
          userPromptSubmitted: [createCopilotEntry(' --turn-start', 60)],
        },
      },
      {
        theme: 'dark',
        hooks: { AfterAgent: [createStop('gemini', 1000)], BeforeAgent: [createStart('gemini', 1000)] },
      },
    ])
    expect(first[4]).toMatch(/^\{\r\n\t\/\/ Mine\r\n[^]*\r\n\t"hooks"/)
    await runCli(['init', '--hooks', ALL], { cwd: dir })
    expect([readConfigs(dir), existsSync(join(dir, '.github/workflows'))]).toEqual([first, false])

    // The hook command must succeed when replay-receipt is not on PATH.
    const line = JSON.parse(first[2]).hooks.stop[0].command
    expect(
      execFileSync('/bin/sh', ['-c', line], { env: { PATH: makeTempDir() }, stdio: 'pipe', encoding: 'utf8' }),
    ).toBe('{}\n')
  })

  test.each(['{ "hooks": ', '[]', '{ "hooks": { "AfterAgent": {} } }'])(
    'writes nothing if one file is %s',
    async (text) => {
      const { dir } = makeRepo({ [FILES[4]]: text })
      const { code, stderr } = await runCli(['init', '--hooks', ALL], { cwd: dir })
      expect([code, stderr, existsSync(join(dir, FILES[0]))]).toEqual([2, expect.stringContaining(FILES[4]), false])
    },
  )
})
