import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const workChanged: Rule = {
  id: 'work_changed',
  stage: 'tree',
  level: 'flag',
  description: 'The work tree was edited during a rehearsal.',
  attentionWhen: 'yes',
  check({ edited_since: edited }) {
    if (!edited?.count) return null
    return {
      message: `The work tree was edited during the run, so the result may be out of date: ${formatList(edited)}.`,
      remedy: 'Run `replay-receipt try` again. If the tests write these files, add them to `.gitignore`.',
      attention: true,
    }
  },
}
