import { posix } from 'node:path'
import type { DiffAnalysis } from '../../diff/analyze.js'
import type { TestRef } from '../../model/test-changes.js'
import { createTestList, type AddedTestsComparison, type TestEntry } from '../../model/test-comparison.js'
import { getTestKey, isExecuted, type TestResult } from '../../model/test-results.js'
import { isMissingName } from '../../runners/output/error-lines.js'
import type { SuiteResults } from '../suite-results.js'
import { createExcludedSuiteCheck } from './excluded-suites.js'
import {
  formatFailure,
  groupBySourceFile,
  hasDeclaredName,
  hasLiteralTitle,
  matchAllResults,
  matchResults,
  mayHaveResult,
} from './match-results.js'

/** Maps each file with added tests to the results that may be theirs: its own, and those of the files that import it. */
function mapCandidateResults(diff: DiffAnalysis, suite: SuiteResults): Map<string, TestResult[]> {
  const { existingNames, sharedPaths } = diff.declarations
  const paths = new Set(diff.tests.added.map(({ path }) => path))
  const resultsByFile = groupBySourceFile(suite.results, paths, (path) => suite.trackedPaths.has(path))
  const listCandidates = (path: string): TestResult[] => {
    const isShared = sharedPaths.has(path) || !(suite.files.has(path) || resultsByFile.has(path))
    return [path, ...((isShared && diff.dependents.get(path)) || [])].flatMap((file) => {
      const names = existingNames.get(file) ?? new Set()
      return (resultsByFile.get(file) ?? []).filter((result) => !hasDeclaredName(result, names))
    })
  }
  return new Map([...paths].map((path) => [path, listCandidates(path)]))
}

/** Maps each test that the change adds to its results in the claim's run. */
export function matchAddedTests(diff: DiffAnalysis, suite: SuiteResults): Map<TestRef, TestResult[]> {
  const matches = matchAllResults(diff.tests.added, mapCandidateResults(diff, suite))
  for (const test of diff.declarations.shadowed) matches.set(test, [])
  return matches
}

/** Lists the tests that the change adds and that the claim's run did not execute. */
export function findTestsNotRun(diff: DiffAnalysis, suite: SuiteResults): TestEntry[] {
  const matches = matchAddedTests(diff, suite)
  const addedResults = new Set([...matches.values()].flat())
  const existingResults = suite.results.filter((result) => !addedResults.has(result))
  const skippedFiles = new Set(existingResults.flatMap(({ id, status }) => (status === 'skipped' && id.file) || []))
  const skippedDirectories = new Set([...skippedFiles].map((file) => posix.dirname(file)))
  const filesWithResults = new Set([...matches].flatMap(([{ path }, results]) => (results.length > 0 ? path : [])))
  const { shadowed, disabled, withSkippedSubtests, nested, misplaced, unregistered } = diff.declarations
  const candidates = mapCandidateResults(diff, suite)
  const literalResults = new Set([...matches].flatMap(([test, results]) => (hasLiteralTitle(test) ? results : [])))
  for (const [path, results] of candidates)
    candidates.set(
      path,
      results.filter((result) => !literalResults.has(result)),
    )
  let isInExcludedSuite: ((path: string) => boolean) | undefined
  const reportUncollectedFile = (test: TestRef): TestEntry => {
    isInExcludedSuite ??= createExcludedSuiteCheck(diff, suite)
    const detail = 'the runner did not collect its file'
    return { ...test, detail, is_file_excluded: true, is_note: isInExcludedSuite(test.path) }
  }

  const checkAddedTest = ([test, results]: [TestRef, TestResult[]]): TestEntry[] => {
    const { path } = test
    if (suite.omittedFiles.has(path)) return []
    if (shadowed.has(test)) return [{ ...test, detail: 'a later test with the same name replaces it' }]
    if (results.some(isExecuted)) {
      const hasRun = !withSkippedSubtests.has(test) || results.some(({ subtestCount }) => subtestCount)
      return hasRun ? [] : [{ ...test, detail: 'none of its subtests ran', is_note: !disabled.has(test) }]
    }
    if (results.length > 0) {
      const hasSkippedPeer = diff.addedPaths.has(path)
        ? skippedDirectories.has(posix.dirname(path))
        : skippedFiles.has(path)
      return [
        {
          ...test,
          detail: 'it was skipped, deselected or expected to fail',
          is_note: hasSkippedPeer && !disabled.has(test),
        },
      ]
    }
    if (!suite.files.has(path) && !filesWithResults.has(path)) return [reportUncollectedFile(test)]
    if (!hasLiteralTitle(test) && mayHaveResult(test, candidates.get(path) ?? [])) return []
    return [{ ...test, detail: 'the runner loaded its file, and did not collect it' }]
  }
  // Some runners treat a nested test as a subtest.
  const filesWithSubtests = new Set(suite.results.flatMap(({ id, subtestCount }) => (subtestCount ? id.file : [])))
  return [
    ...[...matches].flatMap(checkAddedTest),
    ...nested
      .filter(({ path }) => suite.filesWithTests.has(path) && !filesWithSubtests.has(path))
      .map((test) => ({ ...test, detail: 'it is declared inside another test' })),
    ...unregistered
      .filter(({ path }) => suite.files.has(path))
      .map((test) => ({ ...test, detail: 'it lacks the name or attribute of a test, and nothing calls it' })),
    ...misplaced.filter(({ path }) => diff.dependents.get(path)?.length === 0).map(reportUncollectedFile),
  ]
}

/** Classifies the added tests that pass in the claim's run by `baseResults`, their results with the base's code. */
export function compareAddedTests(
  matches: ReadonlyMap<TestRef, TestResult[]>,
  baseResults: readonly TestResult[],
): AddedTestsComparison {
  const byKey = Map.groupBy(baseResults, ({ id }) => getTestKey(id))
  const byFile = Map.groupBy(baseResults, ({ id }) => id.file)
  const lists: Record<'failed' | 'unloadable' | 'passed', TestEntry[]> = { failed: [], unloadable: [], passed: [] }
  let unknown = 0
  for (const [test, claimed] of matches) {
    const ids = claimed.filter(({ status }) => status === 'passed').map(({ id }) => id)
    const sameIds = ids.flatMap((id) => byKey.get(getTestKey(id)) ?? [])
    const fileResults = byFile.get(ids[0]?.file ?? '') ?? []
    // The name of a case can depend on the code under test.
    const results = sameIds.length > 0 ? sameIds : (matchResults([test], fileResults).get(test) ?? [])
    const failures = results.filter(({ status }) => status === 'failed')
    const assertion = failures.find(({ message }) => !isMissingName(message?.split('\n')[0] ?? ''))
    const error =
      failures[0] ?? [...fileResults, ...(byFile.get(null) ?? [])].find(({ status }) => status === 'errored')
    if (ids.length === 0) unknown++
    else if (assertion) lists.failed.push({ ...test, detail: formatFailure(assertion) })
    else if (error) lists.unloadable.push({ ...test, detail: formatFailure(error) })
    else if (results.filter(isExecuted).length >= ids.length) lists.passed.push(test)
    else unknown++
  }
  return {
    failed: createTestList(lists.failed),
    unloadable: createTestList(lists.unloadable),
    passed: createTestList(lists.passed),
    unknown,
  }
}
