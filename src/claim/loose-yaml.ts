import { findField, WORD_FIELDS } from './labels.js'
import { dedent, getIndent } from './markdown.js'

const PAIR = /^( *(?:- +)?)([a-z][\w .-]{0,40}?) ?:([ \t]*)(\S.*)?$/is
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:[ \t]+#[^\n]*)?$/s
const BLOCK_SCALAR = /^[|>][-+\d]{0,2}(?:[ \t]+#.*)?$/
const MAX_QUOTED = 65_536

function isYamlSyntax(key: string, value: string): boolean {
  if (/^["']/.test(value)) return value.length > MAX_QUOTED || QUOTED.test(value)
  if (/^\*[\w-]+$|^&[\w-]+(\s|$)/.test(value)) return true
  const isProse = findField(key) === 'command' || /output$/i.test(key)
  return !isProse && /^(\[|\{(?!\{))/.test(value) && /[\]}](?:[ \t]#.*)?$/.test(value) && !/^\[.*\]\(/.test(value)
}

/** Joins a plain scalar's lines as YAML folds them, but keeps the newline after a trailing backslash. */
function parsePlainValue(key: string, lines: string[]): string {
  const text = lines.reduce((all, line) => (all.endsWith('\\') ? `${all}\n${line}` : `${all} ${line.trim()}`)).trim()
  const field = findField(key)
  const takesComment = key.toLowerCase() === 'tests' || (field && (field === 'ticket' || WORD_FIELDS.includes(field)))
  return (takesComment ? text.replace(/(?:^|\s)# .*/, '') : text).replace(/^`([^`]+)`$/, '$1')
}

/** Parses a multi-line plain command without folding, which would turn a second command into arguments. */
function parseMultilineCommand(value: string, below: string[]): string | null {
  const isText = (line: string): boolean => !/^\s*(#|$)/.test(line)
  const lines = below.slice(0, below.findLastIndex(isText) + 1)
  const inline = value.startsWith('# ') ? '' : value
  const first = inline || (lines.find(isText)?.trim() ?? '')
  const whole = [inline, ...lines].join('\n').trim()
  if (lines.length === 0 || BLOCK_SCALAR.test(first) || /^- |^[\w-]+:(\s|$)/.test(inline ? '' : first)) return null
  if (isYamlSyntax('command', whole)) return null
  const rest = lines.join('\n')
  return `${inline}\n${inline.endsWith('\\') ? rest : dedent(rest)}`.trim()
}

/**
 * Quotes every plain scalar, so that a YAML parser reads it verbatim: YAML forbids `@bob`, truncates a command at
 * ` #` and fails on `: `. Preserves line numbers.
 */
export function quotePlainValues(text: string): string {
  const lines = text.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)).split('\n')
  const sourceLines = text.split('\n')
  for (let index = 0; index < lines.length; index += 1) {
    const [, indent = '', key, space, value = ''] = PAIR.exec(lines[index]?.trimEnd() ?? '') ?? []
    if (key === undefined) continue
    const isCommand = findField(key) === 'command'
    if (value === '' ? !isCommand : space === '' && !findField(key)) continue
    const isBlock = BLOCK_SCALAR.test(value)
    let end = index + 1
    while (end < lines.length && (lines[end]?.trim() === '' || getIndent(lines[end] ?? '') > indent.length)) end += 1
    const continuationLines = sourceLines.slice(index + 1, end).filter((line) => !/^\s*(#|$)/.test(line))
    const command = isCommand ? parseMultilineCommand(value, sourceLines.slice(index + 1, end)) : null
    if (command === null && (value === '' || (value.startsWith('# ') && continuationLines.length > 0))) continue
    if (command !== null || (!isBlock && !isYamlSyntax(key, [value, ...continuationLines].join('\n')))) {
      lines.fill('', index, end)
      lines[index] =
        `${indent}${key}: ${JSON.stringify(command ?? parsePlainValue(key, [value, ...continuationLines]))}`
    }
    index = end - 1
  }
  return lines.join('\n')
}
