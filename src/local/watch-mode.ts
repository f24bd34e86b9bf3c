import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import { InfrastructureError } from '../model/fault.js'
import { quoteText } from '../util/format.js'
import { statFile } from '../workspace/change-detection/snapshot.js'
import { isRegularFileMode } from '../workspace/change-detection/tracked.js'
import { listAncestors, tryReadJson, tryReadText } from '../workspace/installed/paths.js'

const MAX_SCRIPT_BYTES = 64 * 1024
/** From this major version, Vitest watches by default only if standard input is a terminal. */
const VITEST_TERMINAL_CHECK_VERSION = 3

const SCRIPT_CALL =
  /\b(?:npm|pnpm|yarn|bun(?= run)|node(?= --run))\s+(?:-\S+\s+)*(?:run(?:-script)?\s+)?(?:-\S+\s+)*([\w:.-]+)/g
const WORKSPACE_CALL = /\b(turbo|lerna|nx|workspaces?|cd)\b|\s(-r|-ws?|-C|--recursive|--filter|--prefix|--cwd)\b/
/** Wrappers that add `--watch` unless `CI` is set. */
const WATCHING_WRAPPER = /\b([\w-]+-scripts|craco|react-app-rewired|rescripts|razzle|tsdx)\s+test\b/
const READS_CI = /\$\{?CI\b|\$\(CI\)|\benv(\.|\[['"])CI\b|\bis-?ci\b/i
/** A runner with a watch flag that no variable overrides. */
const WATCH_FLAG =
  /\b(jest|vitest|mocha|ava|(node|tsx)(?=[^;&|]*\s--test\b)|(bun|deno|[\w-]+-scripts) test)\s[^;&|]*(?<=\s)--watch(All)?(=true)?(?=\s|$)|\bvitest\s+(watch|dev)\b|\b(_?mocha|ava|vitest)(\.[cm]?js)?\s[^;&|]*(?<=\s)-[bcu]*w[bcu]*(?=\s|$)/
const SINGLE_RUN_FLAG = /--watch(All)?[= ]false\b|--no-watch(All)?\b|\bvitest\b.*\s(--)?run\b|\s--\s.*--run\b/

const ManifestSchema = v.fallback(
  v.object({ version: v.fallback(v.string(), ''), scripts: v.fallback(v.record(v.string(), v.string()), {}) }),
  { version: '', scripts: {} },
)
const readManifest = (directory: string): v.InferOutput<typeof ManifestSchema> =>
  v.parse(ManifestSchema, tryReadJson(join(directory, 'package.json')))

/** Returns `texts` and the package scripts of `directory` that they call, directly or not. */
function expandScripts(texts: string[], directory: string): string[] {
  const scripts = new Map(Object.entries(readManifest(directory).scripts))
  const expanded = new Set(texts)
  // Set iteration also visits entries added during the loop.
  for (const text of expanded)
    for (const [, name = ''] of text.matchAll(SCRIPT_CALL))
      expanded.add(scripts.get(name === 't' ? 'test' : name) ?? text)
  return [...expanded]
}

/** Reads the scripts in `directory` that `commandLine` starts with an interpreter, by path, or with `make`. */
function readScriptFiles(commandLine: string, directory: string): string[] {
  const calls = commandLine.matchAll(/(?:\b(?:sh|bash|zsh|node)\s+|(?:^|[;&|]\s*)(?=\.?[\w-]*\/))([\w./][\w./-]*)/g)
  return [...calls.map(([, path = '']) => path), ...(/\bmake\b/.test(commandLine) ? ['Makefile'] : [])]
    .filter((path) => {
      const { mode, size } = statFile(directory, path)
      return isRegularFileMode(mode) && size <= MAX_SCRIPT_BYTES
    })
    .map((path) => tryReadText(join(directory, path)))
}

function hasWatchingVitest(directory: string): boolean {
  const version = [directory, ...listAncestors(directory)]
    .map((ancestor) => readManifest(join(ancestor, 'node_modules/vitest')).version)
    .find(Boolean)
  return version !== undefined && Number.parseInt(version) < VITEST_TERMINAL_CHECK_VERSION
}

function watchesUnlessCi(command: string, directory: string): boolean {
  const commandLines = expandScripts([command], directory)
  if (commandLines.some((text) => SINGLE_RUN_FLAG.test(text))) return false
  const files = commandLines.flatMap((text) => readScriptFiles(text, directory))
  const text = expandScripts([...commandLines, ...files], directory).join('\n')
  return (
    WATCHING_WRAPPER.test(text) ||
    (READS_CI.test(text) && /watch/i.test(text)) ||
    (/\bvitest(?![\w.-]|\s+run\b)/.test(text) && hasWatchingVitest(directory))
  )
}

/**
 * Whether `command` would enter watch mode in `directory` unless `CI` is set. Other commands do not get that variable,
 * since it changes snapshots, retries and skips. `listProjectFiles` returns absolute paths.
 */
export function needsCiVariable(command: string, directory: string, listProjectFiles: () => string[]): boolean {
  if (watchesUnlessCi(command, directory)) return true
  if (!expandScripts([command], directory).some((text) => WORKSPACE_CALL.test(text))) return false
  return listProjectFiles()
    .filter((path) => basename(path) === 'package.json')
    .some((path) => watchesUnlessCi('npm test', dirname(path)))
}

/**
 * Returns `command`, or if its script has a watch flag and `canExtend` is set, `command` with flags that override it.
 * Throws if the watch flag cannot be overridden.
 */
export function toSingleRunCommand(command: string, directory: string, canExtend: boolean): string {
  const commandLines = expandScripts([command], directory)
  const watching = commandLines.find((text) => WATCH_FLAG.test(text))
  if (!watching || commandLines.some((text) => SINGLE_RUN_FLAG.test(text) || READS_CI.test(text))) return command
  // A package manager appends arguments to the last command of the script that it starts.
  const runner = watching === commandLines[1] ? /\b(jest|vitest|-scripts test)\s[^;&|]*$/.exec(watching) : null
  if (canExtend && runner && !WATCH_FLAG.test(watching.slice(0, runner.index))) {
    const flags = runner[1] === 'vitest' ? '--run' : '--watch=false --watchAll=false'
    return `${command}${command.startsWith('npm ') ? ' --' : ''} ${flags}`
  }
  throw new InfrastructureError(
    'replay_failed',
    `${quoteText(watching)} runs in watch mode, so it would never exit. Give a command that runs the tests once, after \`--\` or as \`default_command\` in the policy.`,
  )
}
