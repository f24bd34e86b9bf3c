import {
  createTestList,
  formatEditVerb,
  formatEntries,
  toLocation,
  type TestEntry,
  type TestList,
} from '../../model/test-comparison.js'
import { pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

const NO_EDITS = createTestList([])

/** Leaves out the notes of `list`, unless it has nothing else. */
function omitNotes(list: TestList): TestList {
  const entries = list.entries.filter(({ is_note }) => !is_note)
  return entries.length > 0 && entries.length < list.entries.length ? createTestList(entries) : list
}

const formatSentences = (list: TestList, predicate: string): string[] =>
  list.count > 0 ? [`${pluralize(list.count, 'edit')} to the tests ${predicate}: ${formatEntries(list)}.`] : []

function describeUncheckedEdit(entry: TestEntry): string {
  const subject =
    entry.file_status === 'added' ? 'the earlier tests have no result without it' : 'its earlier form has no result'
  return `${formatEditVerb(entry)}, and ${subject}: ${entry.detail}`
}

export const testEditUnchecked: Rule = {
  id: 'test_edit_unchecked',
  stage: 'change',
  level: 'flag',
  description: 'An edited or removed test got no result from `earlier_tests`.',
  attentionWhen: 'if the edit changes more than names',
  isDeclarable: true,
  check({ comparison }) {
    const unchecked = comparison?.earlier_tests?.unchecked ?? NO_EDITS
    const unverified = comparison?.unverified_edits ?? NO_EDITS
    if (unchecked.count + unverified.count === 0) return null
    return {
      message: [
        ...formatSentences(omitNotes(unchecked), 'could not be checked by running the earlier tests'),
        ...formatSentences(unverified, 'can change what they check'),
      ].join(' '),
      remedy: 'Read the edits yourself. If the behaviour was meant to change, say why under "Test changes".',
      locations: [
        ...unchecked.entries.map((entry) => toLocation(entry, describeUncheckedEdit(entry))),
        ...unverified.entries.map((entry) =>
          toLocation(entry, `${formatEditVerb(entry)}, and only the pull request's own workflow has checked that`),
        ),
      ],
      isFlagOnly: unchecked.count === 0,
      attention: [...unchecked.entries, ...unverified.entries].some(({ is_note }) => !is_note),
    }
  },
}
