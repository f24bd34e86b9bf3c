import { readUserBytes } from '../workspace/user-files.js'
import { MAX_RECEIPT_BYTES } from '../receipt/schema.js'
import { getErrorMessage } from '../util/errors.js'
import { decodeText } from '../util/text.js'
import { toLedgerEntry, isReceipt, parseLedgerRecord, type Entry, type ParsedRecord } from './record.js'

/** Turns a local run's receipt into an error: it covers uncommitted work, which the ledger does not record. */
export function rejectLocalRun(parsed: ParsedRecord): ParsedRecord {
  const isLocalRun = parsed.record && isReceipt(parsed.record) && parsed.record.rehearsal
  return isLocalRun
    ? { problem: 'It is a rehearsal. Commit the work, and replay it with `replay-receipt run`.' }
    : parsed
}

function readRecordFile(path: string): ParsedRecord {
  const bytes = readUserBytes(path, 'record', MAX_RECEIPT_BYTES)
  try {
    return parseLedgerRecord(decodeText(bytes))
  } catch (error) {
    return { problem: getErrorMessage(error) }
  }
}

/** Reads the files at `paths`. Returns an entry for each valid record, and a message for each other file. */
export function readRecordFiles(paths: string[]): { entries: Entry[]; rejections: string[] } {
  const entries: Entry[] = []
  const rejections: string[] = []
  for (const path of paths) {
    const entry = toLedgerEntry(rejectLocalRun(readRecordFile(path)))
    if ('problem' in entry)
      rejections.push(`${path} is not an intact receipt of a commit, nor an event. ${entry.problem}`)
    else entries.push(entry)
  }
  return { entries, rejections }
}
