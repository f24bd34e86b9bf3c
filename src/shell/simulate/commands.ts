// Simulates a simple command: first its substitutions, then a function, a builtin, a shell or a program.
import type { Assignment, Command, SyntaxNode } from 'unbash'
import { isOutputOnly, isRemoteExecutor } from '../programs.js'
import { listDescendants, getInlineInput, getInvocation, hasFileRedirect } from '../syntax.js'
import { getProgramName, findInnerScript, unwrapCommand } from '../wrappers.js'
import { runBuiltin, applyShellOptions } from './builtins.js'
import { getSourceText } from './control.js'
import type { Interpreter } from './interpreter.js'
import { setVariable, recordMask, type ExecutionContext, type State } from './state.js'
import { createUnknown } from './values.js'

const DECLARES = /^(export|local|declare|typeset|readonly)$/

/** Runs each `$(...)` and `<(...)` in `node`, keeping the last one's status. Returns null if there are none. */
function runSubstitutions(
  bash: Interpreter,
  node: SyntaxNode,
  before: State,
  context: ExecutionContext,
): State[] | null {
  const parts = listDescendants(node, ({ type }) => type !== 'Script')
  bash.budget.spend(parts.length / 4)
  let states: State[] | null = null
  for (const script of parts) {
    if (script.type !== 'Script') continue
    const innerContext = { ...context, source: script.source ?? context.source }
    // Bash disables errexit in a substitution.
    const run = (state: State): State[] =>
      bash
        .runSubshell(script, { ...state, status: before.status, errexit: false }, innerContext)
        .map((after) => ({ ...after, errexit: before.errexit }))
    states = bash.budget.deduplicate((states ?? [before]).flatMap(run))
  }
  return states
}

/** Returns how the output of the substitutions in `node` is used. */
function getSubstitutionPurpose(node: SyntaxNode, { purpose, source }: ExecutionContext): ExecutionContext['purpose'] {
  if (node.type !== 'Command') return 'input'
  if (isOutputOnly(getInvocation(node).program) && !hasFileRedirect(node)) return purpose
  const [first] = node.args
  return first?.type === 'Assignment' && !source.includes(first.name, node.end) ? 'auxiliary' : 'input'
}

/** Runs the substitutions in `node` and discards their status, as bash does for arguments. */
export function runArguments(bash: Interpreter, node: SyntaxNode, before: State, context: ExecutionContext): State[] {
  const states = runSubstitutions(bash, node, before, { ...context, purpose: getSubstitutionPurpose(node, context) })
  const mask = { kind: 'substitution', sourceText: getSourceText(node, context) } as const
  const discarded = states?.map((state) => ({
    ...recordMask(before, { ...state, status: 0 }, mask),
    status: before.status,
  }))
  return discarded ? bash.budget.deduplicate(discarded) : [before]
}

/** Simulates the simple command `node`, and returns all possible next states. */
export function runCommand(bash: Interpreter, node: Command, before: State, context: ExecutionContext): State[] {
  const assignAll = (parts: readonly SyntaxNode[], state: State): State => {
    const expander = bash.createExpander({ ...state, status: before.status })
    for (const part of parts) if (part.type === 'Assignment') expander.applyAssignment(part)
    return { ...expander.state, status: 0, stages: null }
  }
  const { name } = node
  if (!name) {
    const states = runSubstitutions(bash, node, before, context) ?? [{ ...before, status: 0 }]
    return states.map((state) => ({ ...assignAll(node.prefix, state), status: state.status }))
  }
  const isDeclaration = DECLARES.test(name.value)
  return runArguments(bash, node, before, context)
    .flatMap((state) => {
      if (isDeclaration) return [assignAll(node.args, recordDeclaration(node, state))]
      const expander = bash.createExpander(state)
      const words = [name, ...node.args].flatMap((word) => expander.expandFields(word))
      return runWords(bash, node, words, expander.state, context)
    })
    .map((state) => ({ ...state, stages: null }))
}

