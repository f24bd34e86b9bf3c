import { execFileSync } from 'node:child_process'
import { resolvePolicy } from '../../../src/rules/policy.js'
import { computeDocumentDigest } from '../../../src/receipt/digest.js'
import { createDeskEvent } from '../../../src/receipt/event.js'
import { createReceipt } from '../../../src/receipt/create.js'
import { runCli, writeTempFile } from '../../support/cli.js'
import { ENVIRONMENT, makeFacts, NOT_RUN } from '../../support/facts.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'
import { importLedger, getRecordPath } from './fast-import.mjs'

export { getRecordPath }

const POLICY = resolvePolicy()
const FACTS = {
  cleared: {},
  held: { run: { exit_code: 1 } },
  refused: { ...NOT_RUN, checkout: { commit: 'missing' } },
  inconclusive: { ...NOT_RUN, fault: { kind: 'fetch_failed', detail: 'No answer.' } },
}

let seconds = 0
const getNextTime = () => Date.UTC(2026, 0, 5) + 1000 * seconds++

/** Creates a receipt with `verdict`. `at` defaults to one second after the previous receipt. */
export function makeReceipt(verdict = 'cleared', { at = getNextTime(), facts = {}, ...claim } = {}) {
  return createReceipt(makeFacts({ ...FACTS[verdict], ...facts, claim }), POLICY, ENVIRONMENT, new Date(at))
}

/** Creates receipts that differ only in time and ticket, evaluating the rules once. */
export function makeReceipts(count, verdict = 'cleared', getTicket = () => 'T-7') {
  const template = makeReceipt(verdict)
  return Array.from({ length: count }, (_, index) => {
    const claim = { ...template.claim, ticket: getTicket(index) }
    const copy = { ...template, claim, created_at: new Date(getNextTime()).toISOString() }
    return { ...copy, digest: computeDocumentDigest(copy) }
  })
}

export const makeEvent = (type, fields = {}) =>
  createDeskEvent({
    type,
    created_at: '2026-01-06T00:00:00.000Z',
    ticket: '7',
    sha: null,
    by: 'lee',
    reason: 'Bench check',
    run_url: '',
    ...fields,
  })

export const writeRecordFile = (record) => writeTempFile('receipt.json', JSON.stringify(record))
export const runLedger = (repo, ...args) => runCli(['ledger', ...args], { cwd: repo.dir })
export const getReport = async (repo, ...args) =>
  JSON.parse((await runLedger(repo, 'report', '--format=json', ...args)).stdout)
export const listLedgerPaths = (repo) => repo.git('ls-tree', '-r', '--name-only', 'replay-ledger').split('\n')
export const getRecordPaths = (records) => records.map(getRecordPath).toSorted()

export async function makeLedgerRepo(records) {
  const repo = makeRepo()
  await importLedger(repo.dir, records, { env: createIsolatedEnv() })
  return repo
}

export function cloneRepo(origin, ...flags) {
  const dir = makeTempDir()
  const git = (...args) =>
    execFileSync('git', args, { cwd: dir, env: createIsolatedEnv(), encoding: 'utf8', stdio: 'pipe' }).trimEnd()
  git('clone', '--quiet', ...flags, `file://${origin.dir}`, '.')
  return { dir, git }
}

/** Commits `changes` to the ledger branch with plain git, and returns the commit id. */
export function editLedger(repo, changes) {
  repo.git('switch', '--quiet', 'replay-ledger')
  const commit = repo.commit(changes)
  repo.git('switch', '--quiet', 'main')
  return commit
}
