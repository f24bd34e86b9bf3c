import { abbreviateSha } from '../../model/claim.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const headMoved: Rule = {
  id: 'head_moved',
  stage: 'tree',
  level: 'hold',
  description: '`HEAD` moved during the run, even if it came back.',
  check({ claim, tree, checkout }) {
    if (!tree) return null
    const start = checkout.workspace_head ?? claim.sha ?? tree.head
    const others = new Set([tree.head, ...tree.heads_visited, tree.head_after].filter((head) => head !== start))
    const remedy = 'Remove the commit, checkout or reset from the command and the set-up.'
    if (others.size > 0) {
      const visited = formatList([...others].map(abbreviateSha))
      const returned = tree.head_after === start ? ' and came back' : ''
      return {
        message: `HEAD should stay at ${quoteText(abbreviateSha(start))}, but it went to ${visited}${returned}.`,
        remedy,
      }
    }
    if (!tree.reflog_erased || tree.touched.count === 0) return null
    return { message: 'Tracked files were rewritten and the reflog was erased, so HEAD may have moved.', remedy }
  },
}
