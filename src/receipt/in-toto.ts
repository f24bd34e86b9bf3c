import type { Receipt } from './schema.js'

/** The predicate describes tests, so a cleared `repro`, whose tests fail, is FAILED. */
function getPredicateResult({ verdict, claim, findings, rehearsal }: Receipt): string {
  if (verdict !== 'cleared' || claim.kind === 'repro' || rehearsal) return 'FAILED'
  return findings.some(({ rule }) => rule !== 'owner_unconfirmed') ? 'WARNED' : 'PASSED'
}

/** Converts `receipt` to an in-toto Statement v1 with the test-result predicate. Returns null if its commit was not found. */
export function toInTotoStatement(receipt: Receipt): object | null {
  const { claim, checkout, environment, verdict, owner_confirmed, tests } = receipt
  if (checkout.commit !== 'found') return null
  const annotations = {
    verdict,
    command: claim.command,
    kind: claim.kind,
    claimant: claim.claimant,
    owner: claim.owner,
    owner_confirmed,
    tests,
  }
  return {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: environment.repository ?? 'commit', digest: { gitCommit: claim.sha } }],
    predicateType: 'https://in-toto.io/attestation/test-result/v0.1',
    predicate: {
      result: getPredicateResult(receipt),
      configuration: [{ name: receipt.schema, digest: { sha256: receipt.digest.replace('sha256:', '') }, annotations }],
      ...(environment.run_url === null ? {} : { url: environment.run_url }),
      failedTests: receipt.test_report?.failing.names ?? [],
    },
  }
}
