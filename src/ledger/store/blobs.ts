import { encodeLines, type Git } from '../../git/git.js'
import { MAX_RECEIPT_BYTES } from '../../receipt/schema.js'
import { formatBytes } from '../../util/format.js'
import { parseLedgerRecord, type ParsedRecord } from '../record.js'

const NEWLINE = 0x0a

/** Without these, git's memory grows with the pack that it reads. */
const SMALL_CACHES = [
  ['core.deltaBaseCacheLimit', '32m'],
  ['core.packedGitWindowSize', '8m'],
  ['core.packedGitLimit', '96m'],
] as const

/** Creates a chunk handler for the output of `cat-file --batch=%(objectsize)`. Buffers one record at a time. */
function createRecordSplitter(onRecord: (parsed: ParsedRecord) => void): (chunk: Buffer) => void {
  let header = ''
  let body: { size: number; remaining: number; parts: Buffer[] } | null = null
  return (chunk) => {
    for (let offset = 0; offset < chunk.length;) {
      if (body) {
        const part = chunk.subarray(offset, offset + body.remaining)
        const fits = body.size <= MAX_RECEIPT_BYTES
        if (fits) body.parts.push(part)
        offset += part.length
        body.remaining -= part.length
        if (body.remaining > 0) return
        const tooLarge = { problem: `It is over the limit of ${formatBytes(MAX_RECEIPT_BYTES)}.` }
        onRecord(fits ? parseLedgerRecord(Buffer.concat(body.parts).toString()) : tooLarge)
        body = null
      } else {
        const end = chunk.indexOf(NEWLINE, offset)
        header += chunk.toString('latin1', offset, end < 0 ? chunk.length : end)
        if (end < 0) return
        offset = end + 1
        // A newline follows the content.
        if (/^\d+$/.test(header)) body = { size: Number(header), remaining: Number(header) + 1, parts: [] }
        else onRecord({ problem: 'Git does not have its content.' })
        header = ''
      }
    }
  }
}

/** Parses the blob of each of `files` and passes it to `visit`, in order, using one git process. */
export async function readRecords<File extends { id: string }>(
  git: Git,
  files: File[],
  visit: (file: File, parsed: ParsedRecord) => void,
): Promise<void> {
  let index = 0
  const onOutput = createRecordSplitter((parsed) => {
    const file = files[index++]
    if (file) visit(file, parsed)
  })
  const input = encodeLines(files.map(({ id }) => id))
  await git
    .withConfig(SMALL_CACHES)
    .run(['cat-file', '--buffer', '--batch=%(objectsize)'], { input, onOutput, isLongRunning: true })
}
