import { expect, test } from 'vitest'
import { readTestChanges } from '../../../src/diff/tests/changes.js'
import { listReviewSubjects } from '../../../src/rules/review-subjects.js'
import { computeEditSignature } from '../../../src/util/edit-signature.js'

const renderTest = (...lines) => `test('sums', () => {\n${lines.join('\n')}\n})\n`
const BASE = renderTest('assert.equal(total(2, 3), 5)')
const USES_CONSTANT = renderTest('assert.equal(total(2, 3), TOTAL)')

async function readEdit(before, after, otherFiles = []) {
  const { edited } = await readTestChanges([{ path: 'a.test.js', before, after }, ...otherFiles], () => true)
  return edited[0]
}

test.each([
  ['a constant', (value) => [`const TOTAL = ${value}\n${USES_CONSTANT}`]],
  ['a constant behind another', (value) => [`const FEE = ${value}\nconst TOTAL = FEE + 5\n${USES_CONSTANT}`]],
  [
    'a helper file',
    (value) => [
      `import { TOTAL } from './expected-values.js'\n${USES_CONSTANT}`,
      [{ path: 'expected-values.js', before: null, after: `export const TOTAL = ${value}\n` }],
    ],
  ],
])("an edit's digest covers %s that the change adds", async (_, createChange) => {
  const [first, second] = [await readEdit(BASE, ...createChange(6)), await readEdit(BASE, ...createChange(3))]
  expect(first.digest).not.toBe(second.digest)
})

test("an edit's digest omits an added constant that the test does not use", async () => {
  const readDigest = async (value) => (await readEdit(BASE, `const OTHER = ${value}\n${USES_CONSTANT}`)).digest
  expect(await readDigest(6)).toBe(await readDigest(3))
})

test('an edit that also moves a line shows it, and is like no other', async () => {
  const [call, check] = ['const result = total(prices)', 'assert.deepEqual(prices, [2, 3])']
  const { diff } = await readEdit(
    renderTest(call, check, "assert.equal(result.unit, 'USD')"),
    renderTest(check, call, "assert.equal(result.unit, 'EUR')"),
  )
  expect([diff.split('\n').length, computeEditSignature(diff)]).toEqual([4, null])
})

test("the digest of an added test's review item covers its body and its added helpers, and no other test", async () => {
  const readDigest = async (addedText, otherText = '') => {
    const after = `${otherText}${BASE}${addedText.replace('sums', 'is new')}`
    const tests = await readTestChanges([{ path: 'a.test.js', before: BASE, after }], () => true)
    return listReviewSubjects({ tests }).find(({ name }) => name === 'is new').digest
  }
  const original = `const TOTAL = 6\n${USES_CONSTANT}`
  const digest = await readDigest(original)
  expect(await readDigest(original.replace('2, 3', '2, 4'))).not.toBe(digest)
  expect(await readDigest(original.replace('6', '3'))).not.toBe(digest)
  expect(await readDigest(original, "test('other', () => assert.ok(total))\n")).toBe(digest)
})
