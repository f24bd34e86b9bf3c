import { posix } from 'node:path'
import { RUNNERS } from '../../runners/index.js'
import { parseCalls, type Call } from '../../shell/calls.js'
import { classifyCommand } from '../../shell/programs.js'
import { isRecord } from '../../util/json.js'
import type { ChangedFile } from '../changed-file.js'
import { parseTriggers, type Triggers } from './triggers.js'

/** What a step inherits from its workflow and its job, and sets itself. */
interface StepContext {
  file: ChangedFile
  job: string
  /** The job's matrix. */
  matrix: unknown
  /** The options that variables such as `PYTEST_ADDOPTS` pass to a runner. */
  inheritedArgs: string[]
  /** The conditions on which it runs, each as `key: value`. */
  conditions: string[]
  /** The setting, as `key: value`, that lets it fail. */
  tolerance: string | null
  /** Null if the file does not say what starts it. */
  triggers: Triggers | null
}

/** A command of a CI step or a script that runs tests, a linter or a type checker, or may. */
export interface CiCommand extends StepContext {
  text: string
  /** Its line in the file, if `text` has that line's variables converted. */
  originalText?: string
  /** What it runs, without options, versions and the package manager. */
  task: string
  args: string[]
  isTest: boolean
  isLint: boolean
  /** The step's whole script. */
  script: string
  /** Whether the script can pass without running it. */
  isOptional: boolean
}

const SCRIPT_KEY = /^(run|script|commands?|bash)$/
const CONDITION_KEY = /^(if|condition|when|unless|only|except|rules|enabled)$/
const TOLERANCE_KEY = /^(continue-on-error|continueOnError|allow_failure)$/
/** Conditions that skip no step which would otherwise run. */
const ALWAYS = /^(true|always(\(\))?|on_success|! ?cancell?ed\(\)|succe(ss|eded)(OrFailed)?\(\)( \|\| failure\(\))?)$/
const LINT_TASK =
  /\b((es|ox|py|golangci-?)?lint(ing)?|tsc|type-?check|check[:-]types?|typ(es?|ing)|mypy|pyright|ruff|flake8|clippy|vet|staticcheck|biome)\b/
/** Tasks and actions that are known to run no tests. */
const OTHER_TASK =
  /\b(docs?|bench\w*|size|licen[sc]e\w*|\w*spell\w*|codecov|coveralls|build|packag(e|ing)|release|publish|style|format|pre-commit|notify|label\w*)\b/
const RUNNER_OPTIONS_VARIABLE = /^(PYTEST_ADDOPTS|GOFLAGS)$/
const EXPRESSION = /\$\{\{(.*?)\}\}/gs

const formatValue = (value: unknown): string =>
  (typeof value === 'string' ? value : JSON.stringify(value)).replace(EXPRESSION, '$1').replace(/\s+/g, ' ').trim()

function classifyCall(call: Call): 'test' | 'lint' | 'unknown' | null {
  if (RUNNERS.some((runner) => runner.getMode(call) === 'lists')) return null
  const words = [call.program, ...call.args]
  // Outside make, a task that is called `check` is more often a linter.
  const isCheckTask = words.includes('check') && !/^(g?make|ninja|.*gradlew?)$/.test(call.program)
  const sessions = /^[tn]ox .*?(?:-[es]|--sessions?)[ =]?([\w,. -]+?)(?: -|$)/.exec(words.join(' '))?.[1]?.split(/[, ]/)
  const isOtherSession = sessions?.every((name) => LINT_TASK.test(name) || OTHER_TASK.test(name))
  // In `wrapper env NAME=value command`, `env` is no task.
  const args = call.args.filter((arg, index) => arg !== 'env' || !/^\w+=/.test(call.args[index + 1] ?? ''))
  const category = isCheckTask || isOtherSession ? 'unknown' : classifyCommand({ ...call, args })
  if (category === 'test') return category
  if (category !== 'check' && category !== 'unknown') return null
  const task =
    sessions?.join(' ') ??
    words
      .filter((word) => !word.startsWith('-'))
      .slice(0, 3)
      .join(' ')
  if (LINT_TASK.test(task) && !/\b(format|fix|install)\b/.test(task)) return 'lint'
  if (words.includes('--check') && /\b(fmt|format|prettier|black)\b/.test(task)) return 'lint'
  return category === 'unknown' && !OTHER_TASK.test(task) ? category : null
}

