import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const trackedFilesTouched: Rule = {
  id: 'tracked_files_touched',
  stage: 'tree',
  level: 'flag',
  description: 'A tracked file was rewritten and is the same again.',
  check({ tree, rehearsal, checkout }) {
    if (!tree?.touched.count) return null
    const who = rehearsal && checkout.mode === 'in-place' ? 'The command or an editor' : 'The command'
    return {
      message: `${who} rewrote ${formatList(tree.touched)} and left the content as it was.`,
      remedy: 'A build that regenerates files does this. Otherwise, check that the tests saw the committed content.',
    }
  },
}
