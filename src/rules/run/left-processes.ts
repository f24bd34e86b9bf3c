import { formatList, pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const leftProcesses: Rule = {
  id: 'left_processes',
  stage: 'run',
  level: 'flag',
  description: 'Something that the command started outlived it, and was stopped.',
  check({ run }) {
    if (!run?.left_processes.count) return null
    const left = run.left_processes
    return {
      message: `The command left ${pluralize(left.count, 'process')} running, now stopped: ${formatList(left)}.`,
      remedy: 'Have the command stop or wait for what it starts. Services can be started in `setup`.',
    }
  },
}
