import { expect, test } from 'vitest'
import { parseDuration } from '../../src/util/duration.js'
import { UsageError } from '../../src/util/errors.js'
import { parsePolicy, parseRuleLevels } from '../../src/rules/parse-policy.js'

const parseText = (text) => parsePolicy(text, 'replay.yml')

test.each([
  ['', {}],
  ['# nothing yet\n', {}],
  ['---\n', {}],
  ['setup:\nrules:\n', {}],
  ['commands: []', { commands: [] }],
  ['commands:\r\n  - npm test\r\n  - npm test -- *\r\n', { commands: ['npm test', 'npm test -- *'] }],
  ['setup: true', { setup: 'true' }],
  ['setup: |\n  npm ci\n  npm run build\n', { setup: 'npm ci\nnpm run build' }],
  ['default_command: npm test', { default_command: 'npm test' }],
  ['second_person: waived\ntimeout: 90s', { second_person: 'waived', timeout: '90s' }],
  ['rules: { empty_stdio: off, timed_out: hold }', { rules: { empty_stdio: 'off', timed_out: 'hold' } }],
])('parses %j', (text, policy) => {
  expect(parseText(text)).toEqual(policy)
})

test.each([
  ['comands: []', /unknown key `comands`.*Did you mean `commands`/],
  ['second-person: waived', /Did you mean `second_person`/],
  ['__proto__: x', /unknown key/],
  ['rules: { untraked_files: hold }', /unknown rule `untraked_files`.*Did you mean `untracked_files`/],
  ['rules: { constructor: hold }', /unknown rule/],
  ['rules: { untracked_files: warn }', /untracked_files.*hold, flag or off/],
  ['rules: { command_failed: flag }', /command_failed.*fixed/],
  ['rules: { self_replay: off }', /self_replay.*fixed/],
  ['rules: [untracked_files]', /rules.*must map/],
  ['commands: npm test', /commands.*list/],
  ['commands: [" "]', /blank/],
  ['setup: [npm ci]', /setup.*text/],
  ['second_person: no', /required or waived/],
  ['timeout: 30', /timeout.*unit/],
  ['setup: a\nsetup: b', /gives `setup` twice, on lines 1 and 2/],
  ['setup: a\n---\nsetup: b', /not valid YAML/],
  ['commands: [a', /not valid YAML/],
  ['- npm test', /not a list/],
  ['npm test', /mapping/],
])('rejects %j', (text, message) => {
  expect(() => parseText(text)).toThrow(UsageError)
  expect(() => parseText(text)).toThrow(message)
  expect(() => parseText(text)).toThrow('replay.yml')
})

const makeAliasLine = (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`

test.each([
  ['huge', `# ${'x'.repeat(300_000)}`],
  ['deep', `commands: ${'['.repeat(20_000)}`],
  ['alias bomb', ['a0: &a0 x', ...Array.from({ length: 12 }, makeAliasLine)].join('\n')],
])('rejects a %s file with a UsageError', (_name, text) => {
  expect(() => parseText(text)).toThrow(UsageError)
})

test('parses and validates the rules input like the rules of a policy file', () => {
  expect(parseRuleLevels('untracked_files: hold', 'rules')).toEqual({ untracked_files: 'hold' })
  expect(() => parseRuleLevels('head_movd: off', 'rules')).toThrow('Did you mean `head_moved`')
  expect(() => parseRuleLevels('timed_out: off', 'rules')).toThrow('fixed')
})

test.each([
  ['90s', 90_000],
  ['30m', 1_800_000],
  ['1h30m', 5_400_000],
  ['1.5s', 1500],
  ['250ms', 250],
  ['30', null],
  ['0s', null],
  ['-1m', null],
  ['1000h', null],
  ['', null],
])('parses the duration %j as %j', (text, ms) => {
  expect(parseDuration(text)).toBe(ms)
})
