import type { SyntaxNode } from 'unbash'
import { listDescendants, MAX_COMMAND_LENGTH, parseScript } from './syntax.js'

const PLAIN_TEXT = new Set(['Word', 'Literal', 'SingleQuoted', 'DoubleQuoted', 'Glob'])

/** Whether `text` matches `pattern`, where `*` matches any characters but a newline. */
function matchesWildcards(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return text === pattern
  if (!text.startsWith(first) || pattern.split('\n').length !== text.split('\n').length) return false
  let position = first.length
  for (const segment of rest) {
    const found = text.indexOf(segment, position)
    if (found < 0) return false
    position = found + segment.length
  }
  return text.length - last.length >= position && text.endsWith(last)
}

/** Returns the type and operators of `node` as a comparable string. */
function describeNode(node: SyntaxNode): string {
  if (node.type === 'Command') return `Command ${node.prefix.length} ${node.name?.text ?? ''}`
  if (node.type === 'Statement') return node.background ? 'Statement &' : 'Statement'
  if ('operators' in node) return `${node.type} ${node.operators.join(' ')}`
  return 'operator' in node ? `${node.type} ${node.operator}` : node.type
}

function getSyntaxSignature(source: string): string[] | null {
  const script = parseScript(source)
  if (typeof script === 'string') return null
  const nodes = listDescendants(script)
  const args = new Set<SyntaxNode>(nodes.flatMap((node) => (node.type === 'Command' ? node.args : [])))
  return nodes.filter((node) => !PLAIN_TEXT.has(node.type) && !args.has(node)).map(describeNode)
}

/** Collapses runs of spaces and tabs outside quotes. */
function normalizeSpaces(text: string): string {
  return text.trim().replace(/('[^']*'|"[^"]*"|\\.)|[ \t]+/g, (_, kept?: string) => kept ?? ' ')
}

/** A comment would disable the words that a pattern requires after its `*`. */
const countComments = (text: string): number => text.replace(/'[^']*'|"[^"]*"|\\./g, 'x').split(/\s#/).length

const countParentSegments = (text: string): number => text.replace(/['"\\]/g, '').split(/\/\.\.(?!\.)/).length

/** Whether `command` matches `pattern` in text and in syntax tree, so that `*` cannot match a shell operator. */
export function matchesPattern(pattern: string, command: string): boolean {
  if (command.length > MAX_COMMAND_LENGTH && pattern.includes('*')) return false
  if (!matchesWildcards(normalizeSpaces(pattern), normalizeSpaces(command))) return false
  if (!pattern.includes('*')) return true
  if (countComments(command) !== countComments(pattern)) return false
  const hasPathWildcard = /\/\S*\*/.test(pattern)
  if (hasPathWildcard && countParentSegments(command) !== countParentSegments(pattern)) return false
  const expected = getSyntaxSignature(pattern)
  const actual = getSyntaxSignature(command)
  if (!expected || expected.length !== actual?.length) return false
  return expected.every((syntax, index) => matchesWildcards(syntax, actual[index] ?? ''))
}
