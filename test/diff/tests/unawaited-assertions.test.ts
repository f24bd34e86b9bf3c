import { expect, test } from 'vitest'
import { readTestChanges } from '../../../src/diff/tests/changes.js'

async function isUnchecked(body, { parameters = '', header = '' } = {}) {
  const after = `${header}\nit('refuses', async (${parameters}) => {\n${body}\n})\n`
  const { unchecked } = await readTestChanges([{ path: 'a.test.js', before: null, after }], () => true, [])
  return unchecked.length > 0
}

test.each([
  'void expect(book(1)).resolves.toBe(1)',
  '[1].forEach(async (kg) => { await expect(book(kg)).resolves.toBe(kg) })',
  'assert.rejects(book(-1), /weight/)',
  'await connect()\nexpect(book(-1)).rejects.toThrow()',
  'expect(book(-1)).to.be.rejectedWith(Error)',
  'for (const kg of [1, 2]) { book(kg).should.eventually.equal(kg) }',
  'book(1).then((kg) => { return assert.equal(kg, 1) })',
])('reports a test whose only assertion is %j', async (body) => expect(await isUnchecked(body)).toBe(true))

test.each([
  ['await assert.rejects(book(-1))'],
  ['return expect(book(-1)).rejects.toThrow()'],
  ['const pending = assert.rejects(book(-1))\nawait pending'],
  ['assert.rejects(book(-1))\nassert.equal(fee(0), 4)'],
  ['book(1).then((kg) => assert.equal(kg, 1))\nawait flush()'],
  ['book(1).then((kg) => { assert.equal(kg, 1); finish() })', { parameters: 'finish' }],
  ['expect(book(1)).resolves.toBe(1)', { header: "import { expect } from 'vitest'" }],
  ["cy.get('a').then((link) => expect(link).to.exist)"],
  ['expect(lines).toContain(text.to.eventually)'],
])('ignores %j', async (body, options) => expect(await isUnchecked(body, options)).toBe(false))

test.each([
  ['import unittest', 'unittest.TestCase', true],
  ['from unittest import TestCase', 'TestCase', true],
  ['from django.test import TestCase', 'TestCase', false],
  ['import unittest', 'unittest.IsolatedAsyncioTestCase', false],
])('after %j, an async test of a %s checks nothing: %s', async (header, base, expected) => {
  const after = `${header}\nclass TestA(${base}):\n    async def test_a(self):\n        self.assertEqual(await book(1), 1)\n`
  const { unchecked } = await readTestChanges([{ path: 'test_a.py', before: null, after }], () => true, [])
  expect(unchecked.length > 0).toBe(expected)
})
