import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Injection } from '../adapter.js'

const quoteWord = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`

// The recorder gets NODE_OPTIONS as an argument, since the project's options must not apply to the recorder's Node.js.
// Other subcommands get the original PATH: a build script can depend on it, and a version manager searches it again.
const createShimScript = (program: string, subcommands: string[], directory: string): string => `
for argument do
  case $argument in ${subcommands.join('|')})
    set -- "\${NODE_OPTIONS+=$NODE_OPTIONS}" "$@"
    unset NODE_OPTIONS
    exec ${quoteWord(process.execPath)} ${quoteWord(join(directory, `${program}-recorder.cjs`))} "$@"
  esac
done
shim_entry=${quoteWord(`:${join(directory, 'shims')}:`)}
PATH=:$PATH:
while [[ $PATH == *"$shim_entry"* ]]; do PATH=\${PATH/"$shim_entry"/:}; done
PATH=\${PATH#:}
PATH=\${PATH%:}
exec ${program} "$@"
`

/**
 * Creates the injection for a `program` without a plugin interface: a script of the same name, first on PATH, which
 * starts `injected/PROGRAM-recorder.cts` if an argument is one of `subcommands`.
 */
export function createShimInjection(program: string, subcommands: string[], appliesTo: RegExp): Injection {
  return {
    appliesTo,
    create(directory, env) {
      const findProgram = (name: string): string | undefined =>
        env['PATH']
          ?.split(delimiter)
          .map((entry) => join(entry, name))
          .find((path) => existsSync(path))
      // Unlike dash, bash passes on variables whose names are not identifiers. With -p, it reads no BASH_ENV.
      const shebang = `#!${existsSync('/bin/bash') ? '/bin/bash' : findProgram('bash')} -p`
      // Without this check, `command -v PROGRAM` would find the shim of a program that is not installed.
      if (!findProgram(program) || directory.includes(delimiter)) return { additions: [] }
      return {
        additions: [{ name: 'PATH', text: join(directory, 'shims'), separator: delimiter }],
        files: { [`shims/${program}`]: shebang + createShimScript(program, subcommands, directory) },
      }
    },
  }
}
