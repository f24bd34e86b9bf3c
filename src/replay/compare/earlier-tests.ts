import type { FileEdit } from '../../model/test-changes.js'
import { createTestList, type EarlierTestsComparison, type TestEntry } from '../../model/test-comparison.js'
import {
  collectFailureKeys,
  collectTestKeys,
  getTestKey,
  isExecuted,
  isFailure,
  type TestResult,
} from '../../model/test-results.js'
import { isMissingName, isUnexpectedPass } from '../../runners/output/error-lines.js'
import type { EarlierTestsInput } from './earlier-tests-input.js'
import { findLostResults } from './lost-tests.js'
import { formatFailure, formatTestName, groupBySourceFile, matchAllResults } from './match-results.js'
import { findUncheckedEdits, identifyEdit } from './unchecked-edits.js'

export type { EarlierTestsInput }

/** A removed line that marked a test as expected to fail. */
const REMOVED_FAILURE_MARKER = /^-.*(xfail|expect(ed)?Failure|\.(failing|fails)\b)/m

/** Returns a predicate for the failures of the earlier tests that `control` or the claim's run has too. */
export function createSharedFailureCheck({
  suite,
  control,
}: Pick<EarlierTestsInput, 'suite' | 'control'>): (failure: TestResult) => boolean {
  const failing = collectFailureKeys([...suite.results, ...control])
  const passing = collectTestKeys(control, 'passed')
  const executedFiles = new Set(control.filter(isExecuted).map(({ id }) => id.file))
  const claimedFiles = new Set(suite.results.filter(isExecuted).map(({ id }) => id.file))
  // A renamed test has another id on each side, so that only its file can be compared.
  const claimedKeys = new Set(suite.results.map(({ id }) => getTestKey(id)))
  const failingFiles = new Set(control.filter(isFailure).map(({ id }) => id.file))
  return ({ id }) => {
    const key = getTestKey(id)
    if (failing.has(key)) return true
    if (passing.has(key)) return false
    const isControlBroken = claimedFiles.has(id.file) && !executedFiles.has(id.file) && id.file !== null
    return isControlBroken || (id.name.length > 0 && !claimedKeys.has(key) && failingFiles.has(id.file))
  }
}

/** Decides, from the results of each test, which edits the claimed code needed and which have no result. */
export function compareEarlierTests(input: EarlierTestsInput): EarlierTestsComparison {
  const { diff, suite, earlier, affected } = input
  const { edited, other_edits: fileEdits } = diff.tests
  const blocked = new Set(input.blocked)
  const isShared = createSharedFailureCheck(input)
  const editedPaths = new Set([...edited, ...fileEdits].map(({ path }) => path))
  const isTracked = (path: string): boolean => suite.trackedPaths.has(path) || editedPaths.has(path)
  const resultsByFile = groupBySourceFile(earlier, editedPaths, isTracked)
  const listAffectedFiles = (path: string): string[] =>
    affected?.get(path) ??
    (resultsByFile.has(path) ? [path] : (diff.dependents.get(path) ?? []).filter((file) => suite.files.has(file)))
  for (const { path } of edited)
    if (!resultsByFile.has(path))
      resultsByFile.set(
        path,
        listAffectedFiles(path).flatMap((file) => resultsByFile.get(file) ?? []),
      )

  const matches = matchAllResults(edited, resultsByFile)
  // A test that moved to another file has its earlier result in the file that it left.
  const elsewhere = Map.groupBy(earlier, ({ id }) => formatTestName(id))
  for (const [edit, results] of matches)
    if (results.length === 0 && diff.addedPaths.has(edit.path)) matches.set(edit, elsewhere.get(edit.name) ?? [])
  const edits = new Map([...matches].flatMap(([edit, results]) => results.map((result) => [result, edit] as const)))
  const toEntry = (result: TestResult): TestEntry => {
    const { path = result.id.file ?? '', line = result.line ?? 1, how, diff: lines } = edits.get(result) ?? {}
    return { path, line, name: formatTestName(result.id), detail: formatFailure(result), how, diff: lines }
  }

  const controlFailures = collectFailureKeys(input.control)
  const usesRenamedSymbol = (result: TestResult): boolean =>
    edits.get(result)?.loses === false &&
    isMissingName(result.message?.split('\n')[0] ?? '') &&
    !controlFailures.has(getTestKey(result.id))
  // The test's body passes, and only the marker that the edit removes made that a failure.
  const unexpectedPasses = new Set(
    earlier.filter(
      (result) => isUnexpectedPass(result.message ?? '') && REMOVED_FAILURE_MARKER.test(edits.get(result)?.diff ?? ''),
    ),
  )
  const failed = earlier.filter(
    (result) =>
      result.status === 'failed' &&
      !isShared(result) &&
      !unexpectedPasses.has(result) &&
      !usesRenamedSymbol(result) &&
      !blocked.has(result.id.file ?? ''),
  )
  const failedSet = new Set(failed)

  const unexplainedFiles = new Set(failed.flatMap((result) => (edits.has(result) ? [] : [result.id.file])))
  const mayAffectFiles = ({ path }: FileEdit, targets: ReadonlySet<string | null>): boolean => {
    const files = listAffectedFiles(path)
    return targets.size > 0 && (files.length === 0 || files.some((file) => targets.has(file)))
  }
  const fileCauses = new Set(fileEdits.filter((edit) => mayAffectFiles(edit, unexplainedFiles)))
  // A class that imports or inherits an edited test runs it again, under another file or class name.
  const editedFailures = failed.filter((result) => edits.has(result))
  const repeatsEditedFailure = ({ id: { file, name } }: TestResult): boolean =>
    editedFailures.some(
      ({ id }) =>
        id.name.at(-1) === name.at(-1) &&
        (id.file === file || diff.dependents.get(id.file ?? '')?.includes(file ?? '')),
    )
  // With no other candidate, an edit to one test may have changed the state that another depends on.
  const isUnexplained =
    fileCauses.size === 0 && failed.some((result) => !edits.has(result) && !repeatsEditedFailure(result))
  // A test that fails because of its own edit cannot show that its helper was weakened too.
  const failedFiles = new Set(failed.map(({ id }) => id.file))
  const maskedEdits = fileEdits.filter(
    (edit) => edit.loses && !fileCauses.has(edit) && mayAffectFiles(edit, failedFiles),
  )
  const testCauses = isUnexplained
    ? edited.filter((edit) => !matches.get(edit)?.some((result) => failedSet.has(result)))
    : []
  const causes = new Set([...testCauses, ...fileCauses, ...maskedEdits])

  return {
    failed: createTestList(failed.map(toEntry)),
    causes: createTestList([
      ...[...testCauses, ...fileCauses].map((edit) => identifyEdit(edit, diff)),
      ...maskedEdits.map((edit) => ({
        ...identifyEdit(edit, diff),
        detail: 'the failing tests hide whether it matters',
      })),
    ]),
    lost: createTestList(findLostResults(input, edits).map(toEntry)),
    unchecked: createTestList(
      findUncheckedEdits(
        input,
        { resultsByFile, matches, failed: failedSet, unexpectedPasses, listAffectedFiles, usesRenamedSymbol },
        fileEdits.filter((edit) => !causes.has(edit)),
      ),
    ),
  }
}
