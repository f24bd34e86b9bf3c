import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { CHECK, CLI, replayScript, sha256, startReplay, writeTempFile, toFlags } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

const MIB = 1024 * 1024

test.each([
  ['a character split over two writes', String.raw`printf '\xe2\x82'; sleep 0.1; printf '\xac\n'`, 'e282ac0a'],
  ['invalid UTF-8', String.raw`printf '\xff\xfe\x00\xc3'`, 'fffe00c3'],
  ['CRLF', String.raw`printf 'a\r\nb\r\n'`, '610d0a620d0a'],
])('the hash and the log cover the raw bytes of %s', async (_name, script, hex) => {
  const bytes = Buffer.from(hex, 'hex')
  const { receipt, out } = await replayScript(script)
  expect(receipt).toMatchObject({ verdict: 'cleared', run: { stdout: { sha256: sha256(bytes), bytes: bytes.length } } })
  expect(readFileSync(join(out, 'stdout.log'))).toEqual(bytes)
})

test.each([
  ['stdout', {}],
  ['stderr', { json: true }],
])('output reaches %s while the command still runs (%j)', async (stream, flags) => {
  const releaseFile = join(makeTempDir(), 'gate')
  const repo = makeRepo({ 'check.sh': `echo first line; until [ -e ${releaseFile} ]; do sleep 0.05; done` })
  const { output, done } = startReplay(repo, CHECK, { timeout: '60s', ...flags })
  await vi.waitFor(() => expect(output[stream]).toContain('first line'), 30_000)
  writeFileSync(releaseFile, '')
  expect((await done).code).toBe(0)
})

test.each([
  ['cleared', { setup: 'echo preparing' }],
  ['refused', { owner: 'alice' }],
])('with --json, standard output is the %s receipt and nothing else', async (verdict, flags) => {
  const { stdout, receipt } = await replayScript('echo checked', { json: true, ...flags })
  expect(receipt.verdict).toBe(verdict)
  expect(JSON.parse(stdout)).toEqual(receipt)
})

test('writes the receipt when the reader closes stdout', async () => {
  const { child, done } = startReplay(makeRepo({ 'check.sh': 'seq 200000' }), CHECK)
  child.stdout.destroy()
  const { code, receipt } = await done
  expect([code, receipt?.verdict]).toEqual([0, 'cleared'])
})

test('hashes 400 MiB without a newline, with a truncated log and bounded memory', async () => {
  const size = 400
  const block = Buffer.alloc(MIB, 'x')
  const repo = makeRepo({ 'check.sh': `printf START; cat ${'block '.repeat(size)}; printf END`, block })
  const out = makeTempDir()
  const peakMemoryFile = join(makeTempDir(), 'peak')
  const preloadScript = writeTempFile(
    'probe.cjs',
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakMemoryFile)}, String(process.resourceUsage().maxRSS)))`,
  )
  const flags = toFlags({ sha: repo.head(), command: CHECK, claimant: 'alice', owner: 'bob', out })
  const env = createIsolatedEnv({ SOME_API_KEY: 'a-value-to-look-for' })
  const child = spawn(process.execPath, ['--require', preloadScript, CLI, 'run', ...flags], { cwd: repo.dir, env })
  // Read through a pipe, so that ignoring backpressure would show as buffered output.
  child.stdout.resume()
  child.stderr.resume()
  expect(await once(child, 'close')).toEqual([0, null])

  const hash = createHash('sha256').update('START')
  for (let count = 0; count < size; count++) hash.update(block)
  const read = (name) => readFileSync(join(out, name), 'utf8')
  expect(JSON.parse(read('receipt.json')).run.stdout).toMatchObject({
    sha256: hash.update('END').digest('hex'),
    bytes: size * MIB + 8,
  })
  const log = read('stdout.log')
  expect(log.length).toBeLessThan(32 * MIB)
  expect([log.slice(0, 6), log.slice(-4)]).toEqual(['STARTx', 'xEND'])
  expect(statSync(join(out, 'summary.md')).size).toBeLessThan(MIB)
  expect(Number(readFileSync(peakMemoryFile, 'utf8')) / 1024).toBeLessThan(250)
})
