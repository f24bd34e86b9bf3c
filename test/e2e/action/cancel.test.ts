import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { createClaimInputs, startAction, startFakeServices } from '../../support/action.js'
import { listFiredRules } from '../../support/cli.js'
import { makeTempDir } from '../../support/repo.js'

const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 60_000 })

function isRunning(pid) {
  try {
    process.kill(pid, 0)
    // A container's first process may never reap an orphan, which then stays on as a zombie.
    return !existsSync('/proc/self') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ')
  } catch {
    return false
  }
}

function expectCancelled(hub, step) {
  expect(step.code).not.toBe(0)
  expect(step.outputs.verdict).toBe('inconclusive')
  expect(listFiredRules(step.receipt)).toContain('cancelled')
  expect(JSON.parse(hub.store.artifacts[0].files['receipt.json'])).toEqual(step.receipt)
}

test.each([
  ['SIGINT', 'command'],
  ['SIGTERM', 'command'],
  ['SIGINT', 'setup'],
])('%s during the %s stops its process group and leaves an inconclusive receipt', async (signal, input) => {
  const hub = await startFakeServices()
  const pidFile = join(makeTempDir(), 'pid')
  const script = `sh -c 'echo $$ > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; exec sleep 100' | cat`
  const { child, done } = startAction(hub, createClaimInputs(hub, { [input]: script }))
  await waitUntil(() => existsSync(pidFile))
  child.kill(signal)
  expectCancelled(hub, await done)
  await waitUntil(() => !isRunning(Number(readFileSync(pidFile, 'utf8'))))
})

test('SIGINT while the git server hangs leaves an inconclusive receipt', async () => {
  const hub = await startFakeServices()
  hub.git.fault = 'hang'
  const { child, done } = startAction(hub, createClaimInputs(hub))
  await waitUntil(() => hub.git.requests.length > 0)
  child.kill('SIGINT')
  expectCancelled(hub, await done)
})
