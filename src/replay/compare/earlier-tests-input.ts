import type { DiffAnalysis } from '../../diff/analyze.js'
import type { TestResult } from '../../model/test-results.js'
import type { AffectedFiles } from '../plan/select-tests.js'
import type { SuiteResults } from '../suite-results.js'

export interface EarlierTestsInput {
  diff: DiffAnalysis
  /** The claim's own run. */
  suite: SuiteResults
  /** The results of the earlier tests, under the paths that their files have in the claimed commit. */
  earlier: readonly TestResult[]
  /** The results of the claimed tests, run in the same way, for the files that have failures in `earlier`. */
  control: readonly TestResult[]
  /** The files that could not be overlaid, and those that the run rewrote. */
  blocked: readonly string[]
  /** The test files that ran for each changed test-side file. Null if the whole command ran. */
  affected: AffectedFiles | null
  /** How the whole command ended, if it failed and no test explains that. */
  unexplainedFailure?: string
  /** The earlier tests hung on the claimed code, so even an edit that loses no assertion may hide a failure. */
  hasTimedOut?: boolean
}
