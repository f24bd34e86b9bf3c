import type { RunnerInvocation } from '../../model/test-results.js'
import type { Scope } from './probe-log.js'
import type { ProbeSession, TestFile, TestSelection } from './probe-session.js'

/** The schemas did not compile. The message has the compiler's output. */
export class SchemaBuildError extends Error {}

/** Which tests reach each point, as far as the test files have been measured. */
export class Coverage {
  /** The measured files, in order, with their scopes. */
  readonly scopesByFile = new Map<TestFile, Scope[]>()
  /** By point, the tests of each file that reach it. Null stands for the whole file. */
  readonly #testsByPoint = new Map<number, Map<TestFile, string[][] | null>>()
  /** The points that each invocation reaches at start-up, on which all of its files may depend. */
  readonly #startupIds = new Map<RunnerInvocation, Set<number>>()

  constructor(private readonly session: ProbeSession) {}

  /** Runs `files` without a mutant. A file that does not pass gets no `durationMs`. */
  async measure(files: readonly TestFile[]): Promise<void> {
    const unmeasured = files.filter((file) => !this.scopesByFile.has(file))
    for (const group of Map.groupBy(unmeasured, ({ invocation }) => invocation).values()) {
      const scopes = await this.#runFiles(group, false)
      // It may have failed because of a file before it.
      const failed = group.filter(({ durationMs }) => durationMs === undefined)
      if (group.length > 1) for (const file of failed) scopes.push(...(await this.#runFiles([file], true)))
      const byPath = Map.groupBy(scopes, ({ file }) => file)
      for (const file of group) this.#addScopes(file, byPath.get(file.path) ?? [])
    }
  }

  isReached(id: number): boolean {
    return this.listSelections(id).length > 0
  }

  isCompiled(id: number): boolean {
    return this.session.compiledIds.has(id)
  }

  /** Lists the tests that reach the point `id`, by file, in the order in which the files were measured. */
  listSelections(id: number): TestSelection[] {
    const byFile = this.#testsByPoint.get(id)
    return [...this.scopesByFile.keys()].flatMap((file) => {
      const tests = this.#startupIds.get(file.invocation)?.has(id) ? null : byFile?.get(file)
      return tests === undefined ? [] : { file, tests }
    })
  }

  /** Lists the measured files that fail without a mutant. What they would reach is unknown. */
  listFailedFiles(): TestFile[] {
    return [...this.scopesByFile.keys()].filter(({ durationMs }) => durationMs === undefined)
  }

  /** Records that a process which outlives the tests of `invocation` runs the point `id`. */
  addStartupPoint(invocation: RunnerInvocation, id: number): void {
    this.#startupIds.set(invocation, (this.#startupIds.get(invocation) ?? new Set<number>()).add(id))
    this.session.startupIds.add(id)
  }

  async #runFiles(files: readonly TestFile[], isFresh: boolean): Promise<Scope[]> {
    const selections = files.map((file) => ({ file, tests: null }))
    const { passed, scopes, buildError } = await this.session.run(0, selections, isFresh)
    if (buildError) throw new SchemaBuildError(buildError)
    for (const [file, durationMs] of passed) file.durationMs = durationMs
    const startupIds = scopes.flatMap(({ file, pointIds }) => (file === null ? pointIds : []))
    for (const { invocation } of files.slice(0, 1)) for (const id of startupIds) this.addStartupPoint(invocation, id)
    return scopes
  }

  #addScopes(file: TestFile, scopes: Scope[]): void {
    this.scopesByFile.set(file, scopes)
    for (const { name, pointIds } of scopes) {
      for (const id of new Set(pointIds)) {
        const byFile = this.#testsByPoint.get(id) ?? new Map<TestFile, string[][] | null>()
        this.#testsByPoint.set(id, byFile)
        const tests = byFile.get(file)
        if (name.length === 0 || tests === undefined) byFile.set(file, name.length === 0 ? null : [name])
        else tests?.push(name)
      }
    }
  }
}
