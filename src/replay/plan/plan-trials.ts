import type { Facts } from '../../model/facts.js'
import { InfrastructureError, type Fault } from '../../model/fault.js'
import type { ProbeResults } from '../../model/mutants.js'
import { listNewFailures, type TrialName } from '../../model/side-trial.js'
import { createTestList, type TestComparison } from '../../model/test-comparison.js'
import { hasTrialPassed } from '../../model/trial.js'
import { findTestsNotRun } from '../compare/added-tests.js'
import { listFailureDetails } from '../compare/failures.js'
import { planBase } from './base.js'
import { Controls } from './controls.js'
import { planEarlierTests } from './earlier-tests.js'
import { mayDisplaceTests } from './select-tests.js'
import { NO_OVERLAY, type PlanInput, type TrialPlan } from './trial-spec.js'
import { planWithoutChange } from './without-change.js'

export interface TrialResults extends Pick<
  Facts,
  'trials' | 'unmade_trials' | 'probes' | 'line_coverage' | 'comparison'
> {
  /** Set on cancellation, or if the `without_change` trial that a `fix` requires could not run. */
  fault: Fault | null
}

/** Whether the change has tests that `without_change` can try. */
function hasAddedTests({ diff, suite }: PlanInput): boolean {
  const { tests, claimedTests, addedPaths } = diff
  // Without a syntax tree for its language, a new test file is the only sign of a new test.
  const hasUnparsedFile = !suite && claimedTests.files.some(({ path }) => addedPaths.has(path))
  return tests.code_changed && claimedTests.files.length > 0 && (tests.added.length > 0 || hasUnparsedFile)
}

/** Plans the trials that follow the claim's own run. It does no I/O: see `TrialPlan`. */
export function* planTrials(input: PlanInput): TrialPlan<TrialResults> {
  const { claim, diff, requested, mainRuns, suite } = input
  const comparison: TestComparison = {}
  const results: TrialResults = { trials: {}, unmade_trials: {}, fault: null, ...(suite && { comparison }) }
  if (claim.kind === 'repro' || mainRuns.some(({ fault }) => fault)) return results
  const controls = new Controls(input)

  /** Records why the trial `name` could not run, if `plan` throws. */
  function* attempt<T>(name: TrialName, plan: TrialPlan<T>): TrialPlan<T | undefined> {
    try {
      return results.fault ? undefined : yield* plan
    } catch (error) {
      if (!(error instanceof InfrastructureError)) throw error
      const isFatal = error.kind === 'cancelled' || (name === 'without_change' && claim.kind === 'fix')
      if (isFatal) results.fault = { kind: error.kind, detail: error.message }
      else results.unmade_trials[name] = error.message
      return undefined
    }
  }
  function* planProbes(): TrialPlan<void> {
    const spec = { label: 'probes', commit: claim.sha, overlay: NO_OVERLAY, selection: null }
    Object.assign(results, (yield { ...spec, name: 'probes' }) as ProbeResults)
  }

  const failedRun = mainRuns.find((run) => !hasTrialPassed(run))
  if (!failedRun && suite) comparison.not_run = createTestList(findTestsNotRun(diff, suite))

  const base = failedRun && requested.includes('base') ? yield* attempt('base', planBase(input, controls)) : undefined
  results.trials.base = base?.trial
  comparison.new_failures = base?.newFailures
  if (failedRun && suite) comparison.failures = listFailureDetails(suite.results, base?.newFailures)
  // A failure that the base has too must not hide a tampered test.
  const newFailures = failedRun && base && listNewFailures({ ...failedRun, ...results })
  const needsEarlierTests = diff.editsExistingTests || (suite !== null && mayDisplaceTests(diff, suite))
  if (needsEarlierTests && requested.includes('earlier_tests') && (!failedRun || newFailures?.count === 0)) {
    const earlier = yield* attempt('earlier_tests', planEarlierTests(input, controls))
    results.trials.earlier_tests = earlier?.trial
    comparison.earlier_tests = earlier?.comparison
  }

  if (!failedRun && (claim.kind === 'fix' || (requested.includes('without_change') && hasAddedTests(input)))) {
    const withoutChange = yield* attempt('without_change', planWithoutChange(input, controls, comparison.earlier_tests))
    results.trials.without_change = withoutChange?.trial
    comparison.without_change = withoutChange?.comparison
  }
  // Probes come last, since they can leave the build of a mutant in the checkout.
  if (!failedRun && requested.includes('probes')) yield* attempt('probes', planProbes())
  return results
}
