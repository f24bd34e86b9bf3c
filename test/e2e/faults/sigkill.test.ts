import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CHECK, isRunning, runReplay, startReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const POLL_OPTIONS = { timeout: 60_000 }

/** Starts a replay whose `script` appends `pidCount` pids to `$PIDS`, and returns once it has. */
async function startScript(script, pidCount, flags, tempDirectory = makeTempDir()) {
  const path = join(makeTempDir(), 'pids')
  const env = { PIDS: path, TMPDIR: tempDirectory }
  const replay = startReplay(makeRepo({ 'check.sh': script }), CHECK, flags, { env })
  onTestFinished(() => void replay.child.kill())
  const readPids = () => (existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n').map(Number) : [])
  await vi.waitFor(() => expect(readPids().filter(Boolean)).toHaveLength(pidCount), POLL_OPTIONS)
  return { ...replay, pids: readPids() }
}

test("SIGKILL stops the command, its descendants and the set-up's services", async () => {
  const launchers = process.platform === 'linux' ? ['', 'setsid', 'env -i setsid'] : ['']
  const children = launchers.map((launcher) => `${launcher} sleep 300 & echo $! >>"$PIDS"`)
  const script = ["trap '' TERM", ...children, 'echo $$ >>"$PIDS"', 'wait'].join('\n')
  const { child, pids } = await startScript(script, launchers.length + 2, { setup: 'sleep 300 & echo $! >>"$PIDS"' })
  expect(pids.filter(isRunning)).toEqual(pids)
  child.kill('SIGKILL')
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), POLL_OPTIONS)
})

test("the next run removes a killed run's checkout, and keeps a live run's", async () => {
  const tempDirectory = makeTempDir()
  const startSleep = () => startScript('echo $$ >>"$PIDS"; sleep 300', 1, {}, tempDirectory)
  const live = await startSleep()
  const liveEntries = readdirSync(tempDirectory)
  const killed = await startSleep()
  killed.child.kill('SIGKILL')
  await killed.done
  expect(readdirSync(tempDirectory)).toHaveLength(2)

  await runReplay(makeRepo(), CHECK, {}, { env: { TMPDIR: tempDirectory } })
  expect(readdirSync(tempDirectory)).toEqual(liveEntries)
  expect(live.pids.filter(isRunning)).toEqual(live.pids)
})
