import { abbreviateSha } from '../model/claim.js'
import type { Facts } from '../model/facts.js'
import { formatLineRange, hasSurvived } from '../model/mutants.js'
import { classifyEarlierTests, SIDE_TRIAL_NAMES, type SideTrial, type SideTrialName } from '../model/side-trial.js'
import { hasTrialPassed } from '../model/trial.js'
import { formatTestCounts, formatExitStatus } from '../model/format-run.js'
import type { ReplayRecord } from '../receipt/mapping.js'
import { formatList, pluralize, quoteText } from '../util/format.js'
import { classifyFailToPass } from './fail-to-pass.js'

/** A row of the trial table. `passes` is null if the trial gave no result. */
export interface TrialRow {
  title: string
  code: string
  tests: string
  passes: boolean | null
  result: string
}

const TRIAL_DESCRIPTIONS: Record<
  SideTrialName,
  { title: string; code: 'claimed' | 'base'; tests: 'claimed' | 'base' }
> = {
  earlier_tests: { title: 'Earlier tests', code: 'claimed', tests: 'base' },
  without_change: { title: 'Without the change', code: 'base', tests: 'claimed' },
  base: { title: 'The base', code: 'base', tests: 'base' },
}

function formatTrialResult(
  trial: Pick<SideTrial, 'run' | 'tests' | 'test_report' | 'load_error' | 'is_retry' | 'selection'>,
): string {
  const { run, tests, load_error: error, is_retry: isRetry } = trial
  const counts = formatTestCounts(tests)
  const showsStatus = counts === null || run.timed_out || (!hasTrialPassed(trial) && !tests?.failed)
  const parts = [counts, showsStatus ? formatExitStatus(run) : null]
  const loading = error !== undefined && !trial.test_report?.failing.count ? ' (did not load or build)' : ''
  return `${parts.filter(Boolean).join('; ')}${loading}${trial.selection ? `, in ${pluralize(trial.selection.count, 'selected file')}` : ''}${isRetry ? ', on a second try' : ''}`
}

/** Explains why `earlier_tests` did not run. It is on by default, so its absence could be mistaken for a pass. */
function describeSkippedTrial(replay: ReplayRecord): string | null {
  if (replay.claim.kind === 'repro' || !hasTrialPassed(replay) || replay.fault) return null
  if (replay.disabledTrials.includes('earlier_tests')) return 'switched off'
  if (!replay.policy.trials.includes('earlier_tests')) return null
  return replay.change ? 'not needed: no earlier test was changed' : 'not run: no base is known'
}

/** Reports the surviving mutants, the uncovered lines and what got no result, but no mutation score. */
function listMutationRows({ probes, line_coverage: coverage, unmade_trials: trialErrors }: Facts): TrialRow[] {
  const row = { title: 'Probes', code: 'new, mutated', tests: 'new', passes: null }
  if (!probes) return trialErrors.probes ? [{ ...row, result: `could not be made. ${trialErrors.probes}` }] : []
  const { results, left_out: leftOut } = probes
  const survivorCount = results.filter(hasSurvived).length
  const { uncovered, unknown } = coverage ?? {}
  const gaps = [
    survivorCount > 0 && `${pluralize(survivorCount, 'mutant')} survived`,
    uncovered?.count && `no test reaches ${pluralize(uncovered.count, 'changed line')}`,
    leftOut.count > 0 &&
      `${coverage ? 'the budget, a failing test or a build error' : 'the budget'} left out ${formatList(leftOut)}`,
    unknown?.count && `unknown whether a test reaches ${formatList(unknown.ranges.map(formatLineRange))}`,
  ].filter(Boolean)
  const equivalentCount = results.filter(({ outcome }) => outcome === 'equivalent').length
  const exception = equivalentCount > 0 ? `, except ${pluralize(equivalentCount, 'probably equivalent mutant')}` : ''
  const noGapText = results.some(({ outcome }) => outcome === 'noticed')
    ? `every mutant that ran was killed${exception}`
    : results.length > 0
      ? 'no mutant built'
      : 'no changed code to mutate'
  return [{ ...row, result: gaps.join('; ') || noGapText }]
}

/** Whether a trial gave the desired result, which for `without_change` is a failure. Null if it shows nothing. */
function getTrialStatus(facts: Facts, name: SideTrialName, trial: SideTrial): boolean | null {
  const { change, comparison } = facts
  if (name === 'without_change') {
    const { confirmed = [], unloadable = [] } = classifyFailToPass(facts) ?? {}
    return confirmed.length + unloadable.length > 0 || null
  }
  if (name === 'base') return hasTrialPassed(trial)
  const compared = comparison?.earlier_tests
  if (compared) return compared.failed.count > 0 ? false : compared.unchecked.count > 0 ? null : true
  return classifyEarlierTests(trial, change?.tests) === 'unrun' ? null : hasTrialPassed(trial)
}

/** Lists the main run, then the other trials. Returns no rows if there are no other trials to report. */
export function listTrialRows(replay: ReplayRecord): TrialRow[] {
  const { run, change, trials, unmade_trials: trialErrors } = replay
  if (!run) return []
  const sides = { claimed: 'new', base: change ? `base ${quoteText(abbreviateSha(change.base))}` : 'base' }
  const fallback = replay.policy.instrument === false ? '`instrument` is false' : replay.instrumentation?.fallback
  const rows = SIDE_TRIAL_NAMES.flatMap((name): TrialRow[] => {
    const { title, code, tests } = TRIAL_DESCRIPTIONS[name]
    const trial = trials[name]
    const skipReason = name === 'earlier_tests' ? describeSkippedTrial(replay) : null
    const overlayNote = trial?.not_overlaid.count ? `; ${formatList(trial.not_overlaid)} could not be exchanged` : ''
    const result = trial
      ? formatTrialResult(trial) + overlayNote + (fallback ? `; the whole command ran, because ${fallback}` : '')
      : trialErrors[name]
        ? `could not be made. ${trialErrors[name]}`
        : skipReason
    const passes = trial ? getTrialStatus(replay, name, trial) : null
    const prefix = name === 'without_change' && passes ? 'as expected, ' : ''
    return result === null ? [] : [{ title, code: sides[code], tests: sides[tests], passes, result: prefix + result }]
  })
  rows.push(...listMutationRows(replay))
  const mainRun = { title: 'The command', code: 'new', tests: 'new', passes: hasTrialPassed(replay) }
  return rows.length > 0 ? [{ ...mainRun, result: formatTrialResult({ ...replay, run }) }, ...rows] : []
}
