import { stringify } from 'yaml'
import type { Proposal } from './proposal.js'

const TRIALS_WITH_PROBES = `# Additional runs: the base's tests, the added tests without the change, and mutants of the changed lines.
trials: [earlier_tests, without_change, probes]
probe_budget: 1m`
const TRIALS_WITHOUT_PROBES = `# Additional runs: the base's tests, and the added tests without the change.
# \`probes\` would mutate the changed lines. With this test command, each mutant may cost a run of the whole suite.
trials: [earlier_tests, without_change]`

/** Formats `key: value` as YAML. If `value` is empty, formats `example` as a comment instead. */
function formatSetting(key: string, value: string | string[] | undefined, example: string | string[]): string {
  const toYaml = (content: string | string[]): string => stringify({ [key]: content }, { lineWidth: 0 }).trimEnd()
  return value?.length ? toYaml(value) : toYaml(example).replace(/^/gm, '# ')
}

function renderCommonPolicy({ setup, commands, allowed, junit, hasSelectiveProbes }: Proposal): string {
  return `# The Replay Receipt policy. It is read from the default branch, so a change cannot loosen its own rules.

# Runs before the command, in a fresh checkout. What it exports does not reach the command.
${formatSetting('setup', setup.join('\n'), 'make deps')}

# For a pull request that names no test command.
${formatSetting('default_command', commands[0], 'make test')}

# Always run, beside whatever a pull request names, so that its author cannot leave tests out.
${formatSetting('required_commands', commands, ['make test'])}

# What a pull request may name. \`*\` stands for plain words. Without this list it may name any command.
${formatSetting('commands', allowed, ['make test'])}

${hasSelectiveProbes ? TRIALS_WITH_PROBES : TRIALS_WITHOUT_PROBES}

# JUnit XML that the command writes. Most runners need none: their output is read.
${formatSetting('junit', junit, 'reports/*.xml')}

# Any rule that is not fixed can be set to hold, flag or off.
# rules:
#   tests_weakened: hold
`
}

/** Renders the policy file for `init --only step`. */
export function renderStepPolicy(proposal: Proposal): string {
  return `${renderCommonPolicy(proposal)}
# A test edit fails the check until another person with write access approves it, or comments \`/replay accept\`.
# If you work alone, this lets your own comment count:
# second_person: waived
# To report such edits without failing the check:
# strict: false
`
}

/** Renders the policy file for the desk. `isSolo` waives the second person and sets `strict`. */
export function renderDeskPolicy(proposal: Proposal, isSolo: boolean): string {
  return `${renderCommonPolicy(proposal)}
# \`waived\` lets a solo maintainer do without a second person.
second_person: ${isSolo ? 'waived' : 'required'}

# Unset, whatever needs a look must be accepted on a pull request. \`true\` holds it everywhere, and \`false\` nowhere.
${isSolo ? '' : '# '}strict: true

# How the second person confirms: by an approving review, or by the comment \`/replay FULL_SHA\`.
confirm_by: [review, comment]

# \`agents\` gates only work that an agent touched; \`all\` gates everything.
scope: agents

# Who can override and freeze. Without this list, the repository's admins can.
# leads:
#   - LOGIN
`
}
