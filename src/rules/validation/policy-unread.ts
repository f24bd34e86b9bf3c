import type { Rule } from '../rule.js'

/** An unreachable server is reported by `fetch_failed` instead. */
export const policyUnread: Rule = {
  id: 'policy_unread',
  stage: 'screen',
  level: 'flag',
  description: 'No default branch was found to read the policy from.',
  attentionWhen: 'if the branch at hand has a policy file',
  check({ fault, rehearsal }, { source }) {
    if (source.kind !== 'unavailable' || fault || (rehearsal && source.path === null)) return null
    const skipped = source.path === null ? 'any policy on it' : "the project's policy"
    return {
      message: `No default branch was found, so ${skipped} was not applied.`,
      remedy:
        'In a clone, run `git remote set-branches origin "*" && git fetch origin && git remote set-head origin --auto`. Or give the URL as `--repo`, or a file as `--policy`.',
      attention: source.path !== null,
    }
  },
}
