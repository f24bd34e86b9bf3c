// Shared by the recorders of the runners that run in Node.js.
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { RunnerEvent, Selection } from './events.js'
import type { WorkerSettings } from './execution-tracer.cjs'
import type { ProbeSettings } from './probe-protocol.js'
import {
  createEventPath,
  createEventWriter,
  readSelection,
  readTraceSettings,
  removeInjectedValues,
  type EventWriter,
} from './recorder.cjs'

const EVENTS_PER_WRITE = 1000

/** The process as it was before its main script ran. */
export interface ProcessState {
  execArgv: string[]
  /** The script and its arguments. */
  args: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

/** Formats an error, or its serialized form, so that the first line is its type and text. */
export function formatError(error: unknown): string {
  const { name, message, stack } = Object(error) as { name?: string; message?: unknown; stack?: unknown }
  // An error from one of mocha's workers has its type only in `stack`.
  const type = /^\w+Error\b/.exec(String(stack))?.[0] ?? name ?? 'Error'
  return stripVTControlCharacters(typeof message === 'string' ? `${type}: ${message}` : String(error))
}

/** Resolves the symlinks in `path`. Returns `path` if that fails. */
export function resolveRealPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

/**
 * Returns the source of a pattern for the full test names that match `pattern` and are none of `skippedTests`. A runner
 * joins the parts of a name with a space, or with ` > `.
 */
export function excludeFromPattern(pattern: string | undefined, skippedTests: string[][]): string {
  const escapePart = (part: string): string => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
  const names = skippedTests.map((name) => name.map(escapePart).join('(?: >)? '))
  return `^(?! ?(?:${names.join('|')})$)[^]*?(?:${pattern ?? ''})`
}

/** One invocation of a runner. Constructing it removes the injected values from the process's environment. */
export class Recording {
  /** True until the run ends. A runner that a test starts in the same process is not recorded. */
  static isActive = false
  #hasStarted = false
  readonly selection: Selection | null = readSelection()
  readonly write: EventWriter
  /** Null unless executions must be recorded. */
  readonly traceSettings: WorkerSettings | null
  readonly #selectedFiles = new Set(this.selection?.files)

  constructor(
    readonly runner: string,
    readonly state: ProcessState,
    readonly eventPath = createEventPath(),
  ) {
    this.write = createEventWriter(eventPath)
    const settings = process.env.NODE_V8_COVERAGE ? null : readTraceSettings()
    this.traceSettings = settings && { ...settings, eventPath }
    Recording.isActive = true
    removeInjectedValues(process.env)
  }

  /** Records a runner that fails before its run starts, as with an invalid configuration, as an unfinished run. */
  recordStartupFailure(): void {
    process.once('exit', (code) => code !== 0 && !this.#hasStarted && this.runGuarded(() => this.writeStart()))
  }

  /** Returns whether the package in `directory` has a major version from `oldest` to `latest`, and records it if not. */
  checkVersion(directory: string, oldest: number, latest: number): boolean {
    const { version } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')) as { version: string }
    const major = Number.parseInt(version)
    if (major >= oldest && major <= latest) return true
    this.writeUnsupported(`version ${version} is outside the supported major versions, ${oldest} to ${latest}`)
    return false
  }

  writeAll(events: readonly RunnerEvent[]): void {
    for (let index = 0; index < events.length; index += EVENTS_PER_WRITE) {
      this.write(...events.slice(index, index + EVENTS_PER_WRITE))
    }
  }

  writeEnd(): void {
    Recording.isActive = false
    this.write({ type: 'end' })
  }

  writeStart(): void {
    this.#hasStarted = true
    const { execArgv, args, cwd } = this.state
    const env = { ...this.state.env } as Record<string, string>
    removeInjectedValues(env)
    this.write({ type: 'start', runner: this.runner, argv: [process.execPath, ...execArgv, ...args], cwd, env })
  }

  writeUnsupported(reason: string): void {
    this.write({ type: 'unsupported', reason: `${this.runner}: ${reason}` })
  }

  /** Returns the settings of the probes if this process must serve their requests. */
  getServerSettings(): Required<ProbeSettings> | null {
    const probes = this.selection?.probes
    return probes?.server ? { ...probes, server: probes.server } : null
  }

  isSelected(path: string): boolean {
    return !this.selection || this.#selectedFiles.has(resolveRealPath(path))
  }

  /** Records an exception of the recorder as an unsupported run. */
  recordFailure(error: unknown): void {
    try {
      this.writeUnsupported(`the recorder failed with ${formatError(error)}`)
    } catch {
      // The event file is not writable, so it has no `end` event either.
    }
  }

  /** Calls `action`, and keeps its exception from reaching the runner. */
  runGuarded<T>(action: () => T): T | undefined {
    try {
      return action()
    } catch (error) {
      this.recordFailure(error)
      return undefined
    }
  }
}
