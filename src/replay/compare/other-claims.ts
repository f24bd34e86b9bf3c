import type { Facts } from '../../model/facts.js'
import { createTestList, type TestEntry, type TestList } from '../../model/test-comparison.js'

const isComplete = ({ count, entries }: TestList): boolean => count === entries.length

/** Whether a claim ran the file `path`, given its `changes` to tests and `missing`, those of them without a result. */
const hasRunFile = (path: string, changes: readonly { path: string }[] = [], missing?: TestList): boolean =>
  missing !== undefined &&
  isComplete(missing) &&
  changes.some((change) => change.path === path) &&
  !missing.entries.some((entry) => entry.path === path && entry.is_file_excluded)

function omitEntries(list: TestList, isOmitted: (entry: TestEntry) => boolean): TestList {
  return isComplete(list) ? createTestList(list.entries.filter((entry) => !isOmitted(entry))) : list
}

/**
 * Returns `facts` without the edited and added tests in files that its command does not run, and that the command of
 * one of `others` does. That claim's receipt has their results.
 */
export function omitTestsOfOtherClaims(facts: Facts, others: readonly Facts[]): Facts {
  if (!facts.comparison) return facts
  const peers = others.filter(
    ({ claim, change, fault }) => !fault && claim.sha === facts.claim.sha && change?.base === facts.change?.base,
  )
  const isEditChecked = ({ path, is_file_excluded: isExcluded = false }: TestEntry): boolean =>
    isExcluded &&
    peers.some(({ change, comparison }) =>
      hasRunFile(path, change?.tests?.edited, comparison?.earlier_tests?.unchecked),
    )
  const isTestRun = ({ path, is_file_excluded: isExcluded = false }: TestEntry): boolean =>
    isExcluded && peers.some(({ change, comparison }) => hasRunFile(path, change?.tests?.added, comparison?.not_run))
  const { earlier_tests: earlier, not_run: notRun } = facts.comparison
  const comparison = {
    ...facts.comparison,
    ...(earlier && { earlier_tests: { ...earlier, unchecked: omitEntries(earlier.unchecked, isEditChecked) } }),
    ...(notRun && { not_run: omitEntries(notRun, isTestRun) }),
  }
  return { ...facts, comparison }
}
