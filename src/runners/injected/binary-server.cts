// Serves probe requests with test binaries that are built once, and started again for each run.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { performance } from 'node:perf_hooks'
import type { CapturedProgram } from './captured-programs.cjs'
import type { FileRequest, ProbeRequest, ProbeResponse, ProbeSettings } from './probe-protocol.js'
import { createTestFilter } from './probe-scopes.cjs'
import { runRequestedFiles, serveRequests } from './probe-server.cjs'

/** The source does not compile. The message has the compiler's errors. */
export class BuildError extends Error {}

/** A binary, with the tests of one file that it contains. */
export interface TestProgram extends CapturedProgram {
  tests: { name: string[]; harnessName: string }[]
  /** It passes with any exit status but 0. */
  shouldFail?: boolean
}

/** Keeps a JSON value for later servers of the same invocation, since a timeout ends a server. */
export type BuildCache = <T>(key: string, compute: (directory: string) => T) => T

/** The methods that build throw a `BuildError`. */
export interface BinaryBuilder<Program extends TestProgram> {
  /** Builds all that writes to the checkout. Returns the `compiledIds`. */
  buildProject?(cache: BuildCache): number[]
  buildFile(path: string, cache: BuildCache): Program[]
  createArgs(program: Program, harnessNames: string[]): string[]
}

/** Returns the time that one process for each test may take, for a file whose tests take `durationMs` in one process. */
const computeAttributionLimitMs = (durationMs: number): number => 3 * durationMs + 10_000

class BinaryServer<Program extends TestProgram> {
  readonly #directory: string
  /** The files that were built for the current request. */
  readonly #newPaths = new Set<string>()

  constructor(
    private readonly settings: ProbeSettings,
    private readonly builder: BinaryBuilder<Program>,
    invocationKey: string,
  ) {
    this.#directory = join(dirname(settings.logPath), hashText(invocationKey))
  }

  async handleRequest(request: ProbeRequest): Promise<ProbeResponse> {
    try {
      if (request.files.length > 0) return await this.#runFiles(request)
      // The first request of a session, whose schemas can differ from those of the last.
      rmSync(this.#directory, { recursive: true, force: true })
      return { files: [], compiledIds: this.builder.buildProject?.(this.#cache) }
    } catch (error) {
      if (error instanceof BuildError) return { files: [], buildError: error.message }
      throw error
    }
  }

  readonly #cache: BuildCache = <T,>(key: string, compute: (directory: string) => T): T => {
    const path = join(this.#directory, `${hashText(key)}.json`)
    mkdirSync(this.#directory, { recursive: true })
    if (!existsSync(path)) writeFileSync(path, JSON.stringify(compute(this.#directory)))
    return JSON.parse(readFileSync(path, 'utf8')) as T
  }

  #getPrograms(path: string): Program[] {
    return this.#cache(`file ${path}`, () => {
      // A macro or a static constructor can reach a point.
      this.#enterScope(path)
      this.#newPaths.add(path)
      return this.builder.buildFile(path, this.#cache)
    })
  }

  /** The first run of a file also attributes its points to tests. Neither that nor the build counts as its duration. */
  async #runFiles(request: ProbeRequest): Promise<ProbeResponse> {
    const { logPath } = this.settings
    this.#newPaths.clear()
    for (const { path } of request.files) this.#getPrograms(path)
    const pointsByPath = new Map<string, string[]>()
    const response = await runRequestedFiles(request, (file) => {
      const offset = this.#enterScope(file.path)
      const hasPassed = this.#runTests(file)
      if (hasPassed && this.#newPaths.has(file.path)) {
        pointsByPath.set(file.path, this.#readLog(offset))
        truncateSync(logPath, offset)
      }
      return Promise.resolve(hasPassed ? undefined : [])
    })
    for (const { path, durationMs } of response.files) {
      const points = pointsByPath.get(path) ?? []
      if (points.length > 0) this.#attributePoints(path, points, durationMs)
    }
    return response
  }

  /**
   * Logs the `points` of a whole file under its tests. Each test gets a process, since tests can run in parallel and a
   * runtime logs a point once. A point that no test reaches on its own stays with the file.
   */
  #attributePoints(path: string, points: string[], durationMs: number): void {
    const { logPath } = this.settings
    const tests = this.#getPrograms(path).flatMap((program) => program.tests)
    const deadline = performance.now() + computeAttributionLimitMs(durationMs)
    const offset = statSync(logPath).size
    for (const { name } of tests) {
      if (performance.now() > deadline) {
        truncateSync(logPath, offset)
        break
      }
      this.#enterScope(path, name)
      if (tests.length > 1) this.#runTests({ path, tests: [name] })
      else appendFileSync(logPath, points.join(''))
    }
    const attributed = new Set(this.#readLog(offset))
    this.#enterScope(path)
    appendFileSync(logPath, points.filter((point) => !attributed.has(point)).join(''))
  }

  /** Returns whether the tests pass. */
  #runTests({ path, tests }: FileRequest): boolean {
    const isSelected = createTestFilter(tests)
    return this.#getPrograms(path).every((program) => {
      const names = program.tests.flatMap(({ name, harnessName }) => (isSelected(name) ? harnessName : []))
      if (names.length === 0) return true
      const options = { cwd: program.cwd, env: { ...process.env, ...program.env }, stdio: 'ignore' } as const
      const { status, error } = spawnSync(program.executable, this.builder.createArgs(program, names), options)
      return !error && (status === 0) !== Boolean(program.shouldFail)
    })
  }

  /** Returns the offset of the scope's first point in the log. */
  #enterScope(path: string, name: string[] = []): number {
    appendFileSync(this.settings.logPath, `${JSON.stringify([path, ...name])}\n`)
    return statSync(this.settings.logPath).size
  }

  /** Returns the lines from `offset` on, with their terminators. */
  #readLog(offset: number): string[] {
    return readFileSync(this.settings.logPath).toString('utf8', offset).match(/.*\n/g) ?? []
  }
}

const hashText = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** Answers the requests of `settings.server`. A failure is reported without the name of its test. */
export async function serveBinaries<Program extends TestProgram>(
  settings: ProbeSettings,
  builder: BinaryBuilder<Program>,
): Promise<number> {
  // One command can run the same arguments with two environments, as with and without CGO_ENABLED.
  const env = Object.entries(process.env).flatMap(([name, value]) =>
    name.startsWith('REPLAY_RECEIPT_') ? [] : `${name}=${value}`,
  )
  const server = new BinaryServer(settings, builder, JSON.stringify([process.cwd(), process.argv.slice(2), env.sort()]))
  if (settings.server) await serveRequests(settings.server, (request) => server.handleRequest(request))
  return 0
}
