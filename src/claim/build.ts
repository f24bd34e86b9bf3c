import { isWitnessMark, isPinnedSha, MARK_FIELDS, type Claim, type ClaimKind, type MarkField } from '../model/claim.js'
import { isAgentLogin } from '../model/people.js'
import { truncate } from '../util/format.js'

/** A claim's fields before normalization. An empty witness mark field still makes the claim a witness mark. */
export interface ClaimFields extends Partial<Record<MarkField, string>> {
  ticket?: string
  sha?: string
  command?: string
  claimant?: string
  owner?: string
  kind?: ClaimKind
  base?: string
  expectTests?: number
  expectFiles?: string[]
  expectOutput?: string
  lead?: string
  bench?: string
  fixture?: string
  person?: string
  uncertainty?: string[]
  statedPasses?: number
  testChanges?: string
  ignored?: string[]
}

const PLACEHOLDER =
  /^(?:[-_.?…–—]*|<[^<>]*>|\{\{[^{}]*\}\}|\$\{\{[^{}]*\}\}|your[_ ](?:[a-z]+[_ ]){0,2}(?:command|login|name|sha|ticket)|todo|tbd|tba|fixme|x{3,}|n\/a|none|null|undefined|_no response_)$/i

/** Trims `text`. Returns null if it is blank or a template placeholder. */
export function normalizeField(text: string | undefined): string | null {
  const trimmed = text?.trim() ?? ''
  return PLACEHOLDER.test(trimmed.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim()) ? null : trimmed
}

const MAX_REASON_LENGTH = 2000

const NO_REASON = new RegExp(
  [
    // Denials, and answers without a reason.
    String.raw`^(?:none|no|nope|nil|nothing|n\/?a|not (?:applicable|needed|required)|unchanged|todo|tbd)(?:$|\s*[.,;:!(—–]| - )`,
    String.raw`^(?:no (?:existing |other )?(?:test|change)|none (?:needed|required|of)|nothing (?:to|changed))[^.,;:]*\.?$|^yes\.?$`,
    // Template prompts.
    String.raw`^(?:\[ \]|(?:please )?(?:describe|explain|say|list|state|tell us) (?:why|what|which|how|any|the|your|here)\b|e\.g\.)`,
    String.raw`^(?:if|when) [^,]*, (?:please )?(?:describe|explain|say|list|state|tell)\b|\?$|^\[[^\]]*\]$`,
    // Common trailers of pull request descriptions.
    String.raw`^\P{L}*(?:(?:generated|made|created) (?:with|by) \[?(?:claude|cursor|codex|copilot|devin)|(?:co-authored|signed-off)-by:)`,
    String.raw`^(?:(?:fix(?:es)?|close[sd]?|resolves?):? \S*#\d+\.?|https?:\S+)$`,
  ].join('|'),
  'iu',
)

