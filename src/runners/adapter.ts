/** A change to one environment variable. */
export interface VariableAddition {
  name: string
  /** Goes before the variable's value, or after it if `isAppended`. */
  text: string
  /** Goes between `text` and a value that is not empty. */
  separator: string
  isAppended?: boolean
}

/**
 * Loads a recorder into a runner's process through the environment alone. The recorder writes the events of
 * `injected/events.d.ts` into the instrumentation directory, and obeys the `selection.json` there.
 * Runners of one runtime share an injection.
 */
export interface Injection {
  /** It is used only if a tracked path matches. */
  appliesTo: RegExp
  /**
   * @param directory The instrumentation directory, which has a copy of the compiled scripts of `injected/`.
   * @param env The command's environment before any addition.
   * @returns The variables to extend, and further files to write, by path in `directory`. A file that starts with
   * `#!` is made executable.
   */
  create(
    directory: string,
    env: Readonly<Record<string, string>>,
  ): { additions: VariableAddition[]; files?: Record<string, string> }
}

/** Gets a result for each test from a runner, and runs a selection of its test files. */
export interface RunnerAdapter {
  injection: Injection
  /** How far a test file's declarations and side effects reach: its own tests, its directory's, or the whole run. */
  scope: 'file' | 'directory' | 'run'
  /** Its recorder leaves out a selection's `skippedTests`. */
  canSkipTests?: boolean
  /** It compiles the project first, which can take much longer in a new checkout than in the claim's run. */
  isCompiled?: boolean
  /** Its tests may import a copy of the project that the command installed, as under tox or after `pip install .`. */
  mayLoadInstall?: boolean
  /**
   * Its recorder serves the requests of `injected/probe-protocol.d.ts`. With `isolated`, no run sees the memory of an
   * earlier one. With `shared`, only a fresh run does not. Absent: the runner starts again for each mutant.
   */
  probeServer?: 'isolated' | 'shared'
  /** The path under which the probes request the tests that have no file, such as doctests. */
  filelessTestsPath?: string
  /** Returns the test file that owns the snapshot file at `path`, or null for any other path. */
  findSnapshotOwner?: (path: string) => string | null
}
