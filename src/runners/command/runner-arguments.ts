import { parseCalls, type Call } from '../../shell/calls.js'
import { isNonTestProgram } from '../../shell/programs.js'
import { hasOption } from './options.js'
import { RUNNERS } from '../index.js'
import { joinPatterns } from '../output/lines.js'

/** Options with which a runner runs only a subset of the files that it is given. */
const SHARD_OPTIONS = ['--shard', ...RUNNERS.flatMap(({ shardOptions }) => shardOptions ?? [])].join(' ')
const EXCLUDE_OPTION = /^--?[\w.-]*(ignore|exclude|deselect|skip|omit)[\w.-]*$/i
/** Options that match `EXCLUDE_OPTION` but take no value. */
const BOOLEAN_OPTION = joinPatterns([
  /^--?(no-|skipTests$|skip-nx-cache$|ignore-scripts$)/,
  ...RUNNERS.map(({ booleanOptionPattern }) => booleanOptionPattern),
])
const VARIADIC_OPTION = joinPatterns(RUNNERS.map(({ variadicOptionPattern }) => variadicOptionPattern))

function removeExclusions(args: string[]): string[] {
  let excluded = 0
  return args.filter((arg) => {
    if (!arg.startsWith('-')) return excluded-- <= 0
    const [name = ''] = arg.split('=', 1)
    const excludes = EXCLUDE_OPTION.test(name) && !BOOLEAN_OPTION.test(name)
    excluded = !excludes ? 0 : VARIADIC_OPTION.test(name) ? Infinity : Number(name === arg)
    return !excludes
  })
}

function mayRunItsArguments(call: Call): boolean {
  if (isNonTestProgram(call.program) || hasOption(call.args, SHARD_OPTIONS)) return false
  return !RUNNERS.some((runner) => ['lists', 'other'].includes(runner.getMode(call) ?? ''))
}

/** Lists the arguments that `command` passes to programs that may run them as tests, without exclusion options. */
export function listRunnerArguments(command: string): string[] {
  return (parseCalls(command) ?? []).filter(mayRunItsArguments).flatMap(({ args }) => removeExclusions(args))
}
