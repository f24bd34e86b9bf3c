import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import type { RecordStore } from './record-store.js'
import { ARTIFACT_NAMES, listArtifactNames, type Decision } from './record.js'

interface ClaimedCommand {
  command: string | null
  kind: string
}

/** The artifact names of the command locks, grouped by ticket so that an override unlocks only its own. */
function listLockNames({ number, pull }: IssueOrPullRequest): string[][] {
  const pullNames = [ARTIFACT_NAMES.gate(number), ...(pull ? [ARTIFACT_NAMES.held(pull.head)] : [])]
  return [pullNames, ...(pull?.issues ?? []).map((issue) => [ARTIFACT_NAMES.gate(issue)])]
}

/** Lists the decisions on `ticket`, on the issues that it closes, and those that held its head. Oldest first. */
export async function listRelatedDecisions(recordStore: RecordStore, ticket: IssueOrPullRequest): Promise<Decision[]> {
  const decisions: Decision[] = []
  for (const name of listLockNames(ticket).flat()) decisions.push(...(await recordStore.listDecisions(name)))
  return [...new Map(decisions.map((entry) => [entry.run, entry])).values()].toSorted((a, b) => a.run - b.run)
}

/** Lists the commands that one ticket's `decisions` locked since the last override and that `claims` omit. */
export function findDroppedCommands(decisions: Decision[], claims: ClaimedCommand[]): string[] {
  const lastOverrideIndex = decisions.findLastIndex(({ status, isIncident }) => status === 'override' && !isIncident)
  const locked = decisions.slice(Math.max(0, lastOverrideIndex)).flatMap(({ commands }) => commands)
  // Changing a claim's kind to `repro` counts as dropping its command.
  const isKept = ({ command, kind }: ClaimedCommand): boolean =>
    claims.some((claim) => claim.command === command && (claim.kind !== 'repro' || kind === 'repro'))
  return [...new Set(locked.flatMap((entry) => (isKept(entry) ? [] : [entry.command])))]
}

/** Applies `findDroppedCommands` to each lock of `ticket` separately. */
export function findAllDroppedCommands(
  ticket: IssueOrPullRequest,
  decisions: Decision[],
  claims: ClaimedCommand[],
): string[] {
  const selectDecisions = (names: string[]): Decision[] =>
    decisions.filter((entry) => listArtifactNames(entry).some((name) => names.includes(name)))
  return [...new Set(listLockNames(ticket).flatMap((names) => findDroppedCommands(selectDecisions(names), claims)))]
}
