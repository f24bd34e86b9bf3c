import { describe, expect, test } from 'vitest'
import { listPendingItems, needsReview } from '../../src/model/review.js'
import { createTestList } from '../../src/model/test-comparison.js'
import { applyReviewDecisions, createReceipt } from '../../src/receipt/create.js'
import { computeDocumentDigest } from '../../src/receipt/digest.js'
import { extractFacts } from '../../src/receipt/mapping.js'
import { validateReceipt } from '../../src/receipt/parse.js'
import { listVerificationErrors } from '../../src/receipt/verify.js'
import { resolvePolicy } from '../../src/rules/policy.js'
import { computeEditDigest } from '../../src/util/edit-digest.js'
import { makeReceipt } from '../support/facts.js'

const STRICT = resolvePolicy({ file: { strict: true } })
const NO_TESTS = createTestList([])

const createEdit = (name, fields) => ({
  path: 'a.test.js',
  line: 5,
  name,
  how: 'edited',
  diff: '- 5\n+ 3',
  digest: 'd1',
  ...fields,
})

/** Returns a receipt in which each of `edits` is needed for its test to pass. */
function createEditReceipt(edits, { policy = resolvePolicy(), testSide = 't1', claim } = {}) {
  const base = makeReceipt()
  const facts = extractFacts(base)
  const tests = {
    added: [],
    edited: edits.slice(0, 100),
    other_edits: [],
    unchecked: [],
    new_with_check: 0,
    code_changed: true,
  }
  const change = { base: 'b'.repeat(40), harness: [], weakened: [], tests, digests: { files: [], test_side: testSide } }
  const earlier = { failed: createTestList(edits), causes: NO_TESTS, lost: NO_TESTS, unchecked: NO_TESTS }
  const noPaths = { count: 0, names: [] }
  const trial = {
    run: facts.run,
    tests: facts.tests,
    test_report: facts.test_report,
    overlaid: noPaths,
    not_overlaid: noPaths,
  }
  return createReceipt(
    {
      ...facts,
      claim: { ...facts.claim, ...claim },
      change,
      comparison: { earlier_tests: earlier },
      trials: { earlier_tests: trial },
    },
    policy,
    base.environment,
    new Date(),
  )
}
const listIds = (...args) => createEditReceipt(...args).review.items.map(({ id }) => id)

describe('the id of an item', () => {
  const [id] = listIds([createEdit('sums')])

  test('depends on no line, base or other edit', () => {
    expect(listIds([createEdit('sums', { line: 9 }), createEdit('other')], { testSide: 't2' })[0]).toBe(id)
  })

  test.each([{ name: 'other' }, { path: 'b.test.js' }, { digest: 'd2' }])('changes with %j', (fields) => {
    expect(listIds([createEdit('sums', fields)])).not.toContain(id)
  })
})

test('edits beyond the limit of a list make an item whose id changes with any of them', () => {
  const edits = Array.from({ length: 101 }, (_, line) => createEdit(`test ${line}`, { line }))
  const [first, second] = ['t1', 't2'].map((testSide) => createEditReceipt(edits, { testSide }).review.items.at(-1))
  expect(first).toMatchObject({ is_overflow: true, path: null })
  expect(first.id).not.toBe(second.id)
  expect(listIds(edits.slice(1))).toHaveLength(100)
})

test('`strict: true` holds until every item is accepted, and both receipts are valid', () => {
  const held = createEditReceipt([createEdit('sums'), createEdit('other', { line: 9 })], { policy: STRICT })
  const acceptances = held.review.items.map(({ id }) => ({ id, by: 'bob', how: 'review' }))
  const partly = applyReviewDecisions(held, { accepted: acceptances.slice(1) })
  const fully = applyReviewDecisions(held, { accepted: acceptances })
  expect([partly.verdict, needsReview(partly), listPendingItems(partly)]).toMatchObject([
    'held',
    true,
    [{ test: 'sums' }],
  ])
  expect([fully.verdict, needsReview(fully)]).toEqual(['cleared', false])
  for (const receipt of [partly, fully]) expect(validateReceipt(receipt).problem).toBeUndefined()
})

test('a receipt whose item was removed is invalid', () => {
  const receipt = { ...createEditReceipt([createEdit('sums')]), review: { items: [], accepted: [] } }
  expect(validateReceipt({ ...receipt, digest: computeDocumentDigest(receipt) }).problem).toMatch(/review items/)
})

test('"Test changes" satisfies `strict` only for a receipt of release 0.2', () => {
  const verify = (policy) => {
    const receipt = createEditReceipt([createEdit('sums')], { policy, claim: { test_changes: 'Intended.' } })
    return listVerificationErrors(receipt, {}, { policy: STRICT })
  }
  expect(verify({ ...STRICT, acceptance: undefined })).toEqual([])
  expect(verify(resolvePolicy())).toEqual([expect.stringMatching(/^Under the given policy it is held/)])
})

describe('computeEditDigest', () => {
  const createSnapshot = (...values) => values.map((value, index) => `key ${index}\n{\n${value}\n}\n\n\n\n`).join('')

  test('ignores a change that both sides share', () => {
    expect(computeEditDigest(createSnapshot(1, 7, 1), createSnapshot(2, 7, 2))).toBe(
      computeEditDigest(createSnapshot(1, 8, 1, 9), createSnapshot(2, 8, 2, 9)),
    )
  })

  test.each([
    ['the same edit under another key', [1, 2, 3, 4]],
    ['two swapped values', [2, 1, 4, 3]],
    ['a changed indentation', [' 2', 1, 3, 4]],
  ])('distinguishes %s', (_, values) => {
    const before = createSnapshot(1, 1, 3, 4)
    expect(computeEditDigest(before, createSnapshot(...values))).not.toBe(
      computeEditDigest(before, createSnapshot(2, 1, 3, 4)),
    )
  })
})

test('an edit that differs from the 150 before it gets its own item', () => {
  const edits = Array.from({ length: 150 }, (_, line) => createEdit(`test ${line}`, { line }))
  const { review } = createEditReceipt([...edits, createEdit('tampered', { line: 200, diff: '- 5\n+ 0' })])
  expect(review.items[0]).toMatchObject({ test: 'tampered' })
})
