import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
  type Document,
  type YAMLMap,
} from 'yaml'
import { getErrorMessage } from '../util/errors.js'
import { parseJson } from '../util/json.js'
import { suggestName } from '../util/suggest.js'
import { quoteText } from '../util/format.js'
import { hasTooManyTokens, isNestedTooDeeply } from '../util/yaml.js'
import type { DraftClaim, ClaimParseError } from './draft.js'
import { findField, normalizeLabel, KNOWN_KEYS } from './labels.js'
import { quotePlainValues } from './loose-yaml.js'

type LineGetter = (node: unknown) => number

const NOT_A_RECORD = 'A claim must be `key: value` pairs. Write one such as `command: npm test`.'
const POLICY_KEYS = /^(setup|policy|rules|timeout|junit|commands|second_person|working_directory|in_place|repeat|repo)$/

function getText(node: unknown): string {
  if (isScalar<string | null>(node))
    return node.type === 'PLAIN' && /^(null|~)$/.test(node.value ?? '') ? '' : (node.value ?? '')
  if (isSeq(node)) return node.items.map(getText).join(', ')
  if (!isMap(node)) return ''
  if (node.has('field') && node.has('reason'))
    return `${getText(node.get('field', true))}: ${getText(node.get('reason', true))}`
  return node.items.map(({ key, value }) => `${getText(key)}: ${getText(value)}`).join('\n')
}

function describeUnknownKey(label: string): string {
  return POLICY_KEYS.test(normalizeLabel(label))
    ? 'A claim cannot choose the policy or the set-up.'
    : `A claim has no such field. ${suggestName(normalizeLabel(label), KNOWN_KEYS)}`
}

function addPairs(draft: DraftClaim, map: YAMLMap, getNodeLine: LineGetter, group = ''): DraftClaim {
  for (const { key, value } of map.items) {
    const label = `${group}${getText(key).slice(0, 200)}`
    const field = findField(label)
    const line = getNodeLine(key)
    const isGroup = /^(expect|bench)$/i.test(label)
    if (isGroup && isMap(value)) addPairs(draft, value, getNodeLine, `${label}.`)
    else if (field)
      draft.entries.push({ field, label, line, value: isSeq(value) ? value.items.map(getText) : getText(value) })
    else if (getText(value) !== '') draft.passedOver.push({ line, text: label, why: describeUnknownKey(label) })
  }
  return draft
}

function findAlias(document: Document): unknown {
  let alias: unknown
  visit(document, (_, node) => (isAlias(node) ? ((alias = node), visit.BREAK) : undefined))
  return alias
}

/** Lists the claim nodes: one mapping, a sequence of them, or such a sequence under `claims`. */
function listRecords({ contents }: Document): unknown[] {
  const list = isMap(contents) && contents.items.length === 1 ? (contents.get('claims') ?? contents) : contents
  if (isSeq(list)) return list.items
  return isMap(list) || getText(list) !== '' ? [list] : []
}

/** Keeps scalars as strings, so that `0123e45` is a SHA, and keeps duplicate keys with their lines. */
function parseRecords(yaml: string, firstLine: number): (DraftClaim | ClaimParseError)[] {
  if (isNestedTooDeeply(yaml))
    return [{ line: firstLine, problem: 'It has too many brackets or levels. Flatten it, or use JSON Lines.' }]
  if (hasTooManyTokens(yaml))
    return [{ line: firstLine, problem: 'It has too many values. Split it, or use JSON Lines.' }]
  const lineCounter = new LineCounter()
  const getOffsetLine = (offset: number): number => firstLine + Math.max(1, lineCounter.linePos(offset).line) - 1
  const getNodeLine: LineGetter = (node) => getOffsetLine(isNode(node) ? (node.range?.[0] ?? 0) : 0)
  const options = {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
    lineCounter,
  } as const
  return parseAllDocuments(yaml, options).flatMap((document): (DraftClaim | ClaimParseError)[] => {
    const [error] = document.errors
    if (error) {
      const problem = `It is not valid \`key: value\` text: ${quoteText(error.message)}. Fix the line, or put its value in quotes.`
      return [{ line: getOffsetLine(error.pos[0]), problem }]
    }
    const alias = findAlias(document)
    if (alias) return [{ line: getNodeLine(alias), problem: 'A claim cannot use a YAML alias. Write the value out.' }]
    return listRecords(document).map((record) => {
      const line = getNodeLine(record)
      return isMap(record)
        ? addPairs({ line, entries: [], passedOver: [] }, record, getNodeLine)
        : { line, problem: NOT_A_RECORD }
    })
  })
}

/** Parses a YAML file or the content of a `replay` block. `firstLine` is the line number at which `text` starts. */
export function parseYamlClaims(text: string, firstLine = 1): (DraftClaim | ClaimParseError)[] {
  return parseRecords(isNestedTooDeeply(text) ? text : quotePlainValues(text), firstLine)
}

function getJsonError(json: string): string | null {
  try {
    parseJson(json)
    return null
  } catch (error) {
    return getErrorMessage(error)
  }
}

/** Validates with `JSON.parse`, then parses as YAML, which keeps line numbers and duplicate keys. */
function parseJsonValue(json: string, line: number, jsonError = getJsonError(json)): (DraftClaim | ClaimParseError)[] {
  if (jsonError === null) return parseRecords(json.replaceAll('\t', ' '), line)
  const linesBefore = json.slice(0, Number(/position (\d+)/.exec(jsonError)?.[1] ?? 0)).split('\n').length - 1
  return [
    {
      line: line + linesBefore,
      problem: `It is not valid JSON: ${quoteText(jsonError)}. Fix it, with one object per claim.`,
    },
  ]
}

/** Parses one JSON value, or JSON Lines, into draft claims. */
export function parseJsonClaims(text: string): (DraftClaim | ClaimParseError)[] {
  const jsonError = getJsonError(text)
  const lines = text.split('\n')
  const isJsonLines = jsonError !== null && lines.some((line) => line.startsWith('{') && getJsonError(line) === null)
  if (!isJsonLines) return text.trim() === '' ? [] : parseJsonValue(text, 1, jsonError)
  return lines.flatMap((line, index) => (line.trim() === '' ? [] : parseJsonValue(line, index + 1)))
}
