import type { DiffAnalysis } from '../diff/analyze.js'
import { listDiffEntries, readEntries } from '../diff/git-objects.js'
import { listTestSideFiles } from '../diff/nearest-tests.js'
import type { LocalRun } from '../local/local-run.js'
import type { SuiteResults } from '../replay/suite-results.js'
import { listAffectedRecords } from './affected-records.js'
import { createRecords, type ExecutionRecord, type StoredRecords } from './execution-records.js'
import { ExecutionStore } from './execution-store.js'

/** Each changed file is parsed, and takes a pass over the import graph. */
const MAX_CHANGED_FILES = 100

/** What each test file executed when it last passed in this work tree, as in pytest-testmon. */
export class ExecutionMap {
  readonly #records: StoredRecords
  readonly #passedFiles: ReadonlySet<string>
  /** The commit for which the records hold. */
  #commit: string | undefined

  private constructor(
    private readonly localRun: LocalRun,
    private readonly store: ExecutionStore,
  ) {
    const { commit, records } = store.readRecords()
    this.#commit = commit
    this.#records = records
    this.#passedFiles = new Set(this.#getValidRecords().keys())
  }

  /** Returns null unless the tests run in the work tree, and its git directory is writable. */
  static open(localRun: LocalRun): ExecutionMap | null {
    const store =
      localRun.computeEnvironmentKey && ExecutionStore.open(localRun.snapshot, localRun.computeEnvironmentKey())
    return store && new ExecutionMap(localRun, store)
  }

  /** Whether the test file at `path` has been traced, or has failed. */
  hasFile(path: string): boolean {
    return this.#records.has(path)
  }

  /** Whether the test file at `path` had a valid record before this stop. */
  hasPassedBefore(path: string): boolean {
    return this.#passedFiles.has(path)
  }

  /** Lists the test files of `related` that pass with the snapshot's files, and execute nothing that `diff` changes. */
  async listUnaffectedFiles(diff: DiffAnalysis, related: string[] | null): Promise<string[]> {
    const { snapshot, base } = this.localRun
    if (this.#commit && this.#commit !== snapshot.commit)
      for (const file of await this.#listAffectedFiles(this.#commit, diff)) this.#records.set(file, null)
    this.#commit = snapshot.commit
    if (!base || diff.harness.length > 0 || this.#getValidRecords().size === 0) return []
    // The trials need the results of these files, even if they have passed with the same files before.
    const needed = [...(await this.#listAffectedFiles(base.commit, diff)), ...(await listTestSideFiles(diff))]
    const unaffected = new Map([...this.#getValidRecords()].filter(([file]) => related?.includes(file) ?? true))
    for (const file of needed) unaffected.delete(file)
    // The fastest file that loads a changed module shows that it still loads.
    const records = [...unaffected].toSorted(([, a], [, b]) => a.durationMs - b.durationMs)
    for (const path of diff.changedPaths)
      unaffected.delete(records.find(([, { modules }]) => modules.has(path))?.[0] ?? '')
    return [...unaffected.keys()]
  }

  /** Adds the traces of one run of each command on the snapshot's files, and stores the map. */
  addSuites(suites: readonly SuiteResults[]): void {
    const { commit } = this.localRun.snapshot
    if (this.#commit !== commit) this.#records.clear()
    this.#commit = commit
    for (const [file, record] of createRecords(suites)) this.#records.set(file, record)
    this.store.writeRecords(this.#records)
  }

  #getValidRecords(): Map<string, ExecutionRecord> {
    return new Map([...this.#records].flatMap(([file, record]) => (record ? [[file, record]] : [])))
  }

  /** Lists the test files whose records the changes from the commit `from` to the snapshot can affect. */
  async #listAffectedFiles(from: string, diff: DiffAnalysis): Promise<string[]> {
    const { git, commit } = this.localRun.snapshot
    const records = this.#getValidRecords()
    const allFiles = [...records.keys()]
    // git may have pruned the objects of `from`.
    const files = await listDiffEntries(git, from, commit)
      .then((entries) => (entries.length > MAX_CHANGED_FILES ? null : readEntries(git, entries)))
      .catch(() => null)
    if (!files) return allFiles
    for (const file of files)
      if (records.size > 0) for (const path of await listAffectedRecords(records, file, diff)) records.delete(path)
    return allFiles.filter((path) => !records.has(path))
  }
}
