export interface Invocation {
  /** The base name. Empty for a bare assignment or redirection. */
  program: string
  args: string[]
}

interface Wrapper {
  programs: string
  /** If set, the first argument must be one of these. */
  subcommands?: string
  /** Its options that take the next word as their value. */
  valueOptions?: string
  /** The number of operands before the wrapped program. */
  operandCount?: number
}

const TOOL_OPTIONS =
  '-p -r -W -X -C --package --with --from --group --only-group --extra --python --project --directory --dir --prefix ' +
  '--cwd --filter --source --rcfile --require --import --reporter'

/** Programs that run their arguments as a command and return its status. Lists are space-separated. */
const WRAPPERS: Wrapper[] = [
  { programs: 'command builtin nohup setsid cross-env stdbuf corepack' },
  { programs: 'exec', valueOptions: '-a' },
  { programs: 'env', valueOptions: '-u --unset -C --chdir' },
  { programs: 'nice', valueOptions: '-n' },
  { programs: 'time', valueOptions: '-f -o' },
  { programs: 'timeout', valueOptions: '-k -s --kill-after --signal', operandCount: 1 },
  { programs: 'sudo', valueOptions: '-u -g' },
  { programs: 'xargs', valueOptions: '-I -n -P -L -d -a' },
  { programs: 'xvfb-run', valueOptions: '-s -n -e -f --server-args' },
  { programs: 'npx pnpx bunx uvx nyc c8', valueOptions: TOOL_OPTIONS },
  { programs: 'uv poetry pipenv pdm pipx coverage', subcommands: 'run', valueOptions: TOOL_OPTIONS },
  { programs: 'conda mamba micromamba', subcommands: 'run', valueOptions: '-n --name -p --prefix' },
  { programs: 'npm pnpm yarn bun bundle composer', subcommands: 'exec dlx x', valueOptions: TOOL_OPTIONS },
]
const WRAPPERS_BY_NAME = new Map(WRAPPERS.flatMap((each) => each.programs.split(' ').map((name) => [name, each])))
const MAX_WRAPPERS = 12

const PYTHON = /^(python|pypy)[\d.]*$|^py$/
const INSTALLED_SCRIPT = /(?:node_modules\/(?:\.bin\/)?|vendor\/bin\/)([\w-]+)/

/** Programs that run their first operand as a script. */
export const INTERPRETER = /(^|\/)((ba|da|z)?sh|node|tsx|python[\d.]*|ruby|perl|php|source|\.)$/

export const getBaseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** Returns the base name of `path`, but `./test` for a project's `test` script, which is not the shell builtin. */
export const getProgramName = (path: string): string =>
  /(?<!^\/(usr\/)?bin)\/test$/.test(path) ? './test' : getBaseName(path)

/** Drops leading options, option values and assignments from `args`. */
function skipOptions(args: string[], valueOptions = ''): string[] {
  const takeValues = valueOptions.split(' ')
  const start = args.findIndex((arg, index) => !/^-|^\w+=/.test(arg) && !takeValues.includes(args[index - 1] ?? ' '))
  return start < 0 ? [] : args.slice(start)
}

/** Returns the words of the wrapped command, or an empty array if the program is not a wrapper. */
function getWrappedWords({ program, args }: Invocation): string[] {
  if (PYTHON.test(program)) {
    const module = skipOptions(args, TOOL_OPTIONS)
    return /^-[A-Za-z]*m$/.test(args.at(-module.length - 1) ?? '') ? module : []
  }
  if (program === 'node' || program === 'php') {
    const [script = '', ...rest] = skipOptions(args, `${TOOL_OPTIONS} -d`)
    const installed = args.includes('--test') ? undefined : INSTALLED_SCRIPT.exec(script)?.[1]
    return installed ? [installed, ...rest] : []
  }
  const wrapper = WRAPPERS_BY_NAME.get(program)
  if (!wrapper || (program === 'command' && /^-[vV]$/.test(args[0] ?? ''))) return []
  if (wrapper.subcommands?.split(' ').includes(args[0] ?? '') === false) return []
  const words = skipOptions(args.slice(wrapper.subcommands ? 1 : 0), wrapper.valueOptions)
  const [path, ...rest] = words.slice(wrapper.operandCount ?? 0)
  return path === undefined ? [] : [getProgramName(path).replace(/(?<=.)@.*/s, ''), ...rest]
}

/** Returns the invocation that `words` runs, without wrappers such as `env`, `npx`, `python -m` and `bundle exec`. */
export function unwrapCommand(words: string[], depth = 0): Invocation {
  const [path = '', ...args] = words
  const invocation = { program: getProgramName(path), args }
  const wrapped = depth < MAX_WRAPPERS ? getWrappedWords(invocation) : []
  return wrapped.length === 0 ? invocation : unwrapCommand(wrapped, depth + 1)
}

export const SHELL = /^(ba|da|a|z|k)?sh$/
/** Programs that start a shell, and the option that takes its script. */
const SCRIPT_OPTIONS = new Map([
  ...['npx', 'npm', 'su', 'runuser', 'flock', 'script'].map((name) => [name, /^(-[a-z]*c|--call|--command)$/] as const),
  ['nix-shell', /^--(run|command)$/],
])
const TAKES_TEXT = /^(echo|printf|grep|rg)$/

export interface InnerScript {
  source: string
  /** The shell's own options. */
  options: string[]
  /** The words that become `$1`, `$2` and so on. */
  args: string[]
}

/** Finds the script of an `sh -c`, or of an `sh` that reads `input`, anywhere in `words`. */
export function findInnerScript(words: string[], input: string | undefined): InnerScript | null {
  if (TAKES_TEXT.test(getBaseName(words[0] ?? ''))) return null
  let options: string[] | null = null
  let scriptOption: RegExp | undefined
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1] ?? ''
    if (options && (/^[-+]/.test(word) || /^[-+][a-zA-Z]*[oO]$/.test(previous))) options.push(word)
    else if (options?.some((option) => /^-[a-zA-Z]+$/.test(option) && option.includes('c')))
      return { source: word, options, args: words.slice(index + 2) }
    else if (scriptOption?.test(previous)) return { source: word, options: [], args: [] }
    else {
      options = SHELL.test(getBaseName(word)) ? [] : null
      // After its first operand, the options of `npx` are those of the program that it runs.
      const endsOptions = !/^(-|exec$)/.test(word) && !previous.startsWith('-') && /^np[mx]$/.test(words[0] ?? '')
      scriptOption = SCRIPT_OPTIONS.get(getBaseName(word)) ?? (endsOptions ? undefined : scriptOption)
    }
  }
  return options && input !== undefined ? { source: input, options, args: [] } : null
}
