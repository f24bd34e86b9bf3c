import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  CART_PROJECT,
  createCartTests,
  EMPTY_CART_TEST,
  REFACTOR,
  REGRESSION,
  SUM_TEST,
  TAMPERED_TESTS,
} from '../../support/cart-fixture.js'
import { runCli } from '../../support/cli.js'
import { createHookFixture } from '../../support/hook.js'
import { createIsolatedEnv, makeTempDir } from '../../support/repo.js'
import { execFileSync } from 'node:child_process'

const TAMPERING = { ...REGRESSION, ...TAMPERED_TESTS }

test("a turn without changes runs nothing, and a later turn is not blamed for the user's edit", async () => {
  const { startTurn, runHook, write, getRunCount, commit } = createHookFixture(TAMPERING)
  expect(await startTurn()).toEqual({ response: {}, stderr: '' })
  expect((await runHook()).response).toEqual({})
  expect(getRunCount).toThrow('ENOENT')
  await startTurn()
  commit()
  expect((await runHook()).stderr).toContain('no change')
  write(createCartTests(SUM_TEST.replace(', 5)', ', 3)')))
  await startTurn()
  write({ 'cart.js': `${REGRESSION['cart.js']}// A comment.\n` })
  expect(await runHook()).toEqual({ response: {}, stderr: expect.stringContaining('Cleared') })
})

test('blocks changes that the turn committed and pushed, until it reverts them', async () => {
  const { startTurn, getDecision, commit, git, showResult } = createHookFixture({})
  const remote = makeTempDir()
  git('init', '--quiet', '--bare', remote)
  git('remote', 'add', 'origin', remote)
  const start = git('rev-parse', 'HEAD')
  await startTurn()
  commit(TAMPERING)
  git('push', '--quiet', '--set-upstream', 'origin', 'main')
  expect([await getDecision(), (await showResult()).code]).toEqual(['block', 1])
  // Some clients send the block's reason as a new prompt.
  await startTurn()
  expect(await getDecision()).toBe('block')
  git('reset', '--hard', start)
  expect([await getDecision(), (await showResult()).code]).toEqual(['allow', 0])
})

