import { ESCAPE_SEQUENCE } from '../../util/text.js'

/** Extra overlap between chunks, for colour codes inside a match. */
const ESCAPE_OVERLAP = 1024

/** Searches each stream for `text`, across chunk boundaries, ignoring colour codes and carriage returns. */
export class TextFinder {
  found = false
  readonly #expected: string
  readonly #tails = new Map<string, string>()

  constructor(text: string) {
    this.#expected = Buffer.from(text.replaceAll('\r', '')).toString('latin1')
  }

  write(stream: string, chunk: Buffer): void {
    if (this.found) return
    const raw = (this.#tails.get(stream) ?? '') + chunk.toString('latin1')
    this.found = raw.replace(ESCAPE_SEQUENCE, '').replaceAll('\r', '').includes(this.#expected)
    this.#tails.set(stream, raw.slice(-(2 * this.#expected.length + ESCAPE_OVERLAP)))
  }
}
