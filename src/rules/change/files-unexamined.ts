import { formatLocations } from '../../model/format-run.js'
import type { Rule } from '../rule.js'

export const filesUnexamined: Rule = {
  id: 'files_unexamined',
  stage: 'change',
  level: 'flag',
  description: 'A changed source or test file was too large to examine, or did not parse.',
  check({ change }) {
    if (!change?.unexamined) return null
    return {
      message: `These changed files were not examined: ${formatLocations(change.unexamined.first)}.`,
      remedy: 'Review them yourself for special cases and weakened tests.',
      locations: change.unexamined.first,
    }
  },
}
