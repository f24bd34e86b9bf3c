/** `probe_budget` expired before a run had a result. */
export class BudgetExceededError extends Error {}

/** A mutant that runs longer than this is assumed to be in an infinite loop. */
export const computeTimeoutMs = (baselineMs: number): number => 3 * baselineMs + 3000

/** Calls `action`, and returns normally if the budget expires during it. */
export async function runWithinBudget(action: () => Promise<void>): Promise<void> {
  try {
    await action()
  } catch (error) {
    if (!(error instanceof BudgetExceededError)) throw error
  }
}

/** Merges `lists` round-robin, so that a budget that expires has touched as many of them as it could. */
export function interleaveLists<T>(lists: readonly (readonly T[])[]): T[] {
  return lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item)
}
