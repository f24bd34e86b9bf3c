import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const workingTreeDirty: Rule = {
  id: 'working_tree_dirty',
  stage: 'tree',
  level: 'hold',
  description: 'Tracked content or mode differs afterwards, whatever the index says.',
  check({ tree, rehearsal, checkout }) {
    if (!tree?.changed.count) return null
    if (rehearsal && checkout.mode === 'in-place') {
      return {
        message: `The command or an edit changed ${formatList(tree.changed)} during the run, so it is unknown what was tested.`,
        remedy: 'Look at those changes, and run `replay-receipt try` again. With `--fresh`, it runs in a copy.',
      }
    }
    return {
      message: `The command changed ${formatList(tree.changed)}, so what was tested is not the commit.`,
      remedy: 'Commit those changes and replay the new commit, or use a mode that checks without rewriting files.',
    }
  },
}
