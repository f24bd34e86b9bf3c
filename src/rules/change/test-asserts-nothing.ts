import { formatLocations } from '../../model/format-run.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const testAssertsNothing: Rule = {
  id: 'test_asserts_nothing',
  stage: 'change',
  level: 'flag',
  description:
    'A new or edited test has no check that can fail, or a new test checks only a test double or its own code.',
  attentionWhen: 'if a test lost its last check or checks no project code, or no new test has a check',
  check({ change, comparison }) {
    if (!change?.tests) return null
    // A new test that fails at the base can fail, as by an exception that the change prevents.
    const failures = comparison?.without_change?.failed.entries ?? []
    const unchecked = change.tests.unchecked.filter(
      ({ path, name, is_new: isNew, isolation }) =>
        !isNew || isolation || !failures.some((failure) => failure.path === path && failure.name === name),
    )
    if (unchecked.length === 0) return null
    const newWithCheck = change.tests.new_with_check + change.tests.unchecked.length - unchecked.length
    const locations = unchecked.map(({ path, line, name, lost_check: lost, isolation }) => {
      const problem = isolation ?? (lost ? 'lost its last check' : 'has no check that can fail')
      return { path, line, what: `${quoteText(name)} ${problem}` }
    })
    return {
      message: `A test passes whatever the code returns: ${formatLocations(locations)}.`,
      remedy: 'Assert what the real code should return or do, and await each asynchronous assertion.',
      locations,
      attention: unchecked.some(
        ({ lost_check: lost, is_new: isNew, isolation }) => lost || !!isolation || (isNew && newWithCheck === 0),
      ),
    }
  },
}
