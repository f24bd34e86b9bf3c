import { fromMarkdown } from 'mdast-util-from-markdown'
import { describe, expect, test, vi } from 'vitest'
import { annotateFindings } from '../../src/action/publish.js'
import { listFileEdits } from '../../src/diff/tests/snapshots.js'
import { createTestList } from '../../src/model/test-comparison.js'
import { listAnnotations } from '../../src/reporters/annotations.js'
import { renderReviewComment } from '../../src/reporters/review-comment.js'
import { renderSummary } from '../../src/reporters/summary.js'
import { renderTerminal } from '../../src/reporters/terminal.js'
import { makeCounts, makeList, makeReceipt, makeTestReport } from '../support/facts.js'
import {
  PULL_REQUEST,
  STEP_POLICY,
  TAMPERED_EDIT,
  acceptItems,
  makeChange,
  makeEdit,
  makeEditedReceipt,
  makeFailingTrial,
  makeLikeEdits,
  removeFolds,
} from './support.js'

const renderVisible = (receipt) => removeFolds(renderSummary(receipt, {}))
const countDiffs = (markdown) => markdown.match(/```diff/g)?.length ?? 0
const makeDistinctEdits = (count, padding = '') =>
  Array.from({ length: count }, (_, index) => makeEdit(`case ${index}`, `f(0)${padding}`, `f(${index + 1})${padding}`))

const FAILURE = { path: 'a.test.js', line: 4, name: 'sums prices', detail: 'AssertionError: 30 == 50' }
const makeFailedReceipt = (failures) =>
  makeReceipt({
    run: { exit_code: 1 },
    tests: makeCounts(2, 1),
    test_report: makeTestReport({ failing: makeList('sums prices'), failures }),
  })

describe('edited tests', () => {
  test('opens with the edit and how to accept it, without the terms of a claim', () => {
    const summary = renderVisible(makeEditedReceipt([TAMPERED_EDIT]))
    expect(summary).toMatch(
      /^## .* Needs review\n\n\*\*1 test was edited to pass: `sums prices`.*\n\n.*`\/replay accept`/,
    )
    expect(summary).toContain('second_person: waived')
    expect(summary).not.toMatch(/claim|ticket|owner/i)
  })

  test('asks for no acceptance under `strict: false`', () => {
    const summary = renderVisible(makeEditedReceipt([TAMPERED_EDIT], { policy: { strict: false } }))
    expect(summary).toMatch(/^## ⚠️ Cleared, needs a look/)
    expect(summary).not.toContain('accept')
  })

  test('shows the one unlike edit before one example of the like ones', () => {
    const receipt = makeEditedReceipt([...makeLikeEdits(12), TAMPERED_EDIT])
    for (const view of [renderVisible(receipt), renderTerminal(receipt), renderReviewComment([receipt])]) {
      expect(view).toMatch(/total\(20, 30\), 30[^]*12 edits of one kind/)
      expect(view.match(/\.00 USD/g)).toHaveLength(1)
    }
    expect(renderSummary(receipt, {})).toContain('`shows 11`')
  })

  test('pairs snapshot lines under their key, and names the tests that they affect', () => {
    const formatSnapshot = (tag, total) =>
      'abcdef'
        .split('')
        .map((key) => `exports[\`${key} 1\`] = \`"<${tag}>${key}"\`;\n\n`)
        .join('') + `exports[\`total 1\`] = \`${total}\`;\n`
    const edits = listFileEdits({ path: 'a.snap', before: formatSnapshot('em', 50), after: formatSnapshot('i', 30) })
    const empty = createTestList([])
    const failed = createTestList([{ path: 'a.test.js', line: 1, name: 'total' }])
    const causes = createTestList(edits.map((edit) => ({ ...edit, name: null })))
    const comparison = { earlier_tests: { failed, causes, lost: empty, unchecked: empty } }
    const summary = renderVisible(makeEditedReceipt([], { comparison }))
    expect(summary).toContain('1 test would fail without the edits to the test files: `total`.')
    expect(summary).toMatch(/@@ total 1\n- 50\n\+ 30[^]*6 edits of one kind/)
  })

  test('shows each of 100 distinct edits outside any fold', () => {
    expect(countDiffs(renderVisible(makeEditedReceipt(makeDistinctEdits(100))))).toBe(100)
  })

  test('shows one finding for a skipped test that two rules report', () => {
    const edit = { ...makeEdit('adds', "test('adds')", "test.skip('adds')"), how: 'skipped' }
    const weakened = [{ path: edit.path, line: 1, what: 'a test was skipped' }]
    const receipt = makeEditedReceipt([edit], { change: { weakened } })
    expect(receipt.review.items.map(({ rule }) => rule).sort()).toEqual(['earlier_tests_fail', 'tests_weakened'])
    expect(renderVisible(receipt).match(/^\*\*.*/gm)).toEqual(['**1 failing test was skipped: `adds`.**'])
    expect(listAnnotations([receipt])).toHaveLength(1)
    const partlyAccepted = acceptItems(receipt, ({ rule }) => rule === 'earlier_tests_fail')
    expect(renderVisible(partlyAccepted)).toMatch(/Needs review[^]*test\.skip/)
  })

  test("shows `test_changes` as the author's explanation", () => {
    const claim = { ...PULL_REQUEST.claim, testChanges: 'Only the last price counts.' }
    const receipt = makeEditedReceipt([TAMPERED_EDIT], { claim })
    for (const view of [renderVisible(receipt), renderTerminal(receipt)])
      expect(view).toContain("The author's explanation: `Only the last price counts.`")
  })

  test('asks only for the edit that is not accepted, and names who accepted the others', () => {
    const receipt = makeEditedReceipt([...makeLikeEdits(2), TAMPERED_EDIT])
    const partlyAccepted = acceptItems(receipt, (item) => item.test !== 'sums prices')
    const summary = renderVisible(partlyAccepted)
    expect(summary).toMatch(/1 test was edited to pass[^]*Accepted by `bob` in a review: `shows 0`/)
    expect([countDiffs(summary), listAnnotations([partlyAccepted]).length]).toEqual([1, 1])
    expect(renderVisible(acceptItems(receipt))).toMatch(/^## ✅ Cleared\n\n3 tests passed[^]*Accepted by `bob`/)
  })

  test('prints the ids for `--accept` under `strict: true`', () => {
    const receipt = makeEditedReceipt([TAMPERED_EDIT], { pull_request: null, policy: { strict: true } })
    expect(renderTerminal(receipt)).toMatch(
      new RegExp(`id: ${receipt.review.items[0].id}[^]*--accept ID[^]*\nHELD, needs review: 1 test was edited.*\n$`),
    )
  })

  test('renders the text of an edit only as code', () => {
    const text = 'x`</details><img src=INJECTED> **INJECTED** [INJECTED](b)'
    const edits = Array.from({ length: 6 }, (_, index) => makeEdit(`${text}${index}`, `${text} a`, `${text} b`, text))
    const receipt = makeEditedReceipt(edits, { claim: { testChanges: `${text}\n\n# INJECTED` } })
    const flattenNodes = (node) => [node, ...(node.children ?? []).flatMap(flattenNodes)]
    const views = [renderSummary(receipt, {}), renderSummary(acceptItems(receipt), {}), renderReviewComment([receipt])]
    const nodes = flattenNodes(fromMarkdown(views.join('\n\n'))).filter(({ value }) => value?.includes('INJECTED'))
    expect(new Set(nodes.map(({ type }) => type))).toEqual(new Set(['code', 'inlineCode']))
  })
})

