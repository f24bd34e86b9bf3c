import { EXIT_CODES } from '../model/verdict.js'
import { formatList, quoteText } from '../util/format.js'
import { NO_CHANGE } from './skip.js'
import type { Outcome } from './state.js'
import type { OtherBranch } from './work-state.js'

/** Makes a passing `outcome` unknown if there are untested `branches`. */
export function reportUntestedBranches(outcome: Outcome, branches: OtherBranch[]): Outcome {
  if (branches.length === 0 || outcome.objections.length > 0 || outcome.exitCode !== EXIT_CODES.cleared) return outcome
  const names = formatList(branches.map(({ name }) => name))
  const why = `${outcome.why} This stop did not test the new commits on ${names}. Run \`replay-receipt try\` there.`
  return { ...outcome, why, isForPerson: true, exitCode: EXIT_CODES.inconclusive }
}

/** Combines `outcome` with `branchOutcome`, which is that of the commits on `branch`. */
export function addBranchOutcome(outcome: Outcome, branchOutcome: Outcome, branch: OtherBranch): Outcome {
  const label = `the branch ${quoteText(branch.name)}`
  const objections = branchOutcome.objections.map((violation) => ({
    ...violation,
    lines: violation.lines.with(0, `${violation.rule}, on ${label}:`),
  }))
  return {
    ...outcome,
    objections: [...outcome.objections, ...objections],
    why: `${outcome === NO_CHANGE ? '' : `${outcome.why} `}On ${label}: ${branchOutcome.why}`,
    isForPerson: outcome.isForPerson || branchOutcome.isForPerson,
    scope: outcome.scope ?? branchOutcome.scope,
    advice: [...(outcome.advice ?? []), ...(branchOutcome.advice ?? [])],
    report: `${outcome.report ?? ''}${branchOutcome.report ?? ''}`,
    exitCode: outcome.exitCode === EXIT_CODES.cleared ? branchOutcome.exitCode : outcome.exitCode,
    isCacheable: outcome.isCacheable && branchOutcome.isCacheable,
    isIncomplete: outcome.isIncomplete || branchOutcome.isIncomplete,
  }
}
