import { computeDigest, extractOutcome } from './digest.js'
import type { Receipt } from './schema.js'

export interface Difference {
  field: string
  a: unknown
  b: unknown
}

export interface Comparison {
  /** Differences in the fields of the outcome digest. */
  outcome: Difference[]
  /** The tests that fail in one receipt only. */
  tests: { title: string; names: string[] }[]
  /** Differences in other fields, which are harmless or may explain the outcome. */
  circumstances: Difference[]
}

function extractCircumstances(receipt: Receipt): Record<string, unknown> {
  const { claim, environment, policy, run, tree } = receipt
  const prefixKeys = (prefix: string, record: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [`${prefix}.${key}`, value]))
  const { source: _source, overrides: _overrides, rules, ...settings } = policy
  return {
    flags: receipt.findings.flatMap(({ rule, level }) => (level === 'flag' ? [rule] : [])),
    ticket: claim.ticket,
    claimant: claim.claimant,
    owner: claim.owner,
    owner_confirmed: receipt.owner_confirmed,
    checkout: receipt.checkout.mode,
    status: tree?.status_porcelain,
    diff_sha256: tree?.diff_sha256,
    'stdout.sha256': run?.stdout.sha256,
    'stderr.sha256': run?.stderr.sha256,
    ...prefixKeys('policy', settings),
    ...prefixKeys('policy.rules', rules),
    version: environment.version,
    os: `${environment.os} ${environment.arch}`,
    ...prefixKeys('tools', environment.tools),
    ...prefixKeys('lockfiles', environment.lockfiles),
  }
}

function listDifferences(first: Record<string, unknown>, second: Record<string, unknown>): Difference[] {
  return Object.keys({ ...first, ...second })
    .map((field) => ({ field, a: first[field] ?? null, b: second[field] ?? null }))
    .filter(({ a, b }) => computeDigest(a) !== computeDigest(b))
}

function listUniqueFailures(label: string, receipt: Receipt, other: Receipt): Comparison['tests'] {
  const lists: [string, (receipt: Receipt) => string[] | undefined][] = [
    ['Failing', ({ test_report }) => test_report?.failing.names],
    ['Earlier tests failing', ({ trials }) => trials?.earlier_tests?.test_report?.failing.names],
  ]
  return lists
    .map(([title, getNames]) => ({
      title: `${title} only in the ${label}`,
      names: (getNames(receipt) ?? []).filter((name) => !getNames(other)?.includes(name)),
    }))
    .filter(({ names }) => names.length > 0)
}

/** Lists the differences between `a` and `b`. Returns null if their commands differ. */
export function compareReceipts(a: Receipt, b: Receipt): Comparison | null {
  if (a.claim.command !== b.claim.command) return null
  return {
    outcome: listDifferences(extractOutcome(a), extractOutcome(b)),
    tests: [...listUniqueFailures('first', a, b), ...listUniqueFailures('second', b, a)],
    circumstances: listDifferences(extractCircumstances(a), extractCircumstances(b)),
  }
}
