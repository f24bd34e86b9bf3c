import { expect, test } from 'vitest'
import { parseSince } from '../../src/ledger/since.js'
import { Statistics } from '../../src/ledger/statistics/statistics.js'
import { applyReviewDecisions } from '../../src/receipt/create.js'
import { OTHER_SHA, makeList, makeTestReport } from '../support/facts.js'
import { makeEvent, makeReceipt } from '../e2e/ledger/support.js'

function summarizeRecords(records, since = -Infinity) {
  const [forwards, backwards] = [records, records.toReversed()].map((ordered) => {
    const statistics = new Statistics(since)
    for (const record of ordered) statistics.add(record)
    return statistics.getSummary()
  })
  expect(backwards).toEqual(forwards)
  return forwards
}

test.each([
  [['held', 'cleared'], 'reproduced', 0],
  [['cleared', 'held'], 'refuted', 1],
  [['cleared', 'inconclusive', 'refused'], 'reproduced', 1],
  [['refused', 'cleared'], 'reproduced', 0],
  [['refused', 'inconclusive'], 'not_decided', 0],
])('the attempts %j are one claim, %s', (verdicts, outcome, firstTime) => {
  const { totals } = summarizeRecords(verdicts.map((verdict) => makeReceipt(verdict)))
  expect(totals).toMatchObject({
    attempts: verdicts.length,
    claims: 1,
    [outcome]: 1,
    tickets: 1,
    first_time: firstTime,
  })
})

test('in a tie, the attempt that did not clear counts', () => {
  const { totals } = summarizeRecords([makeReceipt('cleared', { at: 0 }), makeReceipt('held', { at: 0 })])
  expect(totals).toMatchObject({ refuted: 1, first_time: 0 })
})

test('counts a claim with unaccepted items apart, until a copy of its receipt has the acceptances', () => {
  const pending = makeReceipt('cleared', { facts: { test_report: makeTestReport({ retried: makeList('adds') }) } })
  expect(summarizeRecords([pending]).totals).toMatchObject({ reproduced: 0, unaccepted: 1, refuted: 0 })
  const accepted = pending.review.items.map(({ id }) => ({ id, by: 'bob', how: 'review' }))
  const { totals } = summarizeRecords([pending, applyReviewDecisions(pending, { accepted })])
  expect(totals).toMatchObject({ claims: 1, reproduced: 1, unaccepted: 0, first_time: 1 })
})

test('distinguishes claims by ticket, SHA and command, and compares claimants case-insensitively', () => {
  const changes = [
    {},
    { claimant: 'Alice' },
    { ticket: undefined },
    { sha: OTHER_SHA },
    { command: 'make test' },
    { claimant: undefined },
  ]
  const { totals, claimants } = summarizeRecords(changes.map((change) => makeReceipt('held', change)))
  expect(totals).toMatchObject({ claims: 4, tickets: 1 })
  expect(claimants).toMatchObject([
    { claimant: 'alice', attempts: 5, claims: 4 },
    { claimant: null, claims: 1, reproduced_percent: null },
  ])
})

test("counts a failing repro as reproduced, and not as its ticket's first attempt", () => {
  const repro = makeReceipt('cleared', { kind: 'repro', command: 'make repro', facts: { run: { exit_code: 1 } } })
  expect(summarizeRecords([repro, makeReceipt('held')]).totals).toMatchObject({
    reproduced: 1,
    refuted: 1,
    tickets: 1,
    first_time: 0,
  })
})

test('since leaves out earlier attempts and events, and tickets that began earlier', () => {
  const records = [
    makeReceipt('held', { at: '2026-01-31T23:59:59Z' }),
    makeReceipt('cleared', { at: '2026-02-01' }),
    makeEvent('freeze'),
  ]
  expect(summarizeRecords(records, Date.parse('2026-02-01'))).toMatchObject({
    receipts: 1,
    totals: { reproduced: 1, tickets: 0 },
    rules: [],
    freezes: 0,
  })
})

test.each([
  ['2026-01-31', '2026-01-31T00:00:00.000Z'],
  ['2026-01-31T09:00+01:00', '2026-01-31T08:00:00.000Z'],
  ['3d', '2026-02-26T00:00:00.000Z'],
  ['2w', '2026-02-15T00:00:00.000Z'],
])('since %s is %s', (text, time) => {
  expect(parseSince(text, '--since', new Date('2026-03-01')).toISOString()).toBe(time)
})

test('a command is flaky if it both passes and fails at one commit', () => {
  const { flaky_commands, rules } = summarizeRecords([
    ...['held', 'cleared', 'held'].map((verdict) => makeReceipt(verdict)),
    makeReceipt('cleared', {
      command: 'make retry',
      facts: { test_report: makeTestReport({ retried: makeList('adds') }) },
    }),
    makeReceipt('held', { command: 'make fixed', sha: OTHER_SHA }),
    makeReceipt('refused', { command: 'make fixed' }),
    makeReceipt('cleared', { command: 'make fixed' }),
  ])
  expect(flaky_commands).toEqual([
    { command: 'make retry', commits: 1 },
    { command: 'npm test', commits: 1 },
  ])
  expect(rules[0]).toEqual({ rule: 'command_failed', attempts: 3 })
})

test('a pair is two people whom only the other confirms, more than once', () => {
  const makeConfirmedReceipts = (claimant, owners, facts = {}) =>
    owners.map((owner, index) => makeReceipt('cleared', { claimant, owner, ticket: `T-${index}`, facts }))
  const { pairs } = summarizeRecords([
    ...makeConfirmedReceipts('ann', ['Ben', 'ben', 'ben']),
    ...makeConfirmedReceipts('ben', ['ann', 'ann']),
    ...makeConfirmedReceipts('ben', ['cat'], { owner_confirmed: false }),
    ...makeConfirmedReceipts('cat', ['dan', 'dan']),
    ...makeConfirmedReceipts('dan', ['cat', 'cat', 'ann']),
    ...makeConfirmedReceipts('eve', ['fay']),
    ...makeConfirmedReceipts('fay', ['eve']),
  ])
  expect(pairs).toEqual([{ people: ['ann', 'ben'], claims: 5 }])
})

test('a claim needed a look if an attempt cleared with an attention finding', () => {
  const makeAttentionReceipt = (verdict, ticket, attention = true) => ({
    ...makeReceipt(verdict, { ticket }),
    findings: [{ rule: 'tests_lost', level: 'flag', attention }],
  })
  const records = [
    makeAttentionReceipt('cleared', 'A'),
    makeAttentionReceipt('cleared', 'A'),
    makeReceipt('cleared', { ticket: 'A' }),
    makeAttentionReceipt('held', 'B'),
    makeAttentionReceipt('cleared', 'C', false),
  ]
  expect(summarizeRecords(records)).toMatchObject({
    totals: { claims: 3, needed_look: 1 },
    claimants: [{ needed_look: 1 }],
  })
})
