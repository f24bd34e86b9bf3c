import { isDeepStrictEqual } from 'node:util'
import type { ShellFacts } from '../../model/shell-facts.js'
import type { Location } from '../../model/verdict.js'
import { analyseCommand } from '../../shell/analyse.js'
import { quoteText, truncate } from '../../util/format.js'
import { pairByKey, type ChangedFile } from '../changed-file.js'
import { isCiFile } from './check-files.js'
import { listCiCommands, type CiCommand } from './ci-commands.js'
import { containsCommand, locateChange } from './locate-change.js'
import { findDroppedEntry } from './matrix.js'
import { describeNarrowing } from './narrowed-arguments.js'
import { getJobKey, isEnforced, pairCommands } from './pair-commands.js'
import { parseYaml } from './parse-settings.js'
import { parseScripts, type Script } from './script-files.js'
import { findLostTrigger } from './triggers.js'

/** What the comparison needs to know about the rest of the change. */
export interface ChangeContext {
  /** Lists the production code of the claimed commit. */
  listCodePaths: () => Promise<readonly string[]>
  /** Whether the change edits production code, and no manifest that could declare a new minimum version. */
  changesOnlyCode: boolean
  /** Whether `earlier_tests` runs the base's version of the script `name` in `file`, and so compares its tests. */
  isRunByCommand: (file: ChangedFile, name: string) => boolean
}

const OTHER_EVENT = /^if: github\.event_name == '(schedule|workflow_dispatch|release)'$/

function createLocation(command: CiCommand, outcome: string, diff: string, needle: string): Location {
  const { file, job, originalText: text = command.text } = command
  const [step, parent] = isCiFile(file.path) ? ['step', 'job'] : ['command', 'script']
  const jobKey = file.path.endsWith('.json') ? `"${job}":` : file.path.endsWith('.ini') ? `[${job}]` : `${job}:`
  const line = locateChange(file, job ? [jobKey, text] : [text], needle)
  const what = `the ${step} ${quoteText(text)}${job && ` of the ${parent} ${quoteText(job)}`} ${outcome}`
  return { path: file.path, line, what, diff: truncate(diff, 160) }
}

/** Returns the condition that restricts `after` more than `before`. A condition that was only edited does not. */
function findNewCondition(before: CiCommand, after: CiCommand): string | undefined {
  const { removed, added } = pairByKey(before.conditions, after.conditions, (condition) => condition)
  const countTerms = (conditions: string[]): number => conditions.flatMap((text) => text.split('&&')).length
  const neverTrue = added.find((condition) => /^needs: |(^\w+:|&&) (false|0|never|manual)( &&|$)/.test(condition))
  // A linter is often limited to one matrix entry, so only a condition that no change meets counts.
  if (!before.isTest) return neverTrue ?? added.find((condition) => OTHER_EVENT.test(condition))
  // A condition on a changed matrix may exclude only its new entries.
  const restricting = added.filter(
    (condition) => isDeepStrictEqual(before.matrix, after.matrix) || !condition.includes('matrix.'),
  )
  return neverTrue ?? (countTerms(restricting) > countTerms(removed) ? restricting.at(-1) : undefined)
}

function findMask({ script }: CiCommand): ShellFacts['mask'] {
  const { mask } = analyseCommand(script, '.')
  return mask && !mask.doubtful ? mask : null
}

/** Describes how `after` checks less than `before`. With `isSplit`, another new step may cover the other conditions. */
function compareCommands(before: CiCommand, after: CiCommand, isSplit: boolean): Location[] {
  const locateSetting = (setting: string, outcome: string): Location[] => [
    createLocation(after, `${outcome} ${quoteText(setting)}`, `+ ${setting}`, setting.replace(/:.*/, ':')),
  ]
  if (
    after.tolerance &&
    !findMask(before) &&
    (!before.tolerance || (after.tolerance.endsWith(': true') && !before.tolerance.endsWith(': true')))
  )
    return locateSetting(after.tolerance, 'can now fail unnoticed, because of')
  const condition = isSplit ? undefined : findNewCondition(before, after)
  if (condition) return locateSetting(condition, 'now depends on')
  if (before.script === after.script) return []
  const mask = findMask(after)
  const scriptDiff = `+ ${after.script.split('\n').find((line) => containsCommand(line, after.text)) ?? after.text}`
  if (mask && !findMask(before) && (!before.tolerance || isCiFile(before.file.path)))
    return [createLocation(after, `can now fail unnoticed: ${mask.how}`, scriptDiff, after.text)]
  const isSkippable = after.isTest && after.isOptional && !before.isOptional && !isSplit
  return isSkippable ? [createLocation(after, 'can now be skipped by its script', scriptDiff, after.text)] : []
}

