import { pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const suitePartlyRun: Rule = {
  id: 'suite_partly_run',
  stage: 'tests',
  level: 'flag',
  description: '`select: changed` ran only the test files that are related to the change.',
  check({ selection }) {
    if (!selection) return null
    return {
      message: `The suite was not run, but only ${pluralize(selection.count, 'test file')} related to the change.`,
      remedy: 'Require the job that runs the whole suite too, or set `select: all`.',
    }
  },
}
