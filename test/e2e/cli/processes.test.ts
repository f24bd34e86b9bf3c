import { readdirSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { CHECK, listFiredRules, isRunning, runReplay, replayScript, startReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

// Each sleep exceeds the test timeout, so waiting for one fails the test.
const parsePid = (text) => Number(/^pid (\d+)$/m.exec(text)[1])
const expectStopped = (pid) => vi.waitFor(() => expect(isRunning(pid)).toBe(false), 5000)

async function expectLeftoverStopped(launcher) {
  const { receipt, read } = await replayScript(`${launcher} sleep 200 &\necho "pid $!"`)
  expect(receipt.verdict).toBe('cleared')
  expect(listFiredRules(receipt, 'flag')).toContain('left_processes')
  await expectStopped(parsePid(read('stdout.log')))
}

test('a background process is stopped and flagged', () => expectLeftoverStopped(''))

test.runIf(process.platform === 'linux').each(['setsid', 'setsid >/dev/null 2>&1'])(
  'a background process started with %s is stopped and flagged',
  expectLeftoverStopped,
)

test('a background process that the command waits for is not flagged', async () => {
  const { receipt } = await replayScript('sleep 0.1 &\nwait\necho checked')
  expect(receipt.verdict).toBe('cleared')
  expect(listFiredRules(receipt)).not.toContain('left_processes')
})

test('a command that ignores SIGTERM is killed with its group at the timeout', async () => {
  const { code, receipt, read } = await replayScript('trap "" TERM\nsleep 200 &\necho "pid $!"\nwait', {
    timeout: '1s',
  })
  expect([code, receipt.run.timed_out]).toEqual([1, true])
  expect(listFiredRules(receipt, 'hold')).toContain('timed_out')
  await expectStopped(parsePid(read('stdout.log')))
})

test('holds a command that exits 0 on the timeout signal', async () => {
  const { receipt } = await replayScript('trap "exit 0" TERM\necho started\nsleep 200 &\nwait', { timeout: '1s' })
  expect(receipt.verdict).toBe('held')
  expect(listFiredRules(receipt, 'hold')).toContain('timed_out')
})

test.each([
  ['SIGINT', 'command', {}],
  ['SIGTERM', 'command', {}],
  ['SIGINT', 'set-up', { setup: CHECK }],
])('%s during the %s stops it, cleans up and leaves an inconclusive receipt', async (signal, _stage, flags) => {
  const tempDirectory = makeTempDir()
  const repo = makeRepo({ 'check.sh': 'sleep 200 &\necho "pid $!"\nwait' })
  const { child, output, done } = startReplay(repo, CHECK, flags, { env: { TMPDIR: tempDirectory } })
  const pid = await vi.waitFor(() => parsePid(`${output.stdout}\n${output.stderr}`), 30_000)
  expect(readdirSync(tempDirectory)).not.toEqual([])
  child.kill(signal)
  const { code, receipt } = await done
  expect([code, receipt.verdict]).toEqual([3, 'inconclusive'])
  expect(listFiredRules(receipt)).toContain('cancelled')
  expect(readdirSync(tempDirectory)).toEqual([])
  await expectStopped(pid)
})

test.each([
  ['cleared', {}],
  ['held', { command: `${CHECK}; exit 1` }],
  ['refused', { sha: 'f'.repeat(40) }],
  ['inconclusive', { setup: 'exit 1' }],
])('a %s run removes its temporary directories, including read-only ones', async (verdict, flags) => {
  const tempDirectory = makeTempDir()
  const repo = makeRepo({ 'check.sh': 'mkdir -p cache/a; touch cache/a/b; chmod -R a-w cache; echo checked' })
  const { receipt } = await runReplay(repo, CHECK, flags, { env: { TMPDIR: tempDirectory } })
  expect([receipt.verdict, readdirSync(tempDirectory)]).toEqual([verdict, []])
})
