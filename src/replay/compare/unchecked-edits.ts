import type { DiffAnalysis } from '../../diff/analyze.js'
import type { FileEdit, TestEdit } from '../../model/test-changes.js'
import type { TestEntry } from '../../model/test-comparison.js'
import {
  collectFailureKeys,
  collectTestKeys,
  getTestKey,
  isExecuted,
  isFailure,
  type TestResult,
} from '../../model/test-results.js'
import { quoteText } from '../../util/format.js'
import type { EarlierTestsInput } from './earlier-tests-input.js'
import { formatFailure, groupBySourceFile } from './match-results.js'

/** The results of the earlier tests, matched to the files and edits of the change. */
interface MatchedResults {
  resultsByFile: ReadonlyMap<string | null, TestResult[]>
  matches: ReadonlyMap<TestEdit, TestResult[]>
  /** The failures that the claimed tests do not have. */
  failed: ReadonlySet<TestResult>
  unexpectedPasses: ReadonlySet<TestResult>
  listAffectedFiles: (path: string) => string[]
  usesRenamedSymbol: (result: TestResult) => boolean
}

/** Why the earlier tests of `file` have no result. `file` is null for an error of the whole run. */
type FileProblem =
  | { kind: 'error'; file: string | null; message: string; isShared: boolean }
  | { kind: 'excluded' | 'unreached' | 'unstable'; file: string }

type Reason = Pick<TestEntry, 'detail' | 'is_file_excluded'>

const UNSTABLE = 'fails with the new tests too, when it runs again'

/** Describes `problem` for an edit to `path`. Names the problem's file if that is another one. */
function describeProblem(problem: FileProblem, path: string, unexplainedFailure: string | undefined): Reason {
  const otherFile = problem.file === null || problem.file === path ? null : quoteText(problem.file)
  switch (problem.kind) {
    case 'error': {
      const subject = problem.isShared
        ? `${otherFile ?? 'its file'} fails in a copy of the checkout even with the new tests, which may need a \`setup\``
        : `${otherFile ? `${otherFile} has ` : ''}an error outside any test`
      return { detail: `${subject}: ${problem.message}` }
    }
    case 'excluded':
      return { detail: `the command does not run ${otherFile ?? 'its file'}`, is_file_excluded: otherFile === null }
    case 'unreached':
      return { detail: unexplainedFailure ?? `${otherFile ?? 'its file'} did not run with the earlier tests` }
    case 'unstable':
      return { detail: `${otherFile ?? 'it'} ${UNSTABLE}` }
  }
}

/** Returns the fields that say what the change did to the test or the file of `edit`. */
export function identifyEdit(
  edit: TestEdit | FileEdit,
  { addedPaths, deletedPaths, renames }: DiffAnalysis,
): TestEntry {
  const { path, line, diff } = edit
  if ('name' in edit) return { path, line, name: edit.name, how: edit.how, diff }
  // A rename is an edit of its own, whose diff has the two paths.
  if (diff === `- ${renames.get(path)}\n+ ${path}`) return { path, line, name: null, diff, file_status: 'renamed' }
  const status = addedPaths.has(path) ? 'added' : deletedPaths.has(path) ? 'deleted' : undefined
  return { path, line, name: null, diff, ...(status && { file_status: status }) }
}

