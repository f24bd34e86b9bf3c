import type { Fault } from '../../model/fault.js'
import type { Rule } from '../rule.js'

/** Creates the rule that fires when the replay was stopped by a fault of kind `id`. */
function createFaultRule(id: Fault['kind'], description: string, remedy: string): Rule {
  return {
    id,
    stage: 'fault',
    level: 'fixed',
    description,
    check: ({ fault }) => (fault?.kind === id ? { message: fault.detail, remedy } : null),
  }
}

export const cancelled = createFaultRule(
  'cancelled',
  'The replay was cancelled.',
  'Replay it again, and let it finish.',
)

export const fetchFailed = createFaultRule(
  'fetch_failed',
  'The repository could not be read.',
  "Check the repository's address and access to it (in a workflow: `contents: read`), then replay again.",
)

export const gitFailed = createFaultRule(
  'git_failed',
  'Git failed while checking out or observing the tree.',
  'Fix what git reports, check that the command leaves `.git` alone, then replay again.',
)

export const setupFailed = createFaultRule(
  'setup_failed',
  'The set-up command failed or timed out.',
  "Read the set-up's log, fix `setup`, then replay again.",
)

export const replayFailed = createFaultRule(
  'replay_failed',
  'Anything else stopped the replay, such as a full disk or a missing directory.',
  'Fix that cause, then replay again.',
)
