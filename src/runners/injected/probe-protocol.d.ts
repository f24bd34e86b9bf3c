// The protocol of the trial `probes`. The changed source files are replaced by schemas, which call a runtime at each point.
//
// - The file at `activePath` has the id of the point to mutate, or 0. A runtime reads it when its process first needs it.
// - A runtime appends a line to the file at `logPath` when it first reaches a point: the id, negated for the active one.
// - A recorder appends a line when the scope changes: the JSON array `[file, ...name]` before a test, and `[file]` for
//   the rest of a test file, such as its imports and suite hooks. `file` is an absolute real path. The recorder then
//   makes the runtime in its process forget what it has reached. Scopes must not overlap, so files run one at a time.
// - A point that is logged before the first scope, or after the line `[]`, belongs to the runner's own start-up.

/** The property `probes` of `selection.json`. */
export interface ProbeSettings {
  activePath: string
  logPath: string
  /**
   * Makes the runner a server. It reads one `ProbeRequest` a line from the FIFO at `requestPath`, and answers each with
   * a `ProbeResponse` line on the FIFO at `responsePath`. At end of file it exits. A runner that cannot serve exits
   * without running a test, and is started again for each run, without this property.
   */
  server?: { requestPath: string; responsePath: string }
}

export interface FileRequest {
  path: string
  /** The names of the tests to run, as logged. Null runs all. */
  tests: string[][] | null
}

/** Runs `files` in their order. The active point may have changed since the previous request. */
export interface ProbeRequest {
  files: FileRequest[]
  /** Stops at the first failure. */
  shouldBail: boolean
  /** Uses no process that has run a test before. */
  isFresh: boolean
}

export interface FileResponse {
  path: string
  durationMs: number
  /** The name of its first failing test, or `[]` for a failure outside a test, such as a crash. */
  failure?: string[]
}

export interface ProbeResponse {
  /** The files that ran. */
  files: FileResponse[]
  /** The compiler's messages, if the source did not build. */
  buildError?: string
  /** In the response to an empty request: the points in the build, for a schema with `hasConditionalCompilation`. */
  compiledIds?: number[]
}
