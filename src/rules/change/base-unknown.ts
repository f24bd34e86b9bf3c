import type { Rule } from '../rule.js'

export const baseUnknown: Rule = {
  id: 'base_unknown',
  stage: 'change',
  level: 'flag',
  description: 'No base was found, so the change was not examined.',
  attentionWhen: 'on a pull request, a merge group or a push',
  check({ base_unknown: unknown, pull_request: pull }) {
    if (!unknown) return null
    return {
      message: `The change was not examined, because no base was found: ${unknown.reason}.`,
      remedy: `Review the edits to the tests yourself, or ${pull ? 'rebase the pull request onto its target branch' : 'name the commit before the change as `base`'}.`,
      attention: unknown.is_expected,
    }
  },
}
