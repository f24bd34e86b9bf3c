import { listIdentifiers } from '../../languages/syntax/nodes.js'
import type { FileEdit, TestChanges, TestEdit, TestRef, UncheckedTest } from '../../model/test-changes.js'
import type { Location } from '../../model/verdict.js'
import { getLanguage } from '../../languages/index.js'
import { diffExcerpts, type ChangedFile } from '../changed-file.js'
import { computeShortDigest } from '../../util/short-digest.js'
import { splitWords } from '../../util/text.js'
import {
  indexDependencies,
  listAddedDependencies,
  toFileDependency,
  type DependencyIndex,
} from './added-dependencies.js'
import { preservesAssertions, mayWeakenAssertions } from './assertion-diff.js'
import type { TestDeclarations } from './declarations.js'
import { SourceNames } from './source-names.js'
import { matchTests } from './match.js'
import { findMergedTests } from './merged-tests.js'
import { mayAffectOtherFiles } from './side-effects.js'
import { listFileEdits } from './snapshots.js'
import type { ChangedTest } from './changed-test.js'
import { isGenerated, UNPARSABLE } from '../source-files.js'
import { DATA_DIRECTORY, diffTestFile, getTestLanguage, type DiffContext, type TestFileDiff } from './test-file-diff.js'
import { isNewlySkipped, findWeakenedTests } from './weakened.js'

/** Files past this total are not parsed. They count as edits, which triggers the `earlier_tests` trial. */
const MAX_PARSED_CHARACTERS = 16 * 1024 * 1024

export interface TestDiff extends Omit<TestChanges, 'code_changed'> {
  declarations: TestDeclarations
  weakened: Location[]
  /** Changes, inside test files, to which of their tests run. */
  settings: Location[]
  /** The test files that could not be parsed. */
  unexamined: Location[]
  /** The paths of the files whose tests were found. */
  parsed: Set<string>
  /** Whether the diff cannot affect the base's tests. */
  onlyAdds: boolean
  /** The files in `parsed` whose change cannot affect their existing tests. */
  additivePaths: Set<string>
  /** The files whose change can affect the tests of other files in the same process. */
  sideEffectPaths: Set<string>
}

const toTestRef = ({ path, line, name }: ChangedTest): TestRef => ({ path, line, name })

/** Hashes an added `test`, with the added code and data that it uses. */
const computeTestDigest = (test: ChangedTest, indexes: readonly DependencyIndex[]): string =>
  computeShortDigest([test, ...listAddedDependencies(test.text, indexes)].map(({ text }) => text))

/** Diffs a test. The added code and data that it uses can hold its expected value, so they are part of its edit. */
function diffTest(
  base: ChangedTest,
  head: ChangedTest,
  indexes: readonly DependencyIndex[],
): ReturnType<typeof diffExcerpts> {
  const edit = diffExcerpts([base], [head], head.line)
  const dependencies = listAddedDependencies(head.text, indexes)
  if (dependencies.length === 0) return edit
  const helpers = dependencies.filter(({ kind, text }) => kind === 'helper' && !text.includes('\n'))
  return {
    line: edit.line,
    diff: helpers.length > 0 ? diffExcerpts([base], [head, ...helpers], head.line).diff : edit.diff,
    digest: computeShortDigest(
      edit.digest,
      dependencies.map(({ text }) => text),
    ),
  }
}

function findTestEdit(
  base: ChangedTest,
  head: ChangedTest,
  sourceNames: SourceNames,
  indexes: readonly DependencyIndex[],
): TestEdit[] {
  const isSkipped = isNewlySkipped(base, head)
  const isGuarded = head.guardCount > base.guardCount
  if (!isSkipped && !isGuarded && base.unnamedSignature === head.unnamedSignature) return []
  const { line, diff, digest } = diffTest(base, head, indexes)
  return [
    {
      path: head.path,
      line: isSkipped ? (head.skip?.line ?? line) : line,
      name: base.name,
      how: isSkipped ? 'skipped' : 'edited',
      diff,
      digest,
      loses:
        isSkipped ||
        isGuarded ||
        !preservesAssertions(base.getSyntax().ast, head.getSyntax().ast, {
          sourceNames,
          testNames: [base.localName, head.localName],
        }),
      ...(base.name === head.name ? {} : { new_name: head.name }),
    },
  ]
}

