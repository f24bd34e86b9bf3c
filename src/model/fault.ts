import * as v from 'valibot'
import { getErrorMessage } from '../util/errors.js'
import { quoteText } from '../util/format.js'

export const FaultSchema = v.object({
  kind: v.picklist(['cancelled', 'fetch_failed', 'git_failed', 'setup_failed', 'replay_failed']),
  detail: v.string(),
})
export type Fault = v.InferOutput<typeof FaultSchema>

/** An error that stops a replay but says nothing about the claim. It produces an inconclusive receipt. */
export class InfrastructureError extends Error {
  constructor(
    readonly kind: Fault['kind'],
    detail: string,
  ) {
    super(detail)
  }
}

export const CANCELLED: Fault = { kind: 'cancelled', detail: 'The replay was cancelled before it finished.' }

/** Converts `error` to a fault. If `signal` is aborted it returns `CANCELLED`, because Ctrl-C also kills git. */
export function toFault(error: unknown, signal: AbortSignal): Fault {
  if (signal.aborted) return CANCELLED
  if (error instanceof InfrastructureError) return { kind: error.kind, detail: error.message }
  return { kind: 'replay_failed', detail: `The replay could not go on: ${quoteText(getErrorMessage(error))}.` }
}
