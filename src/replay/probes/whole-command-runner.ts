import { InfrastructureError } from '../../model/fault.js'
import type { MutantOutcome } from '../../model/mutants.js'
import { countExecutedTests } from '../../model/side-trial.js'
import { hasTrialPassed, isSuccessfulExit } from '../../model/trial.js'
import { hasStackTrace, hasTestFailure } from '../../runners/output/first-failure.js'
import { findLoadError } from '../../runners/output/load-error.js'
import { applyMutant, createSyntaxErrorContent, type Mutant, type SourceText } from '../../mutation/mutant.js'
import { NO_LIVE_OUTPUT } from '../../process/live-output.js'
import type { RunOptions } from '../checkout.js'
import { runCommand } from '../run-command.js'
import { runTrial, type TrialResult } from '../trial.js'
import { BudgetExceededError, computeTimeoutMs } from './budget.js'
import type { ProbeInput } from './probe-input.js'

/** Runs the claimed command with mutated files. */
export class WholeCommandRunner {
  /** `setup` builds the code, so it must run again for every mutant. */
  needsRebuild = false
  readonly command: string
  /** By path: whether the tests load the file. Absent until known. */
  readonly #isLoaded = new Map<string, boolean>()
  #baseline: Promise<TrialResult> | undefined

  constructor(private readonly input: ProbeInput) {
    this.command = input.claim.command
  }

  /** Whether the command fails, after `setup`, while none of `files` can be parsed. */
  async checkLoadsAny(files: readonly SourceText[]): Promise<boolean> {
    const contents = new Map(files.map(({ raw, path }) => [raw, createSyntaxErrorContent(path)]))
    const hasSetup = this.input.context.policy.setup !== null
    return (await this.#runWithFiles('probes, is a file loaded?', contents, hasSetup)) !== 'unnoticed'
  }

  async runMutant(mutant: Mutant): Promise<MutantOutcome> {
    const { file, line, what } = mutant
    const { path, raw } = file
    if (this.#isLoaded.get(path) === false) return 'unloaded'
    const runWithContent = (label: string, content: string, shouldRebuild: boolean): Promise<MutantOutcome> =>
      this.#runWithFiles(`probe ${path}:${line}, ${label}`, new Map([[raw, content]]), shouldRebuild)
    const outcome = await runWithContent(what, applyMutant(mutant), this.needsRebuild)
    if (outcome === 'noticed') this.#isLoaded.set(path, true)
    if (outcome !== 'unnoticed' || this.#isLoaded.has(path)) return outcome

    // A surviving mutant counts only if the tests load this file, rather than a stale build of it.
    const isFileLoaded = async (shouldRebuild: boolean): Promise<boolean> =>
      (await runWithContent('is the file loaded?', createSyntaxErrorContent(path), shouldRebuild)) !== 'unnoticed'
    let isLoaded = await isFileLoaded(this.needsRebuild)
    if (!this.needsRebuild && this.input.context.policy.setup !== null) {
      // A linter may read the file while the tests run a build of it, so retry the mutant with a rebuild.
      this.needsRebuild = isLoaded
        ? (await this.input.mutableCheckout.mayContainBuild()) &&
          (await runWithContent(what, applyMutant(mutant), true)) !== 'unnoticed'
        : await isFileLoaded(true)
      isLoaded ||= this.needsRebuild
      this.#isLoaded.set(path, isLoaded)
      if (this.needsRebuild) return runWithContent(what, applyMutant(mutant), true)
    }
    this.#isLoaded.set(path, isLoaded)
    return isLoaded ? 'unnoticed' : 'unloaded'
  }

  /** Reruns the command without a mutation. If that fails, the mutants' failures are not evidence. */
  async checkBaselinePasses(): Promise<boolean> {
    return (await this.#runCommand('probes, without a mutation', this.needsRebuild, Infinity)) === 'unnoticed'
  }

  /** Returns the command's run without a mutant in this checkout. Throws if it does not pass. */
  async #getBaseline(): Promise<TrialResult> {
    const { context, checkout, claim, mainRun, isMainCheckout } = this.input
    if (isMainCheckout) return mainRun
    const request = { ...claim, label: 'for the probes', isSideTrial: true }
    const baseline = await (this.#baseline ??= runTrial(context, checkout, request, { live: NO_LIVE_OUTPUT }))
    const { fault } = baseline.trial
    if (fault) throw new InfrastructureError(fault.kind, fault.detail)
    if (hasTrialPassed(baseline.trial)) return baseline
    throw new InfrastructureError(
      'replay_failed',
      'The command fails in a fresh checkout: give a `setup` that prepares one.',
    )
  }

  async #runWithFiles(label: string, contents: Map<string, string>, shouldRebuild: boolean): Promise<MutantOutcome> {
    if (Date.now() >= this.input.deadline) throw new BudgetExceededError()
    await this.#getBaseline()
    return this.input.mutableCheckout.withFiles(contents, () => this.#runCommand(label, shouldRebuild))
  }

  async #runCommand(label: string, shouldRebuild: boolean, deadline = this.input.deadline): Promise<MutantOutcome> {
    const { context, checkout, claim } = this.input
    const baseline = await this.#getBaseline()
    const commandMs = baseline.trial.run?.duration_ms ?? 0
    // Stop at the first failure in the output, unless the passing baseline also prints one.
    const shouldFailFast = !Object.values(baseline.logs ?? {}).some(hasTestFailure)
    const { signal } = context.session.runtime
    const setupMs = shouldRebuild ? (baseline.trial.setup?.duration_ms ?? 0) : 0
    if (Date.now() + setupMs + commandMs > deadline) throw new BudgetExceededError()
    const createRunOptions = (baselineMs: number): RunOptions => ({
      live: NO_LIVE_OUTPUT,
      timeoutMs: Math.max(1, Math.min(computeTimeoutMs(baselineMs), deadline - Date.now())),
    })
    const throwIfStopped = (): void => {
      signal.throwIfAborted()
      if (Date.now() >= deadline) throw new BudgetExceededError()
    }

    if (shouldRebuild) {
      const { run } = await checkout.rerunSetup(label, createRunOptions(setupMs))
      throwIfStopped()
      if (!isSuccessfulExit(run)) return 'invalid'
    }
    const failure = new AbortController()
    const { run, logs, parsed } = await runCommand(
      context,
      checkout,
      { ...claim, label },
      {
        ...createRunOptions(commandMs),
        signal: AbortSignal.any([signal, failure.signal]),
        onOutput: (_, chunk) => shouldFailFast && hasTestFailure(chunk) && failure.abort(),
      },
    )
    signal.throwIfAborted()
    if (run.timed_out) throwIfStopped()
    if (hasTrialPassed({ run, ...parsed }) && !failure.signal.aborted) return 'unnoticed'
    if (run.timed_out || parsed.test_report.failing.count > 0) return 'noticed'
    // A mutant rejected by a compiler or linter is `invalid`, since no test detected it.
    const { runners, unfinished, errors } = parsed.test_report
    const reachedTests =
      failure.signal.aborted ||
      parsed.tests !== null ||
      runners.length + unfinished.length + errors.count > 0 ||
      hasStackTrace(logs.stderr)
    const stoppedBeforeTests = countExecutedTests(baseline.trial.tests) !== null && !reachedTests
    return stoppedBeforeTests || findLoadError([logs.stdout, logs.stderr]) !== null ? 'invalid' : 'noticed'
  }
}
