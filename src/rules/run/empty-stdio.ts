import { isCommandListed } from '../../policy/allow-list.js'
import type { Rule } from '../rule.js'

export const emptyStdio: Rule = {
  id: 'empty_stdio',
  stage: 'run',
  level: 'hold',
  description:
    'The command printed nothing, and neither a report nor an adapter counted its tests. It is a flag if the policy lists the command.',
  check({ claim, run, fault, test_report: report }, { commands, required_commands: required = [] }) {
    if (!run || fault || (report?.source ?? 'output') !== 'output' || run.stdout.bytes + run.stderr.bytes > 0)
      return null
    return {
      message: 'The command printed nothing, so nothing shows that it checked anything.',
      remedy: "Drop its quiet flag or redirection. If it is silent by nature, list it under the policy's `commands`.",
      isFlagOnly: isCommandListed(claim.command ?? '', [...(commands ?? []), ...required]),
    }
  },
}
