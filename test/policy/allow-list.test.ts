import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { quoteShellWord } from '../../src/shell/syntax.js'
import { isCommandListed } from '../../src/policy/allow-list.js'
import { assertProperty } from '../support/property.js'

const PATTERN = 'npm test -- *'

test.each([
  ['npm test', 'npm test'],
  ['npm test', '  npm \t test '],
  ['npm ci && npm test', 'npm ci && npm test'],
  ['npm run test:*', 'npm run test:unit'],
  ['go test ./...', 'go test ./...'],
  ['make test *', 'make test V=1'],
  ['pytest * -q', 'pytest tests/a.py::test_b -k slow -q'],
  ['pytest *', 'pytest tests/a.py::test_b[one]'],
  ['cd * && npm test', 'cd packages/a && npm test'],
  [PATTERN, 'npm test -- src/*.test.ts'],
  [PATTERN, 'npm test -- --grep "adds two numbers"'],
  [PATTERN, "npm test -- -t 'a | b; $(c)'"],
])('%j allows %j', (pattern, command) => {
  expect(isCommandListed(command, [pattern])).toBe(true)
})

test.each([
  ['npm test', 'npm test --silent'],
  ['npm test', 'npm tests'],
  ['npm test', 'X=1 npm test'],
  ['npm test', 'npm\ntest'],
  ['npm test', 'NPM TEST'],
  ['go test ./...', 'go test ./abc'],
  ['pytest -k "a b"', 'pytest -k "a  b"'],
  ['pytest -k "*"', 'pytest -k "a"; other "b"'],
  ['pytest -k "*"', 'pytest -k "$(other)"'],
  ['cd * && npm test', 'cd a # && npm test'],
  ['cd * && npm test', 'cd a || other && npm test'],
  ['pytest * --strict', 'pytest a # --strict'],
  [PATTERN, 'npm test -- $HOME'],
  [PATTERN, 'npm test -- "${X:=y}"'],
  [PATTERN, 'npm test -- $((1 + 1))'],
  [PATTERN, 'npm test -- a > package.json'],
  [PATTERN, 'npm test -- a &'],
  [PATTERN, 'npm test -- "open'],
  [PATTERN, 'npm test -- a=($(other))'],
  [PATTERN, 'npm test -- @(a|$(other))'],
  [PATTERN, 'npm test -- {a,$(other)}'],
  [PATTERN, 'npm test -- [$(other)]'],
])('%j does not allow %j', (pattern, command) => {
  expect(isCommandListed(command, [pattern])).toBe(false)
})

const word = fc.stringMatching(/^[\w./:=@,+-]{1,10}$/)
const words = fc.array(word, { minLength: 1, maxLength: 4 }).map((list) => list.join(' '))
const whitespace = fc.constantFrom('', ' ', '\t')
const OPERATORS = [';', '&', '&&', '||', '|', '|&', '\n', '>', '>>', '<', '<<<', '&>'].map((sign) => `${sign} other`)
const SUBSTITUTIONS = ['$(other)', '`other`', '"$(other)"', '"`other`"', '<(other)', '>(other)', '${X:-$(other)}']

test('a wildcard matches any plain words', async () => {
  await assertProperty(words, (args) => expect(isCommandListed(`npm test -- ${args}`, [PATTERN])).toBe(true))
})

test('a wildcard matches any quoted single line', async () => {
  await assertProperty(fc.string(), (text) =>
    expect(isCommandListed(`npm test -- ${quoteShellWord(text)}`, [PATTERN])).toBe(true),
  )
})

test('a wildcard never matches an operator or a substitution', async () => {
  await assertProperty(
    fc.tuple(words, whitespace, fc.constantFrom(...OPERATORS, ...SUBSTITUTIONS), whitespace, words),
    (parts) => {
      expect(isCommandListed(`npm test -- ${parts.join('')}`, [PATTERN])).toBe(false)
    },
  )
})

test('a pattern is anchored at both ends', async () => {
  await assertProperty(fc.tuple(words, word, whitespace), ([listed, extra, space]) => {
    const isAllowed = (command) => isCommandListed(command, [`run ${listed}`])
    expect(isAllowed(`run ${listed}`)).toBe(true)
    expect(isAllowed(`run ${listed}${space}${extra}`)).toBe(false)
    expect(isAllowed(`${extra}${space}run ${listed}`)).toBe(false)
  })
})

test('never throws on arbitrary patterns and commands', async () => {
  const noise = fc.string({ unit: fc.constantFrom(...'a *\'"\\`$(){}[]<>|&;#!=\n'.split('')), maxLength: 20 })
  await assertProperty(fc.tuple(noise, noise), ([pattern, args]) => {
    expect(isCommandListed(`npm test -- ${args}`, [PATTERN, pattern])).toBeTypeOf('boolean')
  })
})
