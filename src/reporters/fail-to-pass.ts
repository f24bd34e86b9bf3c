import type { Facts } from '../model/facts.js'
import { findEditForTest, findAddedTest } from '../model/test-changes.js'
import type { TestList } from '../model/test-comparison.js'
import { hasTrialPassed } from '../model/trial.js'
import { haveBaseTestsPassed } from '../rules/change/base-tests-passed.js'

/** The tests that fail in `without_change` and not in the main run. */
export interface FailToPassTests {
  /** Added or unchanged tests. */
  confirmed: string[]
  /** Tests that fail only on a symbol that the change adds. */
  unloadable: string[]
  /** Tests that were, or may have been, edited to match the new code. */
  rewritten: string[]
  /** The count of failures whose names were truncated. */
  unnamedCount: number
}

/** Classifies the fail-to-pass tests. Returns null if the main run failed or `without_change` has no test report. */
export function classifyFailToPass(facts: Facts): FailToPassTests | null {
  const { test_report: mainReport, change, trials } = facts
  const report = trials.without_change?.test_report
  if (!hasTrialPassed(facts) || !report) return null
  if (facts.comparison?.without_change) {
    const { failed, unloadable } = facts.comparison.without_change
    const listNames = ({ entries }: TestList): string[] => entries.map(({ name, path }) => name ?? path)
    const unnamedCount = failed.count - failed.entries.length
    return { confirmed: listNames(failed), unloadable: listNames(unloadable), rewritten: [], unnamedCount }
  }
  const changes = change?.tests
  const earlier = trials.earlier_tests
  const isRewritten = (name: string): boolean => {
    if (!changes || findAddedTest(name, changes)) return false
    if (findEditForTest(name, changes) || earlier?.test_report?.failing.names.includes(name)) return true
    // The edit may be in a fixture or a snapshot. Only a passing `earlier_tests` trial rules that out.
    return changes.other_edits.length > 0 && !haveBaseTestsPassed(facts)
  }
  const fixed = report.failing.names.filter((name) => !mainReport?.failing.names.includes(name))
  const untouched = fixed.filter((name) => !isRewritten(name))
  const unloadable = untouched.filter((name) => report.unloadable?.names.includes(name))
  return {
    confirmed: untouched.filter((name) => !unloadable.includes(name)),
    unloadable,
    rewritten: fixed.filter(isRewritten),
    unnamedCount: report.failing.count - report.failing.names.length,
  }
}
