import { formatLineRange } from '../../model/mutants.js'
import { formatList, pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const changeUncovered: Rule = {
  id: 'change_uncovered',
  stage: 'change',
  level: 'flag',
  description: '`probes`: no test reaches a changed line.',
  attentionWhen: 'if the change adds tests, and they reach none of its lines',
  check({ line_coverage: coverage }) {
    if (!coverage || coverage.uncovered.count === 0) return null
    const { count, ranges } = coverage.uncovered
    const addedTests = coverage.added_tests_reach_none ? ' The added tests reach none of the changed lines.' : ''
    return {
      message: `No test reaches ${pluralize(count, 'changed line')}: ${formatList(ranges.map(formatLineRange), 10)}.${addedTests}`,
      remedy: 'Add a test that runs those lines, or remove them.',
      locations: ranges.map(({ path, start, end }) => ({
        path,
        line: start,
        what: start === end ? 'no test reaches this line' : `no test reaches lines ${start} to ${end}`,
      })),
      attention: coverage.added_tests_reach_none,
    }
  },
}
