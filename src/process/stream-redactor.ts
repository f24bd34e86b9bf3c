import { redactRange } from './secrets.js'

/** Returns the offset of the longest suffix of `bytes` that is a proper prefix of `secret`, or else `bytes.length`. */
function findPartialSecret(bytes: Buffer, secret: Buffer): number {
  const firstByte = secret[0] ?? 0
  let offset = bytes.indexOf(firstByte, Math.max(0, bytes.length - secret.length + 1))
  while (offset >= 0 && secret.compare(bytes, offset, bytes.length, 0, bytes.length - offset) !== 0)
    offset = bytes.indexOf(firstByte, offset + 1)
  return offset < 0 ? bytes.length : offset
}

/** Redacts a stream as it arrives. Delays only those last bytes that the next chunk could complete to a secret. */
export class StreamRedactor {
  readonly #secrets: readonly string[]
  readonly #secretBytes: Buffer[]
  readonly #maxSecretBytes: number
  /** The last bytes already returned, in which a match may start, followed by the delayed ones. */
  #tail = Buffer.alloc(0)
  #delayedOffset = 0

  constructor(secrets: readonly string[]) {
    this.#secrets = secrets
    this.#secretBytes = secrets.map((secret) => Buffer.from(secret))
    this.#maxSecretBytes = this.#secretBytes.reduce((max, { length }) => Math.max(max, length), 0)
  }

  /** Returns the bytes that are safe to print now. */
  write(chunk: Buffer): Buffer {
    if (this.#secrets.length === 0) return chunk
    const bytes = Buffer.concat([this.#tail, chunk])
    const end = this.#secretBytes.reduce((min, secret) => Math.min(min, findPartialSecret(bytes, secret)), bytes.length)
    return this.#release(bytes, Math.max(end, this.#delayedOffset))
  }

  /** Returns the delayed bytes. */
  finish(): Buffer {
    return this.#release(this.#tail, this.#tail.length)
  }

  #release(bytes: Buffer<ArrayBuffer>, end: number): Buffer {
    const start = this.#delayedOffset
    this.#delayedOffset = Math.min(end, this.#maxSecretBytes)
    this.#tail = bytes.subarray(end - this.#delayedOffset)
    return start === end ? Buffer.alloc(0) : redactRange(bytes, start, end, this.#secrets)
  }
}
