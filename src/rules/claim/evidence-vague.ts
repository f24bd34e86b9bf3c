import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

/** Matches a number, except a percentage or a digit inside a word such as "e2e". */
const NUMBER =
  /(?<![a-z\p{N}+])\p{N}+(?![a-z\p{N}]|(?:[.,]\d+)? ?(?:[%％]|percent))|[一二三四五六七八九十百千][件行個个回]/iu
const NUMBER_WORD =
  '(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)'
const COUNT_IN_WORDS = new RegExp(
  String.raw`\b${NUMBER_WORD} (?:\w+ )?(?:test|spec|case|check|assertion|example|suite|file|line|row|run|error|warning|fail|pass)|\bline ${NUMBER_WORD}\b`,
  'i',
)
const ID = /\w::\w|\b[a-f]{7}\b|\b[\da-f]{7,64}\b|\b[tT]est(?:_\w|[A-Z])|\b(?:L\d+|[A-Z]+\d{2,})\b|[a-z]\d{4}/

export const evidenceVague: Rule = {
  id: 'evidence_vague',
  stage: 'screen',
  level: 'hold',
  description: "A witness mark's evidence names no line, id or count.",
  check({ claim: { evidence } }) {
    if (!evidence || [NUMBER, COUNT_IN_WORDS, ID].some((pattern) => pattern.test(evidence))) return null
    return {
      message: `Expected evidence that names a line, an id or a count, but it is ${quoteText(evidence)}.`,
      remedy: 'Give something that can be looked up, such as `src/cart.ts:42`, a test id or `12 passed`.',
    }
  },
}
