import { truncateList } from '../../model/truncated-list.js'
import type { TestCounts, TestReport } from '../../model/test-facts.js'
import { UNKNOWN_COUNTS } from './counts.js'
import type { ParsedTestResults } from './parsed-results.js'

export interface JunitResult {
  /** Null if no report was found. */
  results: ParsedTestResults | null
  isComplete: boolean
  problems: string[]
  /** The reports that the run wrote, as absolute paths. */
  paths: string[]
}

const countFailures = ({ counts }: ParsedTestResults): number => counts?.failed ?? 0
const hasFailure = (results: ParsedTestResults): boolean => countFailures(results) + results.errors.length > 0

/** Counts a failure followed by a pass of the same name as a retry if the command exited 0, else as two tests. */
function resolveRetries(report: ParsedTestResults, { exitCode }: ParsedTestResults): ParsedTestResults {
  const attempts = report.failedAttempts
  if (exitCode !== 0 || !report.counts || attempts.length === 0) return { ...report, failedAttempts: [] }
  const failing = report.failing.filter((name) => !attempts.includes(name))
  return {
    ...report,
    counts: { ...report.counts, failed: countFailures(report) - attempts.length },
    failing,
    unloadable: report.unloadable.filter((name) => failing.includes(name)),
    retried: [...new Set([...report.retried, ...attempts])],
  }
}

/** Prefers complete reports to the output. From incomplete or possibly cached reports, only failures are used. */
function selectResults(output: ParsedTestResults, { results, isComplete: isWhole }: JunitResult): ParsedTestResults {
  if (!results) return output
  const report = resolveRetries(results, output)
  if (isWhole && !output.cached) return report
  return hasFailure(report) ? { ...report, counts: { ...UNKNOWN_COUNTS, failed: countFailures(report) } } : output
}

/** Adds to `report` the failures and errors that only `output` shows. */
function addOutputFailures(output: ParsedTestResults, report: ParsedTestResults): ParsedTestResults {
  const attempts = output.countsEachAttempt ? report.failedAttempts.length + report.retried.length : 0
  const failed = countFailures(output) - attempts
  const errors =
    report.errors.length > 0 || report.failing.length > countFailures(output) ? report.errors : output.errors
  if (failed <= countFailures(report) + report.errors.length) return { ...report, errors }
  const { failing, unloadable } = output
  return { ...report, counts: { ...UNKNOWN_COUNTS, ...report.counts, failed }, failing, unloadable, errors }
}

/** Merges the results parsed from a command's output and from its report files into the receipt's fields. */
export function combineResults(
  output: ParsedTestResults,
  junit: JunitResult,
): { tests: TestCounts | null; test_report: TestReport } {
  const selected = selectResults(output, junit)
  const isReport = selected !== output
  const results = isReport ? addOutputFailures(output, selected) : output
  const isUnreported = hasFailure(results) && !hasFailure(selected)
  // A report covers only the runner that wrote it, and the command may run others.
  const others = isReport && output.runners.length > 1 ? output.unfinished : []
  const failing = truncateList(results.failing)
  return {
    tests: results.counts,
    test_report: {
      source: results.counts && (isReport ? 'junit' : 'output'),
      runners: output.runners,
      unfinished: [...results.unfinished, ...others],
      failing: { ...failing, count: failing.count && Math.max(failing.count, countFailures(results)) },
      errors: truncateList(results.errors),
      ...(results.unloadable.length > 0 && { unloadable: truncateList(results.unloadable) }),
      retried: truncateList(results.retried.length > 0 ? results.retried : output.retried),
      ...(output.cached && { cached: output.cached }),
      junit_problems: [
        ...junit.problems,
        ...(isUnreported ? ['The output shows failures that the report does not.'] : []),
      ],
      advice: results.advice,
    },
  }
}
