import { InfrastructureError } from '../../model/fault.js'
import { hasSurvived, type MutantResult } from '../../model/mutants.js'
import { MAX_LIST_LENGTH } from '../../model/truncated-list.js'
import type { ChangedFunction, FilePlan, Mutant } from '../../mutation/mutant.js'
import { quoteText } from '../../util/format.js'
import { interleaveLists, runWithinBudget } from './budget.js'
import { toMutantResult } from './mutant-result.js'
import type { WholeCommandRunner } from './whole-command-runner.js'

/** Each mutant costs a run of the suite. */
const MAX_LINES_PER_FUNCTION = 3

function selectMutants({ throwMutant, mutantsByLine, reachabilityMutant }: ChangedFunction): Mutant[] {
  const lineMutants = mutantsByLine.slice(0, MAX_LINES_PER_FUNCTION).flatMap((mutants) => mutants.slice(0, 1))
  return [throwMutant ?? [], lineMutants.length > 0 ? lineMutants : (reachabilityMutant ?? [])].flat()
}

/**
 * Runs the claimed command on one mutant at a time, round-robin, each function's throw mutant first. Skips the rest of a
 * function if that survives or is not loaded. `unfinished` are the mutants that the budget left out.
 */
export async function runWholeCommand(
  runner: WholeCommandRunner,
  plans: readonly FilePlan[],
): Promise<{ results: MutantResult[]; unfinished: Mutant[] }> {
  const results: MutantResult[] = []
  const functions = interleaveLists(plans.map((plan) => plan.functions))
  const pending = new Map(functions.map((changed) => [changed, selectMutants(changed)]))
  await runWithinBudget(async () => {
    while (pending.size > 0 && results.length < MAX_LIST_LENGTH) {
      for (const [changed, [mutant, ...rest]] of pending) {
        const outcome = mutant && (await runner.runMutant(mutant))
        const isWhole = mutant === changed.throwMutant
        const isSkipped = outcome === 'unloaded' || (outcome === 'unnoticed' && isWhole)
        if (rest.length === 0 || isSkipped) pending.delete(changed)
        else pending.set(changed, rest)
        const isDuplicate =
          outcome === 'unloaded' &&
          results.some((result) => result.path === changed.file.path && result.outcome === outcome)
        if (mutant && outcome && !isDuplicate) results.push(toMutantResult(mutant, outcome, isWhole))
      }
    }
  })
  if (results.length === 0 || results.some(hasSurvived) || (await runner.checkBaselinePasses()))
    return { results, unfinished: [...pending.values()].flat() }
  throw new InfrastructureError(
    'replay_failed',
    `Mutation results were discarded: ${quoteText(runner.command)} failed when rerun without a mutation in the same checkout.`,
  )
}
