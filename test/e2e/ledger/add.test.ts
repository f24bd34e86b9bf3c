import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { computeDocumentDigest } from '../../../src/receipt/digest.js'
import { runCli, replayScript } from '../../support/cli.js'
import { encodeBasicCredential, startGitServer } from '../../support/git-server.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'
import { execFileSync } from 'node:child_process'
import {
  cloneRepo,
  editLedger,
  makeEvent,
  writeRecordFile,
  runLedger,
  getRecordPath,
  listLedgerPaths,
  getRecordPaths,
  makeReceipt,
  makeReceipts,
  getReport,
  makeLedgerRepo,
} from './support.js'

test('stores receipts of every verdict and events on an orphan branch, without duplicates', async () => {
  const repo = makeRepo()
  const real = await replayScript('echo checked')
  const made = ['held', 'refused', 'inconclusive'].map((verdict) => makeReceipt(verdict))
  expect(made.map(({ verdict }) => verdict)).toEqual(['held', 'refused', 'inconclusive'])
  const records = [...made, makeEvent('override')]
  const added = await runLedger(repo, 'add', real.out, real.path, ...records.map(writeRecordFile))
  expect(added).toMatchObject({ code: 0, stdout: 'Added 5 records to the local branch replay-ledger.\n' })
  expect(listLedgerPaths(repo)).toEqual(getRecordPaths([real.receipt, ...records]))
  expect(JSON.parse(repo.git('show', `replay-ledger:${getRecordPath(real.receipt)}`))).toEqual(real.receipt)
  expect((await runLedger(repo, 'add', writeRecordFile(real.receipt))).stdout).toContain('Nothing added')
  expect(repo.git('rev-list', '--count', 'replay-ledger')).toBe('1')
})

test('keeps unknown fields, so that the digest still matches', async () => {
  const repo = makeRepo()
  const later = { ...makeReceipt(), novelty: 1 }
  await runLedger(repo, 'add', writeRecordFile({ ...later, digest: computeDocumentDigest(later) }))
  expect((await runLedger(repo, 'verify')).code).toBe(0)
})

const tampered = { ...makeReceipt(), owner_confirmed: false }
test.each([
  ['an edited receipt', { ...makeReceipt('held'), verdict: 'cleared' }, 'digest does not match'],
  [
    'a tampered receipt with a recomputed digest',
    { ...tampered, digest: computeDocumentDigest(tampered) },
    'its own facts give',
  ],
  ['an edited event', { ...makeEvent('freeze'), by: 'mallory' }, 'was changed'],
  ['other JSON', [], 'not a receipt'],
])('adds nothing if one file is %s', async (_, record, reason) => {
  const repo = makeRepo()
  expect(await runLedger(repo, 'add', writeRecordFile(makeReceipt()), writeRecordFile(record))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  })
  expect(repo.git('branch', '--list', 'replay-ledger')).toBe('')
})

