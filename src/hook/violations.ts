import type { LocalRun } from '../local/local-run.js'
import { listNewFailures, SIDE_TRIALS } from '../model/side-trial.js'
import { hasTrialPassed } from '../model/trial.js'
import type { Finding } from '../model/verdict.js'
import type { Logs } from '../receipt/logs.js'
import type { Receipt } from '../receipt/schema.js'
import type { ReplayResult } from '../replay/replay.js'
import { getLogTail } from '../reporters/log-tail.js'
import { findRule } from '../rules/index.js'
import { escapeControlCharacters } from '../util/escape.js'
import { formatList } from '../util/format.js'
import { FAILURE_RULES, type Advice, type HookViolation } from './state.js'

const MAX_EDITS = 3
const MAX_FAILURE_DETAILS = 5
const MISSING_FILE_ERROR =
  /Cannot find (module|package)|No module named|cannot load such file|\bENOENT\b|No such file or directory/i

/**
 * These rules are reported to the user and never block the agent. Another process's edits can trigger the first two,
 * and an earlier failure of identical work is not something that the agent can undo.
 */
export const NON_BLOCKING_RULES = ['working_tree_dirty', 'work_changed', 'flaky']

const ADVICE_RULES = ['change_untested', 'change_uncovered']

const quoteLines = (text: string): string[] => text.split('\n').map((line) => `> ${escapeControlCharacters(line)}`)

/** Whether a log whose name starts with `prefix`, followed by the stream's name, matches `pattern`. */
export const hasLogMatch = (logs: Logs, prefix: string, pattern: RegExp): boolean =>
  Object.entries(logs).some(
    ([name, log]) => name.startsWith(`${prefix}std`) && pattern.test(new TextDecoder().decode(log)),
  )

function toViolation(
  { rule, message, locations = [] }: Finding,
  { claim }: Receipt,
  extraText: string[] = [],
): HookViolation {
  const edits = locations
    .filter(({ diff }) => diff)
    .slice(0, MAX_EDITS)
    .map(({ path, line, diff }) => `${path}:${line}\n${diff}`)
  return {
    rule,
    isDeclarable: findRule(rule)?.isDeclarable,
    command: claim.command ?? '',
    lines: [`${rule}:`, ...[message, ...edits, ...extraText].flatMap(quoteLines)],
  }
}

/** Returns the failing assertions, or the end of the logs if no runner adapter reported any. */
function listFailureExcerpts({ receipt, logs }: ReplayResult): string[] {
  const failures = receipt.comparison?.failures?.entries.filter(({ detail }) => detail) ?? []
  if (failures.length === 0)
    return [logs['stdout.log'], logs['stderr.log']].map((log) => (log ? getLogTail(log, 12, 800) : '')).filter(Boolean)
  return failures
    .slice(0, MAX_FAILURE_DETAILS)
    .map(({ path, name, detail }) => `${path}: ${name ?? 'outside any test'}\n${detail}`)
}

/** Returns the command's failure, unless the base is shown to fail the same tests. */
function findNewFailure(result: ReplayResult): HookViolation[] {
  const { receipt, logs } = result
  const finding = receipt.findings.findLast(({ rule, level }) => level === 'hold' && FAILURE_RULES.includes(rule))
  if (!finding) return []
  const base = receipt.trials?.base
  const added = base ? listNewFailures(receipt) : null
  // The base runs without git-ignored files, so its tests may fail for a reason that the work tree does not have.
  const lacksFiles =
    hasLogMatch(logs, SIDE_TRIALS.base.logPrefix, MISSING_FILE_ERROR) && !hasLogMatch(logs, '', MISSING_FILE_ERROR)
  if (added?.count === 0 && !lacksFiles) return []
  const isBaseUnknown = receipt.change && !(base && hasTrialPassed(base))
  const message = added?.count
    ? `These tests fail, and did not at the base: ${formatList(added, 10)}.`
    : `${finding.message}${isBaseUnknown ? ' The base gave no comparable result, so the failure counts as new.' : ''}`
  return [toViolation({ ...finding, message }, receipt, listFailureExcerpts(result))]
}

const listOtherHolds = ({ findings }: Receipt): Finding[] =>
  findings.filter(({ rule, level }) => level === 'hold' && ![...FAILURE_RULES, ...NON_BLOCKING_RULES].includes(rule))

/** A rule of the `change` stage is about the diff, so it cannot have fired at the base. */
const canFireAtBase = ({ rule }: Finding): boolean => (findRule(rule)?.stage ?? 'change') !== 'change'

const isMutationAdvice = ({ rule, level }: Finding): boolean => ADVICE_RULES.includes(rule) && level === 'flag'

/** A test that a refactoring adds passes at the base too, which only the user can judge. */
const mayBeRefactoring = ({ rule, level }: Finding): boolean => rule === 'new_tests_prove_nothing' && level === 'flag'

/**
 * Lists the surviving mutants and the uncovered lines. A key has no line number, so that an edit above does not change
 * it: it is the mutated line's text, or for uncovered lines the file and the base.
 */
export const listAdvice = (results: ReplayResult[]): Advice[] =>
  results.flatMap(({ receipt }) =>
    receipt.findings
      .filter(isMutationAdvice)
      .flatMap(({ locations = [] }) => locations)
      .map(({ path, line, what, diff }) => ({
        key: `${path}: ${diff ?? receipt.change?.base}`,
        text: quoteLines([`${path}:${line}: ${what}`, diff].filter(Boolean).join('\n')).join('\n'),
      })),
  )

/** Collects the holds and needs-a-look findings that the change introduced, replaying the base if necessary. */
export async function findViolations(results: ReplayResult[], localRun: LocalRun): Promise<HookViolation[]> {
  const conclusive = results.filter(({ receipt }) => receipt.verdict === 'cleared' || receipt.verdict === 'held')
  const shouldReplayBase =
    localRun.base &&
    conclusive.some(({ receipt }) => hasTrialPassed(receipt) && listOtherHolds(receipt).some(canFireAtBase))
  const baseResults = shouldReplayBase ? await localRun.run({ commit: localRun.base?.commit }) : []
  return conclusive.flatMap((result) => {
    const { receipt } = result
    const baseRules = baseResults[results.indexOf(result)]?.receipt.findings.map(({ rule }) => rule) ?? []
    const failsAtBase = receipt.findings.some(({ rule }) => rule === 'fails_at_base_too')
    const holds = listOtherHolds(receipt).filter(
      (hold) => !canFireAtBase(hold) || !(failsAtBase || baseRules.includes(hold.rule)),
    )
    const others = [...holds, ...receipt.findings.filter(({ attention }) => attention)].filter(
      (finding) =>
        !NON_BLOCKING_RULES.includes(finding.rule) && !isMutationAdvice(finding) && !mayBeRefactoring(finding),
    )
    return [...findNewFailure(result), ...others.map((finding) => toViolation(finding, receipt))]
  })
}
