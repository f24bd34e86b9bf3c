export interface TestId {
  /** Relative to the repository root, with `/`. Null if the runner does not know it. */
  file: string | null
  /** The enclosing suites, then the test's own name. Empty for an error of the whole file. */
  name: string[]
}

export interface TestResult {
  id: TestId
  /** `errored` is a failure outside any test, such as a file that does not load. An expected failure is `skipped`. */
  status: 'passed' | 'failed' | 'skipped' | 'errored'
  durationMs?: number
  line?: number
  /** The first lines of the failure. */
  message?: string
  /** It failed, and passed when the runner retried it. */
  isRetried?: boolean
  /** The number of its subtests, which the runner's printed totals may include. */
  subtestCount?: number
}

/** For each file that a test file loaded, the names of which no function ran, or null if it depends on the whole text. */
export type IdleFunctions = Map<string, string[] | null>

/** What a traced test file did in one process. */
export interface FileExecution {
  file: string
  /** Null if code may have run unobserved. */
  modules: IdleFunctions | null
  /** It connected to a server. */
  hasConnected?: boolean
}

/** One start of a test runner, as its adapter recorded it. */
export interface RunnerInvocation {
  /** The `name` of its `Runner`. */
  runner: string
  /** `argv`, `cwd` and `env` start the runner again. They can contain secrets, and are never stored. */
  argv: string[]
  cwd: string
  env: Record<string, string>
  /** It runs one shard of `files`. */
  isSharded: boolean
  /** The test files that the runner collected, before sharding and selection. */
  files: string[]
  results: TestResult[]
  isFinished: boolean
  executions?: FileExecution[]
}

/** Returns a map key that is unique to a test's file and name. */
export const getTestKey = ({ file, name }: TestId): string => [file, ...name].join('\0')

export const isFailure = ({ status }: TestResult): boolean => status === 'failed' || status === 'errored'

/** Whether a test's body ran to a pass or a failure. */
export const isExecuted = ({ status }: TestResult): boolean => status === 'passed' || status === 'failed'

/** Returns the keys of the `results` that have one of `statuses`. */
export const collectTestKeys = (results: readonly TestResult[], ...statuses: TestResult['status'][]): Set<string> =>
  new Set(results.flatMap(({ id, status }) => (statuses.includes(status) ? getTestKey(id) : [])))

export const collectFailureKeys = (results: readonly TestResult[]): Set<string> =>
  collectTestKeys(results, 'failed', 'errored')