function recordDeclaration({ name, args, pos }: Command, state: State): State {
  // An export changes the environment, so a repeated command after it is not a retry.
  if (name?.value !== 'local') return setVariable(state, 'last export', [String(pos)])
  const names = args.map((arg: Assignment | Command['name']) => (arg?.type === 'Assignment' ? arg.name : arg?.value))
  return setVariable(state, 'local names', [...(state.variables.get('local names') ?? []), ...names.map(String)])
}

function runWords(bash: Interpreter, node: Command, words: string[], state: State, context: ExecutionContext): State[] {
  const [first = '', ...args] = words
  const sourceText = getSourceText(node, context)
  const defined = bash.findFunction(first, state)
  if (defined) return callFunction(bash, defined.body, args, state, { ...context, source: defined.source })
  if (first === 'exec' && args.length > 0) {
    bash.recordExit(node, state)
    return runWords(bash, node, args, state, context).map((after) => ({ ...after, jump: 'exit' }))
  }
  if (/^(command|builtin)$/.test(first) && !args[0]?.startsWith('-')) {
    const builtin = runBuiltin(unwrapCommand(args), state, context)
    if (builtin) return builtin
  }
  if (first === 'eval' || first === 'let') {
    const states = bash.runText(first === 'let' ? `((${args.join(',')}))` : args.join(' '), state, context)
    if (states) return states
  }
  const builtin = runBuiltin({ program: getProgramName(first), args }, state, context)
  if (builtin) {
    if (/^(cd|pushd)$/.test(first))
      return [...builtin, ...bash.steps.run(node, words, state, context, sourceText).slice(1)]
    if (first === 'set' && state.errexit) return builtin.map((after) => setVariable(after, 'errexit set', []))
    if (first !== 'exit') return builtin
    if (builtin.some(({ status }) => status === 0)) bash.recordExit(node, state)
    return builtin.map((after) =>
      after.hasChecked || context.trapStatus !== null ? after : { ...after, earlyExit: sourceText },
    )
  }
  const { program } = unwrapCommand(words)
  const execIndex = program === 'find' ? words.findIndex((word) => /^-exec(dir)?$/.test(word)) : -1
  if (execIndex >= 0) return runFindExec(bash, node, words.slice(execIndex + 1), state, context)
  const inner = findInnerScript(words, getInlineInput(node))
  if (inner) {
    const withArgs = setVariable(setVariable(state, '@', inner.args), 'errexit set', undefined)
    const shell = applyShellOptions({ ...withArgs, errexit: false, pipefail: false }, inner.options)
    const innerContext = {
      ...context,
      isTested: false,
      trapStatus: null,
      isRemote: context.isRemote || isRemoteExecutor(program),
    }
    const states = bash.runInNewShell(
      state,
      innerContext,
      (start) => bash.runText(inner.source, start, innerContext),
      shell,
    )
    if (states) return states
  }
  return bash.steps.run(node, words, state, context, sourceText)
}

function callFunction(
  bash: Interpreter,
  body: SyntaxNode,
  args: string[],
  before: State,
  context: ExecutionContext,
): State[] {
  const entered = setVariable(setVariable(before, '@', args), 'local names', [])
  return bash.run(body, entered, context).map((after) => {
    const locals = ['@', 'local names', ...(after.variables.get('local names') ?? [])]
    bash.budget.spend((locals.length * after.variables.size) / 8)
    const restored = locals.reduce((state, name) => setVariable(state, name, before.variables.get(name)), after)
    return after.jump === 'return' ? { ...restored, jump: null } : restored
  })
}

/** Runs the command after `find -exec`. Its failure propagates only with the `+` terminator. */
function runFindExec(
  bash: Interpreter,
  node: Command,
  words: string[],
  before: State,
  context: ExecutionContext,
): State[] {
  const end = words.findIndex((word) => word === ';' || word === '+')
  const found = words.slice(0, end < 0 ? undefined : end).map((word) => word.replaceAll('{}', createUnknown('')))
  const states = runWords(bash, node, found, before, bash.enterNested(context))
  if (words[end] !== ';') return states
  return states.map((state) =>
    recordMask(before, { ...state, status: 0 }, { kind: 'find', sourceText: getSourceText(node, context) }),
  )
}
