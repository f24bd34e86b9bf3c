import { lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { computeDocumentDigest, computeSha256 } from '../receipt/digest.js'
import { LOG_FILES } from '../receipt/logs.js'
import { RECEIPT_FILE, SUMMARY_FILE } from '../receipt/schema.js'
import { isRecord } from '../util/json.js'
import { hasValidChecksum } from './summary-checksum.js'

export const OUTPUT_FILES = [RECEIPT_FILE, SUMMARY_FILE, ...LOG_FILES]

/** No replay writes a larger file. */
const MAX_FILE_BYTES = 64 * 1024 * 1024
/** A summary of release 0.2, which has no checksum: it starts with its verdict, and has the receipt's digest. */
const LEGACY_SUMMARY_PATTERN = /^(?!.*<!-- sha256:)## .* Receipt: `sha256:[0-9a-f]{12}`/s

function isReceipt(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text)
    return (
      isRecord(value) &&
      String(value['schema']).startsWith('replay-receipt/') &&
      value['digest'] === computeDocumentDigest(value)
    )
  } catch {
    return false
  }
}

/** Sorts the entries of `directory` that have an output file's name by whether their content shows a replay wrote them. */
export function classifyOutputFiles(directory: string): { replayFiles: string[]; userFiles: string[] } {
  const files = OUTPUT_FILES.flatMap((name) => {
    const path = join(directory, name)
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (!stats) return []
    const content = stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path) : null
    return [{ name, content, mtimeMs: stats.mtimeMs }]
  })
  const receipt = files.find(({ name, content }) => name === RECEIPT_FILE && isReceipt(String(content)))
  const isUneditedSummary = (text: string, mtimeMs: number): boolean =>
    hasValidChecksum(text) || (receipt !== undefined && mtimeMs <= receipt.mtimeMs && LEGACY_SUMMARY_PATTERN.test(text))
  const summary = files.find(
    ({ name, content, mtimeMs }) => name === SUMMARY_FILE && isUneditedSummary(String(content), mtimeMs),
  )
  const lastWritten = receipt ?? summary
  // The receipt has no hash for the log of a trial that could not finish, but every log is written before it.
  const isReplayLog = ({ name, content, mtimeMs }: (typeof files)[number]): boolean =>
    LOG_FILES.includes(name) &&
    content !== null &&
    lastWritten !== undefined &&
    (content.length === 0 ||
      mtimeMs <= lastWritten.mtimeMs ||
      String(receipt?.content).includes(computeSha256(content)))
  const isReplayFile = (file: (typeof files)[number]): boolean =>
    file === receipt || file === summary || isReplayLog(file)
  return {
    replayFiles: files.filter(isReplayFile).map(({ name }) => name),
    // An empty file has nothing to lose if it is overwritten.
    userFiles: files.filter((file) => !isReplayFile(file) && file.content?.length !== 0).map(({ name }) => name),
  }
}
