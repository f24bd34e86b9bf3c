import { UsageError } from './errors.js'

/** Returns the UTF-16 encoding that a byte order mark declares, or else `utf-8`. */
export function getDeclaredEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/**
 * Decodes UTF-8, or UTF-16 with a byte order mark. Drops the mark and normalizes line endings to LF.
 * @throws UsageError For UTF-16 without the mark, in which every other byte is NUL.
 */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.subarray(0, 2).includes(0)) throw new UsageError('The input file is not UTF-8 text. Save it as UTF-8.')
  return new TextDecoder(getDeclaredEncoding(bytes)).decode(bytes).replace(/\r\n?/g, '\n')
}

/** A whole escape sequence, or else a lone escape character. */
export const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][0-9A-B])?/g

export const splitWords = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? []
