import { isPinnedSha, type ClaimKind } from '../model/claim.js'
import type { Policy } from '../policy/schema.js'
import { evaluateRules } from '../rules/evaluate.js'
import { quoteText } from '../util/format.js'
import { computeSha256 } from './digest.js'
import { getLogHashes, type Logs } from './logs.js'
import { extractFacts } from './mapping.js'
import type { Receipt } from './schema.js'

/** The values that a receipt must match. An absent one is not checked. */
export interface ReceiptExpectations {
  sha?: string
  command?: string
  ticket?: string
  kind?: ClaimKind
  confirmed?: boolean
  /** A policy that the facts must satisfy besides the receipt's own. */
  policy?: Policy
}

export const LOCAL_RUN_MESSAGE =
  'It is a rehearsal, which proves nothing to anyone else. Commit the work, and claim the commit.'

const PARTIAL_RUN_MESSAGE =
  'It ran only the test files related to the change, and not the suite. Replay the claim with `--select all`.'

function checkLogHashes(receipt: Receipt, logs: Logs): string[] {
  return Object.entries(getLogHashes(extractFacts(receipt))).flatMap(([name, hash]) => {
    const log = logs[name]
    return log && computeSha256(log) !== hash ? [`${name} beside it is not the log that it recorded.`] : []
  })
}

function checkClaimFields(
  { claim, owner_confirmed }: Receipt,
  { sha, command, ticket, kind, confirmed }: ReceiptExpectations,
): string[] {
  const formatMismatch = (field: string, expected: string, actual: string | null): string =>
    `Expected ${field} ${quoteText(expected)}, but it is for ${actual === null ? 'none' : quoteText(actual)}.`
  const normalizeTicket = (id: string | null): string | undefined => id?.trim().replace(/^#/, '')
  const problems: string[] = []
  if (sha !== undefined && !(isPinnedSha(sha) && claim.sha?.startsWith(sha.toLowerCase()))) {
    problems.push(formatMismatch('commit', sha, claim.sha))
  }
  if (command !== undefined && command.trim() !== claim.command)
    problems.push(formatMismatch('command', command, claim.command))
  if (ticket !== undefined && normalizeTicket(ticket) !== normalizeTicket(claim.ticket))
    problems.push(formatMismatch('ticket', ticket, claim.ticket))
  if (kind === undefined && claim.kind === 'repro') {
    problems.push('It shows that a defect reproduces, not that anything passes. Give `--kind repro` to accept that.')
  }
  const fixAlsoPasses = kind === 'pass' && claim.kind === 'fix'
  if (kind !== undefined && kind !== claim.kind && !fixAlsoPasses)
    problems.push(formatMismatch('kind', kind, claim.kind))
  if (confirmed && !owner_confirmed) problems.push('Its owner has not confirmed it.')
  return problems
}

function checkVerdict(receipt: Receipt, policy: Policy | undefined): string[] {
  // A receipt without `review` could record no acceptance, so `strict` keeps the meaning of release 0.2 for it.
  const applicablePolicy = policy && !receipt.review ? { ...policy, acceptance: undefined } : policy
  const { verdict, findings } =
    receipt.verdict === 'cleared' && applicablePolicy ? evaluateRules(extractFacts(receipt), applicablePolicy) : receipt
  if (verdict === 'cleared') return []
  const prefix =
    verdict === receipt.verdict ? `It is intact, but ${verdict}` : `Under the given policy it is ${verdict}`
  const reasons = findings.filter(({ level }) => level === 'hold').map(({ rule, message }) => `${rule}: ${message}`)
  return [[`${prefix}.`, ...reasons].join(' ')]
}

function checkSetup({ policy: { setup } }: Receipt, expected: Policy | undefined): string[] {
  if (!expected?.setup || expected.setup === setup) return []
  return [
    `The given policy sets up with ${quoteText(expected.setup)}, but it ran with ${setup === null ? 'no set-up' : quoteText(setup)}.`,
  ]
}

/** Lists the reasons to reject a valid `receipt`: a local or partial run, altered `logs`, no clearance, or a mismatch with `expected`. */
export function listVerificationErrors(receipt: Receipt, logs: Logs, expected: ReceiptExpectations): string[] {
  return [
    ...(receipt.rehearsal ? [LOCAL_RUN_MESSAGE] : []),
    ...(receipt.selection ? [PARTIAL_RUN_MESSAGE] : []),
    ...checkLogHashes(receipt, logs),
    ...checkVerdict(receipt, expected.policy),
    ...checkSetup(receipt, expected.policy),
    ...checkClaimFields(receipt, expected),
  ]
}
