import { createHash } from 'node:crypto'
import type { StreamFacts } from '../model/trial.js'
import { computeSha256 } from '../receipt/digest.js'
import { redactRange } from './secrets.js'

const HEAD_BYTES = 256 * 1024
const TAIL_BYTES = 512 * 1024

/** Hashes a whole stream, and keeps its first `HEAD_BYTES` and last `TAIL_BYTES` as a log with secrets redacted. */
export class BoundedLogBuffer {
  readonly #hash = createHash('sha256')
  readonly #secrets: readonly string[]
  readonly #head: Buffer
  readonly #ring: Buffer
  #byteCount = 0

  constructor(secrets: readonly string[]) {
    this.#secrets = secrets
    // The margin lets redaction match a secret, even a line-wrapped one, that crosses a truncation boundary.
    const margin = 2 * Math.max(0, ...secrets.map((secret) => Buffer.byteLength(secret)))
    this.#head = Buffer.allocUnsafe(HEAD_BYTES + margin)
    this.#ring = Buffer.allocUnsafe(TAIL_BYTES + margin)
  }

  write(chunk: Buffer): void {
    this.#hash.update(chunk)
    if (this.#byteCount < this.#head.length) chunk.copy(this.#head, this.#byteCount)
    for (let offset = 0; offset < chunk.length;) {
      offset += chunk.copy(this.#ring, (this.#byteCount + offset) % this.#ring.length, offset)
    }
    this.#byteCount += chunk.length
  }

  finish(): { facts: StreamFacts; log: Buffer } {
    const log = this.#buildLog()
    return { facts: { sha256: this.#hash.digest('hex'), bytes: this.#byteCount, log_sha256: computeSha256(log) }, log }
  }

  #readTail(count: number): Buffer {
    const wrapIndex = this.#byteCount % this.#ring.length
    const ordered = Buffer.concat([this.#ring.subarray(wrapIndex), this.#ring.subarray(0, wrapIndex)])
    return ordered.subarray(ordered.length - count)
  }

  #buildLog(): Buffer {
    const head = this.#head.subarray(0, this.#byteCount)
    const omitted = this.#byteCount - HEAD_BYTES - TAIL_BYTES
    if (omitted <= 0) {
      const content = Buffer.concat([head, this.#readTail(this.#byteCount - head.length)])
      return redactRange(content, 0, content.length, this.#secrets)
    }
    const tail = this.#readTail(Math.min(this.#byteCount, this.#ring.length))
    return Buffer.concat([
      redactRange(head, 0, HEAD_BYTES, this.#secrets),
      Buffer.from(`\n[replay-receipt: ${omitted} bytes omitted; the hash covers them]\n`),
      redactRange(tail, tail.length - TAIL_BYTES, tail.length, this.#secrets),
    ])
  }
}
