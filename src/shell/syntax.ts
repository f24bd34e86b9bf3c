import { forEachChild, parse, type Command, type ParsedScript, type SyntaxNode } from 'unbash'
import { findInnerScript, unwrapCommand, type Invocation } from './wrappers.js'

export type { Invocation }

export const MAX_COMMAND_LENGTH = 16_384
// The parser rereads a nested part once per enclosing level, so these two limits bound its work.
const MAX_TREE_DEPTH = 80
const MAX_SUBSTITUTIONS_TIMES_LENGTH = 1_000_000
const MAX_SHELL_DEPTH = 4
const TOO_DEEP = 'it is nested too deeply'

function findSyntaxError(node: SyntaxNode, depth: number): string | undefined {
  let problem = depth > MAX_TREE_DEPTH ? TOO_DEEP : node.type === 'Script' ? node.errors?.[0]?.message : undefined
  if (problem === undefined) forEachChild(node, (child) => (problem ??= findSyntaxError(child, depth + 1)))
  return problem
}

/** Parses the bash script `source`. Returns the reason as a string if it is invalid or exceeds a limit. */
export function parseScript(source: string): ParsedScript | string {
  if (source.length > MAX_COMMAND_LENGTH) return `it is over ${MAX_COMMAND_LENGTH} characters long`
  if (source.includes('\0')) return 'it contains a NUL character'
  if (source.split(/[$<>]\(/).length * source.length > MAX_SUBSTITUTIONS_TIMES_LENGTH)
    return 'it contains too many substitutions'
  try {
    const script = parse(source)
    return findSyntaxError(script, 0) ?? script
  } catch (error) {
    // Some kinds of nesting overflow the parser's stack.
    if (error instanceof RangeError) return TOO_DEEP
    throw error
  }
}

/** Lists `root` and its descendants in source order, skipping the children of nodes that fail `shouldEnter`. */
export function listDescendants(root: SyntaxNode, shouldEnter?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const nodes: SyntaxNode[] = []
  const visit = (node: SyntaxNode): void => {
    nodes.push(node)
    if (shouldEnter?.(node) ?? true) forEachChild(node, visit)
  }
  visit(root)
  return nodes
}

/** Returns a simple command's words, unquoted and unexpanded. */
export function getWords({ name, args }: Command): string[] {
  return name ? [name, ...args].map((word) => (word.type === 'Word' ? word.value : word.text)) : []
}

/** Returns the program and arguments of `command`, without wrappers such as `env` or `npx`. */
export const getInvocation = (command: Command): Invocation => unwrapCommand(getWords(command))

/** Returns the command's here-document or here-string. */
export function getInlineInput({ redirects }: Command): string | undefined {
  const input = redirects.find(({ type }) => type === 'HereDoc' || type === 'HereString')
  return input?.type === 'HereDoc' ? input.body.text : input?.target?.value
}

/** Whether the command redirects output to a path outside `/dev/`. */
export function hasFileRedirect({ redirects }: Command): boolean {
  return redirects.some(
    (redirect) =>
      redirect.type === 'Redirect' &&
      /^(&?>>?|>\|)$/.test(redirect.operator) &&
      !redirect.target?.value.startsWith('/dev/'),
  )
}

/** Parses the script that `command` passes to `eval` or a shell. `depth` is the number of enclosing shells. */
export function parseInnerScript(command: Command, depth: number): ParsedScript | null {
  const words = getWords(command)
  const source =
    words[0] === 'eval' ? words.slice(1).join(' ') : findInnerScript(words, getInlineInput(command))?.source
  if (source === undefined || depth >= MAX_SHELL_DEPTH) return null
  // Skip a script with substitutions: its text is incomplete, and each nesting level would be parsed again.
  const script = listDescendants(command).some(({ type }) => type === 'Script') ? '' : parseScript(source)
  return typeof script === 'string' ? null : script
}

/** Lists the simple commands under `root` in source order, replacing `sh -c` and `eval` with their commands. */
export function listCommands(root: SyntaxNode, depth = 0): Command[] {
  return listDescendants(root).flatMap((node) => {
    if (node.type !== 'Command') return []
    const inner = parseInnerScript(node, depth)
    return inner ? listCommands(inner, depth + 1) : [node]
  })
}

/** Single-quotes `word` for a POSIX shell, unless it has no special characters. */
export function quoteShellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word
  return `'${word.replaceAll("'", `'\\''`)}'`
}
