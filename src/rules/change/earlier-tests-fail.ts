import { abbreviateSha } from '../../model/claim.js'
import type { Change } from '../../model/facts.js'
import { MAX_LIST_LENGTH } from '../../model/truncated-list.js'
import { classifyEarlierTests, listFailingBaseTests, type SideTrial } from '../../model/side-trial.js'
import { findEditForTest } from '../../model/test-changes.js'
import { formatEditVerb, formatEntries, toLocation, type EarlierTestsComparison } from '../../model/test-comparison.js'
import type { Location } from '../../model/verdict.js'
import { formatExitStatus } from '../../model/format-run.js'
import { formatList, pluralize, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

/** Locates the edit to each failing test in `names`. If a failure has no edit, adds the other edits as candidates. */
function locateRelatedEdits(names: string[], { tests: changes, harness }: Change): Location[] {
  if (!changes) return []
  const editPerTest = names.map((name) => findEditForTest(name, changes))
  const found = [...new Set(editPerTest)].filter((edit) => edit !== null)
  const directLocations = found.map(({ path, line, name, how, diff }) => {
    return { path, line, what: `${quoteText(name)} was ${how} here, and its earlier form fails`, diff }
  })
  if (names.length > 0 && !editPerTest.includes(null)) return directLocations
  const candidates = [
    ...changes.other_edits,
    ...(names.length > 0 && changes.other_edits.length > 0 ? [] : changes.edited),
  ]
  const others = [...candidates, ...harness.filter(({ path }) => !candidates.some((edit) => edit.path === path))]
    .filter((edit) => !found.some((known) => known === edit))
    .map(({ path, line, ...edit }) => ({
      path,
      line,
      what: `${'name' in edit ? `${quoteText(String(edit.name))} was ` : ''}changed here, and this may be what makes the tests pass`,
      ...('diff' in edit && { diff: edit.diff }),
    }))
  return [...directLocations, ...others]
}

interface FailureDescription {
  result: string
  names: string
  locations: Location[]
}

const formatFailureCount = (count: number): string => `${pluralize(count, 'test')} ${count === 1 ? 'fails' : 'fail'}`

function describeFailedTests({ failed, causes }: EarlierTestsComparison): FailureDescription | null {
  if (failed.count === 0) return null
  // The cases of one parametrized test share an edit. A removed test shares its line with a neighbour.
  const casesByEdit = Map.groupBy(
    failed.entries.filter(({ how }) => how),
    ({ path, line, diff }) => `${path}:${line}:${diff}`,
  )
  const locations = [
    ...[...casesByEdit.values()].flatMap((cases) => {
      const others = cases.length > 1 ? `, in this and ${pluralize(cases.length - 1, 'more case')}` : ''
      return cases
        .slice(-1)
        .map((entry) => toLocation(entry, `was ${entry.how} here, and its earlier form fails${others}`))
    }),
    ...causes.entries.map((entry) =>
      toLocation(
        entry,
        `${formatEditVerb(entry)}, ${entry.detail ? `and ${entry.detail}` : 'which may be what makes the tests pass'}`,
      ),
    ),
  ]
  return { result: formatFailureCount(failed.count), names: formatEntries(failed), locations }
}

/** Describes a run that has no result for each test, from its exit code and the names in its output. */
function describeFailedRun(trial: SideTrial, change: Change): FailureDescription | null {
  if (classifyEarlierTests(trial, change.tests) !== 'failed') return null
  const failing = listFailingBaseTests(trial, change.tests)
  const count = failing.count || trial.tests?.failed
  const named = failing.count > 0 ? failing : trial.test_report?.errors
  return {
    result: count ? formatFailureCount(count) : `the command ${formatExitStatus(trial.run)}`,
    names: named?.count ? formatList(named) : '',
    locations: locateRelatedEdits(failing.names, change),
  }
}

export const earlierTestsFail: Rule = {
  id: 'earlier_tests_fail',
  stage: 'change',
  level: 'flag',
  description: "With the base's tests and test settings, a test fails on the claimed code.",
  attentionWhen: 'yes',
  isDeclarable: true,
  check({ change, comparison, trials: { earlier_tests: trial } }) {
    if (!change || !trial) return null
    const compared = comparison?.earlier_tests
    const failure = compared ? describeFailedTests(compared) : describeFailedRun(trial, change)
    if (!failure) return null
    return {
      message: `With the tests as they were at the base ${quoteText(abbreviateSha(change.base))}, ${failure.result} on the new code${failure.names && `: ${failure.names}`}.`,
      remedy:
        'If the behaviour was meant to change, say why under "Test changes". If not, restore the tests and fix the code.',
      locations: failure.locations.slice(0, MAX_LIST_LENGTH),
      attention: true,
    }
  },
}
