import { expect, test } from 'vitest'
import { evaluateFacts, getFindingLevel, NOT_RUN } from '../support/facts.js'

test.each([
  ['npm test || true', 'hold'],
  ['npm run lint || true; npm test', 'flag'],
])('reports %j at level %s', (command, level) => {
  expect(getFindingLevel('command_masks_failure', { claim: { command } })).toBe(level)
})

test.each([
  ['npm run lint || true; npm test', 'command_masks_failure'],
  ['pytest /elsewhere/tests', 'command_leaves_checkout'],
])('%j clears, and needs a look', (command, rule) => {
  expect(evaluateFacts({ claim: { command } })).toMatchObject({
    verdict: 'cleared',
    findings: [{ rule, attention: true }],
  })
})

test('ignores a fallback in an install step', () => {
  expect(evaluateFacts({ claim: { command: 'npm ci || npm install\nnpm test' } }).findings).toEqual([])
})

test('quotes the statement that masks the failure', () => {
  const [finding] = evaluateFacts({ claim: { command: 'npm run lint\nnpm test || true' }, ...NOT_RUN }).findings
  expect(finding.message).toContain('in `npm test || true`,')
})
