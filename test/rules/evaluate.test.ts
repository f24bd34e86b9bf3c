import { expect, test } from 'vitest'
import { resolvePolicy } from '../../src/rules/policy.js'
import { evaluateRules } from '../../src/rules/evaluate.js'
import { listFiredRules } from '../support/cli.js'
import { NOT_RUN, evaluateFacts, getFindingLevel, makeFacts, makeList } from '../support/facts.js'

const DIRTY = { tree: { changed: makeList('a.txt') } }
const FAILED = { run: { exit_code: 1 } }
const WAIVED = { second_person: 'waived' }

test('clears a passing run', () => {
  const evaluation = evaluateFacts({})
  expect([evaluation.verdict, listFiredRules(evaluation, 'hold')]).toEqual(['cleared', []])
})

test.each([NOT_RUN, { run: null }, { tree: null }])(
  'is inconclusive when the run or the tree is missing: %j',
  (changes) => {
    expect(evaluateFacts(changes).verdict).toBe('inconclusive')
  },
)

test('orders holds before flags', () => {
  const evaluation = evaluateFacts({ ...FAILED, ...DIRTY, owner_confirmed: false })
  expect(listFiredRules(evaluation).slice(0, 2)).toEqual(['command_failed', 'working_tree_dirty'])
  expect(evaluation.findings.at(-1).level).toBe('flag')
})

test.each([
  ['hold', 'held', 'hold'],
  ['flag', 'cleared', 'flag'],
  ['off', 'cleared', undefined],
])('a rule set to %s gives %s', (level, verdict, found) => {
  const file = { rules: { working_tree_dirty: level } }
  expect([evaluateFacts(DIRTY, file).verdict, getFindingLevel('working_tree_dirty', DIRTY, file)]).toEqual([
    verdict,
    found,
  ])
})

test('a fixed rule holds even if a forged policy lowers it', () => {
  expect(evaluateFacts(FAILED, { rules: { command_failed: 'off' } }).verdict).toBe('held')
})

test('a rule that is newer than the policy is off', () => {
  const older = resolvePolicy()
  delete older.rules.working_tree_dirty
  expect(evaluateRules(makeFacts(DIRTY), older).verdict).toBe('cleared')
})

test.each([
  ['owner_missing', ''],
  ['self_replay', 'alice'],
  ['owner_not_human', 'Copilot'],
])('second_person: waived lowers %s to a flag, and adds second_person_waived', (rule, owner) => {
  const evaluation = evaluateFacts({ claim: { owner }, owner_confirmed: false }, WAIVED)
  expect(evaluation.verdict).toBe('cleared')
  expect(listFiredRules(evaluation, 'flag')).toEqual(expect.arrayContaining([rule, 'second_person_waived']))
})

test('second_person: waived lowers no other rule', () => {
  expect(evaluateFacts(FAILED, WAIVED).verdict).toBe('held')
  expect(evaluateFacts({ claim: { command: 'true' } }, WAIVED).verdict).toBe('refused')
})
