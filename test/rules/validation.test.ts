import { expect, test } from 'vitest'
import { listFiredRules, getFindingMessage } from '../support/cli.js'
import { NOT_RUN, OTHER_SHA, SHA, evaluateFacts, getFindingLevel, makeList } from '../support/facts.js'

const BLANKS = ['', '  ', '<fill in>', '{{ value }}', '${{ inputs.value }}', 'TODO', 'n/a', '_No response_', '\u200b']

function expectRefused(rule, changes, file) {
  const evaluation = evaluateFacts({ ...NOT_RUN, ...changes }, file)
  expect([evaluation.verdict, listFiredRules(evaluation, 'hold')]).toEqual(['refused', [rule]])
  return getFindingMessage(evaluation, rule)
}

test.each(BLANKS)('treats %j as a missing value', (blank) => {
  expectRefused('sha_missing', { claim: { sha: blank } })
  expectRefused('command_missing', { claim: { command: blank } })
  expectRefused('owner_missing', { claim: { owner: blank } })
  expectRefused('owner_missing', { claim: { claimant: blank } })
  expectRefused('owner_missing', { claim: { claimant: blank, owner: blank } })
})

test.each(['main', 'HEAD', 'v1.2.3', 'abc123', `${SHA}^`, 'abcdefg', `${SHA} ${SHA}`])('sha_not_pinned: %s', (sha) => {
  expect(expectRefused('sha_not_pinned', { claim: { sha } })).toContain(sha)
})

test.each([
  ['sha_not_pinned', { checkout: { commit: 'ambiguous' } }, SHA],
  ['sha_not_pinned', { checkout: { commit: 'not_a_commit' } }, SHA],
  ['sha_not_found', { checkout: { commit: 'missing' } }, SHA],
  ['sha_drift', { pull_request: { number: 7, head: OTHER_SHA } }, OTHER_SHA.slice(0, 7)],
  ['sha_drift', { checkout: { mode: 'in-place', workspace_head: OTHER_SHA } }, OTHER_SHA.slice(0, 7)],
  ['dirty_before_replay', { checkout: { mode: 'in-place', dirty_before: makeList('a.txt') } }, 'a.txt'],
  ['command_unreadable', { claim: { command: 'npm test "open' } }, 'bash'],
  ['command_unreadable', { claim: { command: 'npm test \0' } }, 'NUL'],
])('%s: %j', (rule, changes, expectedText) => {
  expect(expectRefused(rule, changes)).toContain(expectedText)
})

test.each([SHA, SHA.slice(0, 7), SHA.toUpperCase()])("%s does not drift from the pull request's head", (sha) => {
  expect(getFindingLevel('sha_drift', { claim: { sha }, pull_request: { number: 7, head: SHA } })).toBeUndefined()
})

test.each(['alice', 'ALICE', '@alice', ' @Alice ', 'ali ce', 'ali\u200bce', 'ａｌｉｃｅ'])(
  'self_replay: %j',
  (owner) => {
    expectRefused('self_replay', { claim: { owner } })
  },
)

test.each(['Copilot', '@copilot', 'claude[bot]', 'cursoragent', 'any-app[BOT]', 'app/renovate'])(
  'owner_not_human: %s',
  (owner) => {
    expectRefused('owner_not_human', { claim: { owner } })
  },
)

test.each(['alice2', 'abbot', 'claudette', 'copilot-fan', 'jules', 'devin'])('accepts %s as owner', (owner) => {
  expect(evaluateFacts({ claim: { owner } }).verdict).toBe('cleared')
})

test('an agent may be the claimant', () => {
  expect(evaluateFacts({ claim: { claimant: 'claude[bot]' } }).verdict).toBe('cleared')
})

test('owner_unconfirmed flags an owner who is only named', () => {
  expect(getFindingLevel('owner_unconfirmed', { owner_confirmed: false })).toBe('flag')
  expect(getFindingLevel('owner_unconfirmed', { owner_confirmed: true })).toBeUndefined()
})

test('command_not_allowed shows what is allowed beside what was claimed', () => {
  expect(expectRefused('command_not_allowed', {}, { commands: ['make check'] })).toMatch(/make check.*npm test/)
  expectRefused('command_not_allowed', {}, { commands: [] })
  expect(evaluateFacts({}, { commands: ['make check', 'npm test'] }).verdict).toBe('cleared')
})

test('command_not_allowed lists the most similar allowed command first', () => {
  const commands = ['a', 'b', 'c', 'd', 'e', 'npm test -- *']
  expect(expectRefused('command_not_allowed', {}, { commands })).toMatch(/^The policy allows `npm test -- \*`/)
})

test('refuses a command that is too long to analyse', () => {
  expectRefused('command_unreadable', { claim: { command: `npm test ${'a '.repeat(9000)}|| true` } })
})

test.each([
  ['subshells', `${'( '.repeat(3000)}npm test || true${' )'.repeat(3000)}`],
  ['substitutions', `${'$('.repeat(4000)}npm test${')'.repeat(4000)} || true`],
])('deeply nested %s are refused without a crash', (_name, command) => {
  expect(evaluateFacts({ claim: { command } }).verdict).toBe('refused')
})
