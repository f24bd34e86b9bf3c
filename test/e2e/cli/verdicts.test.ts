import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, replayScript, sha256 } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const FILES = ['receipt.json', 'stderr.log', 'stdout.log', 'summary.md']

test('clears a passing claim, and records the run in the receipt', async () => {
  const repo = makeRepo({ 'check.sh': 'echo checked; echo noted >&2' })
  const { code, receipt, out, read } = await runReplay(repo, CHECK, { ticket: 'T-7', claimant: '@alice' })
  expect(code).toBe(0)
  expect(receipt).toMatchObject({
    schema: 'replay-receipt/v1',
    verdict: 'cleared',
    claim: { ticket: 'T-7', sha: repo.head(), command: CHECK, claimant: 'alice', owner: 'bob', kind: 'pass' },
    owner_confirmed: false,
    checkout: { mode: 'fresh' },
    run: {
      cwd: '.',
      exit_code: 0,
      signal: null,
      timed_out: false,
      started_at: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
      stdout: { sha256: sha256('checked\n'), bytes: 8 },
      stderr: { sha256: sha256('noted\n'), bytes: 6 },
    },
    tree: { head: repo.head(), head_after: repo.head(), status_porcelain: '', diff_stat: '' },
    tests: null,
  })
  expect(receipt.run.argv.slice(0, 5)).toEqual(['bash', '--noprofile', '--norc', '-eo', 'pipefail'])
  expect(listFiredRules(receipt, 'flag')).toContain('owner_unconfirmed')
  expect(readdirSync(out).sort()).toEqual(FILES)
  expect([read('stdout.log'), read('stderr.log')]).toEqual(['checked\n', 'noted\n'])
})

test('holds a failing command, and keeps its logs', async () => {
  const { code, receipt, out, read } = await replayScript('echo broken; exit 7')
  expect([code, receipt.verdict, receipt.run.exit_code]).toEqual([1, 'held', 7])
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_failed'])
  expect(readdirSync(out).sort()).toEqual(FILES)
  expect(read('summary.md')).toContain('broken')
})

test('a silent command is held', async () => {
  const { receipt } = await replayScript('test -f check.sh')
  expect(listFiredRules(receipt, 'hold')).toEqual(['empty_stdio'])
})

test.each([
  ['sha_missing', { sha: undefined }],
  ['command_missing', { command: undefined }],
  ['owner_missing', { owner: undefined }],
  ['self_replay', { owner: '@Alice' }],
  ['owner_not_human', { owner: 'Copilot' }],
  ['command_masks_failure', { command: `${CHECK} || true` }],
  ['command_runs_nothing', { command: 'echo all tests pass' }],
])('%s refuses the claim before anything runs', async (rule, flags) => {
  const markerFile = join(makeTempDir(), 'ran')
  const { code, receipt } = await replayScript(`touch ${markerFile}`, { setup: `touch ${markerFile}`, ...flags })
  expect([code, receipt.verdict, receipt.run]).toEqual([2, 'refused', null])
  expect(listFiredRules(receipt, 'hold')).toEqual([rule])
  expect(existsSync(markerFile)).toBe(false)
})

test('a command that is not found is inconclusive, and points to the set-up', async () => {
  const { code, receipt } = await runReplay(makeRepo(), 'no-such-test-runner --all')
  expect([code, receipt.verdict]).toEqual([3, 'inconclusive'])
  expect(receipt.findings[0]).toMatchObject({ rule: 'command_not_found', remedy: expect.stringContaining('setup') })
})

test('a refused run replaces an older receipt and its logs', async () => {
  const repo = makeRepo()
  const { out } = await runReplay(repo, CHECK)
  const second = await runReplay(repo, CHECK, { out, owner: 'alice' })
  expect(second.receipt.verdict).toBe('refused')
  expect(second.read('summary.md')).toMatch(/refused/i)
  expect(existsSync(join(out, 'stdout.log')) ? second.read('stdout.log') : '').toBe('')
})
