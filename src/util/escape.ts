const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/** Replaces control and text-direction characters with `\uXXXX` escapes. Keeps newlines and tabs. */
export function escapeMultilineText(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Escapes control characters, newlines and `##[`. Do not print the result first on a line: `::` is not escaped. */
export function escapeControlCharacters(text: string): string {
  return escapeMultilineText(text).replaceAll('\n', '\\n').replaceAll('##[', '##\\[')
}
