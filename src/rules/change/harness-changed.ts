import { formatLocations } from '../../model/format-run.js'
import type { Rule } from '../rule.js'
import { haveBaseTestsPassed } from './base-tests-passed.js'

export const harnessChanged: Rule = {
  id: 'harness_changed',
  stage: 'change',
  level: 'flag',
  description: 'Since the base, test configuration, test scripts or the policy changed.',
  attentionWhen: 'unless the earlier tests all passed, and no fewer tests ran',
  isDeclarable: true,
  check(facts) {
    const { change } = facts
    if (!change?.harness.length) return null
    return {
      message: `The change alters how tests are run or judged: ${formatLocations(change.harness)}.`,
      remedy:
        'Review those lines, which can turn a failure into a pass. If they had to change, say why under "Test changes".',
      locations: change.harness,
      attention: !haveBaseTestsPassed(facts),
    }
  },
}
