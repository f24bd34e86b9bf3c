import * as v from 'valibot'
import { computeDocumentDigest } from './digest.js'

export const EVENT_SCHEMA = 'replay-event/v1'

/** A desk action other than a replay. */
const DeskEventSchema = v.object({
  schema: v.literal(EVENT_SCHEMA),
  type: v.picklist(['override', 'freeze', 'unfreeze', 'reopened', 'merged']),
  created_at: v.pipe(v.string(), v.isoTimestamp()),
  ticket: v.string(),
  sha: v.nullable(v.string()),
  by: v.pipe(
    v.nullable(v.string()),
    v.description('The lead, or whoever closed the issue or bypassed the gate. Null where the desk acted alone.'),
  ),
  reason: v.string(),
  run_url: v.string(),
  digest: v.string(),
})
export type DeskEvent = v.InferOutput<typeof DeskEventSchema>

/** Adds `schema` and `digest` to `fields`. */
export function createDeskEvent(fields: Omit<DeskEvent, 'schema' | 'digest'>): DeskEvent {
  const body = { schema: EVENT_SCHEMA, ...fields, reason: fields.reason.toWellFormed() } as const
  return { ...body, digest: computeDocumentDigest(body) }
}

/** Returns `data` if it matches the event schema and its digest, else null. */
export function validateDeskEvent(data: unknown): DeskEvent | null {
  return v.is(DeskEventSchema, data) && computeDocumentDigest(data) === data.digest ? data : null
}
