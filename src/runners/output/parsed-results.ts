import type { CachedResults, TestCounts } from '../../model/test-facts.js'

export type { TestCounts as Counts }

export const MAX_NAMES = 1000
export const MAX_NAME_LENGTH = 300
export const MAX_FILES = 20_000

/** Test results parsed from a command's output or from its report files. */
export interface ParsedTestResults {
  /** The runners that were recognised. */
  runners: string[]
  /** Null when unknown, as is any single count. A runner that reports no tests gives zeros. */
  counts: TestCounts | null
  /** Runners that printed a banner or were invoked by the command, and printed no summary. */
  unfinished: string[]
  /** The names of failing tests. */
  failing: string[]
  /** Failures outside any test: a file that did not load or compile, a collection error, an unhandled error. */
  errors: string[]
  /** The failing tests whose only error was an undefined name or a missing module. */
  unloadable: string[]
  /** Tests that failed and then passed on a retry. */
  retried: string[]
  /** Reports only: failures followed by a pass of the same name. They remain in `counts` and `failing`. */
  failedAttempts: string[]
  /** Output only: whether all runners count each attempt of a retried test. */
  countsEachAttempt: boolean
  /** Output only: results replayed from a cache. They are not counted. */
  cached: CachedResults | null
  exitCode: number | null
  /** Test files in which at least one test passed or failed, as the runner names them. */
  files: string[]
  /** Test files that the runner lists with no executed test. */
  filesWithoutTests: string[]
  /** How to make unknown counts readable, such as adding `-v` to `go test`. */
  advice: string | null
}

export const EMPTY_RESULTS: ParsedTestResults = {
  runners: [],
  counts: null,
  unfinished: [],
  failing: [],
  errors: [],
  unloadable: [],
  retried: [],
  failedAttempts: [],
  countsEachAttempt: false,
  cached: null,
  exitCode: null,
  files: [],
  filesWithoutTests: [],
  advice: null,
}
