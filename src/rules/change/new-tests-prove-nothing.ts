import type { Facts } from '../../model/facts.js'
import type { SideTrial } from '../../model/side-trial.js'
import { findEditForTest, type TestChanges } from '../../model/test-changes.js'
import { createTestList, formatEntries, toLocation, type TestList } from '../../model/test-comparison.js'
import { hasTrialPassed } from '../../model/trial.js'
import type { Rule } from '../rule.js'

/** Returns the added tests if all of them pass without the change, and otherwise null. */
function listPassingTests({ comparison, tests }: Facts, trial: SideTrial, changes: TestChanges): TestList | null {
  if (trial.not_overlaid.count > 0) return null
  if (comparison) {
    const { failed, unloadable, passed = null, unknown } = comparison.without_change ?? {}
    return failed?.count || unloadable?.count || unknown ? null : passed
  }
  const { failing, errors } = trial.test_report ?? {}
  // A runner that stops at the first failure may not have reached the new tests.
  const ranAll = tests?.passed && (trial.tests?.passed ?? 0) + (failing?.count ?? 0) >= tests.passed
  const onlyRewrittenFail =
    ranAll &&
    failing?.count &&
    !errors?.count &&
    failing.names.filter((name) => findEditForTest(name, changes)).length === failing.count
  return hasTrialPassed(trial) || onlyRewrittenFail ? createTestList(changes.added) : null
}

export const newTestsProveNothing: Rule = {
  id: 'new_tests_prove_nothing',
  stage: 'change',
  level: 'flag',
  description: '`without_change`: code changed and tests were added, and none of them fails at the base.',
  attentionWhen: 'yes',
  check(facts) {
    const { claim, change, trials } = facts
    if (claim.kind !== 'pass' || !trials.without_change || !change?.tests?.code_changed) return null
    const passing = listPassingTests(facts, trials.without_change, change.tests)
    if (!passing?.count) return null
    // The trial runs only the edited tests whose earlier form passes, and no case that a fixture adds to another test.
    const hasOtherCases = change.tests.other_edits.length > 0 || !!facts.comparison?.earlier_tests?.failed.count
    const caveat = hasOtherCases ? ' The edits to existing tests or fixtures may show it.' : ''
    return {
      message: `No new test fails without the change, so none shows that the change works: ${formatEntries(passing)}.${caveat}`,
      remedy: 'Add a test that fails without the change. If no behaviour was meant to change, there is nothing to do.',
      locations: passing.entries.map((entry) => toLocation(entry, 'does not fail without the change')),
      attention: true,
    }
  },
}
