// Learns how `go test` or `cargo test` starts a test binary, from a script that the tool starts in its stead.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// The tool deletes a temporary executable after its run. Bash, unlike dash, passes on every variable.
const CAPTURE_SCRIPT = String.raw`index=0
while record=${'$'}{0%/*}/$index; [[ -e $record ]]; do ((index++)); done
mkdir "$record" || exit
executable=$1
shift
if [[ $executable == *.test || $executable == */rust_out ]]; then
  ln "$executable" "$record" 2>/dev/null || cp "$executable" "$record" || exit
  executable=$record/${'$'}{executable##*/}
fi
printf '%s\0' "$(pwd -P)" "$executable" "$@" >"$record/command"
env -0 >"$record/environment"
`

export interface CapturedProgram {
  executable: string
  args: string[]
  cwd: string
  /** The variables that the tool added to this process's environment. */
  env: Record<string, string>
}

const readFields = (path: string): string[] => readFileSync(path, 'utf8').split('\0').slice(0, -1)

function readProgram(record: string): CapturedProgram {
  const [cwd = '', executable = '', ...args] = readFields(join(record, 'command'))
  const variables = readFields(join(record, 'environment')).map((field) => field.split(/=(.*)/s, 2) as [string, string])
  rmSync(join(record, 'environment'))
  const env = Object.fromEntries(variables.filter(([name, value]) => process.env[name] !== value))
  return { executable, args, cwd, env }
}

/**
 * Creates a wrapper for test binaries in a new directory under `parentDirectory`. `command` records the program in its
 * arguments without running it, and `readPrograms` returns the records in order. The runs must not overlap.
 */
export function createCapture(parentDirectory: string): { command: string[]; readPrograms: () => CapturedProgram[] } {
  const directory = mkdtempSync(join(parentDirectory, 'capture-'))
  writeFileSync(join(directory, 'capture.sh'), CAPTURE_SCRIPT)
  return {
    command: ['bash', '-p', join(directory, 'capture.sh')],
    readPrograms: () =>
      Array.from({ length: readdirSync(directory).length - 1 }, (_, index) => readProgram(join(directory, `${index}`))),
  }
}