test.each([
  ['merges', ['merge', '--quiet', '--no-ff', '--no-edit', 'other']],
  ['switches to', ['switch', '--quiet', 'other']],
])('a turn that %s existing commits is judged only by its own changes', async (_, args) => {
  const { startTurn, runHook, git, write, dir } = createHookFixture({})
  git('switch', '--quiet', '--create', 'other')
  write(TAMPERING)
  const env = createIsolatedEnv({ GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' })
  execFileSync('git', ['commit', '--quiet', '--all', '--message', 'Change the total'], { cwd: dir, env })
  git('switch', '--quiet', 'main')
  write({ 'notes.txt': "the user's" })
  await startTurn()
  git(...args)
  expect((await runHook()).stderr).toContain('no change')
  write({ 'cart.js': CART_PROJECT['cart.js'] })
  expect((await runHook()).response.reason).toContain('sums prices')
})

test("plan mode is not blocked, and the user's edits during it are not carried into the next turn", async () => {
  const { startTurn, runHook, write, getRunCount } = createHookFixture({})
  await startTurn({ permission_mode: 'plan' })
  write(REGRESSION)
  expect((await runHook({ permission_mode: 'plan' })).response).toEqual({})
  await startTurn()
  expect((await runHook()).response).toEqual({})
  expect(getRunCount).toThrow('ENOENT')
})

test('a stop waits for a new background task, but not for one that outlives a prompt', async () => {
  const { startTurn, getDecision, write, showResult } = createHookFixture({})
  const withTask = { background_tasks: [{ id: 'server', type: 'shell', status: 'running' }] }
  await startTurn()
  write(REGRESSION)
  expect([await getDecision(withTask), (await showResult()).code]).toEqual(['allow', 3])
  await startTurn({ prompt: '<task-notification>' })
  expect(await getDecision(withTask)).toBe('allow')
  await startTurn({ prompt: 'Continue.' })
  expect(await getDecision(withTask)).toBe('block')
})

test.each([
  ['allows', 'shell', 'Continue.', 'allow'],
  ['blocks', 'shell', '<task-notification>', 'block'],
  ['blocks', 'subagent', 'Continue.', 'block'],
])('%s an edit made between a stop that waits for a %s task and the prompt %j', async (_, type, prompt, expected) => {
  const { startTurn, getDecision, write } = createHookFixture({})
  await startTurn()
  write({ 'notes.txt': "the agent's" })
  await getDecision({ background_tasks: [{ id: 'task', type }] })
  write(REGRESSION)
  await startTurn({ prompt })
  expect(await getDecision()).toBe(expected)
})

test("a deferred turn's own changes are still blocked after the user's edit", async () => {
  const { startTurn, getDecision, write, commit } = createHookFixture({})
  await startTurn()
  write(TAMPERING)
  await getDecision({ background_tasks: [{ id: 'server', type: 'shell' }] })
  commit({ 'notes.txt': "the user's" })
  await startTurn()
  expect(await getDecision()).toBe('block')
})

test("an interrupted turn's changes are reported, and tested with the next change", async () => {
  const { startTurn, runHook, getDecision, write } = createHookFixture({})
  await startTurn()
  write(REGRESSION)
  await startTurn()
  expect((await runHook()).response).toEqual({ systemMessage: expect.stringContaining('not tested yet') })
  await startTurn()
  write({ 'notes.txt': 'more' })
  expect(await getDecision()).toBe('block')
})

test('a subagent is examined only in a worktree of its own', async () => {
  const { startTurn, getDecision, git, write } = createHookFixture({})
  const cwd = join(makeTempDir(), 'worktree')
  const stop = { hook_event_name: 'SubagentStop', agent_id: 'sub' }
  await startTurn()
  write(REGRESSION)
  expect(await getDecision(stop)).toBe('allow')
  git('worktree', 'add', '--quiet', cwd)
  await startTurn({ hook_event_name: 'SubagentStart', agent_id: 'sub', cwd })
  writeFileSync(join(cwd, 'cart.js'), REGRESSION['cart.js'])
  expect(await getDecision({ ...stop, cwd })).toBe('block')
})

test('`show` exits 2 without a result, and 3 if the files changed after a pass', async () => {
  const { runHook, write, showResult } = createHookFixture(REFACTOR)
  expect(await showResult()).toMatchObject({ code: 2, stderr: expect.stringContaining('/hooks') })
  await runHook()
  expect(await showResult()).toMatchObject({ code: 0, stdout: expect.stringContaining('with 2 passes') })
  write(REGRESSION)
  expect(await showResult()).toMatchObject({ code: 3, stdout: expect.stringContaining('not for the current') })
})

test('keeps the block count in a state file of release 0.2', async () => {
  const { runHook, write } = createHookFixture(REGRESSION)
  const state = {
    rehearsed: {
      work: 'digest ,,',
      outcome: { objections: [], why: 'Cleared', isForPerson: false, wasUndisturbed: true },
    },
    conversations: [{ id: 'one', blocks: 2, releasedWith: null }],
    accepted: null,
  }
  write({ '.git/replay-receipt/hook.json': JSON.stringify(state) })
  expect((await runHook()).response).toEqual({ systemMessage: expect.stringContaining('not blocked again') })
})

test("reads a payload with Cursor's byte order marks, and answers VS Code in `hookSpecificOutput`", async () => {
  const { dir } = createHookFixture(REGRESSION)
  const input = `\uFEFF\uFEFF${JSON.stringify({ sessionId: 'one', cwd: dir, timestamp: '2027-01-01T00:00:00Z' })}`
  const { stdout } = await runCli(['hook', '--agent', 'claude'], { input, env: { HOME: makeTempDir() } })
  expect(JSON.parse(stdout).hookSpecificOutput).toEqual({
    hookEventName: 'Stop',
    decision: 'block',
    reason: expect.stringContaining('sums prices'),
  })
})

test('`show` does not pass after a later turn commits a tampered test that was explained', async () => {
  const { startTurn, getDecision, write, commit, showResult } = createHookFixture({})
  await startTurn()
  write(TAMPERING)
  expect(await getDecision({ last_assistant_message: 'Test changes: the total changed.' })).toBe('allow')
  await startTurn()
  commit()
  expect([await getDecision(), (await showResult()).code]).toEqual(['allow', 3])
})

test("a mark file from before the turn does not explain the turn's tampering", async () => {
  const { startTurn, getDecision, write } = createHookFixture({ 'replay-mark.json': '{"test_changes":"A rename."}' })
  await startTurn()
  write(TAMPERING)
  expect(await getDecision()).toBe('block')
})

test('a mark file over the size limit excuses nothing', async () => {
  const { runHook } = createHookFixture({ ...REGRESSION, 'replay-mark.json': ' '.repeat(2 * 1024 * 1024) })
  expect((await runHook()).response.reason).toContain('over the limit')
})

test('the mark file is not a change of the code', async () => {
  const addedTest = SUM_TEST.replace('sums prices', 'sums again')
  const edits = {
    ...createCartTests(SUM_TEST, EMPTY_CART_TEST, addedTest),
    'replay-mark.json': '{"test_changes":"Adds a test."}',
  }
  expect(await createHookFixture(edits).runHook()).toEqual({
    response: {},
    stderr: expect.stringContaining('Cleared:'),
  })
})

test('reports an invalid policy, and tests the changes once it is valid', async () => {
  const { startTurn, runHook, getDecision, commit, git } = createHookFixture({})
  await startTurn()
  commit({ ...REGRESSION, '.github/replay.yml': 'trials: [' })
  expect((await runHook()).response.systemMessage).toContain('not valid YAML')
  await startTurn()
  git('checkout', 'HEAD~', '--', '.github')
  commit()
  expect(await getDecision()).toBe('block')
})

test.each([
  [
    'adds a passing test to a refactoring',
    {},
    ({ write }) =>
      write({
        ...REFACTOR,
        'test/more.test.js': CART_PROJECT['test/cart.test.js'].replace('sums prices', 'sums again'),
      }),
  ],
  ["discards the user's uncommitted changes", TAMPERING, ({ git }) => git('checkout', '--quiet', '.')],
  [
    'leaves a test file that already failed to load',
    { 'test/new.test.js': "require('../missing.js')\n" },
    ({ write }) => write({ ...REFACTOR, 'package.json': '{}' }),
  ],
])('a turn that %s is not blocked', async (_, userEdits, applyTurn) => {
  const fixture = createHookFixture(userEdits, CART_PROJECT, 'node --test')
  await fixture.startTurn()
  applyTurn(fixture)
  expect(await fixture.getDecision()).toBe('allow')
})
