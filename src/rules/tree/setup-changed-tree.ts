import { isLockfile } from '../../model/lockfiles.js'
import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const setupChangedTree: Rule = {
  id: 'setup_changed_tree',
  stage: 'tree',
  level: 'hold',
  description: 'The set-up changed tracked content. It is a flag if only lockfiles.',
  check({ tree }) {
    if (!tree?.changed_by_setup.count) return null
    const changed = tree.changed_by_setup
    const onlyLockfiles = changed.names.filter(isLockfile).length === changed.count
    return {
      message: `The set-up changed ${formatList(changed)}, so the command did not run on the commit as it is.`,
      remedy: onlyLockfiles
        ? 'Commit the lockfile, and install with a command that leaves it alone, such as `npm ci`.'
        : 'Commit those changes, or stop the set-up from making them.',
      isFlagOnly: onlyLockfiles,
    }
  },
}
