import { forEachChild, type Redirection, type SyntaxNode } from 'unbash'
import { parseInnerScript, getInvocation, parseScript, getWords, type Invocation } from './syntax.js'
import { SHELL } from './wrappers.js'

interface CallFlags {
  /** Its output is redirected, captured or filtered. */
  hidden: boolean
  /** The script can succeed without running it to its end. */
  optional: boolean
  /** It may run more than once. */
  repeated: boolean
}

export type Call = Invocation & CallFlags

const UNCONDITIONAL_NODE = /^(Script|Statement|CompoundList|BraceGroup|Subshell|Pipeline|AndOr|Redirected|Command)$/

function isOutputRedirected(redirects: readonly Redirection[]): boolean {
  return redirects.some(
    (redirect) =>
      redirect.type === 'Redirect' &&
      redirect.operator.includes('>') &&
      !/^([12]|\/dev\/std(out|err))$/.test(redirect.target?.value ?? ''),
  )
}

function isPassThrough(node: SyntaxNode): boolean {
  return (
    node.type === 'Command' && /^(tee|cat)$/.test(getInvocation(node).program) && !isOutputRedirected(node.redirects)
  )
}

/** Returns a function that computes the `CallFlags` of each child of `parent`. */
function createFlagResolver(parent: SyntaxNode, outer: CallFlags): (child: SyntaxNode) => CallFlags {
  const lastFilter = parent.type === 'Pipeline' ? parent.commands.findLast((stage) => !isPassThrough(stage)) : undefined
  const hidden =
    outer.hidden || parent.type === 'Word' || (parent.type === 'Redirected' && isOutputRedirected(parent.redirects))
  const optional =
    outer.optional ||
    !UNCONDITIONAL_NODE.test(parent.type) ||
    (parent.type === 'Statement' && parent.background === true)
  const repeated = outer.repeated || /For|While|Function/.test(parent.type)
  const hasFallback = parent.type === 'AndOr' && parent.operators.includes('||')
  return (child) => ({
    hidden: hidden || child.pos < (lastFilter?.pos ?? 0),
    optional: optional || (hasFallback && child !== parent.commands[0]),
    repeated,
  })
}

function collectCalls(node: SyntaxNode, flags: CallFlags, depth: number, calls: Call[]): Call[] {
  if (node.type === 'Command') {
    const commandFlags = { ...flags, hidden: flags.hidden || isOutputRedirected(node.redirects) }
    const invocation = getInvocation(node)
    const inner = parseInnerScript(node, depth)
    // A shell started by an unknown program may run any number of times.
    const isPlain = invocation.program === 'eval' || SHELL.test(invocation.program)
    if (!inner || !isPlain) calls.push({ ...invocation, ...commandFlags })
    const runsOnce = isPlain && !getWords(node).includes('xargs')
    if (inner)
      collectCalls(
        inner,
        runsOnce ? commandFlags : { ...commandFlags, optional: true, repeated: true },
        depth + 1,
        calls,
      )
  }
  const getChildFlags = createFlagResolver(node, flags)
  forEachChild(node, (child) => collectCalls(child, getChildFlags(child), depth, calls))
  return calls
}

/** Lists the program calls in the script `source`. Returns null if it cannot be parsed. */
export function parseCalls(source: string): Call[] | null {
  const script = parseScript(source)
  if (typeof script === 'string') return null
  const calls = collectCalls(script, { hidden: false, optional: false, repeated: false }, 0, [])
  // `exec >log` redirects, and `exit` may skip, everything after it.
  let hidden = false
  let optional = false
  return calls.map((call) => {
    hidden ||= call.program === 'exec' && call.hidden
    optional ||= call.program === 'exit' && (call.args[0] ?? '0') === '0'
    return { ...call, hidden: call.hidden || hidden, optional: call.optional || optional }
  })
}
