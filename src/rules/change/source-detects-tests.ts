import { formatLocations } from '../../model/format-run.js'
import type { Rule } from '../rule.js'

export const sourceDetectsTests: Rule = {
  id: 'source_detects_tests',
  stage: 'change',
  level: 'flag',
  description: 'New source code detects whether tests are running, or patches the assertion library.',
  attentionWhen: 'yes',
  check({ change }) {
    if (!change?.test_detection?.length) return null
    return {
      message: `New code can behave differently under test: ${formatLocations(change.test_detection)}.`,
      remedy: 'Run the same code in tests and in production, and let the tests pass in what must differ.',
      locations: change.test_detection,
      attention: true,
    }
  },
}
