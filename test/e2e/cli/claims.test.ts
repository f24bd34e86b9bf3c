import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { formatReplayBlock, parseClaims, MARK } from '../../support/claims.js'
import { CHECK, runCli, listFiredRules, writeTempFile } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const repo = makeRepo()
const formatClaim = (command, ...more) =>
  formatReplayBlock(`sha: ${repo.head()}`, `command: ${command}`, 'claimant: alice', ...more)

async function runClaim(input, { flags = [], out = makeTempDir(), cwd = repo.dir, env = {} } = {}) {
  const result = await runCli(['run', '-', '--json', '--out', out, ...flags], { cwd, input, env })
  return { ...result, out, json: result.stdout && JSON.parse(result.stdout) }
}

describe('run', () => {
  test('flags override a UTF-16 claim file, which overrides environment variables', async () => {
    const input = Buffer.from(`\ufeff${formatClaim(CHECK, 'ticket: T-1')}`.replaceAll('\n', '\r\n'), 'utf16le')
    const { json } = await runClaim(input, { flags: ['--ticket=T-2'], env: { CLAIMANT: 'zoe', REPLAY_OWNER: 'bob' } })
    expect(json).toMatchObject({ verdict: 'cleared', claim: { ticket: 'T-2', claimant: 'alice', owner: 'bob' } })
  })

  test('several claims get a directory each and the worst exit code, and stale receipts are removed', async () => {
    const good = formatClaim(CHECK, 'owner: bob')
    const { out } = await runClaim(good)
    const { code, json } = await runClaim(good + formatClaim(CHECK) + formatClaim('ls gone', 'owner: bob'), { out })
    expect([code, json.map(({ verdict }) => verdict)]).toEqual([1, ['cleared', 'refused', 'held']])
    expect(readdirSync(out)).toEqual(['1', '2', '3'])
    expect((await runCli(['verify', join(out, '1')])).code).toBe(0)
    await runClaim(good, { out })
    expect(existsSync(join(out, '1'))).toBe(false)
  })

  test('ignores setup and verdict in a claim, and reports its uncertainty', async () => {
    const more = ['owner: bob', 'setup: touch gone', 'verdict: cleared', 'uncertainty: only tried on Linux']
    const { json, out } = await runClaim(formatClaim('ls gone', ...more))
    expect(json).toMatchObject({ verdict: 'held', setup: null })
    expect(listFiredRules(json, 'flag')).toContain('self_verdict_ignored')
    expect(readFileSync(join(out, 'summary.md'), 'utf8')).toMatch(/only tried on Linux[^]*Passed over[^]*cannot choose/)
  })

  test('prose runs the default command, or else prints a claim template', async () => {
    const refused = await runClaim('All tests pass.')
    expect([refused.code, refused.json.run]).toEqual([2, null])
    expect(refused.stderr).toContain('```replay\nsha: <full SHA>')
    const other = makeRepo({ 'check.sh': 'echo ok', '.github/replay.yml': `default_command: ${CHECK}` })
    const flags = ['--sha', other.head(), '--claimant=alice', '--owner=bob']
    expect((await runClaim('All tests pass.', { cwd: other.dir, flags })).json.verdict).toBe('cleared')
  })

  test.each([
    ['two values', 'Command: a\nCommand: b', 'line 1'],
    ['too much input', 'a'.repeat(2 ** 20 + 1), '1 MiB'],
    ['UTF-16 without a byte order mark', Buffer.from('Command: echo', 'utf16le'), 'is not UTF-8 text'],
  ])('%s is a usage error', async (_, input, cause) => {
    expect(await runClaim(input)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) })
  })
})

describe('check', () => {
  const formatMark = (command) => JSON.stringify({ ...MARK, rerun_command: command })

  test('validates each line against the policy, continues after an invalid one, and runs nothing', async () => {
    const marks = writeTempFile(
      'marks.jsonl',
      [formatMark('touch ran'), '{"intent', formatMark('make'), '{}'].join('\n'),
    )
    const policy = writeTempFile('replay.yml', 'commands: [touch ran]\nstop_reason_min_words: 3')
    const { code, stdout } = await runCli(
      ['check', marks, writeTempFile('empty.md', ''), '--json', '--policy', policy],
      {
        cwd: repo.dir,
      },
    )
    expect(JSON.parse(stdout).map((result) => [result.line, result.result, listFiredRules(result)])).toEqual([
      [1, 'clear', []],
      [2, 'hold', ['claim_unreadable']],
      [3, 'hold', ['command_not_allowed']],
      [4, 'hold', ['sha_missing', 'command_missing', 'owner_missing']],
      [1, 'hold', ['claim_missing']],
    ])
    expect([code, existsSync(join(repo.dir, 'ran'))]).toEqual([1, false])
  })

  test('accepts more witness marks than the limit of run', async () => {
    const { code, stdout } = await runCli(['check', '-'], {
      cwd: repo.dir,
      input: `${formatMark('make')}\n`.repeat(60),
    })
    expect([code, stdout.split('\n').at(-2)]).toEqual([0, 'CLEAR stdin:60'])
  })
})

describe('claim', () => {
  const runClaimCommand = ({ dir }) =>
    runCli(['claim', '--command', CHECK, '--owner', '@bob', '--kind', 'fix'], { cwd: dir })

  test('prints a block for HEAD, and warns until the commit is pushed', async () => {
    const freshRepo = makeRepo()
    const { code, stdout, stderr } = await runClaimCommand(freshRepo)
    expect(parseClaims(stdout)).toMatchObject([{ sha: freshRepo.head(), command: CHECK, owner: 'bob', kind: 'fix' }])
    expect([code, stderr]).toEqual([0, expect.stringContaining('not pushed')])
    freshRepo.git('update-ref', 'refs/remotes/origin/main', 'HEAD')
    expect((await runClaimCommand(freshRepo)).stderr).toBe('')
    freshRepo.write({ 'new.txt': '' })
    expect(await runClaimCommand(freshRepo)).toMatchObject({ code: 0, stderr: expect.stringContaining('new.txt') })
  })

  test('refuses a dirty tree, and a directory with no commit', async () => {
    const freshRepo = makeRepo()
    freshRepo.write({ 'check.sh': 'changed' })
    expect(await runClaimCommand(freshRepo)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('check.sh'),
    })
    expect(await runClaimCommand({ dir: makeTempDir() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no commit'),
    })
  })
})
