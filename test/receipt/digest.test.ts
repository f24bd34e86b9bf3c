import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeDigest } from '../../src/receipt/digest.js'
import { parseReceipt } from '../../src/receipt/parse.js'
import { sha256 } from '../support/cli.js'
import { NOT_RUN, OTHER_SHA, makeReceipt, makeList, makeStream } from '../support/facts.js'
import { assertProperty } from '../support/property.js'

const isObject = (value) => typeof value === 'object' && value !== null

function reverseKeys(value) {
  if (!isObject(value)) return value
  if (Array.isArray(value)) return value.map(reverseKeys)
  const entries = Object.entries(value).map(([key, item]) => [key, reverseKeys(item)])
  return Object.fromEntries(entries.reverse())
}

const listLeafPaths = (value, path = []) =>
  isObject(value) ? Object.entries(value).flatMap(([key, item]) => listLeafPaths(item, [...path, key])) : [path]

test('the digest is over the RFC 8785 form', () => {
  const canonical = '{"10":1e+21,"9":0.5,"a":[null,"€\\n"],"😀":true,"\ufb33":0}'
  expect(computeDigest({ '\ufb33': -0, '😀': true, a: [null, '€\n'], 9: 0.5, 10: 1e21 })).toBe(
    `sha256:${sha256(canonical)}`,
  )
})

test('key order and whitespace do not change the digest', async () => {
  await assertProperty(fc.jsonValue(), (value) => {
    expect(computeDigest(JSON.parse(JSON.stringify(reverseKeys(value), null, 2)))).toBe(computeDigest(value))
  })
})

test('rejects a receipt in which any one value was changed', () => {
  const receipt = makeReceipt({ owner_confirmed: false, tree: { untracked: makeList('a.txt') } })
  for (const path of listLeafPaths(receipt)) {
    const copy = structuredClone(receipt)
    const parent = path.slice(0, -1).reduce((node, key) => node[key], copy)
    const value = parent[path.at(-1)]
    parent[path.at(-1)] = typeof value === 'boolean' ? !value : (value ?? '') + 1
    expect(parseReceipt(JSON.stringify(copy)).problem, path.join('.')).toBeDefined()
  }
})

test('a receipt survives serialization and parsing for arbitrary claim text', async () => {
  const text = fc.string({ unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constant('\ud83d')) })
  await assertProperty(
    fc.record({ ticket: text, command: text, owner: text, sha: text }, { requiredKeys: [] }),
    (claim) => {
      const receipt = makeReceipt({ ...NOT_RUN, claim })
      expect(parseReceipt(Buffer.from(JSON.stringify(receipt)).toString())).toEqual({ receipt })
    },
  )
})

test('times and output change the digest, and not the outcome digest', async () => {
  const first = makeReceipt()
  const run = fc.record({
    started_at: fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
    duration_ms: fc.nat(),
    stdout: fc.string({ minLength: 1 }).map(makeStream),
    stderr: fc.string().map(makeStream),
  })
  await assertProperty(run, (changes) => {
    const second = makeReceipt({ run: changes })
    expect(second.outcome_digest).toBe(first.outcome_digest)
    expect(second.digest).not.toBe(first.digest)
  })
})

test('different outcomes have different outcome digests', () => {
  const outcomes = [
    {},
    { claim: { command: 'npm run lint' } },
    { claim: { sha: OTHER_SHA }, tree: { head: OTHER_SHA, head_after: OTHER_SHA } },
    { checkout: { working_directory: 'packages/a' } },
    { run: { exit_code: 1 } },
    { run: { exit_code: 2 } },
    { tree: { changed: makeList('a.txt') } },
    { tests: { passed: 4, failed: 0, skipped: 0 } },
  ]
  expect(new Set(outcomes.map((changes) => makeReceipt(changes).outcome_digest)).size).toBe(outcomes.length)
})
