import { truncateList } from '../../model/truncated-list.js'
import type { Tree } from '../../model/trial.js'
import { FileList } from '../file-list.js'
import { readEditsSince, listRewriteCandidates, type Edits, type WorkTreeSnapshot } from '../work-tree-snapshot.js'
import { statFile } from './snapshot.js'
import { diffWorkTree, NO_DIFF, formatStatus } from './status.js'
import { toDisplayPath, truncatePathList } from './tracked.js'
import type { ChangeDetector } from './change-detector.js'

/** Detects changes during an in-place local run. Trusts `git status`, since a local run cannot open a merge gate. */
export class LocalChangeDetector implements ChangeDetector {
  readonly files: FileList
  #lastScanMs = Date.now()
  #lastEdits: Edits | undefined
  /** Paths already in a trial's result, and output files such as the command's reports. */
  readonly #reportedPaths = new Set<string>()

  /** `commit` has the snapshot's files. */
  constructor(
    readonly commit: string,
    readonly snapshot: WorkTreeSnapshot,
    private readonly tempDirectory: string,
  ) {
    this.files = new FileList(snapshot.git.cwd, [...snapshot.indexed, ...snapshot.untracked])
  }

  async finish(isOutputFile: (path: string) => boolean): Promise<Tree> {
    const { commit, snapshot } = this
    const [edits, candidates] = await Promise.all([readEditsSince(snapshot), listRewriteCandidates(snapshot)])
    // A write changes ctime even if the content is restored.
    const written = candidates.filter((path) => statFile(snapshot.git.cwd, path).ctimeMs > this.#lastScanMs)
    this.#lastEdits = edits
    this.#lastScanMs = Date.now()

    const isProjectFile = (path: string): boolean => !isOutputFile(toDisplayPath(path))
    const [differing, initiallyUntracked] = [new Set(edits.changed), new Set(snapshot.untracked)]
    // An untracked file that is rewritten may be the output of a previous run, so it does not count as changed.
    const changed = edits.changed.filter((path) => isProjectFile(path) && !initiallyUntracked.has(path))
    for (const path of [...edits.changed, ...edits.added])
      if (!isProjectFile(path) || !initiallyUntracked.has(path)) this.#reportedPaths.add(path)
    const added = edits.added.filter(isProjectFile)
    return {
      head: commit,
      head_after: commit,
      heads_visited: [],
      reflog_erased: false,
      status_porcelain: formatStatus(changed, added, edits.deleted),
      ...(changed.length > 0 ? await diffWorkTree(snapshot.git, commit, this.tempDirectory) : NO_DIFF),
      changed_by_setup: truncateList([]),
      changed: truncatePathList(changed),
      touched: truncatePathList(
        written.filter((path) => !differing.has(path) && !initiallyUntracked.has(path) && isProjectFile(path)),
      ),
      untracked: truncatePathList(added),
    }
  }

  /** Lists the edits that no trial's result includes. Reuses the status from `finish` unless `shouldRescan` is set. */
  async listUnreportedEdits(shouldRescan: boolean): Promise<string[]> {
    const { head, changed, added } = (!shouldRescan && this.#lastEdits) || (await readEditsSince(this.snapshot))
    const paths = [...changed, ...added].filter((path) => !this.#reportedPaths.has(path)).map(toDisplayPath)
    return head === this.snapshot.head ? paths : ['HEAD', ...paths]
  }
}
