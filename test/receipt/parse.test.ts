import { expect, test } from 'vitest'
import { computeDigest, extractOutcome, computeDocumentDigest } from '../../src/receipt/digest.js'
import { parseReceipt } from '../../src/receipt/parse.js'
import { NOT_RUN, makeReceipt } from '../support/facts.js'

/** Applies `edits`, recomputes both digests and parses the result, so that only rule evaluation can detect the edits. */
function parseForged(receipt, edits) {
  const edited = { ...receipt, ...edits }
  edited.outcome_digest = computeDigest(extractOutcome(edited))
  return parseReceipt(JSON.stringify({ ...edited, digest: computeDocumentDigest(edited) }))
}

const cleared = makeReceipt({ owner_confirmed: false })
const held = makeReceipt({ run: { exit_code: 1 } })
const AS_CLEARED = { verdict: 'cleared', findings: [] }

test.each([
  ['a verdict', held, AS_CLEARED, /facts give held/],
  ['a verdict and its policy rule', held, { ...AS_CLEARED, policy: { ...held.policy, rules: {} } }, /give held/],
  ['a verdict with no run', makeReceipt(NOT_RUN), AS_CLEARED, /give inconclusive/],
  ['a dropped flag', cleared, { findings: [] }, /owner_unconfirmed/],
  ['the claimed command', cleared, { claim: { ...cleared.claim, command: 'npm run all' } }, /command/],
  ['the claimed commit', cleared, { claim: { ...cleared.claim, sha: 'f'.repeat(40) } }, /give held/],
])('detects tampering with %s', (_name, receipt, edits, problem) => {
  expect(parseForged(receipt, edits).problem).toMatch(problem)
})

test('accepts a receipt with different messages or unknown fields', () => {
  const findings = cleared.findings.map((finding) => ({ ...finding, message: 'Other words.' }))
  expect(parseForged(cleared, { findings, added_later: 1 }).problem).toBeUndefined()
})

test('names the field that violates the schema', () => {
  expect(parseForged(cleared, { run: { ...cleared.run, exit_code: '0' } }).problem).toContain('run.exit_code')
})

test('rejects deeply nested JSON without throwing', () => {
  expect(parseReceipt('['.repeat(100_000) + ']'.repeat(100_000)).problem).toContain('nested')
})

const MASKED = { command: 'npm test || true' }

test('keeps the verdict when the current analysis of the command differs from the stored one', () => {
  const { shell } = cleared
  const receipt = makeReceipt({ claim: MASKED, shell })
  expect(receipt.verdict).toBe('cleared')
  expect(parseForged(receipt, {}).problem).toBeUndefined()
  // Release 0.1 stored no `shell`.
  expect(parseForged(receipt, { shell: undefined }).problem).toBeUndefined()
})

test('infers missing shell facts from the findings, and still validates the verdict', () => {
  const refused = { ...makeReceipt({ ...NOT_RUN, claim: MASKED }), shell: undefined }
  expect(parseForged(refused, { claim: cleared.claim }).receipt.verdict).toBe('refused')
  expect(parseForged(refused, { verdict: 'cleared' }).problem).toMatch(/facts give refused/)
  expect(parseForged(refused, AS_CLEARED).problem).toMatch(/facts give inconclusive/)
})

test("rejects a later version's verdict that the current rules do not reproduce", () => {
  const environment = { ...held.environment, version: '10.0.0' }
  expect(parseForged(held, { ...AS_CLEARED, environment })).toEqual({
    problem: expect.stringMatching(/facts give held.*upgrade/),
    isNewer: true,
  })
})
