import * as v from 'valibot'
import { computeEditSignature } from '../util/edit-signature.js'
import { formatList, quoteText } from '../util/format.js'
import { addDescription, CountSchema } from '../util/schema.js'
import { MAX_LIST_LENGTH, TruncatedListSchema } from './truncated-list.js'
import type { Location } from './verdict.js'

export const TestEntrySchema = v.object({
  path: v.string(),
  line: v.number(),
  name: addDescription('Null for an edit outside any test, as to a fixture.', v.nullable(v.string())),
  detail: v.optional(addDescription('The failure message, or why there is no result.', v.string())),
  how: v.optional(addDescription('What the change did to this test.', v.picklist(['edited', 'removed', 'skipped']))),
  file_status: v.optional(
    addDescription(
      'For an edit outside any test: what the change did to the file.',
      v.picklist(['added', 'deleted', 'renamed']),
    ),
  ),
  is_file_excluded: v.optional(addDescription('The command does not run its file.', v.boolean())),
  diff: v.optional(v.string()),
  is_note: v.optional(addDescription('It does not need a look.', v.boolean())),
})
export type TestEntry = v.InferOutput<typeof TestEntrySchema>

const TestListSchema = v.object({ count: CountSchema, entries: v.array(TestEntrySchema) })
export type TestList = v.InferOutput<typeof TestListSchema>

/** Sorts the rarest edits first, so that many like edits cannot displace a different one from a truncated list. */
function sortRarestFirst(entries: readonly TestEntry[]): TestEntry[] {
  const groups = Map.groupBy(entries, (entry) => computeEditSignature(entry.diff ?? '') ?? (entry.diff && entry))
  return [...groups.values()].toSorted((a, b) => a.length - b.length).flat()
}

/** Keeps the first `MAX_LIST_LENGTH` entries, with the notes last. */
export function createTestList(entries: readonly TestEntry[]): TestList {
  const ordered = entries.length > MAX_LIST_LENGTH ? sortRarestFirst(entries) : entries
  const sorted = ordered.toSorted((a, b) => Number(a.is_note ?? false) - Number(b.is_note ?? false))
  return { count: entries.length, entries: sorted.slice(0, MAX_LIST_LENGTH) }
}

/** Formats the first entries of `list` by name, or by path where there is none. */
export const formatEntries = ({ count, entries }: TestList): string =>
  formatList({ count, names: entries.map(({ name, path }) => name ?? path) })

/** Says what the change did to the test or the file of `entry`. */
export const formatEditVerb = ({ how, file_status: status }: TestEntry): string => `was ${status ?? how ?? 'changed'}`

/** Converts `entry` to a location, described as its name followed by `predicate`. */
export function toLocation({ path, line, name, diff }: TestEntry, predicate: string): Location {
  return { path, line, what: `${name === null ? 'this' : quoteText(name)} ${predicate}`, ...(diff && { diff }) }
}

const EarlierTestsSchema = v.object({
  failed: addDescription(
    'Tests that fail as they were at the base, and do not with the claimed tests.',
    TestListSchema,
  ),
  causes: addDescription('Edits outside those tests that may be what makes them pass.', TestListSchema),
  lost: addDescription('Tests that pass as they were at the base, and that the claim does not run.', TestListSchema),
  unchecked: addDescription('Edits whose earlier form gave no result.', TestListSchema),
})
export type EarlierTestsComparison = v.InferOutput<typeof EarlierTestsSchema>

const AddedTestsSchema = v.object({
  failed: TestListSchema,
  unloadable: addDescription(
    'They fail only because a name or a module is missing, or their file does not load.',
    TestListSchema,
  ),
  passed: TestListSchema,
  unknown: addDescription('The number of added tests without a result on both sides.', CountSchema),
})
export type AddedTestsComparison = v.InferOutput<typeof AddedTestsSchema>

/** The results of the trials, matched to the tests in the source by file and name. */
export const TestComparisonSchema = v.object({
  not_run: v.optional(addDescription('Added tests that the claim did not run.', TestListSchema)),
  earlier_tests: v.optional(EarlierTestsSchema),
  unverified_edits: v.optional(
    addDescription(
      "At the desk: edits that can change an assertion, whose only result is from the pull request's own workflow.",
      TestListSchema,
    ),
  ),
  without_change: v.optional(
    addDescription('The added tests, by their result with the code of the base.', AddedTestsSchema),
  ),
  failures: v.optional(
    addDescription(
      "The claim's failing tests with their messages: only the new ones, if there are any.",
      TestListSchema,
    ),
  ),
  new_failures: v.optional(
    addDescription(
      "The claim's failing tests that do not fail at the base. Null if an error outside any test leaves that unknown.",
      v.nullable(TruncatedListSchema),
    ),
  ),
})
export type TestComparison = v.InferOutput<typeof TestComparisonSchema>
