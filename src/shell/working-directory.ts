import type { ShellFacts } from '../model/shell-facts.js'
import { isPossibleCheck } from './programs.js'
import type { Step } from './simulate/steps.js'
import { CHECKOUT, resolvePath, replaceUnknowns } from './simulate/values.js'
import { getBaseName, INTERPRETER } from './wrappers.js'

const TAKES_DIRECTORY = /^(npm|pnpm|yarn|bun|g?make|ninja|go|cargo|ctest|meson|env|uv|poetry|composer|mvnw?|gradlew?)$/
const DIRECTORY_OPTION = /^(-C|--(prefix|cwd|chdir|dir|directory|working-dir|test-dir|project-dir|manifest-path))$/
const BOOLEAN_OPTION = /^(-[qvxs]+|--|--(test|verbose|quiet))$/
const NON_INPUT_OPTION =
  /^-o$|out|report|junit|log|cov|cache|te?mp|result|prof|ignore|exclude|grep|name|filter|^-[tk]$/i

const isOutside = (path: string): boolean => /^(\/(?!dev\/)|~|\.\.(\/|$))/.test(path)

/** Returns a step's working directory, after any option such as `make -C`. */
function getStepDirectory({ words, directory }: Step): string {
  const tool = words.findIndex((word) => TAKES_DIRECTORY.test(getBaseName(word)))
  const args = tool < 0 ? [] : words.slice(tool + 1).flatMap((word) => word.split(/(?<=^--[\w-]{1,20})=|(?<=^-C)(?=.)/))
  const index = args.findIndex((arg) => arg === '--' || DIRECTORY_OPTION.test(arg))
  return index < 0 || args[index] === '--' ? directory : resolvePath(directory, args[index + 1] ?? '.')
}

/** Returns the arguments of a step that look like test paths. A script's own arguments are ignored. */
function listTestPaths({ words: [path = ''], program, args, category }: Step, isOnlyCheck: boolean): string[] {
  if (category !== 'test') return isOnlyCheck && INTERPRETER.test(program) ? args.slice(0, 1) : []
  if (/(test|check).*\.\w+$/.test(getBaseName(path).slice(-100)) && !path.includes('bin/')) return [path]
  const operands = args.filter((arg, index) => {
    const option = args[index - 1] ?? ''
    if (arg.startsWith('-')) return false
    if (!option.startsWith('-') || option.includes('=') || BOOLEAN_OPTION.test(option)) return true
    return /test|spec/i.test(arg) && !NON_INPUT_OPTION.test(option)
  })
  return INTERPRETER.test(program) && !args.includes('--test') ? operands.slice(0, 1) : operands
}

/** Finds a directory outside the checkout in which tests run. It is `doubtful` if the commit may have been copied there. */
export function findExternalDirectory(started: Step[]): ShellFacts['leaves_to'] {
  const local = started.filter(({ isRemote }) => !isRemote)
  const checks = local.filter(({ category }) => isPossibleCheck(category))
  const steps = checks.length > 0 ? checks : local.filter(({ category }) => category === 'build')
  const outside = steps.filter(
    (step) => isOutside(getStepDirectory(step)) && !step.words.some((word) => word.includes(CHECKOUT)),
  )
  const isCertain = (step: Step): boolean =>
    !step.mayHaveCopied && (step.category === 'test' || outside.length === steps.length)
  const step = outside.find(isCertain) ?? outside[0]
  const listExternalPaths = (each: Step): string[] =>
    isOutside(each.directory)
      ? []
      : listTestPaths(each, steps.length === 1).filter((path) => isOutside(resolvePath(each.directory, path)))
  const directory = step ? getStepDirectory(step) : steps.flatMap(listExternalPaths)[0]
  if (directory === undefined) return null
  return { folder: replaceUnknowns(directory.replaceAll(CHECKOUT, '$PWD'), '…'), doubtful: !step || !isCertain(step) }
}
