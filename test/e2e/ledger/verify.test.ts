import { expect, test } from 'vitest'
import { makeRepo } from '../../support/repo.js'
import { cloneRepo, editLedger, runLedger, getRecordPath, makeReceipt, makeLedgerRepo } from './support.js'

const [held, other] = [makeReceipt('held'), makeReceipt()]
const path = getRecordPath(held)
const forged = JSON.stringify({ ...held, verdict: 'cleared' })
const matchFailure = (message) => ({ code: 1, stdout: expect.stringContaining(message) })

test.each([
  ['altered', forged],
  ['removed', null],
])('names the commit in which a record was %s, even if restored and in a shallow clone', async (verb, content) => {
  const origin = await makeLedgerRepo([held, other])
  const original = `${origin.git('show', `replay-ledger:${path}`)}\n`
  const commit = editLedger(origin, { [path]: content })
  editLedger(origin, { [path]: original })
  for (const repo of [origin, cloneRepo(origin, '--depth=1')])
    expect(await runLedger(repo, 'verify')).toMatchObject(matchFailure(`Commit ${commit} ${verb} \`${path}\``))
})

test('a merge that drops a record is named', async () => {
  const repo = await makeLedgerRepo([held])
  const empty = repo.git('hash-object', '-w', '-t', 'tree', '/dev/null')
  const merge = repo.git(
    'commit-tree',
    '-p',
    repo.git('commit-tree', '-m', 'Start', empty),
    '-p',
    'replay-ledger',
    '-m',
    'Merge',
    empty,
  )
  repo.git('branch', '--force', 'replay-ledger', merge)
  expect(await runLedger(repo, 'verify')).toMatchObject(matchFailure(`Commit ${merge} removed`))
})

test.each([
  [forged, 'Its digest does not match'],
  [JSON.stringify(makeReceipt()), 'Its name is not its digest'],
])('names the commit that added an invalid or misnamed record', async (content, reason) => {
  const repo = await makeLedgerRepo([other])
  const commit = editLedger(repo, { [path]: content })
  expect(await runLedger(repo, 'verify')).toMatchObject(matchFailure(`Commit ${commit} added \`${path}\`. ${reason}`))
})

test('detects that the fetched branch was rewritten or deleted', async () => {
  const origin = await makeLedgerRepo([other])
  const lost = editLedger(origin, { [path]: JSON.stringify(held) })
  const clone = cloneRepo(origin)
  origin.git('branch', '--force', 'replay-ledger', 'replay-ledger~')
  expect(await runLedger(clone, 'verify')).toMatchObject(
    matchFailure(`Commit ${lost}, which this clone fetched, is gone`),
  )
  origin.git('branch', '-D', 'replay-ledger')
  expect(await runLedger(clone, 'verify')).toMatchObject(matchFailure('was deleted'))
})

test('accepts a README and a record with a newer schema', async () => {
  const repo = await makeLedgerRepo([other])
  editLedger(repo, { 'README.md': 'Ours', [path]: JSON.stringify({ schema: 'replay-receipt/v2' }) })
  editLedger(repo, { 'README.md': null })
  expect(await runLedger(repo, 'verify')).toMatchObject({ code: 0, stderr: expect.stringContaining('was not checked') })
})

test('verify and report say when there is no ledger', async () => {
  const clone = cloneRepo(makeRepo())
  const message = expect.stringContaining('There is no ledger')
  expect(await runLedger(clone, 'verify')).toMatchObject({ code: 2, stderr: message })
  expect(await runLedger(clone, 'report')).toMatchObject({ code: 0, stdout: message })
  const json = await runLedger(clone, 'report', '--format=json')
  expect([json.stderr, JSON.parse(json.stdout)]).toMatchObject([message, { receipts: 0, claimants: [] }])
})
