import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { listFiredRules, runCli, runReplay, startReplay } from '../../support/cli.js'
import { commitToRef } from '../../support/events.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const GIT = execFileSync('bash', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()

const origin = makeRepo({ 'check.sh': 'cat state; grep -q good state\n', state: 'bad\n' })
const sha = commitToRef(origin, { state: 'good\n' })

/** Replays a valid fix from a URL, and sends `signal` to the CLI process at `stage`. */
async function replayWithSignal(stage, signal) {
  const [bin, out, tempDirectory] = [makeTempDir(), makeTempDir(), makeTempDir()]
  const kill = `kill -${signal} $PPID`
  const shim = `#!/bin/sh\ncase " $* " in *" ${stage} "*) ${kill};; esac\nexec '${GIT}' "$@"\n`
  writeFileSync(join(bin, 'git'), shim, { mode: 0o755 })
  const renderSignalStep = (name, condition = 'true') => (stage === name ? `if ${condition}; then ${kill}; fi; ` : '')
  const command = `${renderSignalStep('command')}${renderSignalStep('base', 'grep -q bad state')}sh check.sh`
  const flags = { sha, out, kind: 'fix', repo: `file://${origin.dir}`, setup: `${renderSignalStep('setup')}ls` }
  const env = { PATH: `${bin}:${process.env.PATH}`, TMPDIR: tempDirectory }
  const result = await startReplay(origin, command, flags, { env }).done
  return { ...result, tempDirectory }
}

const STAGES = ['clone', 'merge-base', 'checkout', 'setup', 'command', 'ls-files', 'base']

test('clears the claim when no signal is sent', async () => {
  expect((await replayWithSignal('no-such-stage', 'INT')).receipt.verdict).toBe('cleared')
})

describe.each(STAGES)('at %s', (stage) => {
  test('SIGINT leaves an inconclusive receipt and no temporary directory', async () => {
    const { code, receipt, tempDirectory } = await replayWithSignal(stage, 'INT')
    expect([code, receipt.verdict, listFiredRules(receipt, 'hold')[0]]).toEqual([3, 'inconclusive', 'cancelled'])
    expect(readdirSync(tempDirectory)).toEqual([])
  })

  test('SIGKILL leaves no receipt', async () => {
    const { signal, out } = await replayWithSignal(stage, 'KILL')
    expect([signal, readdirSync(out)]).toEqual(['SIGKILL', []])
  })
})

test.each(['the snapshot', 'the probes'])(
  'SIGTERM during %s of `try` leaves an inconclusive receipt',
  async (stage) => {
    const [bin, out] = [makeTempDir(), makeTempDir()]
    const repo = makeRepo({
      'lib.js': '',
      'check.sh': `if [ -e '${bin}/ran' ]; then kill $PPID; fi; touch '${bin}/ran'; ls`,
    })
    repo.write({ 'lib.js': 'export function double(x) {\n  return x * 2\n}\n' })
    const shim = `#!/bin/sh\ncase " $* " in *" write-tree "*) kill $PPID;; esac\nexec '${GIT}' "$@"\n`
    if (stage === 'the snapshot') writeFileSync(join(bin, 'git'), shim, { mode: 0o755 })
    const options = { cwd: repo.dir, env: { PATH: `${bin}:${process.env.PATH}` } }
    const { code } = await runCli(['try', '--trials', 'probes', '--out', out, '--', '. ./check.sh'], options)
    expect([code, JSON.parse(readFileSync(join(out, 'receipt.json'), 'utf8')).fault.kind]).toEqual([3, 'cancelled'])
  },
)

test('SIGKILL while writing the receipt leaves neither a partial nor a stale receipt', async () => {
  const [repo, hook] = [makeRepo(), join(makeTempDir(), 'hook.cjs')]
  const { out } = await runReplay(repo, 'sh check.sh')
  writeFileSync(
    hook,
    `const fs = require('node:fs'), write = fs.writeFileSync
    fs.writeFileSync = (path, text, ...rest) => {
      if (!String(path).includes('receipt.json')) return write(path, text, ...rest)
      write(path, text.slice(0, 100))
      process.kill(process.pid, 'SIGKILL')
    }`,
  )
  const { signal, receipt } = await runReplay(
    repo,
    'sh check.sh',
    { out },
    { env: { NODE_OPTIONS: `--require ${hook}` } },
  )
  expect([signal, receipt]).toEqual(['SIGKILL', null])
})

test('a signal while the checkout is removed is not lost', async () => {
  const bin = makeTempDir()
  writeFileSync(join(bin, 'rm'), '#!/bin/sh\nkill -TERM $PPID\n', { mode: 0o755 })
  const env = { PATH: `${bin}:${process.env.PATH}` }
  const { receipt } = await startReplay(makeRepo(), 'sh check.sh', {}, { env }).done
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['inconclusive', ['cancelled']])
})

test('a signal ends the process even if its stdout is not read', async () => {
  const { child, done } = startReplay(makeRepo({ 'check.sh': 'seq 50000000\n' }), 'sh check.sh')
  await once(child.stdout, 'data')
  child.stdout.removeAllListeners('data').pause()
  // Wait for the pipe buffer to fill.
  await sleep(500)
  child.kill('SIGTERM')
  const { code, receipt } = await done
  expect([code, receipt.verdict]).toEqual([3, 'inconclusive'])
}, 20_000)
