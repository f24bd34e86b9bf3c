import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { resolveClaims } from '../../src/desk/claims.js'
import { getDecidedGate } from '../../src/desk/gate.js'
import { unpackRecord } from '../../src/desk/record.js'
import { resolvePolicy } from '../../src/rules/policy.js'

// Release 0.2 wrote this record under `strict: true`, for a test edit that the author explained and bob confirmed.
const FIXTURE_URL = new URL('../fixtures/desk-records/0.2.0/', import.meta.url)
const FIXTURE_PATHS = ['record.json', 'receipts/01/receipt.json']
const EXPLAINED_BODY = 'Faster.\n\nTest changes: the sum is signed now.'

test.each([
  ['the same description', EXPLAINED_BODY, 'success'],
  ['other prose', EXPLAINED_BODY.replace('Faster', 'Quicker'), 'success'],
  ['another explanation', 'Faster.\n\nTest changes: updated tests.', null],
  ['no explanation', 'Faster.', null],
])('a confirmation of release 0.2 that rests on an explanation, with %s', (_, body, expectedState) => {
  const record = unpackRecord(
    Object.fromEntries(FIXTURE_PATHS.map((path) => [path, readFileSync(new URL(path, FIXTURE_URL))])),
  )
  const policy = resolvePolicy({ file: { default_command: 'node --test', strict: true } })
  const pull = { head: record.sha, targetBranch: 'main', issues: [], merge: null }
  const ticket = { number: 1, body, author: { login: 'alice' }, edits: [], timeline: [], pull }
  const claims = resolveClaims(ticket, policy)
  const gate = getDecidedGate({
    ticket,
    claims,
    policy,
    record,
    lostRunId: null,
    freeze: null,
    heldRunIds: [],
    passedRunId: null,
  })
  expect(gate?.state ?? null).toBe(expectedState)
})
