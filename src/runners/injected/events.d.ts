// The protocol between a recorder in a runner's process and the replay. Each invocation of a runner writes one file,
// `events/NAME.jsonl` in the instrumentation directory, with one event a line. Paths are absolute, or relative to `cwd`.
import type { ProbeSettings } from './probe-protocol.js'

/** The first event. `argv`, run in `cwd` with `env`, starts the same runner again. `env` lacks the injected values. */
export interface StartEvent {
  type: 'start'
  runner: string
  argv: string[]
  cwd: string
  env: Record<string, string>
}

/** Test files that the runner collected, before sharding and selection. It may be written several times. */
export interface FilesEvent {
  type: 'files'
  files: string[]
  isSharded?: boolean
}

/** The final result of one test. A parametrized case is a test. A subtest is not: its failure fails its parent. */
export interface TestEvent {
  type: 'test'
  /** The collected file that the test ran from. */
  file: string | null
  name: string[]
  /** An expected failure, a todo and a test that a name filter deselects are `skipped`. */
  status: 'passed' | 'failed' | 'skipped'
  durationMs?: number
  line?: number
  message?: string
  isRetried?: boolean
  subtestCount?: number
}

/** A failure outside any test: a file that does not load or compile, a failing suite hook, an unhandled error. */
export interface ErrorEvent {
  type: 'error'
  file: string | null
  message: string
}

/** What a test file did not execute. Written only with `trace.json`, once for each process that ran the file. */
export interface ExecutionEvent {
  type: 'execution'
  file: string
  /**
   * For each project file that was loaded, the names of which no function ran, or null if its text was read. Absent or
   * null if code may have run where the recorder does not see it.
   */
  modules?: Record<string, string[] | null> | null
  /** It connected to a server, which another step of the command may have started. */
  hasConnected?: boolean
}

/** The recorder cannot report this invocation, as with an unknown version. It may be the only event. */
export interface UnsupportedEvent {
  type: 'unsupported'
  reason: string
}

/** The runner finished its run. Without this event, the run was cut short. */
export interface EndEvent {
  type: 'end'
}

export type RunnerEvent =
  StartEvent | FilesEvent | TestEvent | ErrorEvent | ExecutionEvent | UnsupportedEvent | EndEvent

/**
 * `selection.json`. If it exists, the runner runs only those of its collected files that are in `files`. It then does
 * not stop at a failure, measure coverage, write or update snapshots, or fail because no test is left.
 */
export interface Selection {
  /** Absolute real paths. */
  files: string[]
  /** Runs the selected files whichever shard they are in. */
  ignoresShard: boolean
  /** The names of the tests that need not run, in any of `files`. Only an adapter with `canSkipTests` reads it. */
  skippedTests?: string[][]
  probes?: ProbeSettings
}

/** `trace.json`. If it exists, a recorder that can do so writes an `ExecutionEvent` for each test file. */
export interface TraceSettings {
  /** The real path of the checkout. */
  root: string
  /** Once the event file is larger, `modules` is left out. */
  maxEventBytes: number
}

/**
 * `additions.json`: the text that was added to each variable, with its separator. Once a recorder has recognised its
 * runner, it removes that text, and unsets a variable that becomes empty, so that no test or child process sees it.
 */
export type Additions = Record<string, string>
