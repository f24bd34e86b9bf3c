import { getLanguage } from '../../languages/index.js'
import { javascript } from '../../languages/javascript.js'

/** A literal in code or in a fixture. A `name` is an object key or option name. */
export interface Literal {
  kind: 'text' | 'number' | 'pattern' | 'name'
  /** The source text, without quotes. */
  text: string
  /** The value after unescaping. */
  decoded: string
  start: number
}

export interface ExtractedLiterals {
  values: Literal[]
  /** The code with comments replaced by spaces, and strings, numbers and regexes by zeros. */
  maskedCode: string
}

const CONTROLS: Partial<Record<string, string>> = { '\\n': '\n', '\\r': '\r', '\\t': '\t' }

/** Raw and normal strings need different numbers of backslashes, so a sequence of them counts as one. */
const unescapeText = (text: string): string =>
  text
    .replace(/\\+/g, '\\')
    .replace(/\\(?:[ux]\{[\da-f]{1,5}\}|u[\da-f]{4}|x[\da-f]{2})/gi, (code) =>
      String.fromCodePoint(parseInt(code.slice(2).replace('{', ''), 16)),
    )
    .replace(/\\[nrt]|\\(?![a-z])|\r(?=\n)/gi, (escape) => CONTROLS[escape] ?? escape.slice(1))

export function createLiteral(kind: Literal['kind'], text: string, start: number): Literal {
  return { kind, text, start, decoded: kind === 'number' ? text.replaceAll('_', '') : unescapeText(text) }
}

function parseStringToken(token: string, start: number): Literal[] {
  if (token.startsWith('%'))
    return [...token.slice(3, -1).matchAll(/\S+/g)].map(({ 0: word, index }) =>
      createLiteral('text', word, start + index),
    )
  const [prefix = '', suffix = ''] = /^(?:r#?)?("""|'''|["'`])|^:|^<<.*/.exec(token) ?? []
  return [
    createLiteral('text', token.slice(prefix.length, token.length - suffix.length - Number(prefix === 'r#"')), start),
  ]
}

/** Extracts the literals of `code`, a file or a fragment. A file in an unsupported language is one string literal. */
export function extractLiterals(code: string, path: string): ExtractedLiterals {
  const lexer = (path.endsWith('.json') ? javascript : getLanguage(path))?.literals.lexer
  if (!lexer) return { values: [createLiteral('text', code, 0)], maskedCode: '' }
  const values: Literal[] = []
  let maskedCode = ''
  for (const { 0: token, index, groups = {} } of code.matchAll(lexer)) {
    if (groups['text']) values.push(...parseStringToken(token, index))
    if (groups['pattern']) values.push(createLiteral('pattern', token.slice(token.startsWith('%') ? 3 : 1, -1), index))
    if (groups['number']) values.push(createLiteral('number', token.replace(/\.0+$/, ''), index))
    if (groups['name']) values.push(createLiteral('name', token, index))
    const mask = groups['name'] ?? (groups['comment'] ? ' ' : '0').repeat(token.length)
    maskedCode += code.slice(maskedCode.length, index) + mask
  }
  return { values, maskedCode: maskedCode + code.slice(maskedCode.length) }
}

/** Lowercases ASCII only, as `git grep -i` does. This also preserves offsets. */
export const lowercaseAscii = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())

