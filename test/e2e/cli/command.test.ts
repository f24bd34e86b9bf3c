import { chmodSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, getFindingMessage, runReplay, replayScript, writeTempFile } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const repo = makeRepo({
  'check.sh': 'echo checked',
  'fail.sh': 'echo failed; exit 1',
  'packages/a/check.sh': 'echo checked a',
})

test('a failure after megabytes of output is held', async () => {
  const { receipt } = await replayScript('head -c 3000000 /dev/zero | tr "\\0" x; exit 1')
  expect(receipt).toMatchObject({ verdict: 'held', run: { exit_code: 1, stdout: { bytes: 3_000_000 } } })
})

test('holds a command killed by a signal, and names the signal', async () => {
  const { receipt } = await runReplay(repo, `${CHECK}; kill -KILL $$`)
  expect(receipt).toMatchObject({ verdict: 'held', run: { exit_code: null, signal: 'SIGKILL' } })
  expect(getFindingMessage(receipt, 'command_failed')).toContain('SIGKILL')
})

test.each([`bash fail.sh\n${CHECK}`, `bash fail.sh; ${CHECK}`, 'bash fail.sh | tail -3'])(
  'holds when a command before the last one fails: %j',
  async (command) => {
    const { receipt } = await runReplay(repo, command)
    expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['held', ['command_failed']])
  },
)

test('refuses a command in which `set -e` would ignore a test failure', async () => {
  const { receipt } = await runReplay(repo, `${CHECK} && echo passed; echo done`)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['command_masks_failure']])
})

test('flags, but runs, a command that masks the failure of a possible non-test step', async () => {
  const { receipt } = await runReplay(repo, `bash fail.sh && ${CHECK}\n${CHECK}`)
  expect(receipt.verdict).toBe('cleared')
  expect(getFindingMessage(receipt, 'command_masks_failure')).toContain('may exit 0')
})

test('standard input is closed', async () => {
  const { receipt, read } = await replayScript('cat; echo read', { timeout: '30s' }, { input: 'typed by the caller\n' })
  expect([receipt.verdict, read('stdout.log')]).toEqual(['cleared', 'read\n'])
})

test("the caller's PATH is kept, and no profile is read", async () => {
  const tool = writeTempFile('my-runner', '#!/bin/sh\necho found\n')
  chmodSync(tool, 0o755)
  const home = dirname(writeTempFile('.bash_profile', 'echo profile; PATH=/usr/bin:/bin'))
  const env = { PATH: `${dirname(tool)}:${process.env.PATH}`, HOME: home }
  const { receipt, read } = await runReplay(repo, 'my-runner', {}, { env })
  expect([receipt.verdict, read('stdout.log')]).toEqual(['cleared', 'found\n'])
})

// Node uses sockets for a child's pipes, and Linux cannot open a socket through /dev/stderr.
test('the command can write to /dev/stdout and /dev/stderr', async () => {
  const { receipt, read } = await replayScript(
    'set -e; echo a; echo b > /dev/stdout; echo c >&2; echo d > /dev/stderr; echo e | tee /dev/stderr',
  )
  expect([receipt.verdict, read('stdout.log'), read('stderr.log')]).toEqual(['cleared', 'a\nb\ne\n', 'c\nd\ne\n'])
})

test('runs the command in --working-directory', async () => {
  const { receipt, read } = await runReplay(repo, CHECK, { 'working-directory': 'packages/a' })
  expect([receipt.verdict, receipt.run.cwd, read('stdout.log')]).toEqual(['cleared', 'packages/a', 'checked a\n'])
})

test.each(['..', 'packages/missing'])(
  'does not run the command in the invalid working directory %s',
  async (directory) => {
    const { code, receipt, stderr, stdout } = await runReplay(repo, CHECK, { 'working-directory': directory })
    expect([2, 3]).toContain(code)
    expect(receipt?.run ?? null).toBeNull()
    expect(stdout + stderr).toContain(directory)
  },
)
