import type { DiffAnalysis } from '../../diff/analyze.js'
import type { Overlay } from '../../diff/overlay.js'
import type { RunnableClaim } from '../../model/claim.js'
import type { ProbeResults } from '../../model/mutants.js'
import type { SideTrial, TrialName } from '../../model/side-trial.js'
import type { Trial } from '../../model/trial.js'
import type { SuiteResults } from '../suite-results.js'

/** One run beside the claim's own. */
export interface TrialSpec {
  name: TrialName
  /** Names the run in the live output. */
  label: string
  commit: string
  overlay: Overlay
  /** The test files to run, by starting their runners directly. Null runs the whole command in a new checkout. */
  selection: string[] | null
  /** The names of the tests of `selection` that need not run. */
  skippedTests?: string[][]
  /** Applies if it is shorter than the policy's `timeout`. */
  timeoutMs?: number
  /** The run needs a copy of the build output in the user's work tree. */
  needsBuildOutput?: boolean
  /** It repeats an earlier run, and may reuse that run's checkout. */
  isRetry?: boolean
  /** It only helps to interpret another run, so the receipt keeps neither it nor its logs. */
  isAuxiliary?: boolean
}

export interface TrialOutcome {
  trial: SideTrial
  /** Null if a runner without an adapter ran tests. */
  suite: SuiteResults | null
  /** The files that could not be overlaid, and those that the run rewrote. */
  blocked: string[]
  /** A selection may have loaded a build or an installation of the claimed commit. */
  mayUseStaleBuild: boolean
}

/**
 * A pure function that yields each run that it needs, and is resumed with that run's outcome, or with an
 * InfrastructureError if the run could not be made.
 */
export type TrialPlan<T> = Generator<TrialSpec, T, TrialOutcome | ProbeResults>

/** Requests the run `spec`, and returns its outcome. */
export function* requestRun(spec: TrialSpec): TrialPlan<TrialOutcome> {
  return (yield spec) as TrialOutcome
}

export interface PlanInput {
  claim: RunnableClaim
  base: string
  diff: DiffAnalysis
  /** The policy's `trials`. */
  requested: readonly string[]
  workingDirectory: string
  /** The claim ran in the user's work tree, which can have files that a checkout lacks. */
  isInPlace: boolean
  mainRuns: readonly Trial[]
  /** The results of the first failing main run, or else of the last. Null without adapters. */
  suite: SuiteResults | null
}

export const NO_OVERLAY: Overlay = { files: [], blocked: [] }
