import type { Facts } from '../../model/facts.js'
import { MAX_LIST_LENGTH } from '../../model/truncated-list.js'
import { classifyEarlierTests, countExecutedTests } from '../../model/side-trial.js'
import type { Location } from '../../model/verdict.js'
import { formatLocations } from '../../model/format-run.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'
import { haveBaseTestsPassed } from './base-tests-passed.js'

/** Lists the edits that may weaken an assertion and for which a run without adapters gave no result. */
function locateUncheckedEdits({
  change,
  comparison,
  trials: { earlier_tests: trial },
  unmade_trials: trialErrors,
}: Facts): Location[] {
  const changes = change?.tests
  if (!change || !changes || comparison?.earlier_tests || !(trial || trialErrors.earlier_tests)) return []
  const outcome = trial ? classifyEarlierTests(trial, changes) : 'unrun'
  const isUnchecked = ({ path }: { path: string }): boolean =>
    outcome === 'unrun' || Boolean(trial?.not_overlaid.names.includes(path))
  const isReported = (path: string): boolean => change.weakened.some((known) => known.path === path)
  const tests = changes.edited.map((edit) => ({
    ...edit,
    loses: edit.how === 'edited' ? edit.loses : !isReported(edit.path),
    done: `the test ${quoteText(edit.name)} was ${edit.how === 'edited' ? 'rewritten' : `${edit.how} or replaced`}`,
  }))
  return [...tests, ...changes.other_edits.map((edit) => ({ ...edit, done: 'what the tests use was changed' }))]
    .filter((edit) => edit.loses && isUnchecked(edit))
    .map(({ path, line, diff, done }) => ({ path, line, diff, what: `${done}, and could not be run as it was` }))
}

export const testsWeakened: Rule = {
  id: 'tests_weakened',
  stage: 'change',
  level: 'flag',
  description:
    'Since the base, tests were deleted, skipped or focused; or their checks were rewritten, and the earlier tests did not run.',
  attentionWhen: 'unless the earlier tests all passed, and no fewer tests ran',
  isDeclarable: true,
  check(facts) {
    const removed = facts.change?.weakened ?? []
    const locations = [...removed, ...locateUncheckedEdits(facts)].slice(0, MAX_LIST_LENGTH)
    if (locations.length === 0) return null
    const subject = locations.length > removed.length ? 'may weaken the tests' : 'deletes or disables tests'
    const additions =
      facts.change?.tests?.added.length && facts.change.tests.edited.some(({ how }) => how === 'removed')
        ? ' It also adds tests, which may replace the deleted ones.'
        : ''
    return {
      message: `The change ${subject}: ${formatLocations(locations)}.${additions}`,
      remedy: 'Restore them, or say why they had to change under "Test changes".',
      locations,
      // The level `hold` applies only to tests that were deleted, skipped or focused.
      isFlagOnly: removed.length === 0,
      // Without test counts, `tests_lost` cannot detect a removed test.
      attention: !haveBaseTestsPassed(facts) || countExecutedTests(facts.tests) === null,
    }
  },
}