/** Lists the new tests of `file` if the runners of its language ignore its name. A script runs its own tests. */
async function findMisplacedTests(file: ChangedFile, context: DiffContext): Promise<TestRef[]> {
  const { path, after } = file
  const language = getLanguage(path)
  if (!after || !language || getTestLanguage(path) || DATA_DIRECTORY.test(path)) return []
  if (
    !language.modules?.testDeclaration.test(after) ||
    after.split('\n').some((line) => language.mainGuard?.test(line))
  )
    return []
  const result = await diffTestFile(file, { ...context, collectedFiles: new Set([path]) })
  if (!result || result === 'unparsable' || result.hasSharedTests) return []
  return matchTests(result.removed, result.added)
    .added.filter(({ mayAssert }) => mayAssert)
    .map(toTestRef)
}

/** Keeps the new functions of `declarations` whose names occur only once. Only a changed file can call a new function. */
function filterUnreferenced(declarations: TestRef[], files: readonly ChangedFile[]): TestRef[] {
  if (declarations.length === 0) return []
  const identifiers = Map.groupBy(
    files.flatMap(({ after }) => listIdentifiers(after ?? '')),
    String,
  )
  return declarations.filter(({ name }) => identifiers.get(name)?.length === 1)
}

/** Finds the tests that `files` add, edit, skip or remove, and those without assertions. */
export async function readTestChanges(
  files: readonly ChangedFile[],
  isTest: (path: string) => boolean,
  sources: readonly ChangedFile[] = [],
  collectedFiles: ReadonlySet<string> = new Set(),
): Promise<TestDiff> {
  const sourceNames = new SourceNames(files.length > 0 ? sources : [])
  const fileDiffs: TestFileDiff[] = []
  const unparsed: ChangedFile[] = []
  const unexamined: Location[] = []
  let size = 0
  for (const file of files) {
    const length = getTestLanguage(file.path) ? (file.after ?? file.before ?? '').length : 0
    const isOverLimit = length > 0 && (size += length) > MAX_PARSED_CHARACTERS
    const result = isOverLimit ? 'unparsable' : await diffTestFile(file, { isTest, sourceNames, collectedFiles })
    if (result && result !== 'unparsable') fileDiffs.push(result)
    else unparsed.push(file)
    if (result === 'unparsable' && file.after !== null && !isGenerated(file)) {
      const what = isOverLimit ? 'the change has more than 16 MiB of test code' : UNPARSABLE
      unexamined.push({ path: file.path, line: 1, what })
    }
  }
  const fileEdits: FileEdit[] = []
  const misplaced: TestRef[] = []
  for (const file of unparsed.filter(({ from, before, after }) => from === undefined || before !== after)) {
    const loses = await mayWeakenAssertions(file, DATA_DIRECTORY.test(file.path), sourceNames)
    for (const edit of listFileEdits(file)) fileEdits.push({ ...edit, loses })
    misplaced.push(...(await findMisplacedTests(file, { isTest, sourceNames, collectedFiles })))
  }
  const indexByPath = new Map(
    fileDiffs.map(({ file, addedDependencies }) => [file.path, indexDependencies(addedDependencies)]),
  )
  const addedFileIndex = indexDependencies(unparsed.filter(({ before }) => before === null).map(toFileDependency))
  const listIndexes = ({ path }: ChangedTest): DependencyIndex[] => [indexByPath.get(path) ?? new Map(), addedFileIndex]
  const matching = matchTests(
    fileDiffs.flatMap(({ removed }) => removed),
    fileDiffs.flatMap(({ added }) => added),
    (test) =>
      listAddedDependencies(test.text, listIndexes(test)).flatMap(({ kind, text }) =>
        kind === 'helper' ? splitWords(text) : [],
      ),
  )
  const added = matching.added.filter(({ isRedefinition }) => !isRedefinition)
  const rewritten = matching.pairs.filter(([base, head]) => base.bodySignature !== head.bodySignature)
  const findUnchecked = (test: ChangedTest, base: ChangedTest | null): UncheckedTest[] => {
    const isolation = base ? null : test.isolation
    if (test.skip || (test.mayAssert && !isolation)) return []
    const entry = { ...toTestRef(test), is_new: !base, lost_check: base?.mayAssert ?? false }
    return [test.mayAssert && isolation ? { ...entry, isolation } : entry]
  }
  const addedRefs = new Map(
    added.map((test) => [test, { ...toTestRef(test), digest: computeTestDigest(test, listIndexes(test)) }]),
  )
  const filterAdded = (predicate: (test: ChangedTest) => boolean): Set<TestRef> =>
    new Set([...addedRefs].flatMap(([test, ref]) => (predicate(test) ? ref : [])))
  const listExistingNames = ({ headNames, added: tests }: TestFileDiff): Set<string> =>
    new Set(headNames).difference(
      new Set(tests.flatMap((test) => (addedRefs.has(test) && !test.isShadowed ? test.name : []))),
    )
  return {
    added: [...addedRefs.values()],
    declarations: {
      existingNames: new Map(fileDiffs.map((fileDiff) => [fileDiff.file.path, listExistingNames(fileDiff)])),
      shadowed: filterAdded(({ isShadowed }) => isShadowed),
      disabled: filterAdded(({ isDisabled }) => isDisabled),
      withSkippedSubtests: filterAdded(({ maySkipSubtests }) => maySkipSubtests),
      sharedPaths: new Set(fileDiffs.flatMap(({ file, hasSharedTests }) => (hasSharedTests ? file.path : []))),
      nested: fileDiffs.flatMap(({ nested }) => nested),
      misplaced,
      unregistered: filterUnreferenced(
        fileDiffs.flatMap(({ testLikeHelpers }) => testLikeHelpers),
        files,
      ),
      merged: findMergedTests(fileDiffs, matching),
    },
    edited: [
      ...matching.pairs.flatMap(([base, head]) => findTestEdit(base, head, sourceNames, listIndexes(head))),
      ...matching.added
        .filter(({ isRedefinition }) => isRedefinition)
        .map((test): TestEdit => ({
          ...toTestRef(test),
          how: 'edited',
          loses: true,
          ...diffExcerpts([], [test], test.line),
        })),
      ...matching.removed.map((test): TestEdit => ({
        ...toTestRef(test),
        how: 'removed',
        loses: true,
        ...diffExcerpts([test], [], test.nearestLine),
      })),
    ],
    other_edits: [...fileDiffs.flatMap(({ otherEdit }) => otherEdit ?? []), ...fileEdits],
    unchecked: [
      ...rewritten.flatMap(([base, head]) => findUnchecked(head, base)),
      ...added.flatMap((test) => findUnchecked(test, null)),
    ],
    new_with_check: added.filter(({ mayAssert, isolation }) => mayAssert && !isolation).length,
    weakened: findWeakenedTests(fileDiffs, unparsed, matching),
    settings: fileDiffs.flatMap(({ settings }) => settings),
    unexamined,
    parsed: new Set(fileDiffs.map(({ file }) => file.path)),
    additivePaths: new Set(fileDiffs.flatMap(({ file, onlyAdds }) => (onlyAdds ? file.path : []))),
    sideEffectPaths: new Set([
      ...fileDiffs.flatMap(({ file, affectsOtherFiles }) => (affectsOtherFiles ? file.path : [])),
      ...unparsed.filter(mayAffectOtherFiles).map(({ path }) => path),
    ]),
    onlyAdds: unparsed.length === 0 && fileDiffs.every(({ onlyAdds }) => onlyAdds),
  }
}
