import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const dirtyBeforeReplay: Rule = {
  id: 'dirty_before_replay',
  stage: 'screen',
  level: 'fixed',
  description: 'In place, tracked content differs from the commit.',
  check({ checkout: { dirty_before: dirty } }) {
    if (dirty.count === 0) return null
    return {
      message: `The workspace differs from its commit in ${formatList(dirty)}.`,
      remedy: 'Commit or stash the changes, or drop `in-place` to replay in a fresh directory.',
    }
  },
}
