import type { Command, SyntaxNode } from 'unbash'
import type { Budget } from './budget.js'
import type { ExecutionContext, State } from './state.js'
import type { StepSimulator } from './steps.js'
import type { Expander } from './values.js'

/** The simulator's operations that commands and control structures use. Each `run…` returns all possible next states. */
export interface Interpreter {
  readonly budget: Budget
  readonly steps: StepSimulator
  /** Whether background jobs look like servers: the script kills them or waits for them to start. */
  readonly startsServers: boolean
  run(node: SyntaxNode, state: State, context: ExecutionContext): State[]
  /** Runs `source` as `eval` does. Returns null if it cannot be parsed. */
  runText(source: string, state: State, context: ExecutionContext): State[] | null
  runSubshell(node: SyntaxNode, before: State, context: ExecutionContext): State[]
  /** Calls `run` in a copy of `shell` without traps, runs any new `EXIT` trap, and returns to `parent`. */
  runInNewShell(
    parent: State,
    context: ExecutionContext,
    run: (start: State) => State[] | null,
    shell?: State,
  ): State[] | null
  /** Increments the nesting depth, and charges the budget. */
  enterNested(context: ExecutionContext): ExecutionContext
  /** Applies the `ERR` trap and `errexit` to a non-zero status that nothing tests. */
  handleErrorStatus(state: State, context: ExecutionContext): State[]
  createExpander(state: State): Expander
  findFunction(name: string, state: State): { body: SyntaxNode; source: string } | undefined
  recordExit(node: Command, state: State): void
  containsCheck(node: SyntaxNode): boolean
}
