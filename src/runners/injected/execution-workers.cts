// Loads an `ExecutionTracer` into the workers of each runner, and tells it when a test file ends.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ExecutionTracer, type WorkerSettings } from './execution-tracer.cjs'
import { interceptFramework } from './jest-framework.cjs'

interface VitestWorkerState {
  ctx: { files: unknown[] }
  filepath?: string
  onCleanup?(listener: () => void): void
}

/** Traces each file that one of jest's `frameworks` runs in this process. */
export function traceJest(settings: WorkerSettings): void {
  const tracer = new ExecutionTracer(settings)
  for (const path of settings.frameworks ?? [])
    interceptFramework<{ global: typeof globalThis }>(path, async (environment, runFile, file) => {
      tracer.observeRealm(environment.global)
      try {
        return await runFile()
      } finally {
        // A module outside the sandbox, such as an environment, keeps its state for the next file.
        tracer.finishFile(file, Object.keys(require.cache))
        tracer.restartProfiler()
      }
    })
}

function traceVitest(settings: WorkerSettings): void {
  const tracer = new ExecutionTracer(settings)
  const stopTimer = clearInterval
  const timer = setInterval(() => {
    const state = Reflect.get(globalThis, '__vitest_worker__') as VitestWorkerState | undefined
    if (!state) return
    stopTimer(timer)
    if (state.ctx.files.length === 1) state.onCleanup?.(() => state.filepath && tracer.finishFile(state.filepath))
  }, 2).unref()
}

function traceNodeTest(settings: WorkerSettings): void {
  const file = process.argv[1] ?? ''
  const tracer = new ExecutionTracer(settings)
  const { emit } = process
  // A listener of its own would run before those that the tests add.
  process.emit = function (this: unknown, ...args: unknown[]) {
    const result: unknown = Reflect.apply(emit, this, args)
    if (args[0] === 'exit') tracer.finishFile(file)
    return result
  } as typeof emit
}

const TRACERS = { jest: traceJest, vitest: traceVitest, 'node --test': traceNodeTest }

/** The entry point of a preload. */
export function traceWorker(runner: keyof typeof TRACERS, settings: WorkerSettings): void {
  process.execArgv = process.execArgv.filter((argument) => !argument.includes(__dirname))
  try {
    if (!process.env.NODE_V8_COVERAGE) TRACERS[runner](settings)
  } catch {
    // The inspector is not available, as under `--permission`.
  }
}

/** Writes a script that traces a worker of `runner`, and returns the Node.js option that preloads it. */
export function writePreload(runner: keyof typeof TRACERS, settings: WorkerSettings): string {
  const path = join(__dirname, `preload-${process.pid}.cjs`)
  writeFileSync(path, `require('./execution-workers.cjs').traceWorker(...${JSON.stringify([runner, settings])})\n`)
  return `--require=${path}`
}
