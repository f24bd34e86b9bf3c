import { getChangedLines } from '../diff/changed-lines.js'
import type { SourceFile } from '../diff/source-files.js'
import { containsLine, FUNCTIONS, getFunctionName } from '../languages/syntax/node-types.js'
import { findNodes, getCodeChildren, getField, getMaskedCode, tokenizeNodes } from '../languages/syntax/nodes.js'
import type { Node } from '../languages/syntax/parser.js'

/** A line that only closes or continues a statement. */
const PUNCTUATION_LINE = /^[^\w'"`]*((else|try|finally|do|end|begin|default)\b[^\w'"`]*)?$/

/** Returns the numbers of the lines of `root` that have code. */
export function findCodeLines(root: Node): Set<number> {
  const firstLine = root.startPosition.row + 1
  const lines = getMaskedCode(root).split('\n')
  return new Set(lines.flatMap((code, index) => (PUNCTUATION_LINE.test(code) ? [] : firstLine + index)))
}

/** Returns the numbers of the added lines of `file`, except where a function or statement was only reformatted. */
export function findChangedLines(file: SourceFile, baseRoot: Node, root: Node): Set<number> {
  const lines = new Set(getChangedLines(file).added.map(({ number }) => number))
  if (file.before === null) return lines
  const listUnits = (tree: Node): { node: Node; name: string; body: Node }[] => [
    ...getCodeChildren(tree)
      .filter((node) => findNodes(node, FUNCTIONS).length === 0)
      .map((node) => ({ node, name: '', body: node })),
    ...findNodes(tree, FUNCTIONS)
      .map((node) => ({ node, name: getFunctionName(node), body: getField(node, 'body') ?? node }))
      .filter(({ name }) => name !== ''),
  ]
  const touched = listUnits(root).filter(({ node }) => lines.values().some((line) => containsLine(node, line)))
  const names = new Set(touched.map(({ name }) => name))
  const getSignature = (source: string | null, name: string, body: Node): string =>
    `${name} ${tokenizeNodes(source ?? '', [body], null, false).signature}`
  const baseSignatures = new Set(
    listUnits(baseRoot).flatMap(({ name, body }) => (names.has(name) ? getSignature(file.before, name, body) : [])),
  )
  for (const { name, body } of touched) {
    if (!baseSignatures.has(getSignature(file.after, name, body))) continue
    for (const line of lines) if (containsLine(body, line)) lines.delete(line)
  }
  return lines
}
