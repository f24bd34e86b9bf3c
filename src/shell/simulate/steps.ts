import type { Command } from 'unbash'
import {
  canCopyFiles,
  hasIgnoreFailureOption,
  isPossibleCheck,
  classifyCommand,
  isRemoteExecutor,
  type CommandCategory,
} from '../programs.js'
import { unwrapCommand, type Invocation } from '../wrappers.js'
import { applyCondition, type Failure, type ExecutionContext, type State } from './state.js'

/** A program that a command starts. */
export interface Step extends Invocation {
  /** With its wrappers. */
  words: string[]
  category: CommandCategory
  directory: string
  /** An earlier step may have copied the commit's code to another directory. */
  mayHaveCopied: boolean
  /** It runs in a container, or on another machine. */
  isRemote: boolean
}

/** The exit codes for a failed test of most runners (1), make (2) and cargo (101). */
const FAILING_CODES = [1, 2, 101]
const READS_RESULTS = /report|result|junit|\.xml|\.log|--lf|fail/i

/** Simulates external programs, forking one path on which each fails while the others pass. */
export class StepSimulator {
  readonly started: Step[] = []
  private readonly failures = new Map<Command, Map<string, Failure>>()
  private count = 0

  run(node: Command, words: string[], before: State, context: ExecutionContext, sourceText: string): State[] {
    const invocation = unwrapCommand(words)
    const category = classifyInContext(invocation, context)
    const { failure, directory, variables } = before
    const isRemote = context.isRemote || isRemoteExecutor(invocation.program)
    if (!failure)
      this.started.push({ ...invocation, words, category, directory, mayHaveCopied: before.mayHaveCopied, isRemote })
    const state: State = {
      ...before,
      status: 0,
      hasChecked: before.hasChecked || isPossibleCheck(category),
      mayHaveCopied:
        before.mayHaveCopied || !/^(condition|utility|infallible)$/.test(category) || canCopyFiles(invocation),
    }
    if (category === 'infallible' || category === 'condition')
      return applyCondition(state, category === 'infallible' || undefined)

    const settings = node.prefix.flatMap((part) => (part.type === 'Assignment' ? [part.text] : []))
    const command = [directory, variables.get('last export'), ...settings, ...words].join(' ')
    const flags = [...settings, ...words].find((word) => word.startsWith('MAKEFLAGS='))?.replace(/^\w+=|["']/g, '')
    const isIgnored = hasIgnoreFailureOption(invocation, flags ?? variables.get('MAKEFLAGS')?.[0] ?? '')
    // A check that runs as the fallback of a failed non-check step gets its own failing path.
    if (failure && (isPossibleCheck(failure.category) || !isPossibleCheck(category) || !context.isFallback)) {
      if (isIgnored) return [state]
      if (command === failure.command) return applyCondition(state, false)
      const mayReadResults =
        category === 'unknown' || (isPossibleCheck(category) && READS_RESULTS.test(words.join(' ')))
      const mayFailToo =
        (isPossibleCheck(failure.category) && mayReadResults) || (context.isFallback && category === failure.category)
      return applyCondition(state, mayFailToo && category !== 'utility' ? undefined : true)
    }
    // A utility's failure matters only where it makes the script skip steps.
    if (category === 'utility' && !context.isTested) return [state]
    const failed = {
      ...state,
      failure: this.getFailure(node, command, category, context),
      mask: null,
      hasSkippedCheck: false,
    }
    if (isIgnored) return [state, { ...failed, mask: { kind: 'ignored', sourceText } }]
    return [state, ...(isPossibleCheck(category) ? FAILING_CODES : [1]).map((status) => ({ ...failed, status }))]
  }

  private getFailure(
    node: Command,
    command: string,
    category: CommandCategory,
    { purpose }: ExecutionContext,
  ): Failure {
    const known = this.failures.get(node) ?? new Map<string, Failure>()
    const failure = known.get(command) ?? { id: this.count++, category, command, isInput: purpose === 'input' }
    this.failures.set(node, known.set(command, failure))
    return failure
  }
}

/** A program that runs for its output or in the background is `setup`, unless its name indicates a test. */
function classifyInContext(invocation: Invocation, { purpose }: ExecutionContext): CommandCategory {
  const category = classifyCommand(invocation)
  const isHelper =
    purpose === 'input'
      ? category !== 'test' && isPossibleCheck(category)
      : purpose === 'auxiliary' && category === 'unknown'
  return isHelper ? 'setup' : category
}
