import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { ChangedFile } from '../diff/changed-file.js'
import { listDiffEntries, readEntries } from '../diff/git-objects.js'
import { createOutputFileMatcher, prepareOutputDirectory } from '../replay/output-directory.js'
import { createTemporaryObjectStore } from '../git/temporary-object-store.js'
import type { LocalRunOptions, ReplayOptions } from '../replay/context.js'
import { loadPolicy } from '../replay/load-policy.js'
import { replayClaims, type ReplayResult } from '../replay/replay.js'
import { Session, type RuntimeContext } from '../replay/session.js'
import { hasTraces, type SuiteResults } from '../replay/suite-results.js'
import { LocalChangeDetector } from '../workspace/change-detection/local-change-detector.js'
import { snapshotWorkTree, type WorkTreeSnapshot } from '../workspace/work-tree-snapshot.js'
import { buildClaim, type ClaimFields } from '../claim/build.js'
import type { ClaimContext, Facts } from '../model/facts.js'
import { InfrastructureError } from '../model/fault.js'
import { NO_POLICY_FILE, type PolicyInputs } from '../policy/effective.js'
import type { Policy } from '../policy/schema.js'
import { getDefinedVariables } from '../process/variables.js'
import { findForeignSource } from '../workspace/foreign-source.js'
import { computeEnvironmentFingerprint } from './environment-fingerprint.js'
import { FailureHistory } from './failure-history.js'
import { selectBase, selectCommands, selectTestedCommit, formatPlan, type BaseCommit } from './plan.js'
import { readSuiteDuration, recordSuiteDuration } from './suite-duration.js'
import { activateProjectVenv } from './venv.js'
import { needsCiVariable, toSingleRunCommand } from './watch-mode.js'

export interface LocalRunRequest {
  /** The root of the work tree. */
  root: string
  cwd: string
  policy: PolicyInputs
  command?: string
  base?: string
  /** The base to use instead of `HEAD` when there is neither a merge base nor an upstream. */
  fallbackBase?: string
  /** Returns a base that takes precedence over all others, and need not be an ancestor of `HEAD`. */
  findBase?: (snapshot: WorkTreeSnapshot) => Promise<BaseCommit | null>
  testChanges?: string
  outputDirectory?: string
  /** Runs the command in a copy of the work tree. A set-up implies this. */
  isFresh?: boolean
  /** When the work tree equalled the base, if that is known. */
  baseTimeMs?: number
}

export interface RunOptions extends Pick<LocalRunOptions, 'omitFiles' | 'receiveTrace'> {
  /** The commit to replay in a fresh checkout instead of the snapshot, and its base. */
  commit?: string
  base?: string
  /** Replaces the policy's value. */
  select?: Policy['select']
  /** Runs only these test files, without a base, and leaves the output directory as it is. */
  selection?: string[]
}

/** Drops the policy's `setup` and adds the `base` trial, which identifies existing failures. `overrides` win. */
export function toLocalPolicy(policy: Policy, { overrides = {} }: PolicyInputs): Policy {
  const trials = overrides.trials === undefined ? [...new Set([...(policy.trials ?? []), 'base'])] : policy.trials
  return { ...policy, setup: overrides.setup ?? null, trials }
}

/** Creates one claim per command, marked as a local run. */
export function createLocalClaims(commands: string[], fields: ClaimFields): ClaimContext[] {
  return commands.map((command) => {
    return { claim: buildClaim({ ...fields, command }), owner_confirmed: false, pull_request: null, rehearsal: true }
  })
}

/** Returns options for fresh checkouts that reuse the dependencies, submodules and LFS objects of `root`. */
export function createLinkedCheckoutOptions(
  root: string,
  workingDirectory: string,
  commonDir = join(root, '.git'),
): ReplayOptions {
  return {
    workspace: null,
    local: { root },
    workingDirectory,
    submodules: existsSync(join(root, '.git/modules')),
    lfs: existsSync(join(commonDir, 'lfs/objects')),
    repeat: 1,
  }
}

