import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { verifyLedger } from '../../../src/ledger/verify.js'
import { NO_LIVE_OUTPUT } from '../../../src/process/live-output.js'
import { startCli } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'
import {
  cloneRepo,
  writeRecordFile,
  runLedger,
  listLedgerPaths,
  getRecordPaths,
  makeReceipt,
  makeReceipts,
  makeLedgerRepo,
} from './support.js'

test.each([
  [20, 'origin', ['--push']],
  [6, 'the local branch', []],
])('%i concurrent writers to %s lose no record', { timeout: 300_000 }, async (count, _, flags) => {
  const origin = makeRepo()
  origin.git('config', 'receive.denyNonFastForwards', 'true')
  const clone = cloneRepo(origin)
  const records = makeReceipts(count)
  const results = await Promise.all(records.map((record) => runLedger(clone, 'add', ...flags, writeRecordFile(record))))
  expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(records.map(() => [0, '']))
  expect(listLedgerPaths(flags.length > 0 ? origin : clone)).toEqual(getRecordPaths(records))
  expect((await runLedger(clone, 'verify')).code).toBe(0)
})

/** Returns an environment whose git wrapper kills its parent at invocation number `call`, then runs git. */
function createKillingEnvironment(call) {
  const directory = makeTempDir()
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
  const script = `#!/bin/sh
echo >> "${directory}/calls"
[ $(wc -l < "${directory}/calls") -lt ${call} ] || kill -9 $PPID
PATH="${process.env.PATH}" exec "${git}" "$@"
`
  writeFileSync(join(directory, 'git'), script, { mode: 0o755 })
  return { PATH: `${directory}:${process.env.PATH}`, TMPDIR: directory }
}

test.each([[['--push']], [[]]])(
  'a writer with %j that is killed at any call of git leaves a ledger that verifies',
  { timeout: 300_000 },
  async (flags) => {
    const origin = await makeLedgerRepo(makeReceipts(2))
    const repo = flags.length > 0 ? cloneRepo(origin) : origin
    const runtime = {
      env: createIsolatedEnv(),
      tempDir: makeTempDir(),
      live: NO_LIVE_OUTPUT,
      signal: new AbortController().signal,
    }
    const record = makeReceipt()
    let call = 0
    for (let signal = 'SIGKILL'; signal !== null;) {
      const writer = startCli(['ledger', 'add', ...flags, writeRecordFile(record)], {
        cwd: repo.dir,
        env: createKillingEnvironment(++call),
      })
      ;({ signal } = await writer.done)
      expect((await verifyLedger(runtime, { address: origin.dir })).breaches).toEqual([])
    }
    expect(call).toBeGreaterThan(5)
    expect(listLedgerPaths(origin)).toHaveLength(3)
  },
)