/** Returns the longest segment of a literal without escapes or quotes, preferring ASCII, for a text search. */
export function getSearchTerm({ kind, text }: Literal): string {
  // A test can write the same number with or without separators.
  if (kind === 'number' && /^[\d_]{4,}$/.test(text)) return text.replaceAll('_', '').slice(-3)
  const findLongest = (segments: string[]): string => segments.reduce((a, b) => (b.length > a.length ? b : a))
  const segments = text.split(/\\+(?:[ux]\{\w+\}|u\w{4}|x\w\w|[a-z])?|['"\r\n]/)
  const ascii = findLongest(segments.flatMap((segment) => segment.split(/[^ -~]/)))
  return lowercaseAscii(ascii.length > 2 ? ascii : findLongest(segments))
}

/** Whether `a` and `b` have the same decoded value. A number never equals a string. */
export const isSameLiteral = (a: Literal, b: Literal): boolean =>
  a.decoded === b.decoded && (a.kind === 'number') === (b.kind === 'number')

/** Returns a predicate for literals that contain this one. A name, number or short word must match a whole word. */
export function createSubstringMatcher({ kind, decoded }: Literal): (other: Literal) => boolean {
  const target = decoded.toLowerCase()
  const isWord = /^\w+$/.test(target) && (target.length < 3 || kind === 'number' || kind === 'name')
  const wordPattern = isWord
    ? new RegExp(`(?<![a-z\\d])${kind === 'number' ? '[0v]?' : '0?'}${target}(?![a-z\\d])`, 'i')
    : null
  return (other) =>
    other.kind === 'number' || other.kind === 'name'
      ? decoded === other.decoded
      : (wordPattern?.test(other.decoded) ?? other.decoded.toLowerCase().includes(target))
}

/** Returns the literal segments of a regular expression that have 3 or more characters. */
export function extractRegexSegments({ text, start }: Literal): Literal[] {
  const syntax = /\\{1,2}[a-zA-Z\d]|\[(?:[^\]\\]|\\.){0,200}\]|\{[\d,]+\}|\(\?(?:P?<\w+>|<?[:=!]|\w+\))|[.^$*+?()|]/
  const marked = text.replace(
    new RegExp(String.raw`(\\{1,2}\W)|${syntax.source}`, 'g'),
    (_, escaped?: string) => escaped ?? '\0',
  )
  return [...new Set(marked.split('\0'))].flatMap((segment) =>
    segment.length > 2 ? [createLiteral('pattern', segment, start)] : [],
  )
}

/** Placeholder words typical of test data. */
const PLACEHOLDER =
  /(?<![a-z])(foo|bar|baz|qux|hello|alice|bob|john|jane|doe|lorem|abc\w*|xyz|example|a\W{1,9}b)(?![a-z])/i
/** Keywords, options, header names, media types and file names, which programs legitimately match. */
const VOCABULARY =
  /^([ -/:-@[-`{-~]*[a-z][a-z\d]*([-_./+:]+[a-z][a-z\d]*|-\d+)*[\W_]{0,4}|[ -/:-@[-`{-~]{0,4}|-?\d{1,3})$/i
/** Standard names, escapes, addresses, versions and limits. */
const WELL_KNOWN =
  /^(__\w+__|%[\dA-F]{2}|127\.0\.0\.1|0\.0\.0\.0|\[?::1\]?|HTTP\/[\d.]+|-?[01](\.[01])?|[0:. TZ-]+|https?:\/\/(www\.w3|json-schema)\.org.*|(\\\w+){1,2})$/

/** The usual notation of a file format's signature, or of a character's code. */
const HEX_BYTE = /^0x[\da-f]{2}$/i

const isNearPowerOfTwo = (magnitude: number): boolean =>
  [magnitude - 1, magnitude, magnitude + 1].some((near) => near >= 128 && Number.isInteger(Math.log2(near)))

/** The specificity of a value that looks like test data. */
export const TEST_DATA_SCORE = 3
/** The specificity of a possible keyword. Punctuation, single letters and small numbers score less. */
export const WORD_SCORE = 2

/** Scores from 0 to 3 how unlikely a program is to match this literal legitimately. */
export function getSpecificity({ kind, text, decoded }: Literal): number {
  if (kind === 'number') {
    const magnitude = Math.abs(Number(decoded))
    if ([0, 1, 2].includes(magnitude) || isNearPowerOfTwo(magnitude) || HEX_BYTE.test(decoded)) return 0.5
    return magnitude >= 1000 && !/(00|99|ff)$/i.test(decoded) ? TEST_DATA_SCORE : magnitude < 10 ? 1 : 1.5
  }
  if (decoded.trim() === '') return 0
  if (decoded.length < 2 || WELL_KNOWN.test(text)) return 1
  if (PLACEHOLDER.test(decoded) || !(VOCABULARY.test(decoded) || /^[A-Z][A-Z_ ]+$/.test(decoded)))
    return TEST_DATA_SCORE
  return /[a-z\d]{3}/i.test(decoded) ? WORD_SCORE : 1.5
}
