import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const coverageOpen: Rule = {
  id: 'coverage_open',
  stage: 'tests',
  level: 'hold',
  description: 'A file in `expect.files` is not shown to have run.',
  check({ run, coverage: { missing } }) {
    if (!run || missing.length === 0) return null
    return {
      message: `Nothing shows that a test ran in ${formatList(missing)}.`,
      remedy: 'Check the path. Then pass the file to the runner by name, or use a verbose reporter or `junit`.',
    }
  },
}
