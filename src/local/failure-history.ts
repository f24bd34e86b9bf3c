import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import type { Git } from '../git/git.js'
import { createTemporaryObjectStore } from '../git/temporary-object-store.js'
import { hasTrialPassed } from '../model/trial.js'
import type { Variables } from '../process/variables.js'
import { computeSha256 } from '../receipt/digest.js'
import type { Receipt } from '../receipt/schema.js'
import { getErrorCode } from '../util/errors.js'
import { snapshotWorkTree, type WorkTreeSnapshot } from '../workspace/work-tree-snapshot.js'
import { computeEnvironmentFingerprint } from './environment-fingerprint.js'
import { readStateFile, writeStateFile } from './state-file.js'

const MAX_FAILURE_COUNT = 100

const FailureSchema = v.object({
  /** The hash of the snapshot, the command and its settings. */
  key: v.string(),
  /** The environment's fingerprint after the run, so that what the command itself wrote explains nothing. */
  environment: v.string(),
  startedAt: v.string(),
})
type Failure = v.InferOutput<typeof FailureSchema>

type SelectMode = 'all' | 'changed'

export interface FailureHistoryOptions {
  git: Git
  snapshot: WorkTreeSnapshot
  env: Variables
  /** The settings of the run that can change its result. Must be serializable as JSON. */
  settings: unknown
  select: SelectMode
  isOutputFile: (path: string) => boolean
  tempDirectory: string
}

/** Whether the command failed by itself, and on exactly the snapshot's files. */
const hasFailedOnSnapshot = (receipt: Receipt): boolean =>
  !receipt.fault && !hasTrialPassed(receipt) && receipt.tree?.changed.count === 0 && !receipt.edited_since?.count

/** The recent failures of commands in one work tree, stored as hashes in its git directory. */
export class FailureHistory {
  readonly #path: string

  constructor(private readonly options: FailureHistoryOptions) {
    this.#path = join(options.snapshot.objectStore.gitDir, 'replay-receipt/failures.json')
  }

  /** Returns when `command` last failed on an identical snapshot in the same environment. Call it before the run. */
  findFailureTime(command: string): string | undefined {
    const { snapshot } = this.options
    const key = this.#computeKey(snapshot, command)
    const failures = this.#readFailures().filter((failure) => failure.key === key)
    const environment = failures.length > 0 && this.#computeFingerprint(snapshot)
    return failures.findLast((failure) => failure.environment === environment)?.startedAt
  }

  /** Stores the failures of `commands`, whose receipts are `receipts` in the same order. */
  async recordFailures(commands: string[], receipts: Receipt[]): Promise<void> {
    if (!receipts.some(hasFailedOnSnapshot)) return
    const { git, snapshot, tempDirectory } = this.options
    const objectStore = await createTemporaryObjectStore(git, mkdtempSync(join(tempDirectory, 'after-')))
    const snapshotAfter = await snapshotWorkTree(git, objectStore)
    const environment = this.#computeFingerprint(snapshotAfter)
    // The next snapshot includes the untracked files that the command wrote. Any other difference is an edit.
    const isUnedited = receipts.every(({ tree, edited_since: edited }) => !tree?.changed.count && !edited?.count)
    const snapshots = isUnedited && snapshotAfter.commit !== snapshot.commit ? [snapshot, snapshotAfter] : [snapshot]
    const added = receipts.flatMap((receipt, index) => {
      const [command, startedAt] = [commands[index], receipt.run?.started_at]
      if (!command || !startedAt || !hasFailedOnSnapshot(receipt)) return []
      // Without an adapter, both modes run the whole command.
      const modes: SelectMode[] =
        receipt.instrumentation?.fallback === null ? [this.options.select] : ['all', 'changed']
      return snapshots.flatMap((tested) =>
        modes.map((select) => ({ key: this.#computeKey(tested, command, select), environment, startedAt })),
      )
    })
    this.#writeFailures([...this.#readFailures(), ...added].slice(-MAX_FAILURE_COUNT))
  }

  #computeKey({ tree }: WorkTreeSnapshot, command: string, select = this.options.select): string {
    return computeSha256(JSON.stringify([tree, command, select, this.options.settings]))
  }

  #computeFingerprint(snapshot: WorkTreeSnapshot): string {
    const { git, env, isOutputFile } = this.options
    return computeEnvironmentFingerprint(git.cwd, snapshot, env, isOutputFile)
  }

  #readFailures(): Failure[] {
    return readStateFile(this.#path, v.array(FailureSchema)) ?? []
  }

  #writeFailures(failures: Failure[]): void {
    try {
      writeStateFile(this.#path, failures)
    } catch (error) {
      // An agent's sandbox may make the git directory read-only. The run's result is still valid.
      if (getErrorCode(error) === undefined) throw error
    }
  }
}
