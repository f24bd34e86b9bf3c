import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import type * as TreeSitter from '@vscode/tree-sitter-wasm'

export type Node = TreeSitter.Node

const MAX_CHARACTERS = 1024 * 1024
/** The progress callback runs every 100 steps. Real code takes under 2 steps per character. */
const MAX_REPORTS_PER_CHARACTER = 0.1

interface ParsedText {
  text: string
  tree: TreeSitter.Tree | null
}

interface Runtime {
  library: typeof TreeSitter
  directory: string
}

/** tree-sitter.js locates its WebAssembly relative to itself, so it is shipped beside the bundles, not inside. */
async function loadRuntime(): Promise<Runtime> {
  // Optimising a grammar costs more than the parsing that it would speed up.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  const modulePath = fileURLToPath(import.meta.url)
  const requireModule = createRequire(modulePath)
  const bundledDirectory = join(dirname(dirname(modulePath)), 'grammars')
  const directory = existsSync(bundledDirectory)
    ? bundledDirectory
    : dirname(requireModule.resolve('@vscode/tree-sitter-wasm'))
  const library = requireModule(join(directory, 'tree-sitter.js')) as typeof TreeSitter
  await library.Parser.init()
  return { library, directory }
}

let runtime: Promise<Runtime> | undefined
const parsers = new Map<string, Promise<TreeSitter.Parser>>()

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  const { library, directory } = await (runtime ??= loadRuntime())
  const language = await library.Language.load(join(directory, `tree-sitter-${grammar}.wasm`))
  return new library.Parser().setLanguage(language)
}

function toPoint(text: string, index: number): TreeSitter.Point {
  const lines = text.slice(0, index).split('\n')
  return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 }
}

/** Returns a single edit that spans all differences between `base` and `head`. */
function computeSpanningEdit(base: string, head: string): TreeSitter.Edit {
  const shorter = Math.min(base.length, head.length)
  let [startIndex, tail] = [0, 0]
  while (startIndex < shorter && base[startIndex] === head[startIndex]) startIndex++
  while (startIndex + tail < shorter && base[base.length - 1 - tail] === head[head.length - 1 - tail]) tail++
  const [oldEndIndex, newEndIndex] = [base.length - tail, head.length - tail]
  return {
    startIndex,
    oldEndIndex,
    newEndIndex,
    startPosition: toPoint(base, startIndex),
    oldEndPosition: toPoint(base, oldEndIndex),
    newEndPosition: toPoint(head, newEndIndex),
  }
}

/** Parses `text`, incrementally if `previous` has a tree. */
function parseText(parser: TreeSitter.Parser, text: string, previous?: ParsedText): TreeSitter.Tree | null {
  if (text.length > MAX_CHARACTERS) return null
  const start = previous?.tree?.copy()
  start?.edit(computeSpanningEdit(previous?.text ?? '', text))
  let reportsLeft = 100 + text.length * MAX_REPORTS_PER_CHARACTER
  parser.reset()
  const tree = parser.parse(text, start, { progressCallback: ({ hasError }) => hasError || --reportsLeft < 0 })
  start?.delete()
  return tree
}

/** Parses `texts`, passes the roots to `callback` and frees the trees. Null if a text is too large or invalid. */
export async function withTrees<const Texts extends readonly string[], T>(
  grammar: string,
  texts: Texts,
  callback: (roots: { [Index in keyof Texts]: Node }) => T,
): Promise<T | null> {
  const loading = parsers.get(grammar) ?? loadParser(grammar)
  parsers.set(grammar, loading)
  const parser = await loading
  const parsed: ParsedText[] = []
  for (const text of texts) parsed.push({ text, tree: parseText(parser, text, parsed.at(-1)) })
  try {
    const roots = parsed.flatMap(({ tree }) => (tree && !tree.rootNode.hasError ? [tree.rootNode] : []))
    return roots.length === texts.length ? callback(roots as { [Index in keyof Texts]: Node }) : null
  } finally {
    for (const { tree } of parsed) tree?.delete()
  }
}
