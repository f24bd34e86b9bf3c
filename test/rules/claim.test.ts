import { expect, test } from 'vitest'
import { MARK } from '../support/claims.js'
import { listFiredRules } from '../support/cli.js'
import { evaluateFacts, getFindingLevel, NOT_RUN } from '../support/facts.js'

const BENCH = { bench: 'rig', fixture: 'F-1', person: 'dana' }

test.each([
  [{}, {}, []],
  [{ intent: '' }, {}, ['mark_incomplete']],
  [{ intent: 'TODO', uncertainty: ['Intent: the ticket is unclear'] }, {}, ['uncertainty_declared']],
  [{ intent: '', uncertainty: ['intent:', 'evidence: lost'] }, {}, ['mark_incomplete', 'uncertainty_declared']],
  [{ sha: '', uncertainty: ['sha: not pushed'] }, {}, ['sha_missing', 'uncertainty_declared']],
  [{ stop_reason: 'Done!' }, { stop_reason_min_words: '1' }, ['stop_reason_vague']],
  [{ stop_reason: 'done ok '.repeat(5) }, {}, ['stop_reason_vague']],
  [{ stop_reason: 'one two three four five six seven' }, {}, ['stop_reason_vague']],
  [{ stop_reason: 'one two three four five six seven eight' }, {}, []],
  [{ stop_reason: '丸め処理のテストがすべて通り、他に呼び出し元がないため作業を終了しました' }, {}, []],
  [{ stop_reason: '完了しました' }, {}, ['stop_reason_vague']],
  [
    { stop_reason: 'Ship it.' },
    { stop_reason_slogans: ['ship it'], stop_reason_min_words: '1' },
    ['stop_reason_vague'],
  ],
  [{ stop_reason: 'done' }, { stop_reason_slogans: [], stop_reason_min_words: '1' }, []],
  [{ evidence: 'the tests look good' }, {}, ['evidence_vague']],
  [{ evidence: 'tests/cart.py::rounds_up' }, {}, []],
  [{ evidence: 'looks good 100%' }, {}, ['evidence_vague']],
  [{ evidence: '99.9% sure' }, {}, ['evidence_vague']],
  [{ evidence: 'see e2e' }, {}, ['evidence_vague']],
  [{ evidence: 'all twelve tests passed' }, {}, []],
  [{ evidence: 'see 249cfd2' }, {}, []],
  [{ evidence: 'cart.js#L4' }, {}, []],
  [{ evidence: 'テスト12件' }, {}, []],
  [{ ignored: ['verdict'] }, {}, ['self_verdict_ignored']],
])('a mark with %j under %j gives %j', (changes, policy, rules) => {
  expect(listFiredRules(evaluateFacts({ claim: { ...MARK, ...changes } }, policy))).toEqual(rules)
})

test('requires a witness mark only when witness_marks is required', () => {
  expect(getFindingLevel('mark_incomplete', {})).toBeUndefined()
  expect(getFindingLevel('mark_incomplete', {}, { witness_marks: 'required' })).toBe('hold')
})

test.each([
  [{ command: '' }, 'inconclusive', 'bench_not_replayed'],
  [{ command: 'flash board' }, 'inconclusive', 'bench_not_replayed'],
  [{ fixture: '' }, 'refused', 'bench_incomplete'],
  [{ owner: 'alice' }, 'refused', 'self_replay'],
])('a bench claim with %j is %s', (changes, verdict, reason) => {
  const evaluation = evaluateFacts(
    { ...NOT_RUN, tests: null, claim: { ...BENCH, ...changes } },
    { commands: ['npm test'] },
  )
  expect([evaluation.verdict, listFiredRules(evaluation)[0]]).toEqual([verdict, reason])
})

test.each([
  [{ claim: { statedPasses: 4 } }, 'flag'],
  [{ claim: { statedPasses: 3 } }, undefined],
  [{ claim: { statedPasses: 4 }, tests: null }, undefined],
])('count_overstated with %j is %s', (changes, level) => {
  expect(getFindingLevel('count_overstated', changes)).toBe(level)
})
