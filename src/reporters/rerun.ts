import { toReplayRecord, type ReplayRecord } from '../receipt/mapping.js'
import type { Receipt } from '../receipt/schema.js'
import { quoteShellWord } from '../shell/syntax.js'

/** Lists the `run` flags that repeat a stored replay. The caller omits a flag whose value is null or false. */
export const listRerunFlags = (receipt: Receipt): Flag[] => listFlags(toReplayRecord(receipt))

type Flag = [name: string, value: string | boolean | null]

function listFlags({ claim, checkout, policy, repeats }: ReplayRecord): Flag[] {
  const getOverride = (key: 'setup' | 'timeout'): string | null => (policy.overrides.includes(key) ? policy[key] : null)
  return [
    ['sha', claim.sha],
    ['command', claim.command],
    ['kind', claim.kind !== 'pass' && claim.kind],
    ['base', claim.base],
    ['expect-tests', claim.expect.tests?.toString() ?? null],
    ...claim.expect.files.map((file): [string, string] => ['expect-file', file]),
    ['expect-output', claim.expect.output],
    ...(policy.overrides.includes('junit') ? policy.junit : []).map((glob): [string, string] => ['junit', glob]),
    ['test-changes', claim.test_changes ?? null],
    ['trials', policy.overrides.includes('trials') && (policy.trials.join() || 'none')],
    ['select', policy.overrides.includes('select') && (policy.select ?? null)],
    ['probe-budget', policy.overrides.includes('probe_budget') && policy.probe_budget],
    ['repeat', repeats.length > 1 && String(repeats.length)],
    ['setup', getOverride('setup')],
    ['timeout', getOverride('timeout')],
    ['working-directory', checkout.working_directory !== '.' && checkout.working_directory],
    ['submodules', checkout.submodules],
    ['lfs', checkout.lfs],
    ['ticket', claim.ticket],
    ['claimant', claim.claimant],
    ['owner', claim.owner],
  ]
}

/** Formats a shell command that replays the same claim in a clone. Returns null if the claim cannot be rerun. */
export function formatRerunCommand(replay: ReplayRecord): string | null {
  const { claim } = replay
  if (claim.sha === null || claim.command === null || claim.bench || replay.rehearsal) return null
  const people = { claimant: claim.claimant ?? 'CLAIMANT', owner: claim.owner ?? 'YOUR_LOGIN' }
  const args = listFlags({ ...replay, claim: { ...claim, ...people } }).flatMap(([name, value]) => {
    if (typeof value !== 'string') return value ? [`--${name}`] : []
    return [`--${name}${value.startsWith('-') ? '=' : ' '}${quoteShellWord(value)}`]
  })
  return `replay-receipt run ${args.join(' ')}`
}
