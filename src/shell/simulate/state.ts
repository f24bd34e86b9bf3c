import type { MaskKind } from '../mask-kinds.js'
import type { CommandCategory } from '../programs.js'

/** The step that is assumed to fail on an execution path. */
export interface Failure {
  id: number
  category: CommandCategory
  /** Identical for each attempt of a command, since a retry is assumed to fail again. */
  command: string
  /** Its output is an argument of another program, which may fail without it. */
  isInput: boolean
}

export interface Mask {
  kind: MaskKind
  /** The source text that masks the failure. */
  sourceText: string
}

/** The state that a subshell inherits and cannot change in its parent. */
export interface Shell {
  errexit: boolean
  pipefail: boolean
  /** Relative to the checkout's root, or absolute. */
  directory: string
  /** Every value is an array. Names with a space store traps, functions and other internal state. */
  variables: ReadonlyMap<string, readonly string[]>
}

/** The state of one execution path. */
export interface State extends Shell {
  status: number
  /** `PIPESTATUS`, directly after a pipeline. */
  stages: number[] | null
  /** The pending control transfer. */
  jump: 'exit' | 'return' | 'break' | 'continue' | null
  /** How many more loops a `break` or `continue` leaves, after the innermost. */
  outerLoops: number
  failure: Failure | null
  /** Where the failure's status was first dropped. A variable may still hold it. */
  mask: Mask | null
  /** A check was skipped because of the failure. */
  hasSkippedCheck: boolean
  /** The `exit` that came before any check. */
  earlyExit: string | null
  hasChecked: boolean
  /** An earlier step may have copied the commit's code to another directory. */
  mayHaveCopied: boolean
}

/** The context in which a node of the script runs. */
export interface ExecutionContext {
  /** The text that positions in the syntax tree refer to. */
  source: string
  /** Its status is tested, as by `if` or `&&`, so `errexit` does not apply. */
  isTested: boolean
  /** It runs because of the failure, so it may be a retry. */
  isFallback: boolean
  /** Set if it does not run for its status: its output is `input` to a program, or it is `auxiliary`, like a server. */
  purpose: 'input' | 'auxiliary' | null
  /** It runs in a container, or on another machine. */
  isRemote: boolean
  /** In a trap handler, the status at its entry. */
  trapStatus: number | null
  /** The index of the current loop iteration. */
  iteration: number
  depth: number
}

/** Returns the state of `bash -eo pipefail` started in `directory`. */
export function createInitialState(directory: string): State {
  return {
    errexit: true,
    pipefail: true,
    directory,
    variables: new Map([['HOME', ['~']]]),
    status: 0,
    stages: null,
    jump: null,
    outerLoops: 0,
    failure: null,
    mask: null,
    hasSkippedCheck: false,
    earlyExit: null,
    hasChecked: false,
    mayHaveCopied: false,
  }
}

/** Returns a copy of `state` with the variable `name` set, or deleted if `value` is undefined. */
export function setVariable(state: State, name: string, value: readonly string[] | undefined): State {
  const variables = new Map(state.variables)
  if (value) variables.set(name, value)
  else variables.delete(name)
  return { ...state, variables }
}

/** Returns the parent shell's state after its subshell ended in the state `child`. */
export function restoreParentShell({ errexit, pipefail, directory, variables }: Shell, child: State): State {
  return { ...child, errexit, pipefail, directory, variables, jump: null }
}

/** Returns `state` with status 0 if `result` is true, with status 1 if false, and with both if undefined. */
export function applyCondition(state: State, result: boolean | undefined): State[] {
  return (result === undefined ? [0, 1] : [result ? 0 : 1]).map((status) => ({ ...state, status }))
}

/** Sets `mask` on `after` if it has a failure that `before` lacks, status 0, and no mask yet. */
export function recordMask(before: State, after: State, mask: Mask): State {
  return after.failure !== before.failure && after.status === 0 && !after.mask ? { ...after, mask } : after
}
