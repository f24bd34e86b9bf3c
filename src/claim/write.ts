import { MARK_FIELDS, type Claim } from '../model/claim.js'

type Value = string | number | string[] | null | undefined

/** Characters that are invisible when rendered, or that the claim parser would drop or change. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\u00a0\u2007\u202f]/gu

function quoteString(text: string): string {
  const escapeCodeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(text).replace(INVISIBLE, (character) => character.split('').map(escapeCodeUnit).join(''))
}

function formatScalar(text: string): string {
  const isPlain = /^[\p{L}\p{N}./<_$(]/u.test(text) && !/\s#|\s$/.test(text) && text.search(INVISIBLE) < 0
  return isPlain ? text : quoteString(text)
}

function formatPair([key, value]: [string, Value]): string[] {
  if (value === null || value === undefined) return []
  if (!Array.isArray(value)) return [value === '' ? `${key}:` : `${key}: ${formatScalar(String(value))}`]
  return value.length > 0 ? [`${key}:`, ...value.map((item) => `  - ${quoteString(item)}`)] : []
}

/** Serializes `claim` as a fenced `replay` block that parses back to the same claim. */
export function serializeClaim(claim: Partial<Claim>): string {
  const { ticket, sha, command, claimant, owner, lead, kind, base, expect, bench } = claim
  const pairs: Record<string, Value> = {
    ticket,
    sha,
    command,
    claimant,
    owner,
    lead,
    kind: kind === 'pass' ? null : kind,
    base,
    expect_tests: expect?.tests,
    expect_files: expect?.files,
    expect_output: expect?.output,
    stated_passes: claim.stated_passes,
    test_changes: claim.test_changes,
    ...Object.fromEntries(MARK_FIELDS.map((name) => [name, claim[name] === null ? '' : claim[name]])),
    bench: bench?.name,
    bench_fixture: bench?.fixture,
    bench_person: bench?.person,
    uncertainty: claim.uncertainty,
    ...Object.fromEntries((claim.ignored ?? []).map((name) => [name, 'ignored'])),
  }
  return ['```replay', ...Object.entries(pairs).flatMap(formatPair), '```'].join('\n')
}
