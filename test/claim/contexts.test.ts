import { expect, test } from 'vitest'
import { createClaimResolver } from '../../src/claim/contexts.js'
import { resolvePolicy } from '../../src/rules/policy.js'
import { formatReplayBlock } from '../support/claims.js'

const HEAD = 'a'.repeat(40)
const createBody = (text) => ({ text, origin: 'body' })

async function resolveClaims(text, policy, sources = {}) {
  const claims = await createClaimResolver({
    given: {},
    written: createBody(text),
    fallback: () => ({ sha: HEAD, claimant: 'alice' }),
    pullRequest: { number: 7, head: HEAD, target: null },
    ...sources,
  })
  return claims({ ...resolvePolicy(), ...policy }).map(({ claim }) => claim)
}

const REQUIRED = { required_commands: ['make', 'lint'] }

test.each([
  ['', ['make', 'lint']],
  [formatReplayBlock('command: one'), ['one', 'make', 'lint']],
  [formatReplayBlock('command: lint', 'kind: fix'), ['lint', 'make']],
  [formatReplayBlock('command: make') + formatReplayBlock('command: lint', 'sha: aaaaaaa'), ['make', 'lint']],
  [
    formatReplayBlock('command: make') + formatReplayBlock('command: lint', 'sha: bbbbbbb'),
    ['make', 'lint', 'lint', 'make'],
  ],
  [formatReplayBlock('command: one', 'kind: repro'), ['one', 'make', 'lint']],
  [formatReplayBlock('command: make', 'kind: repro') + formatReplayBlock('command: lint'), ['make', 'lint', 'make']],
  [formatReplayBlock('bench: rig', 'fixture: F-1'), [null]],
  [formatReplayBlock('owner: bob'), [null, 'make', 'lint']],
])('with required commands, %j replays %j', async (text, commands) => {
  expect((await resolveClaims(text, REQUIRED)).map(({ command }) => command)).toEqual(commands)
})

test('outside a pull request, a repro gets no required command', async () => {
  expect(
    await resolveClaims(formatReplayBlock('command: one', 'kind: repro'), REQUIRED, { pullRequest: null }),
  ).toHaveLength(1)
})

test("a required command has the claim's commit and people, and none of its expectations", async () => {
  const given = { command: 'one', owner: 'bob', kind: 'fix', base: 'main', expectTests: 3, statedPasses: 3 }
  expect((await resolveClaims('', REQUIRED, { given, written: null, pullRequest: null }))[1]).toEqual({
    ticket: null,
    sha: HEAD,
    command: 'make',
    claimant: 'alice',
    owner: 'bob',
    kind: 'pass',
    base: 'main',
    expect: { tests: null, files: [], output: null },
  })
})

test("applies a body's test_changes to commands from other sources", async () => {
  const text = 'Test changes: Totals round up.'
  const getReasons = async (...args) => (await resolveClaims(...args)).map((claim) => claim.test_changes)
  expect(await getReasons(text, { default_command: 'one', required_commands: ['make'] })).toEqual(
    Array(2).fill('Totals round up.'),
  )
  const fromInputs = { given: { command: 'one' }, written: null }
  expect(await getReasons('', {}, { ...fromInputs, body: createBody(text) })).toEqual(['Totals round up.'])
  expect(await getReasons('', {}, { ...fromInputs, body: createBody(`${'> '.repeat(50)}a`) })).toEqual([undefined])
  expect(await getReasons(text, {}, { given: { testChanges: 'A flag wins.' } })).toEqual(['A flag wins.'])
})
