import { GITHUB_TOKEN } from './find-secrets.js'
import { SecretMatcher, type Range } from './secret-matcher.js'

const REDACTED = '***'

/** Rules are re-evaluated on a receipt's text, so a false match of a shorter secret could change the verdict. */
const MIN_LENGTH_IN_RECEIPT = 16
/**
 * The fields that quote a process's output or name tests. Every secret is redacted from them and their nested values,
 * since rules compare test names only with each other.
 */
const OUTPUT_FIELD =
  /^(?:(?:\w+_)?(?:message|error|failure|detail|problem)|(?:new_)?name|failing|errors|retried|new_failures|fail_anyway)$/

const matcherCache = new WeakMap<readonly string[], SecretMatcher>()

/** Replaces `secrets` and their fragments in `text`. */
export function redactText(text: string, secrets: readonly string[]): string {
  const bytes = Buffer.from(text)
  return redactRange(bytes, 0, bytes.length, secrets).toString()
}

/** Returns a redacted deep copy. Outside of `OUTPUT_FIELD`, it keeps hashes, and skips short, word-like secrets. */
export function redactFacts<T>(value: T, secrets: readonly string[]): T {
  const json = JSON.stringify(value)
  const allSecrets = [...(json.match(GITHUB_TOKEN) ?? []), ...secrets]
  const distinctiveSecrets = allSecrets.filter(
    (secret) =>
      secret.length >= MIN_LENGTH_IN_RECEIPT || (secret.length >= 8 && /\d/.test(secret) && /[g-z]/i.test(secret)),
  )
  const redactValue = (item: unknown, isOutput: boolean): unknown => {
    if (typeof item === 'string') {
      if (isOutput) return redactText(item, allSecrets)
      return /^[0-9a-f]{40,64}$/.test(item) ? item : redactText(item, distinctiveSecrets)
    }
    if (typeof item !== 'object' || item === null) return item
    if (Array.isArray(item)) return item.map((element) => redactValue(element, isOutput))
    return Object.fromEntries(
      Object.entries(item).map(([field, child]) => [field, redactValue(child, isOutput || OUTPUT_FIELD.test(field))]),
    )
  }
  return redactValue(JSON.parse(json), false) as T
}

const removeLineBreaks = (bytes: Buffer): string => bytes.toString('latin1').replace(/[\r\n]/g, '')

function getMatcher(secrets: readonly string[]): SecretMatcher {
  const matcher =
    matcherCache.get(secrets) ??
    new SecretMatcher([...new Set(secrets.map((secret) => removeLineBreaks(Buffer.from(secret))))])
  matcherCache.set(secrets, matcher)
  return matcher
}

/** Returns the byte ranges of `secrets`, including line-wrapped ones as in `base64` output and PEM files. */
function findSecretRanges(bytes: Buffer, secrets: readonly string[]): Range[] {
  if (secrets.length === 0) return []
  let positions: Uint32Array | undefined
  const toByteOffset = (index: number): number => {
    positions ??= Uint32Array.from(bytes.keys()).filter((offset) => bytes[offset] !== 0x0a && bytes[offset] !== 0x0d)
    return positions[index] ?? bytes.length
  }
  return getMatcher(secrets)
    .findRanges(removeLineBreaks(bytes))
    .map(([start, end]) => [toByteOffset(start), toByteOffset(end - 1) + 1])
}

/** Returns `bytes[start..end]` redacted. Searches all of `bytes`, to match secrets that cross either boundary. */
export function redactRange(bytes: Buffer, start: number, end: number, secrets: readonly string[]): Buffer {
  const ranges = findSecretRanges(bytes, secrets).filter(([from, to]) => from < end && to > start)
  const placeholder = Buffer.from(REDACTED)
  const segments: Buffer[] = []
  let position = start
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) {
    if (from >= position || segments.length === 0)
      segments.push(bytes.subarray(position, Math.max(from, position)), placeholder)
    position = Math.max(position, to)
  }
  return Buffer.concat([...segments, bytes.subarray(position, end)])
}
