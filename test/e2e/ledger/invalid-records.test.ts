import { expect, test } from 'vitest'
import { computeDocumentDigest } from '../../../src/receipt/digest.js'
import {
  cloneRepo,
  editLedger,
  writeRecordFile,
  runLedger,
  getRecordPath,
  makeReceipts,
  getReport,
  makeLedgerRepo,
} from './support.js'

test.each([
  ['locally', (origin) => [origin]],
  ['on origin', (origin) => [cloneRepo(origin, '--depth=1'), '--push']],
])('adding restores damaged copies %s, and leaves an intact one as it was written', async (_, getTarget) => {
  const records = makeReceipts(3)
  const [truncated, swapped, compact] = records
  const origin = await makeLedgerRepo(records)
  editLedger(origin, {
    [getRecordPath(truncated)]: '{"schema":',
    [getRecordPath(swapped)]: JSON.stringify(compact),
    [getRecordPath(compact)]: JSON.stringify(compact),
  })
  const [repo, ...flags] = getTarget(origin)
  expect(await runLedger(repo, 'add', ...flags, ...records.map(writeRecordFile))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Restored 2 damaged records. 1 was there already.'),
    stderr: expect.stringContaining(getRecordPath(truncated)),
  })
  const stored = records.map((record) => origin.git('show', `replay-ledger:${getRecordPath(record)}`))
  expect(stored.map((text) => JSON.parse(text))).toEqual(records)
  expect(stored[2]).toBe(JSON.stringify(compact))
})

test("rejects a local run's receipt, and excludes a manually committed one from the report", async () => {
  const [real, template] = makeReceipts(2)
  const marked = { ...template, rehearsal: true }
  const localRun = { ...marked, digest: computeDocumentDigest(marked) }
  const repo = await makeLedgerRepo([real, localRun])
  expect(await runLedger(repo, 'add', writeRecordFile(localRun))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('a rehearsal'),
  })
  expect(await getReport(repo)).toMatchObject({ receipts: 1, skipped: [{ path: getRecordPath(localRun) }] })
})
