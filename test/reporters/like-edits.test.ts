import { expect, test } from 'vitest'
import { computeEditSignature } from '../../src/util/edit-signature.js'

test.each([
  ['a format', "- f(1, '$1.00')\n+ f(1, '1.00 USD')", "- g(25, 'x: $25.00')\n+ g(25, 'x: 25.00 USD')"],
  ['a skip', "- test('a', f)\n+ test.skip('a', f)", "- test('b', g)\n+ test.skip('b', g)"],
  ['a repeated rename', '- a.x\n+ a.y', '- b.x\n- c.x\n+ b.y\n+ c.y'],
  ['an added line', '+ return', '@@ a 1\n+ return'],
  ['two snapshot keys', '@@ a 1\n- <b>\n+ <strong>', '@@ b 1\n- <b>\n+ <strong>'],
])('gives one signature to %s in different contexts', (_, first, second) => {
  expect(computeEditSignature(first)).toEqual(expect.any(String))
  expect(computeEditSignature(second)).toBe(computeEditSignature(first))
})

test.each([
  ['other values', '- f(50)\n+ f(30)', '- f(50)\n+ f(31)'],
  ['other decimals', '- f(1.5)\n+ f(1.6)', '- f(2.5)\n+ f(2.6)'],
  ['the reverse edit', '- f(true)\n+ f(false)', '- f(false)\n+ f(true)'],
  ['an extra change', "- f('$1.00')\n+ f('1.00 USD')", "- f('$2.00')\n+ f('3.00 USD')"],
  ['an extra removed line', '- a.x\n+ a.y', '- a.x\n- check(b)\n+ a.y'],
])('distinguishes %s', (_, first, second) => {
  expect(computeEditSignature(second)).not.toBe(computeEditSignature(first))
})

test.each(['- a.x\n- …\n+ a.y\n+ …', '- a.x, long…\n+ a.y, long…', '  context'])('gives no signature to %j', (diff) => {
  expect(computeEditSignature(diff)).toBeNull()
})
