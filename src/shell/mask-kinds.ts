const defineMask = (how: string, remedy: string): { how: string; remedy: string } => ({ how, remedy })

/** The ways in which a command can exit 0 although a part of it failed or never ran. */
export const MASKS = {
  or: defineMask('`||` replaces the failure with what follows it', 'Remove the `||` part, or end it with `exit 1`.'),
  andList: defineMask(
    'bash ignores a failure inside an `&&` list when another command follows',
    'Join all the steps with `&&`, or put each on its own line.',
  ),
  sequence: defineMask('a later command replaces the status of an earlier one', 'Join those steps with `&&`.'),
  options: defineMask(
    '`errexit` is switched off, so a later command replaces the status',
    'Remove the `set +e`, or keep the status with `rc=$?` and end with `exit $rc`.',
  ),
  pipe: defineMask(
    'a pipe without `pipefail` drops the failure',
    'Remove the pipe, or put `set -o pipefail` before it.',
  ),
  background: defineMask(
    '`&` runs it in the background, and nothing reads its status',
    'Run the check in the foreground, or give it a `wait $pid` of its own.',
  ),
  negation: defineMask('`!` turns the failure into success', 'Remove the `!`. To claim a failure, use `kind: repro`.'),
  condition: defineMask(
    '`if`, `while` or `until` uses up the failure',
    'Run the check on its own, or `exit 1` when it fails.',
  ),
  trap: defineMask(
    'a `trap` replaces the exit code',
    'Remove the `exit` from the trap, or exit with the `$?` that it found.',
  ),
  find: defineMask('`find -exec ... \\;` ignores the status of what it runs', 'End it with `+`, or use a `for` loop.'),
  substitution: defineMask('the status of `$(...)` in an argument is lost', 'Run the check as a command of its own.'),
  ignored: defineMask('an option tells the program to exit 0 after a failure', 'Remove that option.'),
  earlyExit: defineMask('it can exit before any check has run', 'Remove the `exit`, or make it `exit 1`.'),
  unreached: defineMask('that step never runs while the others pass', 'Remove it, or join it to the others with `&&`.'),
  cannotFail: defineMask('no step can make it fail', 'Claim the command that runs the tests, with nothing around it.'),
}

export type MaskKind = keyof typeof MASKS
