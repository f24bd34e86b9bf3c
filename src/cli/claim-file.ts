import { readUserBytes } from '../workspace/user-files.js'
import type { ClaimText } from '../claim/contexts.js'
import { MAX_CLAIM_BYTES } from '../claim/limits.js'
import { UsageError } from '../util/errors.js'
import { decodeText } from '../util/text.js'
import { formatBytes } from '../util/format.js'

/** Throws as soon as `MAX_CLAIM_BYTES` is exceeded, so that an endless stream is rejected too. */
async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk)
    size += chunk.length
    if (size > MAX_CLAIM_BYTES) {
      throw new UsageError(`Standard input is over the limit of ${formatBytes(MAX_CLAIM_BYTES)}. Send only the claim.`)
    }
  }
  return Buffer.concat(chunks)
}

/** Reads the claim file at `path`, or standard input if `path` is `-`. */
export async function readClaimFile(path: string): Promise<ClaimText> {
  const origin = path === '-' ? 'stdin' : path
  const text = decodeText(path === '-' ? await readStandardInput() : readUserBytes(path, 'claim file', MAX_CLAIM_BYTES))
  return { text, origin, fileName: path }
}