function isReason(line: string): boolean {
  const words = line
    .replace(/<[^<>]*>|&#?\w+;|[*_\x60\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim()
    .replace(/^\((.*)\)$/, '$1')
  return (
    /\p{L}/u.test(words) && normalizeField(words) !== null && !/^no response$/i.test(words) && !NO_REASON.test(words)
  )
}

/** Returns the lines of `text` that give a reason, or null if it has only placeholders, denials and prompts. */
export function extractReason(text = ''): string | null {
  return truncate(text.trim(), MAX_REASON_LENGTH).split('\n').filter(isReason).join('\n').trim() || null
}

const MAX_NAME_LENGTH = 200
const LOGIN = String.raw`([a-z\d][\w-]*(?:\[bot\])?)`

/** "@alice, on call", "Alice Smith (@alice)", "Alice Smith @alice" and "alice (on call)". */
const LOGIN_PATTERNS = [
  String.raw`^@${LOGIN}[,;:]?\s`,
  String.raw`^[^@]*[(<]@${LOGIN}[)>,]`,
  String.raw`^[^@(,;—–]*[^@(,;—–\s-] @${LOGIN}\.?$`,
  String.raw`^${LOGIN}(?:[,;] | \(| [—–-] )`,
].map((source) => new RegExp(source, 'i'))

/** Extracts the login from a phrase such as "Alice Smith (@alice)". Returns `text` if no pattern matches. */
export function extractLogin(text: string): string {
  if (text.length > MAX_NAME_LENGTH || isAgentLogin(text)) return text
  return LOGIN_PATTERNS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? text
}

const UNASSIGNED =
  /^(?:unassigned|nobody|no[ -]one|not assigned|none|(?:your|their)[_ -](?:github[_ -])?(?:login|name|username|handle))(?: yet)?$/i
/** Placeholders from examples and a receipt's rerun line, and unexpanded shell variables. */
const PLACEHOLDER_LOGIN = /^(?:(?:[A-Z]+[_ -]){0,3}(?:CLAIMANT|OWNER|LEAD|LOGIN|NAME|USERNAME|PERSON)|\$\w+|\$\{\w+\})$/

/** Returns the login in `text` without `@` or trailing punctuation, or null for a blank or a placeholder. */
export function parseLogin(text: string | undefined): string | null {
  const login = normalizeField(extractLogin(text?.trim() ?? '').replace(/^[\s@]+|(?<=\w)[.,]$/g, ''))
  return login === null || UNASSIGNED.test(login) || PLACEHOLDER_LOGIN.test(login) ? null : login
}

type FirstValueFinder = <T>(read: (fields: ClaimFields) => T | null | undefined) => T | null

function normalizeList(list: string[] = []): string[] | null {
  const items = new Set(list.flatMap((item) => normalizeField(item) ?? []))
  return items.size > 0 ? [...items] : null
}

/** Returns only the optional fields that are set, so that receipts omit the others. */
function getOptionalFields(layers: ClaimFields[], findFirst: FirstValueFinder): Partial<Claim> {
  const bench = {
    name: findFirst((fields) => normalizeField(fields.bench)),
    fixture: findFirst((fields) => normalizeField(fields.fixture)),
    person: findFirst((fields) => parseLogin(fields.person)),
  }
  const written = Object.entries({
    lead: findFirst((fields) => parseLogin(fields.lead)),
    bench: layers.some((fields) => fields.bench === '') || bench.name !== null ? bench : null,
    uncertainty: findFirst((fields) => normalizeList(fields.uncertainty)),
    stated_passes: findFirst((fields) => fields.statedPasses),
    test_changes: findFirst((fields) => extractReason(fields.testChanges)),
    ignored: findFirst((fields) => normalizeList(fields.ignored)),
  }).filter(([, value]) => value !== null)
  const mark = layers.some(isWitnessMark)
    ? MARK_FIELDS.map((name) => [name, findFirst((fields) => normalizeField(fields[name]))] as const)
    : []
  return Object.fromEntries<unknown>([...written, ...mark])
}

/** Merges `layers` into one claim. Each field comes from the first layer in which it is not blank. */
export function buildClaim(...layers: ClaimFields[]): Claim {
  const findFirst: FirstValueFinder = (read) =>
    layers.map(read).find((value) => value !== null && value !== undefined) ?? null
  const sha = findFirst((fields) => normalizeField(fields.sha))
  return {
    ticket: findFirst((fields) => normalizeField(fields.ticket)),
    sha: sha !== null && isPinnedSha(sha) ? sha.toLowerCase() : sha,
    command: findFirst((fields) => normalizeField(fields.command?.replaceAll('\r\n', '\n'))),
    claimant: findFirst((fields) => parseLogin(fields.claimant)),
    owner: findFirst((fields) => parseLogin(fields.owner)),
    kind: findFirst((fields) => fields.kind) ?? 'pass',
    base: findFirst((fields) => normalizeField(fields.base)),
    expect: {
      tests: findFirst((fields) => fields.expectTests),
      files: findFirst((fields) => normalizeList(fields.expectFiles)) ?? [],
      // Expected output is not normalized: real output such as `undefined` can look like a placeholder.
      output: findFirst(({ expectOutput }) => expectOutput?.trim() || null),
    },
    ...getOptionalFields(layers, findFirst),
  }
}
