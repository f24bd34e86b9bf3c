import { existsSync } from 'node:fs'
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path'
import type { RunnerInvocation } from '../model/test-results.js'
import type { Instrumentation } from '../process/instrumentation.js'
import type { Variables } from '../process/variables.js'
import { quoteShellWord } from '../shell/syntax.js'

/** Where a command runs: the real path of a checkout's root, and the environment without the injected values. */
export interface RunLocation {
  root: string
  env: Variables
}

/** Variables that the shell or the replay sets for each process. */
const PER_PROCESS_NAME = /^(_|PWD|OLDPWD|SHLVL|REPLAY_RECEIPT_\w+)$/
const SHELL_NAME = /^[A-Za-z_]\w*$/

/** Replaces the root of `from` with that of `to` in `value`, unless it is a path that exists only under the first. */
function relocate(value: string, from: RunLocation, to: RunLocation): string {
  const relocateEntry = (entry: string): string => {
    const moved = entry.replaceAll(`${from.root}/`, `${to.root}/`)
    if (entry === from.root) return to.root
    return moved !== entry && existsSync(entry) && !existsSync(moved) && isProgramPath(entry) ? entry : moved
  }
  return from.root === to.root ? value : value.split(delimiter).map(relocateEntry).join(delimiter)
}

const isProgramPath = (path: string): boolean => /\/(node_modules|bin|Scripts|site-packages)(\/|$)/.test(path)

/** Applies to the environment of `to` what the command's scripts changed in that of `from` before the runner started. */
function transferEnvironment(recorded: Variables, from: RunLocation, to: RunLocation): Variables {
  const env = Object.fromEntries(Object.entries(to.env).filter(([name]) => name in recorded || !(name in from.env)))
  for (const [name, value] of Object.entries(recorded)) {
    const original = from.env[name]
    if (value === original || PER_PROCESS_NAME.test(name)) continue
    const parts = original && name.endsWith('PATH') ? value.split(original) : [value]
    env[name] = parts.map((part) => relocate(part, from, to)).join(to.env[name] ?? '')
  }
  return env
}

/** Returns the program's name if `PATH` finds it, since a checkout can have a virtual environment of its own. */
function toProgramName(program: string, env: Variables): string {
  const name = basename(program)
  const found = (env['PATH'] ?? '').split(delimiter).find((directory) => existsSync(join(directory, name)))
  return found !== undefined && resolve(found) === dirname(program) ? name : program
}

/**
 * Creates a bash command that starts each of `invocations`, which were recorded at `from`, at `to`. A failing one does
 * not stop the next. Environments go into files of the instrumentation directory, since a receipt stores the command.
 */
export function createRerunCommand(
  invocations: readonly RunnerInvocation[],
  from: RunLocation,
  to: RunLocation,
  instrumentation: Instrumentation,
): string {
  const steps = invocations.map(({ argv: [program = '', ...args], cwd, env: recorded, files }, index) => {
    const env = transferEnvironment(recorded, from, to)
    const assignments = Object.entries({ ...env, ...instrumentation.getVariables(env) })
      .filter(([name, value]) => SHELL_NAME.test(name) && value !== to.env[name])
      .map(([name, value]) => `export ${name}=${quoteShellWord(value)}\n`)
    const removals = Object.keys(to.env).flatMap((name) =>
      name in env || !SHELL_NAME.test(name) ? [] : `unset ${name}\n`,
    )
    const envFile = instrumentation.writeFile(`${index}.env`, [...removals, ...assignments].join(''))

    const directory = join(to.root, relative(from.root, cwd))
    // A runner can fail on an argument that names a test file which this trial lacks.
    const isAbsentFile = (word: string): boolean => {
      const path = relative(from.root, resolve(cwd, word.replace(/::.*/s, '')))
      return files.includes(path) && !existsSync(join(to.root, path))
    }
    const words = args.filter((word) => !isAbsentFile(word)).map((word) => relocate(word, from, to))
    const argv = [relocate(toProgramName(program, recorded), from, to), ...words].map(quoteShellWord).join(' ')
    return `(. ${quoteShellWord(envFile)} && cd ${quoteShellWord(directory)} && ${argv}) || status=$?`
  })
  return ['status=0', ...steps, 'exit $status'].join('\n')
}
