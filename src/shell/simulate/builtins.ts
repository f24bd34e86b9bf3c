import type { Invocation } from '../wrappers.js'
import { applyCondition, setVariable, type ExecutionContext, type Shell, type State } from './state.js'
import { toAbsolutePath, evaluateTestArgs, parseInteger, SHELL_PID, resolvePath, createUnknown } from './values.js'

/** Encodes a job's exit status as its process id, so that `wait` can recover it. */
export const encodeJobId = (status: number): string => `job${status}`

/** Applies the `errexit` and `pipefail` settings in the `options` of `set` or of a shell. */
export function applyShellOptions<T extends Shell>(shell: T, options: readonly string[]): T {
  let { errexit, pipefail } = shell
  for (const [index, option] of options.entries()) {
    if (option === '--') break
    if (!/^[-+][a-zA-Z]+$/.test(option)) continue
    const named = option.includes('o') ? options[index + 1] : undefined
    if (option.includes('e') || named === 'errexit') errexit = option.startsWith('-')
    if (named === 'pipefail') pipefail = option.startsWith('-')
  }
  return { ...shell, errexit, pipefail }
}

function runExitOrReturn(jump: 'exit' | 'return', [code]: string[], state: State, context: ExecutionContext): State[] {
  const status =
    code === undefined ? ((jump === 'exit' ? context.trapStatus : null) ?? state.status) : parseInteger(code)
  return (status === undefined ? [0, 1] : [status & 255]).map((each) => ({ ...state, status: each, jump }))
}

function changeDirectory({ program, args }: Invocation, state: State): State {
  const stack = state.variables.get('directory stack') ?? []
  const path = args.find((arg) => !/^-./.test(arg)) ?? '~'
  const previous = (program === 'popd' ? stack.at(-1) : state.variables.get('OLDPWD')?.[0]) ?? createUnknown('')
  const directory = resolvePath(state.directory, program === 'popd' || path === '-' ? previous : path)
  const moved = { ...setVariable(state, 'OLDPWD', [toAbsolutePath(state.directory)]), directory }
  if (program === 'cd') return moved
  return setVariable(
    moved,
    'directory stack',
    program === 'popd' ? stack.slice(0, -1) : [...stack, toAbsolutePath(state.directory)],
  )
}

function setTraps(args: string[], state: State): State {
  const [handler = '', ...signals] = args.filter((arg) => arg !== '--')
  const names = new Set(signals.map((signal) => (signal === '0' ? 'EXIT' : signal.toUpperCase())))
  return ['EXIT', 'ERR']
    .filter((name) => names.has(name))
    .reduce((each, name) => setVariable(each, `trap ${name}`, handler === '-' ? undefined : [handler]), state)
}

function runWait(args: string[], state: State): State[] {
  const last = args.at(-1)
  const status = last === undefined ? 0 : parseInteger(last.replace(/^job/, ''))
  return status === undefined ? applyCondition(state, state.failure ? undefined : true) : [{ ...state, status }]
}

/** Simulates a builtin that affects control flow or shell state. Returns null for any other program. */
export function runBuiltin(invocation: Invocation, before: State, context: ExecutionContext): State[] | null {
  const { program, args } = invocation
  const state = { ...before, status: 0 }
  const names = args.filter((arg) => /^[a-z_]\w*$/i.test(arg)).slice(0, 32)
  switch (program) {
    case 'false':
      return applyCondition(state, false)
    case '[':
    case 'test':
      return applyCondition(state, evaluateTestArgs(program === '[' ? args.slice(0, -1) : args))
    case 'exit':
    case 'return':
      return runExitOrReturn(program, args, before, context)
    case 'break':
    case 'continue':
      return [{ ...state, jump: program, outerLoops: Math.max(0, (parseInteger(args[0]) ?? 1) - 1) }]
    case 'set':
      // With `-n`, bash only reads the rest.
      return [/^-[a-z]*n[a-z]*$/.test(args[0] ?? '') ? { ...state, jump: 'exit' } : applyShellOptions(state, args)]
    case 'shopt': {
      const sign = args.some((arg) => /^-o?uo?$/.test(arg)) ? '+o' : '-o'
      return [names.reduce((each, name) => applyShellOptions(each, [sign, name]), state)]
    }
    case 'trap':
      return [setTraps(args, state)]
    case 'cd':
    case 'pushd':
    case 'popd':
      return [changeDirectory(invocation, state)]
    case 'kill':
      return args.includes(SHELL_PID) ? [{ ...state, status: 143, jump: 'exit' }] : null
    case 'wait':
      return runWait(args, state)
    case 'shift':
      return [setVariable(state, '@', state.variables.get('@')?.slice(parseInteger(args[0]) ?? 1))]
    case 'unset':
      return [names.reduce((each, name) => setVariable(each, name, []), state)]
    case 'read': {
      const read = names.reduce(
        (each, name) => setVariable(each, name, [createUnknown(`line${context.iteration}`)]),
        state,
      )
      return applyCondition(read, undefined)
    }
    default:
      return null
  }
}
