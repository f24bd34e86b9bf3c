import { EVENT_SCHEMA, validateDeskEvent, type DeskEvent } from '../receipt/event.js'
import { validateReceipt, type ReceiptParseError } from '../receipt/parse.js'
import { RECEIPT_SCHEMA, type Receipt } from '../receipt/schema.js'
import { getErrorMessage } from '../util/errors.js'
import { isRecord, parseJson } from '../util/json.js'
import { truncate, quoteText } from '../util/format.js'

export type LedgerRecord = Receipt | DeskEvent

interface RecordParseError extends ReceiptParseError {
  record?: undefined
}

/** `data` is the original JSON, including any fields that this version does not know. */
export type ParsedRecord = { record: LedgerRecord; data: unknown } | RecordParseError

/** A record's path and content on the ledger branch. */
export interface Entry {
  path: string
  text: string
}

export const isReceipt = (record: LedgerRecord): record is Receipt => record.schema === RECEIPT_SCHEMA

/** The branch may also contain other files, such as a README. */
export const isRecordPath = (path: string): boolean => path.endsWith('.json')

/** Returns a record's path. Sharding into 256 directories lets an append rewrite one small tree. */
export function getRecordPath({ digest }: Pick<LedgerRecord, 'digest'>): string {
  const hex = digest.replace('sha256:', '')
  return `${hex.slice(0, 2)}/${hex}.json`
}

function verifyRecord(data: unknown): ParsedRecord {
  const schema = isRecord(data) ? String(data['schema']) : ''
  if (Number(/^replay-(?:receipt|event)\/v(\d+)$/.exec(schema)?.[1]) > 1) {
    return {
      problem: `Its schema, ${quoteText(schema)}, is newer than this version. Upgrade replay-receipt.`,
      isNewer: true,
    }
  }
  if (schema === EVENT_SCHEMA) {
    const event = validateDeskEvent(data)
    return event ? { record: event, data } : { problem: 'It is a desk event that is malformed or was changed.' }
  }
  const result = validateReceipt(data)
  return result.receipt ? { record: result.receipt, data } : result
}

/** Parses and verifies a receipt or a desk event. Returns a `problem` instead of throwing. */
export function parseLedgerRecord(text: string): ParsedRecord {
  try {
    const parsed = verifyRecord(parseJson(text))
    const isUndated = parsed.record && Number.isNaN(Date.parse(parsed.record.created_at))
    return isUndated ? { problem: 'Its `created_at` is not a time.' } : parsed
  } catch (error) {
    return { problem: `It is not readable JSON: ${truncate(getErrorMessage(error), 200)}.` }
  }
}

/** Serializes a valid record for storage. Passes a parse error through. */
export function toLedgerEntry(parsed: ParsedRecord): Entry | { problem: string } {
  if (!parsed.record) return parsed
  return { path: getRecordPath(parsed.record), text: `${JSON.stringify(parsed.data, null, 2)}\n` }
}
