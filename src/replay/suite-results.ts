import { posix } from 'node:path'
import { appendValue } from '../diff/imports/module-resolver.js'
import type { TestCounts, TestReport } from '../model/test-facts.js'
import { isFailure, type RunnerInvocation, type TestResult } from '../model/test-results.js'
import { truncateList } from '../model/truncated-list.js'
import { RUNNERS } from '../runners/index.js'
import { formatList } from '../util/format.js'
import { listFailureDetails } from './compare/failures.js'
import { formatTestId } from './compare/match-results.js'

/** The result of every test of one run of a command. */
export interface SuiteResults {
  invocations: RunnerInvocation[]
  results: TestResult[]
  /** The collected test files, those of them that have results, and those that a shard or a selection leaves out. */
  files: ReadonlySet<string>
  filesWithTests: ReadonlySet<string>
  omittedFiles: ReadonlySet<string>
  /** The invocations that collected each file, and each directory's files under its path with a trailing `/`. */
  collectors: ReadonlyMap<string, readonly RunnerInvocation[]>
  /** The paths that git tracks in the checkout. */
  trackedPaths: ReadonlySet<string>
  /** The command does more than start its runners. Starting one directly skips those steps, such as a build. */
  hasOtherSteps: boolean
}

/** Whether a recorder traced what any test file of `suite` executed. */
export const hasTraces = (suite: SuiteResults | null): boolean =>
  suite?.invocations.some(({ executions }) => executions) ?? false

/** Whether a traced test file of `suite` loaded code that git does not track. */
export const hasLoadedBuild = ({ invocations, trackedPaths }: SuiteResults): boolean =>
  invocations
    .flatMap(({ executions = [] }) => executions)
    .some(({ modules }) => modules?.entries().some(([path, idleNames]) => idleNames && !trackedPaths.has(path)))

function indexCollectors(invocations: readonly RunnerInvocation[]): SuiteResults['collectors'] {
  const collectors = new Map<string, RunnerInvocation[]>()
  for (const invocation of invocations)
    for (const path of new Set(invocation.files.flatMap((file) => [file, `${posix.dirname(file)}/`])))
      appendValue(collectors, path, invocation)
  return collectors
}

/**
 * Merges and indexes the test results of a command's runner `invocations`. `trackedPaths` are the commit's files, and
 * `selection` lists the test files to which the run was limited.
 */
export function createSuiteResults(
  invocations: RunnerInvocation[],
  trackedPaths: readonly string[],
  { selection, hasOtherSteps = false }: { selection?: readonly string[]; hasOtherSteps?: boolean } = {},
): SuiteResults {
  const results = invocations.flatMap((invocation) => invocation.results)
  const filesWithTests = new Set(results.flatMap(({ id }) => id.file ?? []))
  const shardedFiles = new Set(invocations.flatMap(({ isSharded, files }) => (isSharded ? files : [])))
  const files = new Set(invocations.flatMap((invocation) => invocation.files))
  const unselectedFiles = selection ? files.difference(new Set(selection)) : new Set<string>()
  return {
    invocations,
    results,
    files,
    filesWithTests,
    omittedFiles: shardedFiles.union(unselectedFiles).difference(filesWithTests),
    collectors: indexCollectors(invocations),
    trackedPaths: new Set(trackedPaths),
    hasOtherSteps,
  }
}

interface ParsedTests {
  tests: TestCounts | null
  test_report: TestReport
}

const countSubtests = (results: readonly TestResult[]): number =>
  results.reduce((sum, { subtestCount = 0 }) => sum + subtestCount, 0)

/** Returns why `invocations` do not account for all that the command's output and reports show, or null if they do. */
export function findReportingGap(invocations: readonly RunnerInvocation[], parsed: ParsedTests): string | null {
  const { tests, test_report: report } = parsed
  const recorded = new Set(invocations.map(({ runner }) => runner))
  const isFormat = (name: string): boolean => RUNNERS.some((runner) => runner.name === name && runner.isProtocol)
  const others = report.runners.filter((name) => !recorded.has(name) && !(recorded.size > 0 && isFormat(name)))
  if (others.length > 0) return `no adapter reported the tests of ${formatList(others)}`
  if (invocations.length === 0) return 'no runner with an adapter started in this environment'
  if (report.cached) return 'some results came from a cache'
  const results = invocations.flatMap((invocation) => invocation.results)
  const showsMoreTests = (tests?.passed ?? 0) > results.length + countSubtests(results)
  const showsOtherFailure = Boolean(tests?.failed) && !results.some(isFailure)
  return showsMoreTests || showsOtherFailure ? 'the output shows tests that no adapter reported' : null
}

/** Replaces the counts and names that were parsed from the output with those that the adapters recorded. */
export function applySuiteResults({ invocations, results }: SuiteResults, parsed: ParsedTests): ParsedTests {
  const report = parsed.test_report
  const byStatus = Object.groupBy(results, ({ status }) => status)
  const { passed = [], failed = [], skipped = [], errored = [] } = byStatus
  const formatId = ({ id }: TestResult): string => formatTestId(id)
  const formatError = ({ id, message }: TestResult): string => id.file ?? message?.split('\n')[0] ?? 'an error'
  const retried = results.filter(({ isRetried }) => isRetried)
  const failures = listFailureDetails(results).entries
  const subtests = countSubtests(passed)
  const unfinished = [...new Set(invocations.flatMap(({ runner, isFinished }) => (isFinished ? [] : runner)))]
  return {
    tests: { passed: passed.length, failed: failed.length, skipped: skipped.length },
    test_report: {
      ...report,
      source: report.source === 'junit' ? 'junit' : 'adapter',
      runners: [...new Set(invocations.map(({ runner }) => runner))],
      unfinished,
      // The runner's own spelling of a name is the one that a user can search the log for.
      failing: report.failing.names.length === failed.length ? report.failing : truncateList(failed.map(formatId)),
      errors: report.errors.count === errored.length ? report.errors : truncateList(errored.map(formatError)),
      retried: report.retried.count >= retried.length ? report.retried : truncateList(retried.map(formatId)),
      ...(failures.length > 0 && { failures }),
      ...(subtests > 0 && { subtests }),
      advice: null,
    },
  }
}
