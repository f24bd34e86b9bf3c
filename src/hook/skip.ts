import { EXIT_CODES } from '../model/verdict.js'
import type { WorkTreeState } from '../workspace/uncommitted.js'
import type { HookEvent } from './event.js'
import type { Outcome } from './state.js'
import type { Turn } from './turn.js'

export const NO_CHANGE: Outcome = {
  objections: [],
  why: 'There is no change to test.',
  isForPerson: false,
  exitCode: EXIT_CODES.cleared,
  isCacheable: true,
}

/** Returns why a stop runs no test, and the turn's next status. Returns null if the stop must be evaluated. */
export function findSkipReason(
  event: HookEvent,
  turn: Turn | null,
  { fingerprint, head, isClean }: WorkTreeState,
): { outcome: Outcome; status: Turn['status'] } | null {
  const isSuspended = turn?.status === 'suspended'
  const defer = (why: string, status: Turn['status'], isForPerson = false): ReturnType<typeof findSkipReason> => ({
    outcome: { objections: [], why, isForPerson, isIncomplete: true },
    status: isSuspended ? 'suspended' : status,
  })
  // A turn that reverted its changes after a block is evaluated, which resets the block count and the last result.
  if (fingerprint === turn?.start.fingerprint) return isSuspended ? null : { outcome: NO_CHANGE, status: 'closed' }
  if (event.wasInterrupted) return defer('The agent was interrupted.', 'open')
  if (event.isPlanMode)
    return defer('The agent is in plan mode, so nothing was tested.', turn?.isReadOnly ? 'closed' : 'open')
  if (isClean && turn?.start.snapshot && head === turn.start.head) {
    const why = 'The turn discarded or stashed all uncommitted changes, and made no other. Nothing was tested.'
    return { outcome: { objections: [], why, isForPerson: true }, status: 'closed' }
  }
  // A task that outlives a prompt, such as a development server, is not one that the agent waits for.
  if (event.backgroundTaskIds.some((id) => !turn?.inheritedTaskIds.includes(id)))
    return defer('The changes are not tested yet, because a background task is running.', 'suspended', true)
  if (fingerprint === turn?.promptFingerprint && !isSuspended)
    return defer(
      'The changes of an earlier, unfinished turn are not tested yet. Run `replay-receipt try`.',
      'open',
      true,
    )
  return null
}
