import { escapeMultilineText } from '../util/escape.js'
import { ESCAPE_SEQUENCE } from '../util/text.js'

/** Returns the end of `log` without escape sequences, limited to `maxLines` and `maxCharacters`. */
export function getLogTail(log: Uint8Array, maxLines = 30, maxCharacters = 6000): string {
  const text = new TextDecoder()
    .decode(log.subarray(-4 * maxCharacters))
    .replace(ESCAPE_SEQUENCE, '')
    .replace(/\r\n?/g, '\n')
  return escapeMultilineText(text.trimEnd().slice(-maxCharacters).split('\n').slice(-maxLines).join('\n'))
}
