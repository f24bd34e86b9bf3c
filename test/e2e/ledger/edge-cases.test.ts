import { expect, test } from 'vitest'
import { computeDigest, extractOutcome, computeDocumentDigest } from '../../../src/receipt/digest.js'
import {
  cloneRepo,
  writeRecordFile,
  runLedger,
  listLedgerPaths,
  getRecordPaths,
  makeReceipt,
  getReport,
  makeLedgerRepo,
} from './support.js'

test('a verdict that was edited, with new digests, does not verify', async () => {
  const edited = { ...makeReceipt('held'), verdict: 'cleared', findings: [] }
  edited.outcome_digest = computeDigest(extractOutcome(edited))
  const repo = await makeLedgerRepo([{ ...edited, digest: computeDocumentDigest(edited) }])
  expect(await runLedger(repo, 'verify')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('its own facts give held'),
  })
})

test('counts a repro as a separate claim, and #7 and 7 as one ticket', async () => {
  const repro = makeReceipt('cleared', { ticket: '7', kind: 'repro', facts: { run: { exit_code: 1 } } })
  const repo = await makeLedgerRepo([
    makeReceipt('held', { ticket: '7' }),
    makeReceipt('held', { ticket: '#7' }),
    repro,
  ])
  expect((await getReport(repo)).totals).toMatchObject({ claims: 2, reproduced: 1, refuted: 1, tickets: 1 })
})

test('a push sends local records that origin has lost since they were fetched', async () => {
  const [existing, added] = [makeReceipt(), makeReceipt()]
  const origin = await makeLedgerRepo([existing])
  const clone = cloneRepo(origin)
  clone.git('branch', 'replay-ledger', 'origin/replay-ledger')
  origin.git('branch', '--delete', '--force', 'replay-ledger')
  await runLedger(clone, 'add', writeRecordFile(added), '--push')
  expect(listLedgerPaths(origin)).toEqual(getRecordPaths([existing, added]))
})

test('names that a spreadsheet would convert stay text', async () => {
  const repo = await makeLedgerRepo(['true', 'mar-1', 'mark'].map((claimant) => makeReceipt('cleared', { claimant })))
  const rows = (await runLedger(repo, 'report', '--format=csv')).stdout.trim().split('\n').slice(1)
  expect(rows.map((row) => row.split(',')[0]).toSorted()).toEqual(["'mar-1", "'true", 'mark'])
})
