import * as v from 'valibot'
import { addDescription, CountSchema } from '../util/schema.js'

/** A position in the claimed commit. For removed code, `line` is the nearest line, or 1. */
const position = { path: v.string(), line: v.number() }
const editEntries = {
  diff: addDescription('A few lines, each starting with `-` or `+`.', v.string()),
  digest: v.optional(addDescription('Identifies the whole edit, of which `diff` is an excerpt.', v.string())),
  loses: v.optional(addDescription('Whether the edit may have changed or removed an assertion.', v.boolean())),
}

/** A test that a diff touches. `name` is its suites and its title, joined by `SUITE_SEPARATOR`. */
const TestRefSchema = v.object({ ...position, name: v.string() })
export type TestRef = v.InferOutput<typeof TestRefSchema>

const AddedTestSchema = v.object({
  ...TestRefSchema.entries,
  digest: v.optional(addDescription("Identifies the test's text, and the added helpers that it uses.", v.string())),
})

const TestEditSchema = v.object({
  ...TestRefSchema.entries,
  how: v.picklist(['edited', 'removed', 'skipped']),
  ...editEntries,
  new_name: v.optional(
    addDescription('Set if the test was also renamed. `name` is then its name at the base.', v.string()),
  ),
})
export type TestEdit = v.InferOutput<typeof TestEditSchema>

const FileEditSchema = v.object({ ...position, ...editEntries })
export type FileEdit = v.InferOutput<typeof FileEditSchema>

const UncheckedTestSchema = v.object({
  ...TestRefSchema.entries,
  is_new: v.boolean(),
  lost_check: v.boolean(),
  isolation: v.optional(addDescription("Why the checks of a new test cannot observe the project's code.", v.string())),
})
export type UncheckedTest = v.InferOutput<typeof UncheckedTestSchema>

/** The changes of a diff to the tests. A test that was only moved, renamed or reformatted is in no list. */
export const TestChangesSchema = v.object({
  added: v.array(AddedTestSchema),
  edited: v.array(TestEditSchema),
  other_edits: addDescription(
    'Edits to fixtures, snapshots, helpers, settings, and test files that have no syntax tree.',
    v.array(FileEditSchema),
  ),
  unchecked: addDescription('New or edited tests with no check that can fail.', v.array(UncheckedTestSchema)),
  new_with_check: CountSchema,
  code_changed: addDescription(
    'Whether non-test source changed. Documents do not count, nor do comments if tests changed too.',
    v.boolean(),
  ),
})
export type TestChanges = v.InferOutput<typeof TestChangesSchema>

const SourceLineSchema = v.object({ ...position, text: v.string() })

/** New source that compares with, or looks up, a test's input `value`, and returns a result for that value only. */
export const SpecialCaseSchema = v.object({
  value: v.string(),
  is_result: v.optional(
    addDescription('`value` is what the code produces, and not what it compares with.', v.boolean()),
  ),
  source: SourceLineSchema,
  test: SourceLineSchema,
})
export type SpecialCase = v.InferOutput<typeof SpecialCaseSchema>

export const SUITE_SEPARATOR = ' > '

/** A placeholder in the title of a parameterized test: `%s`, `$name`, `${name}` or `#{name}`. */
const PLACEHOLDER = /%[sdifjopO#$]|[$#]\{[^}]*\}|\$[\w.]+/
/** Suffixes that identify one case of a test: `[1]`, `(int)`, `/subtest`, `::case_1`, or a data set's name. */
const CASE_SUFFIXES = [/\[.*$/s, /\(.*$/s, /(?<=\b(Test|Fuzz)\w*)\/.*$/s, /::case_\w+$/, / with data set .*$/s]
const CLASS_AFTER_METHOD = /^(\w+) ?\(([\w.$]+)\)/
const SOURCE_FILE = /[^\s:>()[\]]+\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|java)(?=$|:| [>›])/

/** Reduces `name` to its words, each padded with spaces, because runners use different suite separators. */
function normalizeWords(name: string): string {
  const words = name.replace(/(?<![^\s#])test_\d{4}_/, '').match(/[\p{L}\p{N}]+|[-+*=!<%&|]+(?=\s|$)/gu) ?? []
  return words.map((word) => ` ${word} `).join('')
}

/** Lists the normalized variants of `reported`: unchanged, and either class first or without a case suffix. */
function listNameVariants(reported: string): string[] {
  const [, method, className] = CLASS_AFTER_METHOD.exec(reported) ?? []
  const classFirst =
    method && className ? [className.endsWith(`.${method}`) ? className : `${className}.${method}`] : []
  return [
    reported,
    ...(classFirst.length > 0 ? classFirst : CASE_SUFFIXES.map((suffix) => reported.replace(suffix, ''))),
  ].map(normalizeWords)
}

function endsWithTitle(words: string, title: string, mustMatchStart: boolean): boolean {
  const segments = title.split(PLACEHOLDER).map(normalizeWords)
  const last = segments.pop() ?? ''
  if (segments.join('') + last === '' || !words.endsWith(last)) return false
  if (mustMatchStart && !(segments.length === 0 ? words === last : words.startsWith(segments[0] ?? ''))) return false
  let position = 0
  for (const segment of segments) {
    const found = words.indexOf(segment, position)
    if (found < 0) return false
    position = found + segment.length
  }
  return position <= words.length - last.length
}

/** Returns the length of the longest suffix of `name` (suites and title) that a variant matches, or 0 if none does. */
function getMatchScore(variants: readonly string[], name: string): number {
  const segments = name.split(SUITE_SEPARATOR)
  for (let startIndex = 0; startIndex < segments.length; startIndex++) {
    const title = segments.slice(startIndex).join(' ')
    // A runner may omit outer suites, but the remainder must then match the whole reported name.
    if (variants.some((words) => endsWithTitle(words, title, startIndex > 0))) return normalizeWords(title).length
  }
  return 0
}

/** Finds the one of `tests` whose name best matches `reported`, a name as a runner prints it. */
export function findBestMatch<T extends TestRef & { new_name?: string }>(
  reported: string,
  tests: readonly T[],
): T | null {
  const name = reported.slice(0, 1000)
  const file = SOURCE_FILE.exec(name)
  const fileName = file && !/\s/.test(name.slice(0, file.index)) ? file[0].split(/[/\\]/).at(-1) : undefined
  const variants = listNameVariants(fileName && file ? name.slice(file.index + file[0].length) : name)
  let best: { test: T; score: number } | null = null
  for (const test of tests) {
    const isInFile = fileName === undefined || `/${test.path}`.endsWith(`/${fileName}`)
    const score = isInFile
      ? Math.max(getMatchScore(variants, test.name), getMatchScore(variants, test.new_name ?? ''))
      : 0
    if (score > (best?.score ?? 0)) best = { test, score }
  }
  return best?.test ?? null
}

/** Finds the edit to the test that a runner reports as `name`, such as `a.py::TestX::test_y[1]` or `suite > title`. */
export function findEditForTest(name: string, { added, edited }: TestChanges): TestEdit | null {
  const match = findBestMatch<TestRef>(name, [...edited, ...added])
  return edited.find((edit) => edit === match) ?? null
}

/** Finds the added test that a runner reports as `name`. Returns null if an edited test matches equally well. */
export function findAddedTest(name: string, { added, edited }: TestChanges): TestRef | null {
  const match = findBestMatch<TestRef>(name, [...edited, ...added])
  return added.find((test) => test === match) ?? null
}
