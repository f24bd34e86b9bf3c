import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { TruncatedList } from '../../model/truncated-list.js'
import type { Tree } from '../../model/trial.js'
import type { Git } from '../../git/git.js'
import { FileList } from '../file-list.js'
import { listDirtyPaths, listSparseExcludedPaths, listStagedAdditions } from './dirty.js'
import { readHead, compareReflogs, type HeadState } from './head.js'
import { MISSING, refreshSnapshot, takeSnapshot, type Snapshot } from './snapshot.js'
import { diffWorkTree, NO_DIFF, formatStatus } from './status.js'
import {
  toDisplayPath,
  listTracked,
  listUntracked,
  truncatePathList,
  bindRepository,
  listMismatchedSubmodules,
  type TrackedTree,
} from './tracked.js'

/** Detects the changes that a trial makes to its checkout. */
export interface ChangeDetector {
  readonly commit: string
  readonly files: FileList
  /** Runs `setup` and records its changes separately from the command's. */
  trackSetup?<T>(runSetup: () => Promise<T>): Promise<T>
  /** Returns the changes since the start or `setup`. Paths that match `isOutputFile` do not count as untracked. */
  finish(isOutputFile: (path: string) => boolean): Promise<Tree>
}

/** Compares snapshots of a checkout taken before `setup`, after it, and after the command. */
export class TreeChangeDetector implements ChangeDetector {
  #changedBySetup: string[] = []
  #createdBySetup = new Set<string>()
  #initialUntracked: string[] = []
  #headAtCommand: string
  #files: FileList | undefined

  private constructor(
    private readonly git: Git,
    private readonly tempDirectory: string,
    private readonly head: HeadState,
    private tracked: TrackedTree,
    private snapshot: Snapshot,
    private mismatchedSubmodules: string[],
  ) {
    this.#headAtCommand = head.commit
  }

  static async start(git: Git, tempDirectory: string, isExistingWorkspace = false): Promise<TreeChangeDetector> {
    const [tracked, head] = await Promise.all([listTracked(git, 'HEAD'), readHead(bindRepository(git))])
    const [untracked, mismatchedSubmodules, snapshot] = await Promise.all([
      isExistingWorkspace ? listUntracked(git, tracked, tempDirectory) : [],
      listMismatchedSubmodules(git, tracked),
      takeSnapshot(git, tracked.files),
    ])
    const detector = new TreeChangeDetector(git, tempDirectory, head, tracked, snapshot, mismatchedSubmodules)
    detector.#initialUntracked = untracked
    return detector
  }

  /** Starts on an existing workspace. Its untracked files are reported even if the command removes them. */
  static async startInPlace(
    git: Git,
    tempDirectory: string,
  ): Promise<{ changeDetector: TreeChangeDetector; dirty: TruncatedList; sparseExcluded: TruncatedList }> {
    const [detector, staged] = await Promise.all([
      TreeChangeDetector.start(git, tempDirectory, true),
      listStagedAdditions(git),
    ])
    const { tracked } = detector
    const missing = detector.#listMissingPaths()
    const sparse = missing.length > 0 ? await listSparseExcludedPaths(git) : new Set()
    const sparseExcluded = new Set(missing.filter((path) => sparse.has(path)))
    const dirty = (await listDirtyPaths(git, tracked, detector.snapshot)).filter((path) => !sparseExcluded.has(path))
    return {
      changeDetector: detector,
      dirty: truncatePathList([...dirty, ...detector.mismatchedSubmodules, ...staged]),
      sparseExcluded: truncatePathList([...sparseExcluded]),
    }
  }

  get commit(): string {
    return this.head.commit
  }

  get files(): FileList {
    return (this.#files ??= new FileList(
      this.git.cwd,
      this.tracked.files.map(({ path }) => path),
    ))
  }

  listMissingFiles(): TruncatedList {
    return truncatePathList(this.#listMissingPaths())
  }

  async trackSetup<T>(runSetup: () => Promise<T>): Promise<T> {
    const before = new Set(this.#initialUntracked)
    const result = await runSetup()
    const { changed, untracked, head } = await this.#detectChanges()
    this.#changedBySetup = changed
    this.#createdBySetup = new Set(untracked.filter((path) => !before.has(path)))
    this.#headAtCommand = head.commit
    return result
  }

  async finish(isOutputFile: (path: string) => boolean): Promise<Tree> {
    const { changed, touched, untracked: unfiltered, head } = await this.#detectChanges()
    const isProjectFile = (path: string): boolean => !isOutputFile(toDisplayPath(path))
    const untracked = unfiltered.filter(isProjectFile)
    const allUntracked = [...new Set([...untracked, ...this.#initialUntracked.filter(isProjectFile)])]
    const allChanged = [...new Set([...this.#changedBySetup, ...changed])]
    const { visited, erased } = compareReflogs(this.head, head)
    return {
      head: this.#headAtCommand,
      head_after: head.commit,
      heads_visited: visited,
      reflog_erased: erased,
      ...(existsSync(join(this.git.cwd, '.git/shallow')) && { shallow: true }),
      status_porcelain: formatStatus(allChanged, untracked, this.#listMissingPaths()),
      ...(allChanged.length > 0 ? await diffWorkTree(this.git, this.commit, this.tempDirectory) : NO_DIFF),
      changed_by_setup: truncatePathList(this.#changedBySetup),
      changed: truncatePathList(changed),
      touched: truncatePathList(touched),
      untracked: truncatePathList(allUntracked.filter((path) => !this.#createdBySetup.has(path))),
    }
  }

  #listMissingPaths(): string[] {
    return this.snapshot.filter(({ stat }) => stat.mode === MISSING).map(({ file }) => file.path)
  }

  async #detectChanges(): Promise<{ changed: string[]; touched: string[]; untracked: string[]; head: HeadState }> {
    const { git } = this
    const dirtySubmoduleFiles = await this.#addNewSubmodules()
    const [untracked, head, mismatchedSubmodules, { changed, touched }] = await Promise.all([
      listUntracked(git, this.tracked, this.tempDirectory),
      readHead(bindRepository(git)),
      listMismatchedSubmodules(git, this.tracked),
      refreshSnapshot(git, this.snapshot),
    ])
    const moved = mismatchedSubmodules.filter((path) => !this.mismatchedSubmodules.includes(path))
    this.mismatchedSubmodules = mismatchedSubmodules
    return { changed: [...changed, ...dirtySubmoduleFiles, ...moved], touched, untracked, head }
  }

  /** Adds the submodules checked out since the last snapshot, and returns their dirty files. */
  async #addNewSubmodules(): Promise<string[]> {
    const { git, tracked: before } = this
    if (before.submodules.length === 0) return []
    const after = await listTracked(git, this.commit)
    const known = new Set(before.files.map(({ path }) => path))
    const files = after.files.filter(({ path }) => !known.has(path))
    const snapshot = await takeSnapshot(git, files)
    // Keep the files of a removed submodule, so that they are reported as missing.
    this.tracked = { ...after, files: [...before.files, ...files] }
    this.#files = undefined
    this.snapshot = this.snapshot.concat(snapshot)
    return listDirtyPaths(git, this.tracked, snapshot)
  }
}