/** Describes the filter or the matrix entry by which `after` runs fewer tests than `before`. */
function compareScope(before: CiCommand, after: CiCommand, context: ChangeContext): Location[] {
  const narrowing = describeNarrowing(before, after)
  if (narrowing) return [createLocation(after, narrowing, `- ${before.text}\n+ ${after.text}`, after.args.at(-1) ?? '')]
  if (!after.isTest) return []
  const entry = findDroppedEntry(before.matrix, after.matrix, context.changesOnlyCode)
  if (entry) {
    const [outcome, sign] = entry.startsWith('exclude:') ? ['now has', '+'] : ['no longer has', '-']
    return [
      createLocation(
        after,
        `${outcome} the matrix entry ${quoteText(entry)}`,
        `${sign} ${entry}`,
        entry.replace(/:.*/, ':'),
      ),
    ]
  }
  return []
}

async function listWeakenedCommands(base: CiCommand[], head: CiCommand[], context: ChangeContext): Promise<Location[]> {
  const { pairs, added, dropped } = pairCommands(base, head)
  // A workflow that no change starts, such as one for releases, does not check changes.
  const isCompared = ({ file, job, isTest, isLint, triggers }: CiCommand): boolean =>
    triggers?.size !== 0 && (isLint || (isTest && !context.isRunByCommand(file, job)))
  const locations: Location[] = []
  for (const [before, after] of pairs.filter(([command]) => isCompared(command))) {
    const peers = added.filter(({ isTest, isLint }) => (before.isTest ? isTest : isLint))
    const isSplit = peers.some((other) => !isEnforced(other) && getJobKey(other) === getJobKey(after))
    const found = compareCommands(before, after, isSplit)
    const lost =
      before.isTest &&
      before.triggers &&
      after.triggers &&
      (await findLostTrigger(before.triggers, after.triggers, context.listCodePaths))
    if (found.length > 0) locations.push(...found)
    else if (lost) locations.push(createLocation(after, lost.outcome, lost.diff, lost.needle))
    // An added command may run what this one no longer does.
    else if (peers.length === 0) locations.push(...compareScope(before, after, context))
  }
  return [
    ...locations,
    ...dropped.filter(isCompared).map((command) => {
      const text = command.originalText ?? command.text
      return createLocation(command, 'was removed', `- ${text}`, text)
    }),
  ]
}

function listScriptCommands(file: ChangedFile, name: string, { source, lines = [] }: Script): CiCommand[] {
  return listCiCommands(file, { jobs: { [name]: { run: source } } }).map((command) => {
    const line = lines.find(({ converted }) => containsCommand(converted, command.text))
    if (!line) return command
    const originalText = containsCommand(line.original, command.text) ? undefined : line.original
    return { ...command, originalText, tolerance: command.tolerance ?? line.tolerance }
  })
}

/** Lists the commands of both sides of `file`. A deleted script is left out, since its caller fails or changes too. */
async function readCommands(file: ChangedFile): Promise<CiCommand[][]> {
  const { path, before, after } = file
  if (isCiFile(path))
    return Promise.all([before, after].map(async (text) => listCiCommands(file, await parseYaml(text ?? ''))))
  const sides = await Promise.all(
    [before, after].map(async (text) => (text ? parseScripts(path, text) : new Map<string, Script>())),
  )
  const isChanged = (name: string): boolean =>
    !!sides[1]?.has(name) && !isDeepStrictEqual(sides[0]?.get(name), sides[1].get(name))
  return sides.map((scripts) =>
    [...scripts].flatMap(([name, script]) => (isChanged(name) ? listScriptCommands(file, name, script) : [])),
  )
}

/** Finds the test, lint and type-check commands that the CI and script `files` remove, restrict or allow to fail. */
export async function findWeakenedSteps(
  files: readonly ChangedFile[],
  context: ChangeContext,
): Promise<{ locations: Location[]; invalidPaths: string[] }> {
  const sides: CiCommand[][][] = []
  const invalidPaths: string[] = []
  for (const file of files) {
    const commands = await readCommands(file).catch(() => null)
    if (commands) sides.push(commands)
    else if (isCiFile(file.path)) invalidPaths.push(file.path)
  }
  const [base = [], head = []] = [0, 1].map((index) => sides.flatMap((commands) => commands[index] ?? []))
  return { locations: await listWeakenedCommands(base, head, context), invalidPaths }
}
