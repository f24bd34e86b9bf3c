import type { RuntimeContext, Repository } from '../replay/session.js'
import { READ_ADVICE, withLedger } from './ledger.js'
import { rejectLocalRun } from './record-files.js'
import { isRecordPath } from './record.js'
import { Statistics, type Summary } from './statistics/statistics.js'
import { readRecords } from './store/blobs.js'
import { listTree } from './store/branch.js'

const REPORT_SCHEMA = 'replay-ledger-report/v1'

export interface LedgerReport extends Summary {
  schema: typeof REPORT_SCHEMA
  /** Names of the branches that were read. Empty if there is no ledger. */
  branches: string[]
  since: string | null
  skipped: { path: string; problem: string }[]
}

/** Computes statistics from `since` over the local and remote ledger branches, counting each record once. */
export function createLedgerReport(
  runtime: RuntimeContext,
  repository: Repository,
  since: Date | null,
): Promise<LedgerReport> {
  return withLedger(runtime, repository, READ_ADVICE, async (ledger) => {
    const copies = Object.values(await ledger.loadBranches('tip')).filter((copy) => copy !== null)
    const statistics = new Statistics(since?.getTime() ?? -Infinity)
    const skipped: LedgerReport['skipped'] = []
    const [readBlobs, digests] = [new Set<string>(), new Set<string>()]
    for (const { git, tip } of copies) {
      const files = (await listTree(git, '-r', tip.tree)).filter(
        ({ path, id }) => isRecordPath(path) && !readBlobs.has(id),
      )
      await readRecords(git, files, ({ path, id }, stored) => {
        const parsed = rejectLocalRun(stored)
        readBlobs.add(id)
        if (!parsed.record) skipped.push({ path, problem: parsed.problem })
        else if (!digests.has(parsed.record.digest)) {
          digests.add(parsed.record.digest)
          statistics.add(parsed.record)
        }
      })
    }
    const branches = copies.map(({ name }) => name)
    return { schema: REPORT_SCHEMA, branches, since: since?.toISOString() ?? null, ...statistics.getSummary(), skipped }
  })
}
