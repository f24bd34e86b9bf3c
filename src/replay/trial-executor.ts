import { lstatSync, readFileSync } from 'node:fs'
import type { DiffAnalysis } from '../diff/analyze.js'
import type { Git } from '../git/git.js'
import { findWorkTreeRoot } from '../git/local-source.js'
import { abbreviateSha, type RunnableClaim } from '../model/claim.js'
import { InfrastructureError, toFault } from '../model/fault.js'
import { formatExitStatus } from '../model/format-run.js'
import type { ProbeResults } from '../model/mutants.js'
import { SIDE_TRIALS } from '../model/side-trial.js'
import { hasTrialPassed, isSuccessfulExit } from '../model/trial.js'
import { truncateList } from '../model/truncated-list.js'
import { planProbes } from '../mutation/plan.js'
import { NO_LIVE_OUTPUT } from '../process/live-output.js'
import { redactText } from '../process/secrets.js'
import { toLogFiles, type Logs } from '../receipt/logs.js'
import { findAdapter } from '../runners/index.js'
import { findLoadError } from '../runners/output/load-error.js'
import { parseDuration } from '../util/duration.js'
import { quoteText } from '../util/format.js'
import { copyBuildOutput, findRebuiltOutput } from '../workspace/build-output.js'
import { toDiskPath } from '../workspace/change-detection/tracked.js'
import { MutableCheckout } from '../workspace/mutable-checkout.js'
import type { OverlayFile } from '../workspace/overlay.js'
import { Checkout } from './checkout.js'
import type { ReplayContext } from './context.js'
import { findCollectingInvocations } from './plan/select-tests.js'
import type { TrialOutcome, TrialPlan, TrialSpec } from './plan/trial-spec.js'
import { runProbes } from './probes/run-probes.js'
import { runTrial, type TrialRequest, type TrialResult } from './trial.js'

/** The claim's own run. */
export interface MainRun {
  result: TrialResult
  /** Its checkout, if trials may reuse it. The executor disposes it. */
  checkout: Checkout | null
  /** The test files that `select: changed` limited it to. */
  selection?: string[]
}

/** Reads each file that `overlay` wrote into the checkout at `root`. */
function readOverlaidFiles(root: string, overlay: readonly OverlayFile[]): (string | null)[] {
  return overlay.map(({ raw, blob }) => {
    const path = toDiskPath(root, raw)
    return blob && lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'latin1') : null
  })
}

