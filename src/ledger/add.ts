import type { RuntimeContext, Repository } from '../replay/session.js'
import { UsageError } from '../util/errors.js'
import { pluralize, quoteText } from '../util/format.js'
import { withLedger, type Ledger } from './ledger.js'
import { rejectLocalRun } from './record-files.js'
import { toLedgerEntry, isRecordPath, type Entry } from './record.js'
import { readRecords } from './store/blobs.js'
import { BRANCH, isAncestor, listTree } from './store/branch.js'
import type { Clone } from './store/clone.js'
import { commitEntries, listDirectories, findMissingEntries, type MissingEntries } from './store/commit.js'
import type { Origin } from './store/origin.js'
import { retryOnRace } from './store/race.js'

export interface AddResult {
  /** A message that says how many records were added, restored or already present. */
  outcome: string
  /** One for each local record that was not sent, and for each stored one that was damaged. */
  warnings: string[]
}

const deduplicateEntries = (entries: Entry[]): Entry[] => [
  ...new Map(entries.map((entry) => [entry.path, entry])).values(),
]

function createAddResult({ absent, damaged }: MissingEntries, entryCount: number, branch: string): AddResult {
  const existingCount = entryCount - absent.length - damaged.length
  const sentences = [
    `${absent.length === 0 ? 'Nothing added' : `Added ${pluralize(absent.length, 'record')}`} to ${branch}.`,
    ...(damaged.length > 0 ? [`Restored ${pluralize(damaged.length, 'damaged record')}.`] : []),
    ...(existingCount > 0 ? [`${existingCount} ${existingCount === 1 ? 'was' : 'were'} there already.`] : []),
  ]
  const warnings = damaged.map(
    ({ path }) =>
      `The stored copy of ${quoteText(path)} was damaged. \`replay-receipt ledger verify\` names the commit that did it.`,
  )
  return { outcome: sentences.join(' '), warnings }
}

async function commitLocally({ clone, session }: Ledger, entries: Entry[]): Promise<AddResult> {
  if (!clone) throw new UsageError('A repository that is given by its URL has no local branch. Add --push.')
  if (await clone.isLedgerCheckedOut())
    throw new UsageError(
      `${BRANCH} is checked out, so a commit would move HEAD. Switch to another branch, or add --push.`,
    )
  const { git } = clone
  const candidates = deduplicateEntries(entries)
  const known = await clone.readTrackingTip()
  const missing = await retryOnRace(session.runtime.signal, async (setParent) => {
    const local = await clone.readLocalTip()
    setParent(local?.commit)
    const parent = known && (!local || (await isAncestor(git, local, known))) ? known : local
    const missingInParent = await findMissingEntries(git, parent, candidates)
    const missingInOrigin = await findMissingEntries(git, known, missingInParent.absent)
    const [absent, damaged] = [missingInOrigin.absent, [...missingInParent.damaged, ...missingInOrigin.damaged]]
    const pending = [...absent, ...damaged]
    if (pending.length > 0) await clone.moveLocalTip(local, await commitEntries(git, parent, pending))
    return { absent, damaged }
  })
  return createAddResult(missing, candidates.length, `the local branch ${BRANCH}`)
}

/** Reads the local branch's records that origin is not known to have. */
async function readUnsentRecords(clone: Clone, origin: Origin): Promise<{ entries: Entry[]; warnings: string[] }> {
  const entries: Entry[] = []
  const warnings: string[] = []
  const local = await clone.readLocalTip()
  if (!local) return { entries, warnings }
  const files = (await listTree(clone.git, '-r', local.tree)).filter(({ path }) => isRecordPath(path))
  const known = await clone.readTrackingTip()
  // The remote-tracking branch is stale if origin has changed since the last fetch.
  const isCurrent = known && known.commit === (await origin.fetchDirectories([]))?.commit
  const sent = new Set((isCurrent ? await listTree(clone.git, '-r', known.tree) : []).map(({ id }) => id))
  const unsent = files.filter(({ id }) => !sent.has(id))
  await readRecords(clone.git, unsent, ({ path }, parsed) => {
    const entry = toLedgerEntry(rejectLocalRun(parsed))
    if ('problem' in entry)
      warnings.push(
        `The local record ${quoteText(path)} was not sent. ${entry.problem} See \`replay-receipt ledger verify\`.`,
      )
    else entries.push(entry)
  })
  return { entries, warnings }
}

async function pushToOrigin(ledger: Ledger, entries: Entry[]): Promise<AddResult> {
  const { clone, session } = ledger
  const origin = await ledger.openOrigin('push')
  if (!origin)
    throw new UsageError('There is no remote named origin. Add one with `git remote add`, or leave out --push.')
  const unsent = clone ? await readUnsentRecords(clone, origin) : { entries: [], warnings: [] }
  const candidates = deduplicateEntries([...entries, ...unsent.entries])
  const missing = await retryOnRace(session.runtime.signal, async (setParent) => {
    const tip = await origin.fetchDirectories(listDirectories(candidates))
    setParent(tip?.commit)
    const { absent, damaged } = await findMissingEntries(origin.git, tip, candidates, (ids) => origin.fetchObjects(ids))
    const pending = [...absent, ...damaged]
    if (pending.length > 0) await origin.push(await commitEntries(origin.git, tip, pending))
    return { absent, damaged }
  })
  const { outcome, warnings } = createAddResult(missing, candidates.length, `origin/${BRANCH}`)
  return { outcome, warnings: [...unsent.warnings, ...warnings] }
}

/** Adds `entries` in one commit to origin's ledger branch or the local one. Valid stored copies are not rewritten. */
export function addToLedger(
  runtime: RuntimeContext,
  repository: Repository,
  entries: Entry[],
  destination: 'origin' | 'local',
): Promise<AddResult> {
  const advice =
    destination === 'origin'
      ? `Check that origin answers and that you may push to ${BRANCH} (a workflow needs \`contents: write\`)`
      : 'Check that the repository is writable and that no other git process holds a lock'
  return withLedger(runtime, repository, `The records were not added. ${advice}, then add them again.`, (ledger) =>
    destination === 'origin' ? pushToOrigin(ledger, entries) : commitLocally(ledger, entries),
  )
}
