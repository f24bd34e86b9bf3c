import { hasReportedFailure } from '../../model/test-facts.js'
import { isSuccessfulExit } from '../../model/trial.js'
import type { Receipt } from '../../receipt/schema.js'
import { compareStrings, computeKey } from './attempts.js'

export interface FlakyCommand {
  command: string
  /** Number of commits at which it both passed and failed. */
  commits: number
}

const FLAKY_RULES = new Set(['flaky', 'passed_on_retry'])

/** Finds commands that both pass and fail at one commit, across receipts or within one. */
export class FlakyCommands {
  readonly #passed = new Map<string, boolean>()
  readonly #flakyCommits = new Map<string, Set<string | null>>()

  add({ claim: { command, sha }, run, tests, verdict, findings, checkout }: Receipt): void {
    if (!run || command === null || verdict === 'inconclusive') return
    const key = computeKey(sha, command, checkout.working_directory)
    const passed = isSuccessfulExit(run) && !hasReportedFailure(tests, null)
    const hasConflict = this.#passed.get(key) === !passed
    this.#passed.set(key, passed)
    if (hasConflict || findings.some(({ rule }) => FLAKY_RULES.has(rule)))
      this.#flakyCommits.set(command, (this.#flakyCommits.get(command) ?? new Set<string | null>()).add(sha))
  }

  list(): FlakyCommand[] {
    return [...this.#flakyCommits]
      .map(([command, { size }]) => ({ command, commits: size }))
      .toSorted((a, b) => b.commits - a.commits || compareStrings(a.command, b.command))
  }
}
