import { LOCKFILES } from '../model/lockfiles.js'
import { MAX_LIST_LENGTH } from '../model/truncated-list.js'
import { hashFile, statFile } from './change-detection/snapshot.js'
import { toDiskPath, toDisplayPath } from './change-detection/tracked.js'

/** The files that a checkout starts with. */
export class FileList {
  readonly #byName: Map<string, string[]>

  constructor(
    private readonly root: string,
    private readonly rawPaths: readonly string[],
  ) {
    this.#byName = Map.groupBy(rawPaths, (path) => path.slice(path.lastIndexOf('/') + 1))
  }

  listPaths(): string[] {
    return this.rawPaths.map(toDisplayPath)
  }

  /** Whether any directory has a file with one of these base names. */
  readonly hasFile = (names: readonly string[]): boolean => names.some((name) => this.#byName.has(name))

  hashLockfiles(): Record<string, string> {
    const lockfiles = LOCKFILES.flatMap((name) => this.#byName.get(name) ?? [])
      .toSorted()
      .filter((path) => statFile(this.root, path).mode === '100644')
    return Object.fromEntries(
      lockfiles.slice(0, MAX_LIST_LENGTH).map((path) => [toDisplayPath(path), hashFile(toDiskPath(this.root, path))]),
    )
  }
}
