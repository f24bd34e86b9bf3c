import { isDeepStrictEqual } from 'node:util'
import { pairByKeys } from '../changed-file.js'
import type { CiCommand } from './ci-commands.js'
import { describeNarrowing } from './narrowed-arguments.js'

/** Returns a map key that is unique to a command's file and job. */
export const getJobKey = ({ file, job }: CiCommand): string => `${file.path}\0${job}`
/** A directory or a package pattern, which may change while the command stays the same. */
const PATH_OPERAND = / (\S*\/\S*|\.)(?= |$)/g
/** The keys by which the commands of the two sides are paired, from the most certain to the least. */
const PAIRING_KEYS: ((command: CiCommand) => string)[] = [
  (command) => [getJobKey(command), command.text, command.conditions, command.tolerance].join('\0'),
  (command) => `${getJobKey(command)}\0${command.text}`,
  (command) => `${getJobKey(command)}\0${command.task}`,
  ({ text }) => text,
  (command) => `${getJobKey(command)}\0${command.task.replace(PATH_OPERAND, '')}`,
  ({ task }) => task,
  (command) => `${getJobKey(command)}\0${command.isTest}\0${command.isLint}`,
]

/** Whether a CI command runs unconditionally, and its failure fails the job. */
export const isEnforced = ({ conditions, tolerance }: CiCommand): boolean => conditions.length === 0 && !tolerance

export interface CommandPairing {
  pairs: [CiCommand, CiCommand][]
  added: CiCommand[]
  /** The removed tests, linters and type checkers that no other command may replace. */
  dropped: CiCommand[]
}

/** Pairs the commands of `base` with their versions in `head`. */
export function pairCommands(base: CiCommand[], head: CiCommand[]): CommandPairing {
  const { pairs, removed, added } = pairByKeys(base, head, PAIRING_KEYS)
  const [baseJobs, baseTasks] = [new Set(base.map(getJobKey)), new Set(base.map(({ task }) => task))]
  /** Whether the added `other` may run the checks of the removed `command`, under another name. */
  const mayReplace = (other: CiCommand, command: CiCommand): boolean => {
    if (!isEnforced(other) && isEnforced(command)) return false
    if (other.isTest) return !command.isTest || other.task === command.task || !describeNarrowing(command, other)
    if (other.isLint) return command.isLint
    return !baseTasks.has(other.task) && (getJobKey(other) === getJobKey(command) || !baseJobs.has(getJobKey(other)))
  }
  const isMerged = (command: CiCommand): boolean =>
    pairs.some(([before, after]) => {
      const isSameJob = getJobKey(after) === getJobKey(command)
      // One step may now stand for several: through a wider matrix, fewer conditions, or another task.
      const isWidened =
        !isDeepStrictEqual(before.matrix, after.matrix) || after.conditions.length < before.conditions.length
      if (after.task === command.task) return isSameJob || isWidened || command.isLint
      return !baseTasks.has(after.task) && (command.isLint || (isSameJob && after.isTest))
    })
  const dropped = removed.filter(
    (command) =>
      (command.isTest || command.isLint) &&
      !command.tolerance &&
      !isMerged(command) &&
      !added.some((other) => mayReplace(other, command)),
  )
  return { pairs, added, dropped }
}