/** Lists the edited tests, and those of `fileEdits`, for which the earlier tests gave no result, each with the reason. */
export function findUncheckedEdits(
  { diff, suite, earlier, control, blocked, affected, unexplainedFailure, hasTimedOut }: EarlierTestsInput,
  { resultsByFile, matches, failed, unexpectedPasses, listAffectedFiles, usesRenamedSymbol }: MatchedResults,
  fileEdits: readonly FileEdit[],
): TestEntry[] {
  const edits = [...diff.tests.edited, ...diff.tests.other_edits]
  const claimedByFile = groupBySourceFile(suite.results, new Set(edits.map(({ path }) => path)), (path) =>
    suite.trackedPaths.has(path),
  )
  const claimedFailures = collectFailureKeys(suite.results)
  const claimedSkips = collectTestKeys(suite.results, 'skipped')
  const isConclusive = (result: TestResult): boolean =>
    result.status === 'passed' ||
    failed.has(result) ||
    unexpectedPasses.has(result) ||
    claimedFailures.has(getTestKey(result.id))

  const isNewError = ({ id, status }: TestResult): boolean =>
    status === 'errored' && !claimedFailures.has(getTestKey(id))
  const runError = resultsByFile.get(null)?.find(isNewError)
  const fileErrors = earlier.filter((result) => result.id.file !== null && isNewError(result))
  const sharedErrorFiles = new Set(control.flatMap(({ id, status }) => (status === 'errored' && id.file) || []))

  const diagnoseFile = (file: string): FileProblem | null => {
    const ownResults = resultsByFile.get(file) ?? []
    // The earlier forms of an added file's tests are in other files.
    const results = ownResults.length === 0 && diff.addedPaths.has(file) && suite.files.has(file) ? earlier : ownResults
    const isClaimed = [file, ...listAffectedFiles(file)].some((path) => claimedByFile.has(path))
    // The claim's run cannot show whether the command runs a deleted file.
    const isDeleted = diff.deletedPaths.has(file)
    if (results.length === 0 && !isClaimed && !isDeleted) return { kind: 'excluded', file }
    // A runner that stops at one file's error reaches no other file, so that error is the cause.
    const error = results.find(isNewError) ?? (runError && !hasTimedOut ? (fileErrors[0] ?? runError) : runError)
    if (error) {
      const message = formatFailure(error)?.split('\n')[0] ?? 'no message'
      return { kind: 'error', file: error.id.file, message, isShared: sharedErrorFiles.has(error.id.file ?? '') }
    }
    if (results.length === 0)
      return { kind: isClaimed || earlier.some(isFailure) || unexplainedFailure ? 'unreached' : 'excluded', file }
    return results.some(isExecuted) && !results.some(isConclusive) ? { kind: 'unstable', file } : null
  }
  const problemsByFile = new Map<string, FileProblem | null>()
  const findProblem = (files: Iterable<string>): FileProblem | null => {
    for (const file of files) {
      if (!problemsByFile.has(file)) problemsByFile.set(file, diagnoseFile(file))
      const problem = problemsByFile.get(file)
      if (problem) return problem
    }
    return null
  }

  const explainTest = ({ path }: TestEdit, results: TestResult[]): Reason | null => {
    if (results.some((result) => failed.has(result))) return null
    if (results.some(usesRenamedSymbol)) return { detail: 'it uses a name that the change renamed' }
    const problem = results.length > 0 && !resultsByFile.get(path)?.length ? null : findProblem([path])
    if (problem || results.length === 0) return problem && describeProblem(problem, path, unexplainedFailure)
    if (results.every(({ id, status }) => status === 'skipped' && claimedSkips.has(getTestKey(id))))
      return { detail: 'it is skipped or expected to fail, before and after the change' }
    return results.filter(isExecuted).every(isConclusive) ? null : { detail: `it ${UNSTABLE}` }
  }

  const executedFiles = new Set(suite.results.flatMap((result) => (isExecuted(result) && result.id.file) || []))
  const existingFiles = executedFiles.intersection(suite.trackedPaths).difference(diff.addedPaths)
  const erroredFiles = fileErrors.map(({ id }) => id.file ?? '')
  const commandProblem = affected
    ? null
    : findProblem([...erroredFiles.filter((file) => existingFiles.has(file)), ...existingFiles])
  const hasReportedCause =
    commandProblem?.kind === 'error' && edits.some(({ path, loses }) => path === commandProblem.file && loses !== false)
  const explainFileEdit = ({ path, diff: lines }: FileEdit): Reason | null => {
    // Without an earlier test, an added file has nothing to affect.
    if (diff.addedPaths.has(path) && existingFiles.size + earlier.length === 0) return null
    const files = listAffectedFiles(path).filter((file) => existingFiles.has(file) || resultsByFile.has(file))
    if (files.length > 0) {
      const problem = findProblem(files)
      return problem && describeProblem(problem, path, unexplainedFailure)
    }
    // The error of another edited file says nothing about additions to a file that nothing collects, imports or names.
    const isUnused = diff.dependents.get(path)?.length === 0 && !suite.files.has(path)
    if (hasReportedCause && isUnused && !/^-/m.test(lines)) return null
    const cause = commandProblem ? describeProblem(commandProblem, path, unexplainedFailure).detail : unexplainedFailure
    return cause === undefined ? null : { detail: `it is unknown which tests use it, and ${cause}` }
  }

  const blockedPaths = new Set(blocked)
  const toEntries = (edit: TestEdit | FileEdit, found: Reason | null): TestEntry[] => {
    const reason = blockedPaths.has(edit.path) ? { detail: 'its earlier form could not be restored' } : found
    return reason ? [{ ...identifyEdit(edit, diff), ...reason, is_note: edit.loses === false && !hasTimedOut }] : []
  }
  return [
    ...[...matches].flatMap(([edit, results]) => toEntries(edit, explainTest(edit, results))),
    ...fileEdits.flatMap((edit) => toEntries(edit, explainFileEdit(edit))),
  ]
}
