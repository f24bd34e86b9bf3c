import { runReplay } from './cli.js'

/** Commits `changes` on a branch of `repo`, and replays `command` with only the trial `probes`. */
export function probeChange(repo, changes, command, flags = {}, options = {}) {
  repo.git('switch', '--quiet', '--create', 'topic')
  repo.commit(changes)
  return runReplay(repo, command, { trials: 'probes', ...flags }, options)
}

/** Lists the mutants with `outcome` as `LINE what`. Throws if the probes could not be made. */
export function listMutants({ probes, unmade_trials: trialErrors, findings }, outcome) {
  if (!probes) throw new Error(`The receipt has no probes: ${JSON.stringify(trialErrors ?? findings)}`)
  return probes.results.flatMap((mutant) => (mutant.outcome === outcome ? `${mutant.line} ${mutant.what}` : []))
}

/** Lists the ranges that no test reaches as `START-END`. */
export const listUncovered = ({ line_coverage: coverage }) =>
  coverage.uncovered.ranges.map(({ start, end }) => `${start}-${end}`)
