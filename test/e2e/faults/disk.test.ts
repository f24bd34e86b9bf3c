import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, runReplay, toFlags } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

/** Runs `script` in a private mount namespace with a 2 MiB file system at `disk`. */
const runWithSmallDisk = (disk, script, args = [], options = {}) =>
  spawnSync(
    'unshare',
    [
      '--map-root-user',
      '--mount',
      'bash',
      '-c',
      `mount -t tmpfs -o size=2m none ${disk} || exit 99; ${script}`,
      'bash',
      ...args,
    ],
    {
      encoding: 'utf8',
      ...options,
    },
  )

const FILL = 'cat /dev/zero > "$DISK/fill" 2> /dev/null'

describe.runIf(runWithSmallDisk(makeTempDir(), 'true').status === 0)('on a full disk', () => {
  function replayOnSmallDisk(files, flags, { prelude = '', smallDiskTarget = 'TMPDIR' } = {}) {
    const [repo, disk] = [makeRepo(files), makeTempDir()]
    const out = smallDiskTarget === 'out' ? disk : makeTempDir()
    const args = [
      process.execPath,
      CLI,
      'run',
      ...toFlags({ sha: repo.head(), claimant: 'alice', owner: 'bob', command: 'sh check.sh', out, ...flags }),
    ]
    const env = createIsolatedEnv({ DISK: disk, TMPDIR: smallDiskTarget === 'TMPDIR' ? disk : makeTempDir() })
    const result = runWithSmallDisk(disk, `${prelude}\n"$@"; code=$?; echo "left: $(ls ${out})"; exit $code`, args, {
      cwd: repo.dir,
      env,
    })
    const path = join(out, 'receipt.json')
    return { ...result, receipt: existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null }
  }

  test('a checkout that does not fit is inconclusive', () => {
    const { status, receipt } = replayOnSmallDisk({ 'check.sh': 'echo ok\n', large: 'x'.repeat(3_000_000) }, {})
    expect([status, receipt.verdict, receipt.run]).toEqual([3, 'inconclusive', null])
  })

  test.each([
    ['pass', 0],
    ['pass', 1],
    ['repro', 1],
  ])('a %s whose command fills it and exits %i is inconclusive', (kind, exit) => {
    const { receipt } = replayOnSmallDisk({ 'check.sh': `${FILL}; echo ran; exit ${exit}\n` }, { kind })
    expect([receipt.verdict, receipt.findings[0].message]).toEqual([
      'inconclusive',
      expect.stringContaining('disk was full'),
    ])
  })

  test.each([
    ['pass', 1, 'inconclusive'],
    ['repro', 1, 'inconclusive'],
    ['pass', 0, 'cleared'],
  ])('a %s whose command runs out of space, frees it and exits %i is %s', (kind, exit, verdict) => {
    const script = `cat /dev/zero > "$DISK/fill"; rm "$DISK/fill"; exit ${exit}\n`
    expect(replayOnSmallDisk({ 'check.sh': script }, { kind }).receipt.verdict).toBe(verdict)
  })

  test('holds a failure unrelated to disk space', () => {
    expect(replayOnSmallDisk({ 'check.sh': 'echo wrong; exit 1\n' }, {}).receipt.verdict).toBe('held')
  })

  test('reports an error and leaves no partial file when the receipt does not fit', () => {
    const { status, stdout, stderr } = replayOnSmallDisk(
      { 'check.sh': 'echo ok\n' },
      {},
      { prelude: FILL, smallDiskTarget: 'out' },
    )
    expect([status, stderr]).toEqual([3, expect.stringMatching(/could not be written.*ENOSPC.*Free some space/)])
    expect(stdout).not.toMatch(/CLEARED|receipt\.json/)
  })
})

test('rejects an --out that cannot be created before running anything', async () => {
  const repo = makeRepo()
  const { code, stdout, stderr } = await runReplay(repo, 'sh check.sh', { out: join(repo.dir, 'check.sh/out') })
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('Name another directory with --out')])
})

test('does not overwrite an unrelated summary.md in --out', async () => {
  const repo = makeRepo({ 'check.sh': 'echo ok\n', 'summary.md': 'mine\n' })
  const { code, stderr, read } = await runReplay(repo, 'sh check.sh', { out: repo.dir })
  expect([code, read('summary.md'), stderr]).toEqual([2, 'mine\n', expect.stringContaining('summary.md')])
})

test.runIf(existsSync('/dev/full'))('exits 3 when stdout cannot be written', async () => {
  const { path } = await runReplay(makeRepo(), 'sh check.sh')
  const script = '"$@" > /dev/full'
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', process.execPath, CLI, 'export', path])
  expect([status, String(stderr)]).toEqual([3, expect.stringMatching(/Standard output could not be written.*ENOSPC/)])
})