test.each([[[]], [['--depth=1']], [['--single-branch']]])(
  'add, report and verify work in a clone made with %j, and leave its state unchanged',
  async (flags) => {
    const existing = makeReceipts(3)
    const origin = await makeLedgerRepo(existing)
    origin.commit()
    const clone = cloneRepo(origin, ...flags)
    writeFileSync(join(clone.dir, 'staged'), '')
    clone.git('add', 'staged')
    const files = ['index', 'HEAD', 'config', 'shallow', 'FETCH_HEAD'].map((name) => join(clone.dir, '.git', name))
    const readState = () => [
      ...files.map((file) => existsSync(file) && readFileSync(file, 'hex')),
      clone.git('--no-optional-locks', 'status', '-sb'),
    ]
    const before = readState()
    const [early, late] = makeReceipts(2)
    expect((await runLedger(clone, 'add', writeRecordFile(early))).code).toBe(0)
    expect(listLedgerPaths(clone)).toEqual(getRecordPaths(flags.length === 0 ? [...existing, early] : [early]))
    expect(listLedgerPaths(origin)).toEqual(getRecordPaths(existing))
    expect((await getReport(clone)).receipts).toBe(4)

    expect((await runLedger(clone, 'add', '--push', writeRecordFile(late))).stdout).toBe(
      'Added 2 records to origin/replay-ledger.\n',
    )
    expect(listLedgerPaths(origin)).toEqual(getRecordPaths([...existing, early, late]))
    expect((await runLedger(clone, 'add', '--push', writeRecordFile(late))).stdout).toContain('Nothing added')
    expect((await getReport(clone)).receipts).toBe(5)
    expect(await runLedger(clone, 'verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('5 records') })
    expect(readState()).toEqual(before)
  },
)

test('an append downloads one commit and two trees, however many records there are', async () => {
  const origin = await makeLedgerRepo(makeReceipts(600))
  const record = makeReceipts(50).find((one) => origin.git('ls-tree', 'replay-ledger', getRecordPath(one).slice(0, 2)))
  const trace = join(makeTempDir(), 'packs')
  const { code } = await runCli(['ledger', 'add', '--push', writeRecordFile(record)], {
    cwd: cloneRepo(origin, '--depth=1').dir,
    env: { GIT_TRACE_PACKFILE: trace },
  })
  const packs = readFileSync(trace, 'latin1').split('PACK\0\0\0\x02').slice(1)
  const objects = packs.map((pack) => Buffer.from(pack, 'latin1').readUInt32BE())
  expect([code, objects, listLedgerPaths(origin).length]).toEqual([0, [1, 1, 1], 601])
  origin.git('fsck', '--strict')
})

test.each([true, false])("uses the clone's credential when server filter support is %s", async (filter) => {
  const origin = await makeLedgerRepo(makeReceipts(2))
  const server = await startGitServer({ 'acme/app': origin }, { token: 'secret-token', filter })
  const clone = makeRepo()
  clone.git('remote', 'add', 'origin', `${server.origin}/acme/app`)
  expect(await runLedger(clone, 'report')).toMatchObject({ code: 3, stderr: expect.stringContaining('run this again') })
  clone.git(
    'config',
    `http.${server.origin}/.extraheader`,
    `Authorization: Basic ${encodeBasicCredential('secret-token')}`,
  )
  expect((await runLedger(clone, 'add', '--push', writeRecordFile(makeReceipt()))).code).toBe(0)
  const url = `${server.origin.replace('//', '//x-access-token:secret-token@')}/acme/app`
  expect((await getReport({ dir: makeTempDir() }, '--repo', url)).receipts).toBe(3)
})

test('supports SHA-256 and a relative origin URL from a subdirectory', async () => {
  const parent = makeTempDir()
  for (const name of ['origin', 'work'])
    execFileSync('git', ['init', '-q', '--object-format=sha256', join(parent, name)], { env: createIsolatedEnv() })
  const work = makeRepo({ 'inside/file': '' }, join(parent, 'work'))
  work.git('remote', 'add', 'origin', '../origin')
  const inside = { dir: join(work.dir, 'inside') }
  for (const record of makeReceipts(2)) await runLedger(inside, 'add', '--push', writeRecordFile(record))
  expect((await runLedger(inside, 'verify')).stdout).toContain('VERIFIED: 2 records on origin/replay-ledger')
})

test('a damaged local record is named, and not sent', async () => {
  const [origin, good] = [makeRepo(), makeReceipts(2)]
  const repo = await makeLedgerRepo([good[0]])
  repo.git('remote', 'add', 'origin', origin.dir)
  editLedger(repo, { 'ab/broken.json': '{' })
  expect((await runLedger(repo, 'add', '--push', writeRecordFile(good[1]))).stderr).toContain('ab/broken.json')
  expect(listLedgerPaths(origin)).toEqual(getRecordPaths(good))
})

test('exits 3 with the reason when the server rejects the push', async () => {
  const origin = makeRepo()
  writeFileSync(join(origin.dir, '.git/hooks/pre-receive'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  expect(await runLedger(cloneRepo(origin), 'add', '--push', writeRecordFile(makeReceipt()))).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/hook declined.*were not added.*contents: write/),
  })
})

test('usage errors name the fix', async () => {
  const repo = await makeLedgerRepo(makeReceipts(1))
  const matchUsageError = (advice) => ({ code: 2, stderr: expect.stringContaining(advice) })
  expect(await runLedger(repo, 'add', '--push', writeRecordFile(makeReceipt()))).toMatchObject(
    matchUsageError('git remote add'),
  )
  expect(await runLedger({ dir: makeTempDir() }, 'verify')).toMatchObject(matchUsageError('--repo'))
  expect(await runLedger(repo)).toMatchObject(matchUsageError('`ledger add`, `ledger verify`'))
  expect(await runLedger(repo, 'report', '--format=xml')).toMatchObject(matchUsageError('markdown, json'))
  expect(await runLedger(repo, 'report', '--since=2026-02-30')).toMatchObject(matchUsageError('30d'))
  repo.git('switch', '--quiet', 'replay-ledger')
  expect(await runLedger(repo, 'add', writeRecordFile(makeReceipt()))).toMatchObject(
    matchUsageError('Switch to another branch'),
  )
})
