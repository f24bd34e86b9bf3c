import type { HookResponse } from './agents.js'
import type { HookContext } from './context.js'
import type { HookEvent } from './event.js'
import { readLastResult } from './last-result.js'
import { reportUntestedBranches } from './other-branches.js'
import { recordResult } from './record-result.js'
import { findSkipReason } from './skip.js'
import { endTurn, readTurn, sharesParentWorkTree } from './turn.js'
import { readWorkState } from './work-state.js'

/** Decides whether the agent may stop. A stop that must be evaluated waits up to `lockTimeoutMs` for other hooks. */
export async function handleStop(context: HookContext, event: HookEvent, lockTimeoutMs: number): Promise<HookResponse> {
  if (sharesParentWorkTree(context, event))
    return { blocks: false, message: "The subagent's changes are tested when the main agent stops." }
  const turn = readTurn(context, event.conversationId)
  const work = await readWorkState(context, turn?.start)
  const skip = findSkipReason(event, turn, work)
  // Imported here, so that a turn without changes does not load the locking library.
  if (!skip) return (await import('./evaluate-stop.js')).evaluateStop(context, event, turn, work, lockTimeoutMs)

  const outcome = reportUntestedBranches(skip.outcome, work.foreignBranches)
  const response = { blocks: false, message: outcome.why, showToUser: outcome.isForPerson } as const
  // An earlier result is replaced only where it would hide untested changes.
  const lastResult = readLastResult(context.stateDirectory)
  if (!lastResult || (outcome.exitCode !== 0 && lastResult.exitCode === 0))
    recordResult(context, event, { outcome, response, turn, fingerprint: work.treeFingerprint })
  if (turn) await endTurn(context, event, turn, { status: skip.status, fingerprint: work.fingerprint, isAllowed: true })
  return response
}
