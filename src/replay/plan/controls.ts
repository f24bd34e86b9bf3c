import { InfrastructureError } from '../../model/fault.js'
import type { TrialName } from '../../model/side-trial.js'
import type { TestResult } from '../../model/test-results.js'
import { hasTrialPassed } from '../../model/trial.js'
import { hasLoadedBuild } from '../suite-results.js'
import { NO_OVERLAY, type PlanInput, type TrialOutcome, type TrialPlan, requestRun } from './trial-spec.js'

/** Plans runs of the claimed commit outside the claim's own run, each at most once. They show what fails anyway. */
export class Controls {
  readonly #resultsByFile = new Map<string, TestResult[]>()
  #whole: TrialOutcome | undefined
  #needsBuildOutput: boolean

  constructor(private readonly input: PlanInput) {
    this.#needsBuildOutput = input.isInPlace && input.suite !== null && hasLoadedBuild(input.suite)
  }

  get needsBuildOutput(): boolean {
    return this.#needsBuildOutput
  }

  /**
   * Gives later runs the build output of the user's work tree, which a checkout lacks. Returns false if there is
   * no such work tree, or they have it already.
   */
  addBuildOutput(): boolean {
    if (!this.input.isInPlace || this.#needsBuildOutput) return false
    this.#resultsByFile.clear()
    return (this.#needsBuildOutput = true)
  }

  /** Returns the results of the claimed tests in `files`, run as a selection. */
  *runSelection(name: TrialName, files: readonly string[]): TrialPlan<TestResult[]> {
    const selection = files.filter((file) => !this.#resultsByFile.has(file) && this.input.suite?.files.has(file))
    if (selection.length > 0) {
      const { suite } = yield* requestRun({
        ...this.#createSpec(name),
        label: 'with the new tests',
        selection,
        needsBuildOutput: this.#needsBuildOutput,
      })
      const groups = Map.groupBy(suite?.results ?? [], ({ id }) => id.file)
      for (const file of selection)
        this.#resultsByFile.set(file, [...(groups.get(file) ?? []), ...(groups.get(null) ?? [])])
    }
    return files.flatMap((file) => this.#resultsByFile.get(file) ?? [])
  }

  *runWholeCommand(name: TrialName): TrialPlan<TrialOutcome> {
    return (this.#whole ??= yield* requestRun({
      ...this.#createSpec(name),
      label: 'in a fresh checkout',
      selection: null,
      needsBuildOutput: this.#needsBuildOutput,
    }))
  }

  /** For a claim that ran in place, throws unless the command passes in a fresh checkout too. */
  *requireFreshPass(name: TrialName): TrialPlan<void> {
    if (!this.input.isInPlace || hasTrialPassed((yield* this.runWholeCommand(name)).trial)) return
    throw new InfrastructureError(
      'replay_failed',
      'The command passes in the workspace but fails in a fresh checkout, so a failure in another one shows nothing: ' +
        'there is no `setup` that installs or builds what it needs.',
    )
  }

  #createSpec(name: TrialName): { name: TrialName; commit: string; overlay: typeof NO_OVERLAY; isAuxiliary: true } {
    return { name, commit: this.input.claim.sha, overlay: NO_OVERLAY, isAuxiliary: true }
  }
}
