import { HASH, isRandomToken } from './random-token.js'

/** A start offset and an exclusive end offset. */
export type Range = [number, number]

/** The occurrences of each n-gram, keyed by `packNgram`. */
type NgramIndex = Map<number, { secret: string; offset: number }[]>

/** What runners print in place of the omitted part of a value. The second alternative is `…` in UTF-8. */
const ELLIPSIS = /\.{3,}|\xe2\x80\xa6|\[\d+ chars\]/g
/** A word, a number or a URL scheme, which can precede or follow an ellipsis in any output. */
const ORDINARY_FRAGMENT = /^(?:.{0,3}|\d{0,7}|(?:[a-z]+:\/*)?[A-Z]?[a-z]{0,11})$/
/** The minimum total length of a secret's prefix and suffix on the two sides of one ellipsis. */
const MIN_ABBREVIATION_LENGTH = 6
/** The minimum length of a fragment of a random token that matches without an ellipsis. */
const MIN_FRAGMENT_LENGTH = 12
const FRAGMENT_NGRAM_LENGTH = 4
const ELLIPSIS_NGRAM_LENGTH = 2

/** Packs 7 bits of each character into a small integer. Callers compare the text, so collisions are harmless. */
function packNgram(text: string, offset: number, length: number): number {
  let key = 0
  for (let index = offset; index < offset + length; index++) key = (key << 7) | (text.charCodeAt(index) & 0x7f)
  return key
}

function createNgramIndex(secrets: readonly string[], length: number): NgramIndex {
  const occurrences = secrets.flatMap((secret) =>
    Array.from({ length: secret.length - length + 1 }, (_, offset) => ({ secret, offset })),
  )
  return Map.groupBy(occurrences, ({ secret, offset }) => packNgram(secret, offset, length))
}

/** Omits the host names, paths and words of `secret`, and a hash that is only a part of it, as in a cache key. */
function listRandomTokens(secret: string): string[] {
  const withoutHashes = secret.replace(HASH, (hash) => (hash === secret ? hash : ' '))
  return (withoutHashes.match(/[\w+/-]+/g) ?? []).filter(isRandomToken)
}

/** Finds secrets and their fragments. All strings hold UTF-8 bytes decoded as Latin-1. */
export class SecretMatcher {
  readonly #fragmentIndex: NgramIndex
  readonly #ellipsisIndex: NgramIndex

  constructor(private readonly secrets: readonly string[]) {
    this.#fragmentIndex = createNgramIndex([...new Set(secrets.flatMap(listRandomTokens))], FRAGMENT_NGRAM_LENGTH)
    this.#ellipsisIndex = createNgramIndex(secrets, ELLIPSIS_NGRAM_LENGTH)
  }

  /** Returns unsorted ranges, which may overlap. */
  findRanges(text: string): Range[] {
    return [...this.#findWholeSecrets(text), ...this.#findAbbreviations(text), ...this.#findFragments(text)]
  }

  *#findWholeSecrets(text: string): Generator<Range> {
    for (const secret of this.secrets) {
      for (let offset = text.indexOf(secret); offset >= 0; offset = text.indexOf(secret, offset + secret.length))
        yield [offset, offset + secret.length]
    }
  }

  /** Finds a secret's prefix before an ellipsis, and its suffix after one. */
  *#findAbbreviations(text: string): Generator<Range> {
    const findOccurrences = (offset: number): { secret: string; offset: number }[] =>
      this.#ellipsisIndex.get(packNgram(text, offset, ELLIPSIS_NGRAM_LENGTH)) ?? []
    for (const { 0: ellipsis, index: start } of text.matchAll(ELLIPSIS)) {
      const end = start + ellipsis.length
      const prefixes = findOccurrences(start - ELLIPSIS_NGRAM_LENGTH)
        .map(({ secret, offset }) => ({ secret, fragment: secret.slice(0, offset + ELLIPSIS_NGRAM_LENGTH) }))
        .filter(({ fragment }) => text.endsWith(fragment, start))
      const suffixes = findOccurrences(end)
        .map(({ secret, offset }) => ({ secret, fragment: secret.slice(offset) }))
        .filter(({ fragment }) => text.startsWith(fragment, end))
      const isSecret = ({ secret, fragment }: (typeof prefixes)[number], opposites: typeof prefixes): boolean =>
        !ORDINARY_FRAGMENT.test(fragment) ||
        opposites.some(
          (opposite) =>
            opposite.secret === secret && opposite.fragment.length + fragment.length >= MIN_ABBREVIATION_LENGTH,
        )
      for (const prefix of prefixes) if (isSecret(prefix, suffixes)) yield [start - prefix.fragment.length, start]
      for (const suffix of suffixes) if (isSecret(suffix, prefixes)) yield [end, end + suffix.fragment.length]
    }
  }

  /** Looks up one n-gram per stride, since every fragment of `MIN_FRAGMENT_LENGTH` contains one of those. */
  *#findFragments(text: string): Generator<Range> {
    if (this.#fragmentIndex.size === 0) return
    const stride = MIN_FRAGMENT_LENGTH - FRAGMENT_NGRAM_LENGTH + 1
    for (let position = 0; position + FRAGMENT_NGRAM_LENGTH <= text.length; position += stride) {
      const occurrences = this.#fragmentIndex.get(packNgram(text, position, FRAGMENT_NGRAM_LENGTH))
      if (!occurrences) continue
      for (const { secret, offset } of occurrences) {
        const shift = offset - position
        let [start, end] = [position, position]
        while (start + shift > 0 && text[start - 1] === secret[start + shift - 1]) start--
        while (end < text.length && text[end] === secret[end + shift]) end++
        if (end - start >= MIN_FRAGMENT_LENGTH) yield [start, end]
      }
    }
  }
}