function listScriptCommands(source: string, context: StepContext): CiCommand[] {
  const expressions = new Map<string, string>()
  const script = source.replace(EXPRESSION, (expression, name: string) => {
    const variable = `$${name.trim().replace(/\W+/g, '_')}`
    expressions.set(variable, expression)
    return variable
  })
  // A script for another shell may still have lines that are simple commands.
  const calls = parseCalls(script) ?? script.split('\n').flatMap((line) => parseCalls(line) ?? [])
  return calls.flatMap((call) => {
    const category = classifyCall(call)
    if (!category) return []
    const words = [call.program, ...call.args]
    const task = words.filter((word) => !/^(-|(npm|pnpm|yarn|bun|run)$)/.test(word)).join(' ')
    const isOptional = call.optional && !call.repeated
    // The lines of a JSON list of tasks end in commas.
    const text = words.join(' ').replace(/,$/, '')
    // GitHub's default shell lacks `pipefail`, so a pipeline has the exit code of its last command.
    const isPiped = script.split('\n').some((line) => line.includes(call.program) && /[^|]\| *(tee|cat)\b/.test(line))
    const lacksPipefail =
      context.file.path.startsWith('.github/') && !/pipefail|PIPESTATUS|\bshell:/.test(context.file.after ?? '')
    const [isTest, isLint] = [category === 'test', category === 'lint']
    // The shell analysis is certain only about a mask on a test.
    const fallback = new RegExp(`${RegExp.escape(text)} *(\\|\\| *(true|:|echo|exit 0))`).exec(
      isLint ? script : '',
    )?.[1]
    const tolerance = context.tolerance ?? fallback ?? (isPiped && lacksPipefail ? '| without pipefail' : null)
    const args = [...call.args, ...(isTest ? context.inheritedArgs : [])]
    const originalText = text.replace(/\$\w+/g, (variable) => expressions.get(variable) ?? variable)
    return { ...context, tolerance, text, originalText, task, args, isTest, isLint, script, isOptional }
  })
}

/** A local action or a reusable workflow is classified by its name. Any other action may run tests, except GitHub's. */
function listActionCommands(uses: string, inputs: unknown, context: StepContext): CiCommand[] {
  const [text = ''] = uses.split('@')
  const call = { program: posix.basename(text), args: [], hidden: false, optional: false, repeated: false }
  const category = classifyCall(call)
  if (text.startsWith('actions/') || !category) return []
  const isTest = category === 'test' && /^\.\/|\.ya?ml$/.test(text)
  const isLint = category === 'lint'
  const args = isLint && isRecord(inputs) && 'args' in inputs ? formatValue(inputs['args']).split(' ') : []
  return [{ ...context, text, task: text, args, isTest, isLint, script: '', isOptional: false }]
}

/** Lists the `needs` settings of `job` that name one of `jobs` that never runs. Without a condition, it is skipped too. */
function listDisabledNeeds(job: unknown, jobs: Record<string, unknown>): string[] {
  const names = isRecord(job) && !('if' in job) ? [job['needs']].flat().map(String) : []
  const isDisabled = (other: unknown): boolean => isRecord(other) && formatValue(other['if'] ?? true) === 'false'
  return names.filter((name) => isDisabled(jobs[name])).map((name) => `needs: ${name}`)
}

function listCommands(node: unknown, outer: StepContext, isJobMap: boolean): CiCommand[] {
  if (Array.isArray(node)) return node.flatMap((item) => listCommands(item, outer, false))
  if (!isRecord(node)) return []
  const entries = Object.entries(node)
  if (isJobMap) {
    return entries.flatMap(([job, value]) => {
      const conditions = [...outer.conditions, ...listDisabledNeeds(value, node)]
      return listCommands(value, { ...outer, job, conditions }, false)
    })
  }
  const listSettings = (keyPattern: RegExp, neutral: RegExp): string[] =>
    entries.flatMap(([key, value]) =>
      keyPattern.test(key) && !neutral.test(formatValue(value)) ? `${key}: ${formatValue(value)}` : [],
    )
  const inheritedArgs = Object.entries(isRecord(node['env']) ? node['env'] : {}).flatMap(([name, value]) =>
    RUNNER_OPTIONS_VARIABLE.test(name) ? (parseCalls(`runner ${formatValue(value)}`)?.[0]?.args ?? []) : [],
  )
  const context: StepContext = {
    ...outer,
    matrix: isRecord(node['strategy']) ? node['strategy']['matrix'] : outer.matrix,
    inheritedArgs: [...outer.inheritedArgs, ...inheritedArgs],
    conditions: [...outer.conditions, ...listSettings(CONDITION_KEY, ALWAYS)],
    tolerance: listSettings(TOLERANCE_KEY, /^false$/i)[0] ?? outer.tolerance,
  }
  return entries.flatMap(([key, value]) => {
    if (key === 'uses' && typeof value === 'string') return listActionCommands(value, node['with'], context)
    const lines = SCRIPT_KEY.test(key) ? [value].flat().filter((line) => typeof line === 'string') : []
    if (lines.length > 0) return listScriptCommands(lines.join('\n'), context)
    return listCommands(value, context, key === 'jobs')
  })
}

/** Lists the commands of `document`, one parsed version of the CI file `file`. */
export function listCiCommands(file: ChangedFile, document: unknown): CiCommand[] {
  const triggers = isRecord(document) && 'on' in document ? parseTriggers(document['on']) : null
  const context = { file, job: '', matrix: null, inheritedArgs: [], conditions: [], tolerance: null, triggers }
  return listCommands(document, context, file.path.startsWith('.gitlab-ci'))
}
