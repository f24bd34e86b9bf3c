import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { truncateList } from '../model/truncated-list.js'
import type { ProcessResult } from '../model/trial.js'
import { createBashArgv, findBash } from './bash.js'
import { ProcessTree } from './process-tree.js'
import { NO_LIVE_OUTPUT, type LiveOutput, type StreamName } from './live-output.js'
import { closeWriters, openNamedPipes } from './pipes.js'
import { BoundedLogBuffer } from './bounded-log-buffer.js'
import { StreamRedactor } from './stream-redactor.js'
import type { Variables } from './variables.js'
import { unwatchCommand, watchCommand } from './watchdog.js'

/** Short enough that a cancelled workflow step can still upload its receipt. */
const STOP_GRACE_MS = 2500
/** Time for helper processes, such as esbuild's, to exit after their parent before they count as leaked. */
const LINGER_MS = 600
const LEAK_GRACE_MS = 600
const DRAIN_MS = 1000

const STREAMS = ['stdout', 'stderr'] as const

export interface ShellOptions {
  command: string
  /** The repository root, and the working directory relative to it. */
  root: string
  cwd: string
  env: Variables
  timeoutMs: number
  signal: AbortSignal
  tempDirectory: string
  secrets: readonly string[]
  /** Pass `NO_LIVE_OUTPUT` for a run whose errors are expected: problem matchers would turn them into annotations. */
  live: LiveOutput
  /** Leaves background processes running until `release` is called. Used for `setup`, which may start services. */
  keepServices?: boolean
  /** The chunk is valid only during the call. */
  onOutput?: (stream: StreamName, chunk: Buffer) => void
}

export interface ShellResult {
  run: ProcessResult
  logs: Record<StreamName, Buffer>
  release: () => Promise<void>
}

interface SpawnedShell {
  markerVariable: string
  processTree: ProcessTree
  outputs: Record<StreamName, Readable>
  exited: Promise<[number | null, NodeJS.Signals | null]>
}

async function spawnShell({ command, root, cwd, env, tempDirectory }: ShellOptions): Promise<SpawnedShell> {
  const id = randomBytes(8).toString('hex')
  const markerVariable = `REPLAY_RECEIPT_${id}`
  const paths = STREAMS.map((name) => join(tempDirectory, `${id}.${name}`))
  const pipes = openNamedPipes(paths)
  const directory = join(root, cwd)
  watchCommand(markerVariable, null)
  const child = spawn(findBash(env), createBashArgv(command).slice(1), {
    cwd: directory,
    env: { ...env, PWD: directory, [markerVariable]: '1' },
    stdio: ['ignore', pipes?.[0]?.writer ?? 'pipe', pipes?.[1]?.writer ?? 'pipe'],
    detached: process.platform !== 'win32',
  })
  watchCommand(markerVariable, child.pid ?? null)
  closeWriters(pipes)
  const stdout = pipes?.[0]?.reader ?? child.stdout
  const stderr = pipes?.[1]?.reader ?? child.stderr
  if (child.pid === undefined || !stdout || !stderr) {
    unwatchCommand(markerVariable)
    for (const output of [stdout, stderr]) output?.destroy()
    throw (await once(child, 'error'))[0]
  }
  const exited = once(child, 'exit') as SpawnedShell['exited']
  const processTree = new ProcessTree(child.pid, markerVariable, paths)
  return { markerVariable, processTree, outputs: { stdout, stderr }, exited }
}

/** Records one output stream, and pauses it while the live output has backpressure. */
class StreamCapture {
  readonly #logBuffer: BoundedLogBuffer
  readonly #liveRedactor: StreamRedactor
  readonly #closed: Promise<unknown>
  #isDraining = false

  constructor(
    private readonly output: Readable,
    private readonly name: StreamName,
    private readonly options: ShellOptions,
  ) {
    this.#logBuffer = new BoundedLogBuffer(options.secrets)
    this.#liveRedactor = new StreamRedactor(options.live === NO_LIVE_OUTPUT ? [] : options.secrets)
    this.#closed = new Promise((resolve) => output.once('close', resolve).on('error', resolve))
    output.on('data', (chunk: Buffer) => {
      this.#logBuffer.write(chunk)
      options.onOutput?.(name, chunk)
      const drained = this.#writeLive(this.#liveRedactor.write(chunk))
      if (!drained || this.#isDraining) return
      output.pause()
      void drained.then(() => output.resume())
    })
  }

  /** Reads until EOF or `timeoutMs`. Later output is discarded, so that a background service never blocks on it. */
  async finish(timeoutMs: number): Promise<ReturnType<BoundedLogBuffer['finish']>> {
    this.#isDraining = true
    this.output.resume()
    await Promise.race([this.#closed, sleep(timeoutMs, undefined, { ref: false })])
    this.output.removeAllListeners('data').resume()
    void this.#writeLive(this.#liveRedactor.finish())
    return this.#logBuffer.finish()
  }

  #writeLive(bytes: Buffer): Promise<void> | null {
    return bytes.length > 0 ? this.options.live.write(this.name, bytes) : null
  }
}

/** Runs a command in bash until it exits, times out or is aborted. Kills and reports the processes that it leaked. */
export async function runShell(options: ShellOptions): Promise<ShellResult> {
  options.signal.throwIfAborted()
  const startedAt = new Date()
  const startMs = performance.now()
  const { markerVariable, processTree, outputs, exited } = await spawnShell(options)
  const captures = {
    stdout: new StreamCapture(outputs.stdout, 'stdout', options),
    stderr: new StreamCapture(outputs.stderr, 'stderr', options),
  }

  let stopping: Promise<void> | undefined
  let timedOut = false
  const stopProcesses = (): void => void (stopping ??= processTree.stop(STOP_GRACE_MS))
  const timer = setTimeout(() => {
    timedOut = true
    stopProcesses()
  }, options.timeoutMs)
  options.signal.addEventListener('abort', stopProcesses)
  const [exitCode, signal] = await exited
  const duration = Math.round(performance.now() - startMs)
  clearTimeout(timer)
  options.signal.removeEventListener('abort', stopProcesses)
  await stopping

  const leaked = options.keepServices ? [] : await processTree.waitForExit(LINGER_MS)
  if (leaked.length > 0) await processTree.stop(LEAK_GRACE_MS)
  // The pid of a process group without members can be reused, so the watchdog must not keep it.
  if (!options.keepServices || processTree.listProcesses().length === 0) unwatchCommand(markerVariable)
  const drainMs = options.keepServices ? LINGER_MS : DRAIN_MS
  const [stdout, stderr] = await Promise.all([captures.stdout.finish(drainMs), captures.stderr.finish(drainMs)])
  return {
    run: {
      argv: createBashArgv(options.command),
      cwd: options.cwd,
      exit_code: exitCode,
      signal,
      timed_out: timedOut,
      started_at: startedAt.toISOString(),
      duration_ms: duration,
      stdout: stdout.facts,
      stderr: stderr.facts,
      left_processes: truncateList(leaked.map(({ name }) => name)),
    },
    logs: { stdout: stdout.log, stderr: stderr.log },
    release: async () => {
      if (options.keepServices) await processTree.stop(LEAK_GRACE_MS)
      unwatchCommand(markerVariable)
      for (const name of STREAMS) outputs[name].destroy()
    },
  }
}
