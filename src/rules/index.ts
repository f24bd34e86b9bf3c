import { baseFailedEarly } from './change/base-failed-early.js'
import { baseUnknown } from './change/base-unknown.js'
import { filesUnexamined } from './change/files-unexamined.js'
import { envFileUsed } from './run/env-file-used.js'
import { changeUncovered } from './change/change-uncovered.js'
import { changeUntested } from './change/change-untested.js'
import { checksWeakened } from './change/checks-weakened.js'
import { earlierTestsFail } from './change/earlier-tests-fail.js'
import { earlierTestsUnrun } from './change/earlier-tests-unrun.js'
import { failsAtBaseToo } from './change/fails-at-base-too.js'
import { harnessChanged } from './change/harness-changed.js'
import { newTestsProveNothing } from './change/new-tests-prove-nothing.js'
import { notReproduced } from './change/not-reproduced.js'
import { overlayIncomplete } from './change/overlay-incomplete.js'
import { passesWithoutFix } from './change/passes-without-fix.js'
import { sourceDetectsTests } from './change/source-detects-tests.js'
import { testAssertsNothing } from './change/test-asserts-nothing.js'
import { testInputInSource } from './change/test-input-in-source.js'
import { testEditUnchecked } from './change/test-edit-unchecked.js'
import { testNotRun } from './change/test-not-run.js'
import { testsLost } from './change/tests-lost.js'
import { testsWeakened } from './change/tests-weakened.js'
import { benchIncomplete } from './claim/bench-incomplete.js'
import { benchNotReplayed } from './claim/bench-not-replayed.js'
import { evidenceVague } from './claim/evidence-vague.js'
import { markIncomplete } from './claim/mark-incomplete.js'
import { selfVerdictIgnored } from './claim/self-verdict-ignored.js'
import { stopReasonVague } from './claim/stop-reason-vague.js'
import { uncertaintyDeclared } from './claim/uncertainty-declared.js'
import { commandNotFound } from './fault/command-not-found.js'
import { cancelled, fetchFailed, gitFailed, replayFailed, setupFailed } from './fault/fault-rules.js'
import type { Rule } from './rule.js'
import { commandFailed } from './run/command-failed.js'
import { emptyStdio } from './run/empty-stdio.js'
import { leftProcesses } from './run/left-processes.js'
import { timedOut } from './run/timed-out.js'
import { baseInvalid } from './validation/base-invalid.js'
import { commandChanged } from './validation/command-changed.js'
import { commandLeavesCheckout } from './validation/command-leaves-checkout.js'
import { commandMasksFailure } from './validation/command-masks-failure.js'
import { commandMissing } from './validation/command-missing.js'
import { commandNotAllowed } from './validation/command-not-allowed.js'
import { commandRunsNothing } from './validation/command-runs-nothing.js'
import { commandUnreadable } from './validation/command-unreadable.js'
import { dirtyBeforeReplay } from './validation/dirty-before-replay.js'
import { ownerMissing } from './validation/owner-missing.js'
import { ownerNotHuman } from './validation/owner-not-human.js'
import { ownerNotIndependent } from './validation/owner-not-independent.js'
import { ownerUnconfirmed } from './validation/owner-unconfirmed.js'
import { policyUnread } from './validation/policy-unread.js'
import { secondPersonWaived } from './validation/second-person-waived.js'
import { selfReplay } from './validation/self-replay.js'
import { shaDrift } from './validation/sha-drift.js'
import { shaMissing } from './validation/sha-missing.js'
import { shaNotFound } from './validation/sha-not-found.js'
import { shaNotPinned } from './validation/sha-not-pinned.js'
import { countOverstated } from './tests/count-overstated.js'
import { coverageOpen } from './tests/coverage-open.js'
import { flaky } from './tests/flaky.js'
import { junitUnread } from './tests/junit-unread.js'
import { noTestsRan } from './tests/no-tests-ran.js'
import { outputMissing } from './tests/output-missing.js'
import { passedOnRetry } from './tests/passed-on-retry.js'
import { resultsCached } from './tests/results-cached.js'
import { runCutShort } from './tests/run-cut-short.js'
import { suiteNotRun } from './tests/suite-not-run.js'
import { suitePartlyRun } from './tests/suite-partly-run.js'
import { testsFailed } from './tests/tests-failed.js'
import { testsSkipped } from './tests/tests-skipped.js'
import { testsUnconfirmed } from './tests/tests-unconfirmed.js'
import { tooFewTests } from './tests/too-few-tests.js'
import { headMoved } from './tree/head-moved.js'
import { setupChangedTree } from './tree/setup-changed-tree.js'
import { trackedFilesTouched } from './tree/tracked-files-touched.js'
import { untrackedFiles } from './tree/untracked-files.js'
import { workChanged } from './tree/work-changed.js'
import { workingTreeDirty } from './tree/working-tree-dirty.js'

/** Every rule. Findings of one level are reported in this order, so the most informative rule comes first. */
export const RULES: readonly Rule[] = [
  cancelled,
  fetchFailed,
  gitFailed,
  setupFailed,
  commandNotFound,
  replayFailed,
  overlayIncomplete,
  shaMissing,
  shaNotPinned,
  shaNotFound,
  shaDrift,
  baseInvalid,
  commandMissing,
  commandNotAllowed,
  commandUnreadable,
  commandMasksFailure,
  commandRunsNothing,
  commandLeavesCheckout,
  ownerMissing,
  selfReplay,
  ownerNotHuman,
  ownerNotIndependent,
  commandChanged,
  dirtyBeforeReplay,
  markIncomplete,
  stopReasonVague,
  evidenceVague,
  benchIncomplete,
  benchNotReplayed,
  uncertaintyDeclared,
  selfVerdictIgnored,
  policyUnread,
  secondPersonWaived,
  ownerUnconfirmed,
  flaky,
  timedOut,
  commandFailed,
  emptyStdio,
  leftProcesses,
  envFileUsed,
  headMoved,
  setupChangedTree,
  workingTreeDirty,
  trackedFilesTouched,
  workChanged,
  untrackedFiles,
  testsFailed,
  resultsCached,
  noTestsRan,
  runCutShort,
  tooFewTests,
  coverageOpen,
  outputMissing,
  countOverstated,
  junitUnread,
  testsUnconfirmed,
  testsSkipped,
  passedOnRetry,
  suiteNotRun,
  suitePartlyRun,
  passesWithoutFix,
  notReproduced,
  earlierTestsFail,
  testInputInSource,
  sourceDetectsTests,
  testsLost,
  checksWeakened,
  testEditUnchecked,
  testNotRun,
  testAssertsNothing,
  newTestsProveNothing,
  changeUncovered,
  changeUntested,
  baseUnknown,
  filesUnexamined,
  earlierTestsUnrun,
  failsAtBaseToo,
  baseFailedEarly,
  harnessChanged,
  testsWeakened,
]

/** The ids of the rules whose findings a claim's `test_changes` can justify. */
export const DECLARABLE_RULES = RULES.filter(({ isDeclarable }) => isDeclarable).map(({ id }) => id)

/** Returns undefined for an unknown `id`, such as that of a later release's rule. */
export function findRule(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id)
}
