import { execFileSync } from 'node:child_process'
import { constants, mkdtempSync, openSync, realpathSync } from 'node:fs'
import { Socket } from 'node:net'
import { join, relative } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { isFailure, type RunnerInvocation } from '../../model/test-results.js'
import { Instrumentation } from '../../process/instrumentation.js'
import { NO_LIVE_OUTPUT } from '../../process/live-output.js'
import type { ProbeRequest, ProbeResponse, ProbeSettings } from '../../runners/injected/probe-protocol.js'
import type { Checkout, RunOptions } from '../checkout.js'
import type { ReplayContext } from '../context.js'
import { createRerunCommand, type RunLocation } from '../rerun-command.js'

/** The time that a server gets for its global teardown. */
const EXIT_GRACE_MS = 5000

/** How to start one of the runners that the claim's run recorded at `from`, in `checkout`. */
export interface RunnerLaunch {
  context: ReplayContext
  checkout: Checkout
  invocation: RunnerInvocation
  from: RunLocation
  probes: ProbeSettings
}

/** Runs the runner on `files` until it exits. Returns what its recorder reported, or null if that is incomplete. */
async function runRunner(
  { context, checkout, invocation, from, probes }: RunnerLaunch,
  files: string[],
  options: RunOptions,
): Promise<RunnerInvocation[] | null> {
  const to = { root: realpathSync(checkout.root), env: checkout.getCommandEnvironment() }
  using instrumentation = new Instrumentation({
    ...to,
    tempDirectory: context.session.tempDirectory,
    trackedPaths: checkout.changeDetector.files.listPaths(),
    selection: { files, ignoresShard: true, probes },
  })
  const command = createRerunCommand([invocation], from, to, instrumentation)
  await checkout.run('probes', { command, displayCommand: invocation.runner, live: NO_LIVE_OUTPUT, ...options })
  const { invocations, problem } = instrumentation.readInvocations()
  return !problem && invocations.length > 0 && invocations.every(({ isFinished }) => isFinished) ? invocations : null
}

/** Starts the runner for `request` alone, on whole files. Returns null if it crashed or exceeded `timeoutMs`. */
export async function runOnce(
  launch: RunnerLaunch,
  request: ProbeRequest,
  timeoutMs: number,
): Promise<ProbeResponse | null> {
  const root = realpathSync(launch.checkout.root)
  const paths = request.files.map(({ path }) => relative(root, path))
  const results = (await runRunner(launch, paths, { timeoutMs }))?.flatMap((invocation) => invocation.results)
  if (!results) return null
  // An error of no selected file, as in a global hook, counts for the first.
  const byPath = Map.groupBy(results, ({ id }) => paths.find((path) => path === id.file) ?? paths[0])
  const files = paths.map((path) => ({
    path: join(root, path),
    durationMs: (byPath.get(path) ?? []).reduce((sum, { durationMs = 0 }) => sum + durationMs, 0),
    failure: byPath.get(path)?.find(isFailure)?.id.name,
  }))
  return { files }
}

/** A runner that stays alive between requests. */
export class ProbeServer {
  readonly #requests: Socket
  readonly #responses: Socket
  readonly #lines: AsyncIterator<string>
  readonly #abortController = new AbortController()
  readonly #exited: Promise<unknown>

  constructor(launch: RunnerLaunch, timeoutMs: number) {
    const { tempDirectory, runtime } = launch.context.session
    const directory = mkdtempSync(join(tempDirectory, 'server-'))
    const server = { requestPath: join(directory, 'requests'), responsePath: join(directory, 'responses') }
    execFileSync('mkfifo', Object.values(server))
    // With both ends open, opening a FIFO does not wait for the other process.
    const openFifo = (path: string): number => openSync(path, constants.O_RDWR | constants.O_NONBLOCK)
    this.#requests = new Socket({ fd: openFifo(server.requestPath), readable: false })
    this.#responses = new Socket({ fd: openFifo(server.responsePath), writable: false })
    this.#lines = createInterface({ input: this.#responses })[Symbol.asyncIterator]()
    const signal = AbortSignal.any([runtime.signal, this.#abortController.signal])
    const probes = { ...launch.probes, server }
    this.#exited = runRunner({ ...launch, probes }, launch.invocation.files, { signal, timeoutMs }).catch(() => null)
  }

  /** Returns null if the server exits first, or exceeds `timeoutMs`. It must then be killed. */
  async send(request: ProbeRequest, timeoutMs: number): Promise<ProbeResponse | null> {
    this.#requests.write(`${JSON.stringify(request)}\n`)
    return Promise.race([
      this.#lines.next().then(({ done, value }) => (done ? null : (JSON.parse(value) as ProbeResponse))),
      this.#exited.then(() => null),
      sleep(timeoutMs, null, { ref: false }),
    ])
  }

  /** Ends the server. Unless `shouldKill`, it first gets time to exit by itself. */
  async stop(shouldKill: boolean): Promise<void> {
    this.#requests.destroy()
    if (!shouldKill) await Promise.race([this.#exited, sleep(EXIT_GRACE_MS, null, { ref: false })])
    this.#abortController.abort()
    await this.#exited
    this.#responses.destroy()
  }
}
