import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, STACK_TRACE, runCli, runReplay, writeTempFile } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const repo = makeRepo()
const createPolicyFlag = (text) => ({ policy: writeTempFile('replay.yml', text) })

function expectUsageError({ code, stdout, stderr, receipt = null }, cause) {
  expect([code, stdout, receipt]).toEqual([2, '', null])
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(STACK_TRACE)
}

test.each([
  ['an unknown flag', { comand: 'x' }, '--comand'],
  ['a timeout that is no duration', { timeout: 'soon' }, 'soon'],
  ['a policy file that is missing', { policy: 'gone.yml' }, 'gone.yml'],
  ['a policy that is not YAML', createPolicyFlag('commands: [a\n'), 'replay.yml'],
  ['a misspelt key', createPolicyFlag('comands: []\n'), 'commands'],
  ['a misspelt rule', createPolicyFlag('rules:\n  untraked_files: hold\n'), 'untracked_files'],
  ['a lowered fixed rule', createPolicyFlag('rules:\n  command_failed: flag\n'), 'command_failed'],
])('run rejects %s', async (_name, flags, cause) => {
  expectUsageError(await runReplay(repo, CHECK, { json: true, ...flags }), cause)
})

test.each([{ comand: 'x' }, { timeout: 'soon' }, createPolicyFlag('comands: []\n')])(
  'the usage error %j removes a stale receipt from --out',
  async (flags) => {
    const { out } = await runReplay(repo, CHECK)
    writeFileSync(join(out, 'notes.txt'), '')
    expect((await runReplay(repo, CHECK, { out, ...flags })).code).toBe(2)
    expect(readdirSync(out)).toEqual(['notes.txt'])
  },
)

test.each([{}, { timeout: 'soon' }])('keeps an unrelated receipt.json in --out, with %j', async (flags) => {
  const path = writeTempFile('receipt.json', '{"shop":1}')
  const { code, receipt } = await runReplay(repo, CHECK, { out: dirname(path), ...flags })
  expect([code, receipt]).toEqual([2, { shop: 1 }])
})

test('keeps an unrelated log in --out', async () => {
  const { code, read } = await runReplay(repo, CHECK, { out: dirname(writeTempFile('stdout.log', 'mine')) })
  expect([code, read('stdout.log')]).toEqual([2, 'mine'])
})

test('a usage error keeps the receipt that was the input', async () => {
  const path = writeTempFile('receipt.json', '{}')
  expect((await runCli(['run', path, '--out', dirname(path), '--timeout', 'soon'], { cwd: repo.dir })).code).toBe(2)
  expect(existsSync(path)).toBe(true)
})

test('run rejects an invalid policy on the default branch', async () => {
  expectUsageError(
    await runReplay(makeRepo({ '.github/replay.yml': 'timeout: soon\n' }), CHECK, { json: true }),
    'timeout',
  )
})

test('run rejects an --out that is a file', async () => {
  expectUsageError(await runReplay(repo, CHECK, { json: true, out: writeTempFile('taken', '') }), 'taken')
})

test.each([
  [['rnu'], 'rnu'],
  [['run', '--sha'], '--sha'],
  [['run', '--sha', '--json'], '--sha'],
  [['run', '--sha', 'a', '--sha', 'b'], 'twice'],
  [['run', '--json=1'], '--json'],
  [['run', '--comand', 'x'], 'Did you mean --command?'],
  [['claim', '--command', 'npm', 'test'], 'Put quotes'],
  [['ledger', 'ad'], 'Did you mean add?'],
  [['verify'], 'verify'],
  [['verify', 'gone.json'], 'gone.json'],
  [['compare', 'only-one.json'], 'compare'],
])('rejects the arguments %j with a one-line message', async (args, cause) => {
  const result = await runCli(args, { cwd: repo.dir })
  expectUsageError(result, cause)
  expect(result.stderr).toMatch(/^replay-receipt: .*\n$/)
})

test.each([[[]], [['ledger']]])('prints the help on standard error when %j names no command', async (args) => {
  expectUsageError(await runCli(args), 'Usage: replay-receipt')
})

test.each([[['ledger', 'add', '-h']], [['help', 'ledger', 'add']]])('%j prints the options', async (args) => {
  expect(await runCli(args)).toMatchObject({ code: 0, stdout: expect.stringContaining('--push') })
})

test('hook prints an empty response and exits 0 after a usage error', async () => {
  expect(await runCli(['hook', '--agnt', 'claude'], { cwd: repo.dir })).toMatchObject({ code: 0, stdout: '{}\n' })
})

test('--help lists the commands, and --version prints the version', async () => {
  const help = await runCli(['--help'])
  expect(help.code).toBe(0)
  for (const name of ['run', 'verify', 'compare', 'drill']) expect(help.stdout).toContain(name)
  expect(await runCli(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/\d+\.\d+\.\d+/) })
})
