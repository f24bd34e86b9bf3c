import type { Node } from './parser.js'

const removeNulls = (nodes: readonly (Node | null)[]): Node[] => nodes.filter((node) => node !== null)

export const isComment = (node: Node): boolean => node.type.endsWith('comment')
/** Returns the named children of `node`, which excludes punctuation and keywords. */
export const getChildren = (node: Node | null | undefined): Node[] => removeNulls(node?.namedChildren ?? [])
/** Returns the named children of `node`, except comments. */
export const getCodeChildren = (node: Node | null | undefined): Node[] =>
  getChildren(node).filter((child) => !isComment(child))
/** Returns the child of `node` in the grammar's field `name`, such as `body`, or null. */
export const getField = (node: Node | null | undefined, name: string): Node | null =>
  node?.childForFieldName(name) ?? null
export const getFieldText = (node: Node | null | undefined, name: string): string => getField(node, name)?.text ?? ''
/** Returns the 1-based line on which `node` starts. */
export const getLine = (node: Node): number => node.startPosition.row + 1

/** Finds the nodes of `types` at or below `node`, in source order. */
export const findNodes = (node: Node | null | undefined, types: readonly string[]): Node[] =>
  removeNulls(node?.descendantsOfType([...types]) ?? [])

export const listIdentifiers = (code: string): string[] => code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []

const STRING_LITERAL = /^(['"`])((?:(?!\1)[^\\]|\\.)*)\1$/s

/** Returns the title for a test whose name is the value of `expression` at run time. */
export const formatComputedTitle = (expression: string): string =>
  `\${${expression.replace(/[{}]/g, '').replace(/\s+/g, ' ')}}`

/** Returns the content of a string literal, or `${expression}` for any other node. */
export function getTitle(node: Node | null | undefined): string {
  const text = node?.text ?? ''
  const [, , content] = STRING_LITERAL.exec(text) ?? []
  // An interpolation may contain the template's own quote.
  if (content === undefined) return node?.type === 'template_string' ? text.slice(1, -1) : formatComputedTitle(text)
  // The value of any other escape depends on the language and on the quotes.
  return content.replace(/\\(u\{\w+\}|u\w{4}|x\w\w|.)/gs, (escape, rest: string) =>
    /['"`\\]/.test(rest) ? rest : formatComputedTitle(escape),
  )
}

const COMMENTS = ['comment', 'line_comment', 'block_comment']
/** Node types of string contents, in all grammars. */
const QUOTED = [
  'string_fragment',
  'multiline_string_fragment',
  'string_content',
  'interpreted_string_literal_content',
  'raw_string_literal_content',
  'heredoc_content',
  'nowdoc_string',
  'regex_pattern',
  'escape_sequence',
  'jsx_text',
]

/** Replaces `ranges` with spaces, keeping newlines. `start` is the offset of `text` in its file. */
export function maskRanges(text: string, start: number, ranges: readonly Node[]): string {
  let result = ''
  for (const { startIndex, endIndex } of ranges) {
    const from = Math.max(startIndex - start, result.length)
    result += text.slice(result.length, from) + text.slice(from, endIndex - start).replace(/[^\n]/g, ' ')
  }
  return result + text.slice(result.length)
}

/** Returns the text of `node` with comments and string contents replaced by spaces. */
export function getMaskedCode(node: Node): string {
  return maskRanges(node.text, node.startIndex, findNodes(node, [...COMMENTS, ...QUOTED]))
}

export interface Tokens {
  /** Equal for code that differs only in formatting, quotes and comments. */
  signature: string
  words: string[]
  /** The words of its strings and numbers. */
  values: string[]
}

const LAYOUT = new Set([',', ';', '(', ')', "'", '"', 'string_start', 'string_end', 'line_continuation'])
const TRANSPARENT = new Set(['parenthesized_expression', 'formal_parameters', 'required_parameter'])
const NUMBER = /^(number|integer|float|(int|integer|float|decimal_\w+)_literal)$/

/** Tokenizes `nodes`, skipping the subtree `excluded`. */
export function tokenizeNodes(
  source: string,
  nodes: readonly Node[],
  excluded: Node | null,
  keepComments: boolean,
): Tokens {
  const tokens: Tokens = { signature: '', words: [], values: [] }
  for (const node of nodes) {
    const cursor = node.walk()
    const closers: string[] = []
    for (let isDone = false; !isDone;) {
      const type = cursor.nodeType
      const isExcluded = (excluded && cursor.nodeId === excluded.id) || (!keepComments && COMMENTS.includes(type))
      const isValue = QUOTED.includes(type) || NUMBER.test(type)
      if (!isExcluded && !isValue && !COMMENTS.includes(type) && cursor.gotoFirstChild()) {
        tokens.signature += TRANSPARENT.has(type) ? '' : `(${type} `
        closers.push(TRANSPARENT.has(type) ? '' : ')')
        continue
      }
      const text = isExcluded ? '' : source.slice(cursor.startIndex, cursor.endIndex)
      // A Python string's prefix is part of its opening quote.
      const token = LAYOUT.has(type) ? text.replace(/[^a-z]/gi, '') : text
      const words = token.match(/[\p{L}\p{N}_]+/gu) ?? []
      if (token !== '') tokens.signature += `${token}\0`
      for (const word of words) tokens.words.push(word)
      if (isValue) for (const word of words) tokens.values.push(word)
      while (!(isDone = closers.length === 0) && !cursor.gotoNextSibling()) {
        cursor.gotoParent()
        tokens.signature += closers.pop()
      }
    }
    cursor.delete()
  }
  return tokens
}
