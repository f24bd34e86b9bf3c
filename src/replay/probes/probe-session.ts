import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { RunnerInvocation } from '../../model/test-results.js'
import { findAdapter } from '../../runners/index.js'
import type { ProbeRequest, ProbeResponse } from '../../runners/injected/probe-protocol.js'
import type { MutableCheckout } from '../../workspace/mutable-checkout.js'
import { BudgetExceededError, computeTimeoutMs } from './budget.js'
import type { ProbeLog, Scope } from './probe-log.js'
import { ProbeServer, runOnce, type RunnerLaunch } from './runner-process.js'

/** A test file, as one runner invocation collected it. */
export interface TestFile {
  invocation: RunnerInvocation
  path: string
  /** The duration of its run without a mutant. Absent until it has passed. */
  durationMs?: number
}

export interface TestSelection {
  file: TestFile
  /** Null selects the whole file. */
  tests: string[][] | null
}

export interface RunResult {
  /** The duration of each file that passed. */
  passed: Map<TestFile, number>
  /** The first file that failed, crashed or timed out. */
  failed: TestFile | undefined
  /** The scopes with a file have its `path`. */
  scopes: Scope[]
  hasMutantRun: boolean
  buildError: string | undefined
}

/** Runs tests on the schemas in a checkout. It keeps one runner alive at a time, since two could use the same port. */
export class ProbeSession implements AsyncDisposable {
  /** The points that a server reaches before any test. Their mutants need a server of their own. */
  readonly startupIds = new Set<number>()
  /** The `compiledIds` of all servers. */
  readonly compiledIds = new Set<number>()
  readonly #root: string
  /** For each invocation that has been started, whether it can serve requests, and the time that starting takes. */
  readonly #runners = new Map<RunnerInvocation, { canServe: boolean; startupMs: number }>()
  #current: { server: ProbeServer; invocation: RunnerInvocation; activeId: number } | null = null

  /** @param deadline The end of the budget, in epoch milliseconds. */
  constructor(
    private readonly launch: Omit<RunnerLaunch, 'invocation' | 'probes'>,
    private readonly log: ProbeLog,
    private readonly files: MutableCheckout,
    private readonly deadline: number,
  ) {
    this.#root = realpathSync(launch.checkout.root)
  }

  /** Returns how the runner of `file` serves requests, or undefined if it starts again for each. */
  getServerKind({ invocation }: TestFile): 'isolated' | 'shared' | undefined {
    const canServe = this.#runners.get(invocation)?.canServe ?? process.platform !== 'win32'
    return canServe ? findAdapter(invocation.runner)?.probeServer : undefined
  }

  /**
   * Runs `selections`, which belong to one invocation, with the point `activeId` mutated. With a mutant, it stops at the
   * first failure. Files that an earlier run wrote are removed first.
   */
  async run(activeId: number, selections: readonly TestSelection[], isFresh = false): Promise<RunResult> {
    const byPath = new Map(selections.map(({ file }) => [join(this.#root, file.path), file]))
    const files = selections.map(({ file, tests }) => ({ path: join(this.#root, file.path), tests }))
    const first = selections[0]?.file
    if (!first) throw new Error('`selections` is empty.')
    const leftovers = await this.files.listChanges()
    const current = this.#current
    const hasOtherStartup =
      current && current.activeId !== activeId && [current.activeId, activeId].some((id) => this.startupIds.has(id))
    // A server's global set-up may have written those files, and must then write them again.
    if (leftovers.length > 0 || hasOtherStartup || current?.invocation !== first.invocation) await this.stopServer()
    await this.files.revertChanges(leftovers)

    this.log.reset(activeId)
    const baselineMs = selections.reduce((sum, { file }) => sum + (file.durationMs ?? Infinity), 0)
    const response = await this.#send(first, activeId, { files, shouldBail: activeId !== 0, isFresh }, baselineMs)
    const { scopes, hasMutantRun } = this.log.read()
    const passed = new Map<TestFile, number>()
    let failed = response ? undefined : (byPath.get(scopes.findLast(({ file }) => file)?.file ?? '') ?? first)
    for (const { path, durationMs, failure } of response?.files ?? []) {
      const file = byPath.get(path)
      if (failure) failed ??= file
      else if (file) passed.set(file, durationMs)
    }
    for (const scope of scopes) scope.file &&= byPath.get(scope.file)?.path ?? null
    return { passed, failed, scopes, hasMutantRun, buildError: response?.buildError }
  }

  async stopServer(shouldKill = false): Promise<void> {
    const current = this.#current
    this.#current = null
    await current?.server.stop(shouldKill)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stopServer()
    this.log.reset(0)
  }

  #getRemainingMs(): number {
    this.launch.context.session.runtime.signal.throwIfAborted()
    if (Date.now() >= this.deadline) throw new BudgetExceededError()
    return this.deadline - Date.now()
  }

  /** Returns null if the runner crashed or timed out. */
  async #send(
    first: TestFile,
    activeId: number,
    request: ProbeRequest,
    baselineMs: number,
  ): Promise<ProbeResponse | null> {
    const { invocation } = first
    const launch = { ...this.launch, invocation, probes: this.log.paths }
    const startServer = (): ProbeServer =>
      (this.#current ??= { server: new ProbeServer(launch, this.#getRemainingMs()), invocation, activeId }).server
    const isWarm = this.#current !== null
    let runner = this.#runners.get(invocation)
    if (!runner) {
      const startMs = Date.now()
      const emptyRequest = { ...request, files: [] }
      const response = this.getServerKind(first) && (await startServer().send(emptyRequest, this.#getRemainingMs()))
      if (response?.buildError) return response
      if (!response) await this.stopServer(true)
      for (const id of response?.compiledIds ?? []) this.compiledIds.add(id)
      // What a build writes stays for all runs.
      await this.files.keepChanges()
      this.#runners.set(invocation, (runner = { canServe: !!response, startupMs: Date.now() - startMs }))
    }

    const startMs = Date.now()
    const timeoutMs = Math.min(computeTimeoutMs(baselineMs + (isWarm ? 0 : runner.startupMs)), this.#getRemainingMs())
    const response = await (runner.canServe
      ? startServer().send(request, timeoutMs)
      : runOnce(launch, request, timeoutMs))
    if (!response) {
      await this.stopServer(true)
      this.#getRemainingMs()
    } else if (activeId === 0) {
      const testsMs = response.files.reduce((sum, { durationMs }) => sum + durationMs, 0)
      runner.startupMs = Math.max(runner.startupMs, Date.now() - startMs - testsMs)
    }
    return response
  }
}
