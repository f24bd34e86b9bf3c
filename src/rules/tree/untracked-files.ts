import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const untrackedFiles: Rule = {
  id: 'untracked_files',
  stage: 'tree',
  level: 'flag',
  description: 'There are files that the commit lacks and no `.gitignore` covers.',
  check({ tree }) {
    if (!tree?.untracked.count) return null
    return {
      message: `The tree contains files that the commit lacks: ${formatList(tree.untracked)}.`,
      remedy: 'Add output to `.gitignore`, and commit anything that the tests need.',
    }
  },
}
