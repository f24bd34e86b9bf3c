import { posix } from 'node:path'
import type { DiffAnalysis } from '../../diff/analyze.js'
import type { TestEdit } from '../../model/test-changes.js'
import { getTestKey, isExecuted, type TestResult } from '../../model/test-results.js'
import type { SuiteResults } from '../suite-results.js'
import { matchAddedTests } from './added-tests.js'
import { formatTestName, groupBySourceFile, matchAllResults } from './match-results.js'

interface LostTestsInput {
  diff: DiffAnalysis
  suite: SuiteResults
  earlier: readonly TestResult[]
}

/** Returns a predicate for the removed tests that are now rows of tables which the claim ran without a skip. */
function createMergeCheck({ diff, suite }: LostTestsInput): (edit: TestEdit | undefined) => boolean {
  const { merged } = diff.declarations
  const tables = [...merged.values()].flatMap((file) => file.tables)
  const resultsByFile = groupBySourceFile(suite.results, merged.keys(), (path) => suite.trackedPaths.has(path))
  const incompletePaths = new Set(
    [...matchAllResults(tables, resultsByFile)].flatMap(([{ path }, results]) =>
      results.length > 0 && results.every(isExecuted) ? [] : path,
    ),
  )
  return (edit) =>
    edit?.how === 'removed' && !incompletePaths.has(edit.path) && !!merged.get(edit.path)?.names.has(edit.name)
}

/** Lists the words of a result's name. Digits are left out, since a generated case id can contain an index. */
const listNameWords = ({ id }: TestResult): string[] => formatTestName(id).match(/\p{L}+/gu) ?? []

/**
 * Returns the `results` for which `successors` has no result left, and consumes the others. If there are too few,
 * those with the most words that no successor's name has remain.
 */
function omitSucceeded(results: readonly TestResult[], successors: TestResult[]): TestResult[] {
  const words = new Set(successors.flatMap(listNameWords))
  const ranked = results
    .map((result) => ({ result, distance: new Set(listNameWords(result)).difference(words).size }))
    .sort((a, b) => a.distance - b.distance)
  return ranked.slice(successors.splice(0, results.length).length).map(({ result }) => result)
}

/** Returns a predicate for the cases that are named after a moved fixture, and that one of the `added` results is too. */
function createFixtureMoveCheck(
  { changedPaths, deletedPaths }: DiffAnalysis,
  added: Iterable<TestResult>,
): (result: TestResult) => boolean {
  const listNames = (paths: ReadonlySet<string>): Set<string> =>
    new Set(Array.from(paths, (path) => posix.basename(path)))
  const movedNames = listNames(deletedPaths).intersection(listNames(changedPaths.difference(deletedPaths)))
  const findFixture = ({ id }: TestResult): string | undefined =>
    formatTestName(id)
      .match(/[\w-]+(\.\w+)+/g)
      ?.find((name) => movedNames.has(name))
  const cases = Map.groupBy(Iterator.from(added).filter(isExecuted), findFixture)
  cases.delete(undefined)
  return (result) => cases.get(findFixture(result))?.pop() !== undefined
}

/** Lists the earlier tests that pass and that the claim does not run, under any name. */
export function findLostResults(input: LostTestsInput, edits: ReadonlyMap<TestResult, TestEdit>): TestResult[] {
  const { diff, suite, earlier } = input
  const isMerged = createMergeCheck(input)
  const remaining = Map.groupBy(suite.results.filter(isExecuted), ({ id }) => getTestKey(id))
  const missing = earlier.filter(
    (result) =>
      isExecuted(result) &&
      remaining.get(getTestKey(result.id))?.pop() === undefined &&
      result.status === 'passed' &&
      !suite.omittedFiles.has(result.id.file ?? '') &&
      !isMerged(edits.get(result)),
  )
  // A result that only the claim has, and that is no added test's, belongs to a test that was renamed or moved.
  const added = new Set([...matchAddedTests(diff, suite).values()].flat())
  const earlierFiles = new Set(earlier.map(({ id }) => id.file))
  const changedPaths = new Set(diff.claimedTests.files.map(({ path }) => path))
  const successors = Map.groupBy(
    [...remaining.values()].flat().filter((result) => !added.has(result)),
    ({ id }) => id.file,
  )
  const isDropped = (result: TestResult): boolean => ['removed', 'skipped'].includes(edits.get(result)?.how ?? '')
  const hasMovedWithFixture = createFixtureMoveCheck(diff, added)
  const candidates = missing.filter((result) => !isDropped(result) && !hasMovedWithFixture(result))
  const notRenamed = [...Map.groupBy(candidates, ({ id }) => id.file)].flatMap(([file, results]) =>
    omitSucceeded(results, successors.get(file) ?? []),
  )
  const moved = [...successors].flatMap(([file, results]) => (file !== null && changedPaths.has(file) ? results : []))
  const movedByTitle = Map.groupBy(moved, ({ id }) => id.name.at(-1))
  const notMoved = notRenamed.filter((result) => !movedByTitle.get(result.id.name.at(-1))?.pop())
  // If the earlier form of a file did not run, its results include its existing tests, so only an equal title counts.
  const spare = [...movedByTitle.values()]
    .flat()
    .filter(({ id }) => earlierFiles.has(id.file) || diff.addedPaths.has(id.file ?? ''))
  const lost = new Set(omitSucceeded(notMoved, spare))
  return missing.filter((result) => isDropped(result) || lost.has(result))
}
