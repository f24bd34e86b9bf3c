import { createHash } from 'node:crypto'
import canonicalize from 'canonicalize'
import type { Receipt } from './schema.js'

export function computeSha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

/** Hashes the RFC 8785 form of `value`, so key order and whitespace do not matter. Returns `sha256:HEX`. */
export function computeDigest(value: unknown): string {
  return `sha256:${computeSha256(canonicalize(value) ?? '')}`
}

/** Computes the digest of `document` without its `digest` field. */
export function computeDocumentDigest(document: object): string {
  return computeDigest({ ...document, digest: undefined })
}

/** Returns the input of `outcome_digest`. Stored receipts depend on its exact keys. Flags are omitted: some are racy. */
export function extractOutcome(receipt: Omit<Receipt, 'digest' | 'outcome_digest'>): Record<string, unknown> {
  const { claim, run, tree, tests } = receipt
  return {
    sha: claim.sha,
    command: claim.command,
    kind: claim.kind,
    base: claim.base,
    working_directory: receipt.checkout.working_directory,
    verdict: receipt.verdict,
    holds: receipt.findings.flatMap(({ rule, level }) => (level === 'hold' ? [rule] : [])).toSorted(),
    exit_code: run?.exit_code ?? null,
    signal: run?.signal ?? null,
    timed_out: run?.timed_out ?? null,
    changed_files: tree?.changed.count ?? null,
    tests,
  }
}