const hasUsedFreshCheckout = ({ checkout, trials, unmade_trials: trialErrors, probes }: Facts): boolean =>
  checkout.mode === 'fresh' || [probes, ...Object.values(trials), ...Object.values(trialErrors)].some(Boolean)

/** A replay of a snapshot of the work tree, including uncommitted changes. It does not modify the repository. */
export class LocalRun {
  private constructor(
    readonly snapshot: WorkTreeSnapshot,
    /** Null if there is no base, or the work tree equals it. */
    readonly base: BaseCommit | null,
    readonly hasChange: boolean,
    /** The duration of the last passing run of the whole suite in this repository, if there was one. */
    readonly suiteDurationMs: number | undefined,
    /** Hashes the commands and all that they depend on besides the snapshot. Null unless they run in the work tree. */
    readonly computeEnvironmentKey: (() => string) | null,
    readonly run: (options?: RunOptions) => Promise<ReplayResult[]>,
  ) {}

  /** Returns a run that replays `commit` against `base`, instead of the snapshot. */
  withRange({ commit, base }: { commit: string; base: BaseCommit }): LocalRun {
    return new LocalRun(this.snapshot, base, true, this.suiteDurationMs, null, (options) =>
      this.run(options?.commit ? options : { ...options, commit, base: base.commit }),
    )
  }

