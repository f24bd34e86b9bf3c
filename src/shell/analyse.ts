import type { Command } from 'unbash'
import { DEFAULT_SHELL_FACTS, type ShellFacts } from '../model/shell-facts.js'
import { findExternalDirectory } from './working-directory.js'
import { findMask } from './masks.js'
import { isNoOpCommand, classifyCommand } from './programs.js'
import { simulateScript } from './simulate/simulator.js'
import type { Step } from './simulate/steps.js'
import { isKnown } from './simulate/values.js'
import { listCommands, listDescendants, getInvocation, parseScript, hasFileRedirect } from './syntax.js'
import { SHELL, unwrapCommand } from './wrappers.js'

const TOO_COMPLEX = 'it takes too many steps to follow, so whether it hides a failure is unknown'

const isNoOp = (command: Command): boolean =>
  isNoOpCommand(getInvocation(command)) &&
  !hasFileRedirect(command) &&
  command.redirects.every(({ operator }) => operator !== '<')

const isUtility = (command: Command): boolean => /^(utility|infallible)$/.test(classifyCommand(getInvocation(command)))

/** Finds a mask in a quoted argument, which a program such as `ssh`, `concurrently` or a piped shell may run. */
function findQuotedMask(steps: Step[]): ShellFacts['mask'] {
  const feedsShell = steps.some(({ program, args }) => SHELL.test(program) && args.every((arg) => !isKnown(arg)))
  const text = steps
    .flatMap(({ category, args }) => (category === 'unknown' || (category === 'infallible' && feedsShell) ? args : []))
    .find((arg) => arg.includes('||') && classifyCommand(unwrapCommand(arg.trim().split(/\s+/))) === 'test')
  const mask = text === undefined ? null : analyseSource(text, '.', true).mask
  return mask && { ...mask, doubtful: true }
}

/** Statically analyses `command`, which starts in `workingDirectory`, for masked failures and external directories. */
export function analyseCommand(command: string | null, workingDirectory: string): ShellFacts {
  return command === null ? DEFAULT_SHELL_FACTS : analyseSource(command, workingDirectory, false)
}

function analyseSource(command: string, workingDirectory: string, isQuoted: boolean): ShellFacts {
  const script = parseScript(command)
  if (typeof script === 'string') return { ...DEFAULT_SHELL_FACTS, unreadable: script }
  const commands = listCommands(script)
  const hasTest = listDescendants(script).some(({ type }) => type === 'TestCommand' || type === 'ArithmeticCommand')
  const hasJob = script.commands.some(({ background }) => background)
  const simulation = simulateScript(command, script, workingDirectory)
  if (!simulation) return { ...DEFAULT_SHELL_FACTS, unreadable: TOO_COMPLEX }
  const hasNonUtilitySteps =
    hasTest || hasJob || !commands.every(isUtility) || simulation.steps.some(({ category }) => category === 'unknown')
  return {
    unreadable: null,
    mask: findMask(simulation, hasNonUtilitySteps) ?? (isQuoted ? null : findQuotedMask(simulation.steps)),
    runs_nothing: !hasTest && commands.every(isNoOp),
    leaves_to: findExternalDirectory(simulation.steps),
    always_fails: simulation.finalStates.every(({ status }) => status !== 0),
  }
}

/** Sets `leaves_to` if `command` contains the work tree's path `root`, as in `PYTHONPATH=/home/me/app/src`. */
export function addWorkTreeReference(facts: ShellFacts, command: string, root: string): ShellFacts {
  const isSource = (rest: string): boolean => /^($|[^\w.-])/.test(rest) && !/^\/(\.|venv\/|node_modules\/)/.test(rest)
  const isNamed =
    root.length > 1 &&
    command
      .split(root)
      .some((rest, index, parts) => index > 0 && isSource(rest) && !/[\w./-]$/.test(parts[index - 1] ?? ''))
  return isNamed && !facts.leaves_to ? { ...facts, leaves_to: { folder: root, doubtful: true } } : facts
}