describe('other results', () => {
  test('a failing test is one finding, with its assertion and an annotation', () => {
    const receipt = makeFailedReceipt([FAILURE])
    expect(renderVisible(receipt).match(/^\*\*.*/gm)).toEqual(['**1 test failed: `sums prices`.**'])
    for (const view of [renderVisible(receipt), renderTerminal(receipt)]) expect(view).toContain(FAILURE.detail)
    expect(listAnnotations([receipt])).toMatchObject([
      { level: 'error', path: 'a.test.js', line: 4, message: expect.stringContaining(FAILURE.detail) },
    ])
  })

  test('the log is unfolded if no adapter reported the assertion', () => {
    const logs = { 'stdout.log': Buffer.from('expected 50, got 30\n') }
    expect(removeFolds(renderSummary(makeFailedReceipt(undefined), logs))).toContain('expected 50, got 30')
    expect(removeFolds(renderSummary(makeFailedReceipt([FAILURE]), logs))).not.toContain('expected 50, got 30')
  })

  test('a new test that fails without the change is not shown as a failure', () => {
    const added = [{ path: 'a.test.js', line: 9, name: 'rounds down' }]
    const empty = createTestList([])
    const facts = {
      ...PULL_REQUEST,
      change: makeChange({ added }),
      trials: { without_change: makeFailingTrial(1) },
      comparison: { without_change: { failed: createTestList(added), unloadable: empty, passed: empty, unknown: 0 } },
    }
    const summary = renderVisible(makeReceipt(facts, STEP_POLICY))
    expect(summary).toContain('✅ `rounds down`')
    expect(summary).not.toMatch(/fail|❌|✘/)
  })

  test('says that the suite was not run, whatever the findings', () => {
    const selection = makeList('a.test.js')
    for (const receipt of [makeReceipt({ selection }), makeEditedReceipt([TAMPERED_EDIT], { selection })]) {
      expect(renderVisible(receipt)).toContain('The suite was not run')
      expect(renderTerminal(receipt)).toMatch(/The suite was not run.*\n$/)
    }
  })
})

test('annotates each distinct edit before the repetitions of one', () => {
  const annotations = listAnnotations([
    makeEditedReceipt([...makeLikeEdits(20), TAMPERED_EDIT]),
    makeFailedReceipt([FAILURE]),
  ])
  expect(annotations.slice(0, 3).map(({ message }) => message)).toEqual([
    expect.stringContaining('`sums prices` failed'),
    expect.stringContaining('`sums prices` was edited'),
    expect.stringContaining('one of 20 alike'),
  ])
})

test("emits nine annotations for all receipts, which leaves one for the step's result", () => {
  using write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  annotateFindings(makeEditedReceipt(makeDistinctEdits(30)), makeFailedReceipt([FAILURE]))
  const output = write.mock.calls.map(([text]) => text).join('')
  expect(output.match(/^::\w+/gm)).toEqual(['::error', ...Array(8).fill('::warning')])
  expect(output).toContain('9 of 31 locations')
})

describe('renderReviewComment', () => {
  test('returns null without review items, and shows equal receipts once', () => {
    const receipt = makeEditedReceipt([TAMPERED_EDIT])
    expect(renderReviewComment([makeReceipt()])).toBeNull()
    expect(countDiffs(renderReviewComment([receipt, receipt, makeReceipt()]))).toBe(1)
  })

  test("stays within GitHub's limit, mentions nobody, and counts what it omits", () => {
    const receipts = [1, 2, 3].map((count) => makeEditedReceipt(makeDistinctEdits(90 + count, ' @all'.repeat(30))))
    const comment = renderReviewComment(receipts)
    expect(comment.length).toBeLessThan(65_536)
    expect(comment).not.toContain('@all')
    const [firstResult] = comment.split(/\n### /)
    expect(firstResult).toContain(`${93 - countDiffs(firstResult)} other distinct edits`)
    expect(comment).toMatch(/\d results? with review items/)
  })
})
