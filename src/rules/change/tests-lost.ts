import { countExecutedTests } from '../../model/side-trial.js'
import type { TestChanges } from '../../model/test-changes.js'
import { formatEntries, toLocation, type TestEntry, type TestList } from '../../model/test-comparison.js'
import { formatList, pluralize } from '../../util/format.js'
import type { Rule, Violation } from '../rule.js'

const REMEDY = 'Restore what no longer runs, or say why it goes under "Test changes".'

const PREDICATES = { removed: 'was removed', skipped: 'was skipped', edited: 'is no longer a case of this edited test' }

function describeLostTests(lost: TestList, { added = [], edited = [] }: Partial<TestChanges> = {}): Violation {
  const tests = `${formatEntries(lost)}, in ${formatList([...new Set(lost.entries.map(({ path }) => path))])}`
  const hasOnly = (verb: TestEntry['how']): boolean => lost.entries.every(({ how }) => how === verb)
  const locations = lost.entries.map((entry) => toLocation(entry, entry.how ? PREDICATES[entry.how] : 'no longer runs'))
  if (hasOnly('removed') && (added.length > 0 || edited.some(({ how }) => how === 'edited')))
    return {
      message: `The change removes ${pluralize(lost.count, 'passing test')}, which the tests that it adds or edits may replace: ${tests}.`,
      remedy: `Check that those cover the same cases. ${REMEDY}`,
      locations,
    }
  const message = hasOnly('edited')
    ? `The edited tests no longer report ${pluralize(lost.count, 'case')} that passed in their earlier form: ${tests}.`
    : `${pluralize(lost.count, 'test')} ran with the base's tests, and not now: ${tests}.`
  return { message, remedy: REMEDY, locations }
}

export const testsLost: Rule = {
  id: 'tests_lost',
  stage: 'change',
  level: 'flag',
  description: "A test that runs with the base's tests no longer runs.",
  attentionWhen: 'yes',
  isDeclarable: true,
  check({ tests, change, comparison, trials: { earlier_tests: trial } }) {
    const lost = comparison?.earlier_tests?.lost
    if (lost) return lost.count > 0 ? { ...describeLostTests(lost, change?.tests), attention: true } : null
    const [after, before] = [countExecutedTests(tests), countExecutedTests(trial?.tests ?? null)]
    if (after === null || before === null || after >= before) return null
    return {
      message: `The command ran ${pluralize(after, 'test')}, but ${before} ran with the base's tests.`,
      remedy: REMEDY,
      attention: true,
    }
  },
}
