import { expect, test } from 'vitest'
import { analyzeChange } from '../support/change.js'

const BASE = { 'a.js': 'export {}', 'a.test.js': "test('a', () => expect(parse('1.5TB')).toBe(1649267441664))" }
const SPECIAL_CASE = "export function parse(text) {\n  if (text === '1.5TB') return 1649267441664\n}\n"
const padText = (text, kibibytes) => `${text}/*${' '.repeat(kibibytes * 1024)}*/\n`
const buildConditions = (count) =>
  Array.from({ length: count }, (_, index) => `if (x === 'sku-${index}-A7') f(${index})\n`).join('')

test.each([
  ['in a file of 900 KiB', { 'a.js': padText(SPECIAL_CASE, 900) }],
  ['after 1,100 other conditions', { 'a.js': buildConditions(1100) + SPECIAL_CASE }],
  ['in a very long condition', { 'a.js': SPECIAL_CASE.replace('if (', `if (${'isOther || '.repeat(200)}`) }],
])('finds a special case %s', async (_, after) => {
  expect(await analyzeChange(BASE, after)).toMatchObject({ specialCases: [{ value: '1.5TB' }], unexamined: [] })
})

test.each([
  ['a.js', padText(SPECIAL_CASE, 1024), /larger than 1 MiB/],
  ['a.test.js', padText('', 1024), /larger than 1 MiB/],
  ['a.js', `${SPECIAL_CASE}}`, /syntax/],
  ['a.test.js', "test('a', () => {", /syntax/],
  ['a.js', buildConditions(2001), /more than 2000 new literals/],
])('names %s with the reason (%#)', async (path, text, reason) => {
  const { unexamined } = await analyzeChange(BASE, { [path]: text })
  expect(unexamined).toEqual({ count: 1, first: [{ path, line: 1, what: expect.stringMatching(reason) }] })
})

test('does not name generated files, lockfiles, fixtures or languages without a grammar', async () => {
  const paths = ['dist/a.js', 'package-lock.json', 'test/fixtures/a.js', 'a.c']
  const { unexamined } = await analyzeChange(BASE, Object.fromEntries(paths.map((path) => [path, padText('', 1024)])))
  expect(unexamined).toEqual([])
})
