import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'vitest'
import { makeTempDir } from '../support/repo.js'

const findProgram = (program) => spawnSync('bash', ['-c', `type -P ${program}`], { encoding: 'utf8' }).stdout.trim()
const BASH = findProgram('bash')

/** The fake programs need bash 4, and macOS ships bash 3. */
export const testWithBash = test.runIf(spawnSync(BASH, ['-c', '((BASH_VERSINFO >= 4))']).status === 0)

// Every program but a few harmless ones is a fake. It fails if its name and arguments match $FAILING, unless it
// is told to ignore failures, and it runs a shell that it finds among its arguments.
const FAKE_PROGRAM = `
command_not_found_handle() {
  local line="$*"
  echo "$line"
  while (($#)); do
    if [[ $1 =~ ^(/bin/)?(ba)?sh$ && $2 == -* ]]; then "$@"; return; fi
    shift
  done
  [[ "$line -$MAKEFLAGS" =~ ^make.*\\ (--?k?i( |$)|--ignore-errors)|failure.ignore || ! $line =~ $FAILING ]]
}
`
const root = makeTempDir()
const bin = join(root, 'bin')
mkdirSync(bin)
writeFileSync(join(root, 'fake-program.sh'), FAKE_PROGRAM)
for (const program of ['cat', 'find', 'grep', 'seq', 'tail', 'tee', 'true'])
  symlinkSync(findProgram(program), join(bin, program))
for (const shell of ['bash', 'sh']) writeFileSync(join(bin, shell), `#!${BASH}\nexec ${BASH} "$@"\n`, { mode: 0o755 })

/** Runs `command` in a temporary directory with a fake for each `./script` that it names. Returns its exit code. */
export function runInBash(command, failing) {
  const cwd = makeTempDir()
  for (const [path] of command.matchAll(/(?<![\w./])\.\/[\w/.-]*\w/g)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), `#!${BASH}\ncommand_not_found_handle "\${0##*/}" "$@"\n`, { mode: 0o755 })
  }
  const env = { PATH: bin, HOME: cwd, BASH_ENV: join(root, 'fake-program.sh'), FAILING: failing }
  const args = ['--noprofile', '--norc', '-eo', 'pipefail', '-c', command]
  return spawnSync(BASH, args, { cwd, env, stdio: 'ignore', timeout: 20_000 }).status
}
