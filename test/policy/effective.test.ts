import { expect, test } from 'vitest'
import { RULES } from '../../src/rules/index.js'
import { resolvePolicy } from '../../src/rules/policy.js'

test('the default policy has a level for every rule', () => {
  const policy = resolvePolicy()
  expect(policy).toMatchObject({
    commands: null,
    setup: null,
    second_person: 'required',
    timeout: '30m',
    overrides: [],
  })
  expect(Object.keys(policy.rules)).toEqual(RULES.map(({ id }) => id))
})

test('overrides take precedence over the file, and are listed', () => {
  const file = { setup: 'npm ci', timeout: '5m', rules: { head_moved: 'flag', untracked_files: 'hold' } }
  const overrides = { setup: undefined, timeout: '90s', rules: { untracked_files: 'off' } }
  expect(resolvePolicy({ file, overrides })).toMatchObject({
    setup: 'npm ci',
    timeout: '90s',
    rules: { head_moved: 'flag', untracked_files: 'off' },
    overrides: ['timeout', 'rules.untracked_files'],
  })
})

test.each([
  [{}, 'hold'],
  [{ onPullRequestEvent: true }, 'flag'],
  [{ onPullRequestEvent: true, file: { rules: { owner_missing: 'hold' } } }, 'hold'],
  [{ file: { second_person: 'waived' } }, 'flag'],
  [{ file: { second_person: 'waived', rules: { owner_missing: 'off' } } }, 'off'],
])('owner_missing with %j is %s', (parts, level) => {
  expect(resolvePolicy(parts).rules.owner_missing).toBe(level)
})