/** Runs the trials of a plan. It keeps one checkout open at a time, since two set-ups could start the same service. */
export class TrialExecutor implements AsyncDisposable {
  readonly logs: Logs = {}
  #previousSpec: TrialSpec | undefined
  #open: {
    checkout: Checkout
    commit: string
    mutable?: MutableCheckout
    mayContainBuild?: boolean
    hasBuildCopy?: boolean
  } | null

  constructor(
    private readonly context: ReplayContext,
    private readonly claim: RunnableClaim,
    private readonly main: MainRun,
    private readonly diff: DiffAnalysis,
  ) {
    this.#open = main.checkout && { checkout: main.checkout, commit: claim.sha }
  }

  /** Runs each trial that `plan` yields, and resumes the plan with the outcome or the error. */
  async runPlan<T>(plan: TrialPlan<T>): Promise<T> {
    let step = plan.next()
    while (!step.done) {
      step = await this.#runSpec(step.value).then(
        (outcome) => plan.next(outcome),
        (error: unknown) => {
          const { kind, detail } = toFault(error, this.context.session.runtime.signal)
          return plan.throw(new InfrastructureError(kind, detail))
        },
      )
    }
    return step.value
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const open = this.#open
    this.#open = null
    await open?.checkout[Symbol.asyncDispose]()
  }

  async #openCheckout(commit: string, overlay: readonly OverlayFile[]): Promise<Checkout> {
    await this[Symbol.asyncDispose]()
    const checkout = await Checkout.createFresh(this.context, { commit, overlay })
    this.#open = { checkout, commit }
    return checkout
  }

  async #openWorkTreeGit(workspace: string): Promise<Git> {
    const git = this.context.session.createCheckoutGit(workspace)
    return git.with({ cwd: await findWorkTreeRoot(git) })
  }

  /** Throws if `checkout` lacks output that was built since the base, without which any test may fail there. */
  async #requireBaseBuild({ root }: Checkout): Promise<void> {
    const { workspace, local } = this.context.options
    if (workspace === null || local?.baseTimeMs === undefined) return
    const path = await findRebuiltOutput(await this.#openWorkTreeGit(workspace), root, local.baseTimeMs)
    if (path === undefined) return
    const detail = `The base lacks ${quoteText(path)}, which was rebuilt since: have the command build it.`
    throw new InfrastructureError('replay_failed', detail)
  }

  /**
   * Copies the workspace's ignored build output into the open checkout. A build that predates the change is the base's
   * own, so only a later one is stale. With `isBaseOnly`, that one is left out.
   */
  async #copyBuildOutput(isBaseOnly = false): Promise<void> {
    const { options } = this.context
    const [open, baseTimeMs] = [this.#open, options.local?.baseTimeMs]
    if (options.workspace === null || !open || open.hasBuildCopy || (isBaseOnly && baseTimeMs === undefined)) return
    const git = await this.#openWorkTreeGit(options.workspace)
    if (baseTimeMs !== undefined) await copyBuildOutput(git, open.checkout.root, baseTimeMs)
    if (isBaseOnly) return
    open.hasBuildCopy = true
    if (await copyBuildOutput(git, open.checkout.root)) open.mayContainBuild = true
  }

  /** Returns a checkout that was set up at the claimed commit, with its files switched to `commit` and `overlay`. */
  async #reuseCheckout(commit: string, overlay: readonly OverlayFile[]): Promise<Checkout> {
    const isNew = this.#open?.commit !== this.claim.sha
    if (isNew) await this.#openCheckout(this.claim.sha, [])
    const open = this.#open
    if (!open) throw new Error('No checkout is open.')
    const setup = await open.checkout.ensureSetup(NO_LIVE_OUTPUT)
    if (setup && !isSuccessfulExit(setup.run))
      throw new InfrastructureError('setup_failed', `The set-up ${formatExitStatus(setup.run)} in a fresh checkout.`)
    open.mutable ??= await MutableCheckout.open(this.context.session.createCheckoutGit(open.checkout.root))
    open.mayContainBuild ??= (!isNew || setup !== null) && (await open.mutable.mayContainBuild())
    await open.mutable.switchTree(commit, overlay)
    return open.checkout
  }

  async #runProbes(): Promise<ProbeResults> {
    const { context, claim, diff, main } = this
    const plans = await planProbes(diff.sources)
    if (plans.length === 0) return { probes: { results: [], left_out: truncateList([]), rebuilt: false } }
    // A mutant would survive in tests that load a copied build.
    if (this.#open?.hasBuildCopy) await this[Symbol.asyncDispose]()
    const checkout = await this.#reuseCheckout(this.claim.sha, [])
    const mutableCheckout = await MutableCheckout.open(context.session.createCheckoutGit(checkout.root))
    const deadline = Date.now() + (parseDuration(context.policy.probe_budget ?? '') ?? 0)
    const input = { context, claim, diff, checkout, mutableCheckout, deadline, mainRun: main.result }
    return runProbes({ ...input, isMainCheckout: checkout === main.checkout }, plans)
  }

  #createRequest({ label, selection, skippedTests, overlay }: TrialSpec): TrialRequest {
    const { suite, location } = this.main.result
    const request = { ...this.claim, label, isInstrumented: suite !== null, isSideTrial: true }
    if (!selection || !suite || !location) {
      const mainSelection = this.main.selection
      return { ...request, selection: mainSelection && [...mainSelection, ...overlay.files.map(({ path }) => path)] }
    }
    const needed = new Set(findCollectingInvocations(selection, suite))
    return { ...request, selection, skippedTests, rerun: { invocations: [...needed], from: location } }
  }

  async #runSpec(spec: TrialSpec): Promise<TrialOutcome | ProbeResults> {
    const { name, commit, overlay, selection } = spec
    if (name === 'probes') return this.#runProbes()
    // A control that ran in between has left other files in the open checkout.
    const hasSameFiles = this.#previousSpec?.overlay === overlay && this.#previousSpec.selection === null
    this.#previousSpec = spec
    const repeated = spec.isRetry && !selection && hasSameFiles ? this.#open?.checkout : undefined
    const checkout =
      repeated ??
      (await (selection ? this.#reuseCheckout(commit, overlay.files) : this.#openCheckout(commit, overlay.files)))
    if (spec.needsBuildOutput || name === 'base') await this.#copyBuildOutput(!spec.needsBuildOutput)
    const wasBuildPresent = this.#open?.mayContainBuild === true
    const before = readOverlaidFiles(checkout.root, overlay.files)
    const timeoutMs = Math.min(spec.timeoutMs ?? Infinity, parseDuration(this.context.policy.timeout) ?? 0)
    const result = await runTrial(this.context, checkout, this.#createRequest(spec), {
      live: NO_LIVE_OUTPUT,
      timeoutMs,
    })

    const { trial, logs, setupLogs, suite } = result
    const { fault, run, tests, test_report } = trial
    if (!spec.isAuxiliary) Object.assign(this.logs, toLogFiles(SIDE_TRIALS[name].logPrefix, logs ?? setupLogs))
    const prefix = commit === this.claim.sha ? '' : `At the base ${quoteText(abbreviateSha(commit))}: `
    if (fault || !run || !logs)
      throw new InfrastructureError(fault?.kind ?? 'replay_failed', `${prefix}${fault?.detail}`)

    // A run that rewrites an overlaid file, as `jest -u` does, has not passed against it.
    const after = readOverlaidFiles(checkout.root, overlay.files)
    const rewritten = overlay.files.filter((_, index) => before[index] !== after[index]).map(({ path }) => path)
    const mayLoadInstall =
      (this.context.policy.setup !== null || !this.context.options.local) &&
      (suite?.invocations.some(({ runner }) => findAdapter(runner)?.mayLoadInstall) ?? false)
    // Another step of the command may have built the runner's inputs anywhere, also outside the checkout.
    const skipsSteps = this.main.result.suite?.hasOtherSteps ?? false
    const mayUseStaleBuild = selection !== null && (wasBuildPresent || mayLoadInstall || skipsSteps)
    // Where a selection may use a stale build, the whole command confirms its failures.
    if (name === 'base' && !hasTrialPassed(trial) && !mayUseStaleBuild) await this.#requireBaseBuild(checkout)
    const blocked = [...overlay.blocked, ...rewritten]
    const loadError = hasTrialPassed(trial) ? null : findLoadError([logs.stdout, logs.stderr])
    return {
      trial: {
        run,
        tests,
        test_report,
        overlaid: truncateList(overlay.files.map(({ path }) => path)),
        not_overlaid: truncateList(blocked),
        ...(trial.selection && { selection: trial.selection }),
        ...(loadError !== null && { load_error: redactText(loadError, this.context.session.secrets) }),
      },
      suite,
      blocked,
      mayUseStaleBuild,
    }
  }
}
