import type { RuntimeContext, Repository } from '../replay/session.js'
import { pluralize, quoteText } from '../util/format.js'
import { READ_ADVICE, withLedger } from './ledger.js'
import { isRecordPath, getRecordPath } from './record.js'
import { readRecords } from './store/blobs.js'
import { BRANCH, isAncestor, type LedgerBranch } from './store/branch.js'
import { listChanges, type Change } from './store/history.js'

export interface Audit {
  records: number
  /** Names of the branches that were read. */
  branches: string[]
  /** Integrity violations. Each message names a commit. */
  breaches: string[]
  /** About records that this version cannot check, or that origin lacks. */
  warnings: string[]
}

export const BREACH_ADVICE =
  'Do not rely on these records as they stand. `git show COMMIT` says what changed; a ruleset can stop a force-push.'

async function auditBranches(copies: LedgerBranch[]): Promise<Audit> {
  // Sets, because the branches share commits and a merge repeats changes.
  const [breaches, paths, checked] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const newer = new Set<string>()
  const warnings: string[] = []
  const addBreach = ({ commit, path }: Change, verb: string, detail = ''): void =>
    void breaches.add(`Commit ${commit} ${verb} ${quoteText(path)}. ${detail}`.trim())
  for (const copy of copies) {
    const unchecked: Change[] = []
    const previousCount = paths.size
    for (const change of await listChanges(copy)) {
      const { status, path, id } = change
      if (!isRecordPath(path)) continue
      paths.add(path)
      if (status !== 'A') addBreach(change, status === 'D' ? 'removed' : 'altered')
      else if (!checked.has(id + path)) unchecked.push(change)
      checked.add(id + path)
    }
    if (copy !== copies[0] && paths.size > previousCount) {
      const count = pluralize(paths.size - previousCount, 'record')
      warnings.push(`Origin lacks ${count} of the local branch. If they were pushed before, origin was rewritten.`)
    }
    // A rewritten history shows an altered record as an added one.
    await readRecords(copy.git, unchecked, (change, parsed) => {
      if (parsed.record) {
        if (getRecordPath(parsed.record) !== change.path) addBreach(change, 'added', 'Its name is not its digest.')
      } else if (parsed.isNewer) {
        warnings.push(`${quoteText(change.path)} was not checked. ${parsed.problem}`)
        newer.add(change.path)
      } else addBreach(change, 'added', parsed.problem)
    })
  }
  return {
    records: paths.size - newer.size,
    branches: copies.map(({ name }) => name),
    breaches: [...breaches],
    warnings,
  }
}

/** Verifies that the ledger's history only adds valid records. Null if there is no ledger. */
export function verifyLedger(runtime: RuntimeContext, repository: Repository): Promise<Audit | null> {
  return withLedger(runtime, repository, READ_ADVICE, async (ledger) => {
    const { openOrigin: origin, local } = await ledger.loadBranches('history')
    const known = await ledger.clone?.readTrackingTip()
    if (!origin && !local && !known) return null
    const audit = await auditBranches([origin, local].filter((copy) => copy !== null))
    if (known && !(origin && (await isAncestor(origin.git, known, origin.tip)))) {
      const state = origin ? `was rewritten, and now stands at ${origin.tip.commit}` : 'was deleted'
      audit.breaches.push(`Commit ${known.commit}, which this clone fetched, is gone: origin/${BRANCH} ${state}.`)
    }
    return audit
  })
}

export function formatVerifiedLine({ records, branches }: Audit): string {
  return `VERIFIED: ${pluralize(records, 'record')} on ${branches.join(' and ')}, and none was altered or removed.`
}
