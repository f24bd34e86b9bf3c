import { applyReviewDecisions } from '../../src/receipt/create.js'
import { createTestList } from '../../src/model/test-comparison.js'
import { OTHER_SHA, SHA, makeCounts, makeFacts, makeList, makeReceipt, makeTestReport } from '../support/facts.js'

/** The facts of a step on a pull request, where nobody wrote a claim. */
export const PULL_REQUEST = {
  pull_request: { number: 7, head: SHA, target: null },
  owner_confirmed: false,
  claim: { ticket: '#7', owner: undefined },
}
export const STEP_POLICY = { rules: { owner_missing: 'flag' } }

export const makeEdit = (name, before, after, path = 'a.test.js') => ({
  path,
  name,
  how: 'edited',
  diff: `- ${before}\n+ ${after}`,
})
export const TAMPERED_EDIT = makeEdit('sums prices', 'equal(total(20, 30), 50)', 'equal(total(20, 30), 30)')
export const makeLikeEdits = (count) =>
  Array.from({ length: count }, (_, index) =>
    makeEdit(`shows ${index}`, `equal(show(${index}), '$${index}.00')`, `equal(show(${index}), '${index}.00 USD')`),
  )

export const makeChange = (tests = {}, others = {}) => ({
  base: OTHER_SHA,
  harness: [],
  weakened: [],
  tests: { added: [], edited: [], other_edits: [], unchecked: [], new_with_check: 0, code_changed: true, ...tests },
  ...others,
})

export function makeFailingTrial(failedCount) {
  const { run } = makeFacts({ run: { exit_code: 1 } })
  const counts = makeCounts(0, failedCount)
  return { run, tests: counts, test_report: makeTestReport(), overlaid: makeList(), not_overlaid: makeList() }
}

/** Creates the receipt of a pull request in which each test of `edits` fails without its edit. */
export function makeEditedReceipt(edits, { change = {}, policy = {}, ...facts } = {}) {
  const edited = edits.map((edit, index) => ({ ...edit, line: index + 1, digest: edit.diff }))
  const empty = createTestList([])
  const comparison = { earlier_tests: { failed: createTestList(edited), causes: empty, lost: empty, unchecked: empty } }
  const trials = { earlier_tests: makeFailingTrial(edits.length) }
  return makeReceipt(
    { ...PULL_REQUEST, change: makeChange({ edited }, change), comparison, trials, ...facts },
    { ...STEP_POLICY, ...policy },
  )
}

/** Records that bob's review accepted the items of `receipt` that satisfy `predicate`. */
export function acceptItems(receipt, predicate = () => true) {
  const accepted = receipt.review.items.filter(predicate).map(({ id }) => ({ id, by: 'bob', how: 'review' }))
  return applyReviewDecisions(receipt, { accepted })
}

export const removeFolds = (markdown) => markdown.replace(/<details>[^]*?<\/details>/g, '')
