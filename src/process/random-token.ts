/** Words and small numbers, joined by separators or in camel case. */
export const WORD_LIKE_VALUE = /^(?:(?:[A-Z]?[a-z]{1,15}\d{0,4}|\d{1,4})(?:[-_.:/ ]|$|(?=[A-Z][a-z]{2})))+$/
/** A commit id or a SHA-256 hash. */
export const HASH = /(?<![a-z\d])(?:[0-9a-f]{40}|[0-9a-f]{64})(?![a-z\d])/g

const MIN_TOKEN_LENGTH = 16
const CLASS_TRANSITION = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g
/** Transitions per character. Random hex and base62 text average over 0.4, and versioned file names under 0.2. */
const MIN_TRANSITION_RATE = 0.2

/** Whether `text` alternates between digits, lower case and upper case as often as a generated key does. */
export function isRandomToken(text: string): boolean {
  const transitionCount = text.match(CLASS_TRANSITION)?.length ?? 0
  return (
    text.length >= MIN_TOKEN_LENGTH &&
    transitionCount > text.length * MIN_TRANSITION_RATE &&
    !WORD_LIKE_VALUE.test(text)
  )
}
