import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { createEmptyRecord, packRecord } from '../../../src/desk/record.js'
import { renderDeskFiles } from '../../../src/init/files.js'
import { createProposal } from '../../../src/init/proposal.js'
import { runAction, startFakeServices, TOKEN } from '../../support/action.js'
import { ROOT } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'
import {
  editLedger,
  makeEvent,
  getRecordPath,
  listLedgerPaths,
  getRecordPaths,
  makeReceipt,
  makeReceipts,
  makeLedgerRepo,
} from './support.js'

const readJobs = (name) => parse(readFileSync(join(ROOT, `.github/workflows/${name}.yml`), 'utf8')).jobs
const [download, append] = readJobs('ledger').append.steps
const [report, verify] = readJobs('ledger-report').report.steps

const runStep = (hub, step, inputs = {}, workspace = makeTempDir()) =>
  runAction(hub, { ...step.with, ...inputs }, { directory: step.uses.replace('$', ROOT), workspace })

/** Unpacks the desk's artifact where the download step would, and runs the step after it. */
function runAppend(hub, contents) {
  const workspace = makeTempDir()
  const files = packRecord({ ...createEmptyRecord(1, 'run-1', 7), ...contents }, [{ 'stdout.log': Buffer.from('ok') }])
  for (const [name, content] of Object.entries(files)) {
    const path = join(workspace, download.with.path, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }
  return runStep(hub, append, {}, workspace)
}

test("the job appends the desk's receipts and events, and no logs", async () => {
  const hub = await startFakeServices(makeRepo(), { token: TOKEN })
  const [kept, events] = [
    [makeReceipt(), makeReceipt('held')],
    ['override', 'freeze', 'unfreeze', 'reopened'].map((type) => makeEvent(type)),
  ]
  expect((await runAppend(hub, { receipts: kept })).code).toBe(0)
  expect((await runAppend(hub, { events })).code).toBe(0)
  expect(listLedgerPaths(hub.repo)).toEqual(getRecordPaths([...kept, ...events]))
})

test('a damaged receipt, an empty artifact and a dropped connection each fail the job', async () => {
  const hub = await startFakeServices()
  const good = makeReceipt()
  const matchFailure = (message) => ({
    code: 1,
    errors: [expect.stringContaining(message)],
    summary: expect.stringContaining(message),
  })
  expect(await runAppend(hub, { receipts: [good, { ...good, verdict: 'held' }] })).toMatchObject(
    matchFailure('not an intact'),
  )
  expect(listLedgerPaths(hub.repo)).toEqual(getRecordPaths([good]))
  expect(await runAppend(hub, {})).toMatchObject(matchFailure('holds no receipt'))
  hub.git.fault = 'drop'
  expect(await runAppend(hub, { receipts: [makeReceipt()] })).toMatchObject(matchFailure('were not added'))
})

test('the weekly job writes the chart, and fails on a removed record', async () => {
  const records = makeReceipts(2)
  const hub = await startFakeServices(await makeLedgerRepo(records), { token: TOKEN })
  expect(await runStep(hub, report, { since: '2026-01-01' })).toMatchObject({
    code: 0,
    summary: expect.stringContaining('```mermaid'),
  })
  expect((await runStep(hub, verify)).code).toBe(0)
  const commit = editLedger(hub.repo, { [getRecordPath(records[0])]: null })
  expect(await runStep(hub, verify)).toMatchObject({ code: 1, summary: expect.stringContaining(commit) })
})

test('init calls both workflows with their required permissions, and the desk keeps contents: read', () => {
  const files = renderDeskFiles({ repository: 'a/b', ref: 'v1' }, createProposal({ paths: [] }))
  const { desk, ledger } = parse(files['.github/workflows/replay-desk.yml']).jobs
  expect(desk.permissions.contents).toBe('read')
  expect(ledger).toEqual({
    needs: 'desk',
    if: "always() && needs.desk.outputs.artifact-id != ''",
    uses: 'a/b/.github/workflows/ledger.yml@v1',
    with: { 'artifact-id': '${{ needs.desk.outputs.artifact-id }}' },
    permissions: readJobs('ledger').append.permissions,
  })
  expect(parse(files['.github/workflows/replay-report.yml']).jobs.report).toMatchObject({
    uses: 'a/b/.github/workflows/ledger-report.yml@v1',
    permissions: readJobs('ledger-report').report.permissions,
  })
})
