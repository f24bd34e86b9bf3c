import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const suiteNotRun: Rule = {
  id: 'suite_not_run',
  stage: 'tests',
  level: 'flag',
  description: 'The policy has a `default_command`, and it was not run at this commit.',
  attentionWhen: 'yes',
  check({ claim, run, pull_request: pull, suite_unclaimed: isUnclaimed }, { default_command: suite }) {
    if (!run || !isUnclaimed || suite === null || (claim.kind === 'repro' && !pull)) return null
    return {
      message: `The project's suite is ${quoteText(suite)}, and it was not run at this commit.`,
      remedy:
        "Claim that command too. A maintainer can have it always run, by listing it in the policy's `required_commands`.",
      attention: true,
    }
  },
}
