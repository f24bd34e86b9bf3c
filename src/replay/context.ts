import type { DiffAnalysis } from '../diff/analyze.js'
import type { CheckoutSettings, Facts } from '../model/facts.js'
import type { Policy } from '../policy/schema.js'
import type { LocalChangeDetector } from '../workspace/change-detection/local-change-detector.js'
import type { Session } from './session.js'
import type { SuiteResults } from './suite-results.js'

/** What `try`, `backtest` and the hook add to a replay. */
export interface LocalRunOptions {
  /** The user's work tree. A fresh checkout reuses its dependencies if there is no `setup`. */
  root: string
  /** Whether a fresh checkout gets the work tree's git-ignored `.env` files. Default: true. */
  shouldCopyEnvFiles?: boolean
  /** A fresh checkout of the snapshot stands in for the work tree, and so gets its ignored build output. */
  shouldCopyBuildOutput?: boolean
  /** When the work tree equalled the base. Ignored build output that is older belongs to the base too. */
  baseTimeMs?: number
  /** Returns the test files that the run omits. `related` is null if imports cannot tell which files the change affects. */
  omitFiles?: (diff: DiffAnalysis, related: string[] | null) => Promise<string[]>
  /** Makes the claim's run record which functions each test file executes, and receives its results. */
  receiveTrace?: (suite: SuiteResults | null) => void
  /** The only test files to run, in a replay without a base. */
  selection?: string[]
  /** The snapshot of the uncommitted changes, and the change detector for `workspace`. Absent in a backtest. */
  changeDetector?: LocalChangeDetector
  /** Lists the files that were edited since the snapshot. */
  listEditsSinceSnapshot?: (facts: Facts) => Promise<string[]>
}

/** Where and how a claim is replayed. Set by the caller, never by the claim. */
export interface ReplayOptions {
  /** The checkout to reuse, or null for a fresh one. */
  workspace: string | null
  local?: LocalRunOptions
  workingDirectory: string
  submodules: boolean
  lfs: boolean
  /** Fetch all commits and tags of a remote, instead of only the claimed commit. */
  history?: boolean
  repeat: number
}

/** The state that all steps of one replay share. */
export interface ReplayContext {
  session: Session
  options: ReplayOptions
  policy: Policy
  /** If this is inside the workspace, its receipts and logs do not count as changes by the command. */
  outputDirectory: string
}

export function toCheckoutSettings({ workspace, workingDirectory, submodules, lfs }: ReplayOptions): CheckoutSettings {
  return { mode: workspace === null ? 'fresh' : 'in-place', working_directory: workingDirectory, submodules, lfs }
}
