import type { ShellFacts } from '../model/shell-facts.js'
import { MASKS } from './mask-kinds.js'
import { isPossibleCheck, classifyCommand, CATEGORIES, type CommandCategory } from './programs.js'
import type { Simulation } from './simulate/simulator.js'
import type { Mask, State } from './simulate/state.js'
import { replaceUnknowns } from './simulate/values.js'
import { listCommands, listDescendants, getInvocation, getWords } from './syntax.js'

const getFailureCategory = ({ failure }: State): CommandCategory => failure?.category ?? 'infallible'

/** Finds an unreachable command that is a test, or that may be a check and follows an `exit`. */
function findUnreachedCheck({ scripts, reached, exits }: Simulation): Mask | null {
  for (const script of scripts.values()) {
    let isAfterExit = false
    for (const node of typeof script === 'string' ? [] : listDescendants(script)) {
      if (node.type !== 'Command') continue
      const categories = reached.has(node)
        ? []
        : listCommands(node).map((command) => classifyCommand(getInvocation(command)))
      if (categories.some((category) => category === 'test' || (isAfterExit && isPossibleCheck(category))))
        return { kind: 'unreached', sourceText: getWords(node).join(' ') }
      isAfterExit ||= exits.has(node)
    }
  }
  return null
}

/** Finds a mask that may hide a check's failure, or let the command pass without running its checks. */
function findPossibleMask(simulation: Simulation, masked: State[], propagated: Set<State['failure']>): Mask | null {
  const { finalStates, steps } = simulation
  const passing = finalStates.filter(({ status }) => status === 0)
  const isPlain = ({ failure, earlyExit }: State): boolean => !failure && !earlyExit
  // If a plain `if` can skip the checks, the test counts show whether it did.
  const mustCheck =
    steps.some(({ category }) => isPossibleCheck(category)) &&
    passing.filter(isPlain).every((state) => state.hasChecked)
  const isSignificant = (state: State): boolean =>
    isPossibleCheck(getFailureCategory(state)) ||
    state.hasSkippedCheck ||
    (mustCheck && !state.hasChecked) ||
    (getFailureCategory(state) === 'build' && state.mask?.kind === 'or' && !propagated.has(state.failure))
  const early = mustCheck ? passing.find((state) => !state.hasChecked)?.earlyExit : null
  return (
    masked.find(isSignificant)?.mask ??
    findUnreachedCheck(simulation) ??
    (early ? { kind: 'earlyExit', sourceText: early } : null)
  )
}

/**
 * Finds how a command can exit 0 although a step failed or never ran. The mask is certain if a test's failure always
 * gives exit code 0, or if the command `hasNonUtilitySteps` and only a utility can make it fail.
 */
export function findMask(simulation: Simulation, hasNonUtilitySteps: boolean): ShellFacts['mask'] {
  const { finalStates } = simulation
  const failing = finalStates.filter(({ status }) => status !== 0)
  if (failing.length === finalStates.length) return null
  const propagated = new Set(failing.map(({ failure }) => failure))
  const masked = finalStates
    .filter(({ status, failure, mask }) => status === 0 && failure && mask)
    .toSorted((a, b) => CATEGORIES.indexOf(getFailureCategory(a)) - CATEGORIES.indexOf(getFailureCategory(b)))

  let certain = masked.find(
    ({ failure }) => failure?.category === 'test' && !failure.isInput && !propagated.has(failure),
  )?.mask
  if (!certain && hasNonUtilitySteps && failing.every((state) => getFailureCategory(state) === 'utility')) {
    const check = masked.find((state) => getFailureCategory(state) !== 'utility')
    certain = check?.mask ?? findUnreachedCheck(simulation) ?? { kind: 'cannotFail', sourceText: '' }
  }
  const mask = certain ?? findPossibleMask(simulation, masked, propagated)
  return mask && { ...MASKS[mask.kind], at: replaceUnknowns(mask.sourceText, '…') || null, doubtful: !certain }
}
