import { DEFAULT_MARKS } from '../../policy/effective.js'
import { pluralize, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

/** Segmentation takes quadratic time. This length fits the largest `stop_reason_min_words`. */
const MAX_SEGMENTED_LENGTH = 20_000

/** Uses a segmenter because Japanese and Chinese have no spaces. The locale is fixed to make the count deterministic. */
function segmentWords(text: string): string[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(
    text.slice(0, MAX_SEGMENTED_LENGTH).toLowerCase(),
  )
  const words: string[] = []
  for (const { isWordLike, segment } of segments) if (isWordLike) words.push(segment)
  return words
}

export const stopReasonVague: Rule = {
  id: 'stop_reason_vague',
  stage: 'screen',
  level: 'hold',
  description: "A witness mark's stop reason is a slogan, or too short.",
  check({ claim: { stop_reason: reason } }, { marks = DEFAULT_MARKS }) {
    if (!reason) return null
    const words = segmentWords(reason)
    const slogans = new Set(marks.slogans.map((slogan) => segmentWords(slogan).join(' ')))
    const remedy = 'Say what you saw that made you stop, and what is left undone.'
    if (slogans.has(words.join(' ')) || (words.length > 0 && words.every((word) => slogans.has(word)))) {
      return { message: `The stop reason ${quoteText(reason)} is a slogan.`, remedy }
    }
    if (words.length >= marks.min_words) return null
    return {
      message: `Expected a stop reason of at least ${pluralize(marks.min_words, 'word')}, but ${quoteText(reason)} has ${words.length}.`,
      remedy,
    }
  },
}
