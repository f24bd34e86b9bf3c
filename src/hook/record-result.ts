import { EXIT_CODES } from '../model/verdict.js'
import type { HookResponse } from './agents.js'
import type { HookContext } from './context.js'
import type { HookEvent } from './event.js'
import { readLastResult, writeLastResult, type LastResult } from './last-result.js'
import { FAILURE_RULES, type Outcome } from './state.js'
import type { Turn } from './turn.js'

export interface StopResult {
  outcome: Outcome
  response: HookResponse
  turn: Turn | null
  /** The work tree's fingerprint after the stop. */
  fingerprint: string
}

/** Returns the violation that an earlier stop of the conversation allowed, unless this stop shows that it is gone. */
function findUnresolved(
  previous: LastResult | null,
  conversationId: string,
  { outcome, fingerprint }: StopResult,
): LastResult['unresolved'] {
  const unresolved = previous?.unresolved
  if (unresolved?.conversationId !== conversationId || unresolved.startFingerprint === fingerprint) return undefined
  return unresolved.isFailureOnly && outcome.hasSuitePassed ? undefined : unresolved
}

/** Stores the result for `show`. A subagent's final failure also goes to the main work tree, which outlives its own. */
export function recordResult(context: HookContext, event: HookEvent, stop: StopResult): void {
  const { outcome, response, turn, fingerprint } = stop
  const { objections } = outcome
  const conversationId = event.parentId ?? event.conversationId
  const earlier = findUnresolved(readLastResult(context.stateDirectory), conversationId, stop)
  let exitCode = objections.length > 0 ? EXIT_CODES.held : (outcome.exitCode ?? EXIT_CODES.inconclusive)
  let message = response.blocks ? `The agent's stop was blocked. ${outcome.why}` : response.message
  // The next turn's base includes these violations, so no later stop finds them again.
  const allowed = turn &&
    objections.length > 0 &&
    !response.blocks && {
      conversationId,
      message,
      startFingerprint: turn.start.fingerprint,
      isFailureOnly: objections.every(({ rule }) => FAILURE_RULES.includes(rule)) && earlier?.isFailureOnly !== false,
    }
  if (earlier && exitCode === EXIT_CODES.cleared) {
    exitCode = EXIT_CODES.inconclusive
    message += ` An earlier result of this session was not checked again: ${earlier.message}`
  }
  const result = { fingerprint, message, report: outcome.report ?? '', exitCode, unresolved: allowed || earlier }
  writeLastResult(context.stateDirectory, result)
  if (event.parentId !== null && exitCode !== 0 && !response.blocks) writeLastResult(context.mainStateDirectory, result)
}