  /** Takes the snapshot, runs `callback`, and removes the snapshot. */
  static async withSnapshot<T>(
    request: LocalRunRequest,
    runtime: RuntimeContext,
    callback: (localRun: LocalRun) => Promise<T>,
  ): Promise<T> {
    using session = new Session(runtime, { address: request.root })
    return await callback(await LocalRun.#prepare(request, session))
  }

  static async #prepare(request: LocalRunRequest, session: Session): Promise<LocalRun> {
    const { root, testChanges } = request
    const { runtime } = session
    const git = session.createCheckoutGit(root)
    const outputDirectory = prepareOutputDirectory(request.outputDirectory, runtime.tempDir)
    const objectStore = await createTemporaryObjectStore(git, join(session.tempDirectory, 'work.git'))
    // Open the source with the temporary object store before `loadPolicy` opens it without.
    const sourcePromise = session.openSource(objectStore)
    const tasks = [snapshotWorkTree(git, objectStore), sourcePromise, loadPolicy(session, request.policy)] as const
    // If one task fails, the others must finish before the temp directory is removed.
    await Promise.allSettled(tasks)
    const [snapshot, source, loaded] = await Promise.all(tasks)
    if (loaded.fault) throw new InfrastructureError(loaded.fault.kind, loaded.fault.detail)
    const policy = toLocalPolicy(loaded.policy, request.policy)
    // Before the first commit there is no default branch, and so no policy that could have been read.
    if (snapshot.head === null && policy.source.kind === 'unavailable') policy.source = NO_POLICY_FILE
    const customBase = (await request.findBase?.(snapshot)) ?? null
    const selectedBase = customBase ?? (await selectBase(git, source, snapshot, request))
    const commit = await selectTestedCommit(snapshot, customBase)
    const base = selectedBase?.commit === commit ? null : selectedBase
    const readChangedFiles = async (): Promise<ChangedFile[]> =>
      base ? readEntries(snapshot.git, await listDiffEntries(snapshot.git, base.commit, commit)) : []
    const selection = await selectCommands(request, policy, git, readChangedFiles)
    const { workingDirectory, isDetected = false } = selection
    const commandDirectory = join(root, workingDirectory)
    const commands = selection.commands.map((command) => toSingleRunCommand(command, commandDirectory, isDetected))

    const changeDetector = new LocalChangeDetector(commit, snapshot, session.tempDirectory)
    const isOutputFile = createOutputFileMatcher(outputDirectory, root)
    const listConcurrentEdits = async (facts: Facts): Promise<string[]> =>
      (await changeDetector.listUnreportedEdits(hasUsedFreshCheckout(facts))).filter((path) => !isOutputFile(path))
    const listProjectFiles = (): string[] => changeDetector.files.listPaths().map((path) => join(root, path))
    const setsCiVariable =
      ['', 'false'].includes(runtime.env['CI'] ?? '') &&
      commands.some((command) => needsCiVariable(command, commandDirectory, listProjectFiles))
    const venvRuntime = activateProjectVenv(runtime, root, workingDirectory)
    const env = getDefinedVariables({ ...venvRuntime.env, ...(setsCiVariable && { CI: 'true' }) })
    const canRunInPlace = policy.setup === null && !request.isFresh
    const foreignSource = canRunInPlace
      ? await findForeignSource(root, changeDetector.files, env, commands, workingDirectory)
      : undefined
    const workspace = canRunInPlace && !foreignSource ? root : null
    const plan = formatPlan({
      selectedBase,
      hasChange: base !== null,
      selection: { ...selection, commands },
      skippedSetup: policy.setup === null ? loaded.policy.setup : null,
      setsCiVariable,
      foreignSource,
    })
    const suite = { commonDir: objectStore.commonDir, commands, workingDirectory }
    const hasChange = base !== null || selectedBase === null
    const computeEnvironmentKey = (): string =>
      JSON.stringify([commands, workingDirectory, computeEnvironmentFingerprint(root, snapshot, env, isOutputFile)])
    const run = async (runOptions: RunOptions = {}): Promise<ReplayResult[]> => {
      const { commit: sha = commit, select = policy.select ?? 'all', selection: selectedFiles } = runOptions
      const failureHistory = new FailureHistory({
        git,
        snapshot,
        env,
        settings: [workspace, workingDirectory, policy.setup, policy.timeout, policy.junit],
        select,
        isOutputFile,
        tempDirectory: session.tempDirectory,
      })
      for (const line of plan) runtime.live.announce(line)
      const isSnapshot = sha === commit
      const baseSha = selectedFiles ? undefined : isSnapshot ? base?.commit : runOptions.base
      const claims = createLocalClaims(commands, { sha, testChanges, base: baseSha }).map(
        (claim, index): ClaimContext & Pick<Facts, 'failed_before'> => {
          const failedAt = isSnapshot ? failureHistory.findFailureTime(commands[index] ?? '') : undefined
          return { ...claim, ...(failedAt && { failed_before: failedAt }) }
        },
      )
      let isTraced = false
      const receiveTrace = (suite: SuiteResults | null): void => {
        isTraced ||= hasTraces(suite)
        runOptions.receiveTrace?.(suite)
      }
      const options = {
        ...createLinkedCheckoutOptions(root, workingDirectory, objectStore.commonDir),
        workspace: isSnapshot ? workspace : null,
        local: {
          root,
          changeDetector,
          listEditsSinceSnapshot: listConcurrentEdits,
          shouldCopyBuildOutput: isSnapshot && Boolean(foreignSource),
          baseTimeMs: isSnapshot ? request.baseTimeMs : undefined,
          omitFiles: runOptions.omitFiles,
          receiveTrace: runOptions.receiveTrace && receiveTrace,
          selection: selectedFiles,
        },
      }
      const results = await replayClaims(
        {
          repository: { address: root, source },
          policy: { settled: { ...policy, select } },
          claims: () => claims,
          options,
          outputDirectory: selectedFiles ? mkdtempSync(join(session.tempDirectory, 'output-')) : outputDirectory,
        },
        { ...venvRuntime, env },
      )
      const receipts = results.map(({ receipt }) => receipt)
      // A failure that the tracer caused would make the next pass look flaky.
      if (isSnapshot && !isTraced && !runtime.signal.aborted) await failureHistory.recordFailures(commands, receipts)
      if (isSnapshot) recordSuiteDuration(suite, receipts)
      return results
    }
    const durationMs = readSuiteDuration(suite)
    return new LocalRun(snapshot, base, hasChange, durationMs, workspace ? computeEnvironmentKey : null, run)
  }
}
