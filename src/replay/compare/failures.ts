import { createTestList, type TestList } from '../../model/test-comparison.js'
import { isFailure, type TestResult } from '../../model/test-results.js'
import type { TruncatedList } from '../../model/truncated-list.js'
import { formatFailure, formatTestId, formatTestName } from './match-results.js'

/** Lists the failures among `results` with their messages. A non-empty `newFailures` limits the list to those. */
export function listFailureDetails(results: readonly TestResult[], newFailures?: TruncatedList | null): TestList {
  const newNames = new Set(newFailures?.names)
  const failures = results.filter(isFailure).filter(({ id }) => newNames.size === 0 || newNames.has(formatTestId(id)))
  return createTestList(
    failures.map((result) => ({
      path: result.id.file ?? '',
      line: result.line ?? 1,
      name: formatTestName(result.id) || null,
      detail: formatFailure(result),
    })),
  )
}
