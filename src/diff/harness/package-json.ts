import { RUNNERS } from '../../runners/index.js'
import { isRecord, parseJson } from '../../util/json.js'

type Manifest = Record<string, unknown>

/** The keys of test runners and coverage tools. */
const RUNNER_KEYS = [...RUNNERS.flatMap(({ settings }) => settings?.manifestKey ?? []), 'c8', 'nyc']
const MAX_DEPTH = 4
const MAY_START_TEST = /^(npm|pnpm|yarn|composer|turbo|lerna|nx|make|just|(ba)?sh)$|\.sh$|^\.\//
/** Build scripts may contain the fix, so they are never reverted. */
const BUILD_SCRIPT = /^(pre|post)?(build|bundle|compile|gen|install|prepare)/

function parseManifest(text: string | null): Manifest {
  try {
    const data = parseJson(text?.replace(/^\uFEFF/, '') ?? '{}')
    return isRecord(data) ? data : {}
  } catch {
    return {}
  }
}

const getScripts = ({ scripts }: Manifest): Manifest => (isRecord(scripts) ? scripts : {})

function listDifferingKeys(a: Manifest, b: Manifest, shouldCompare: (key: string) => boolean): string[] {
  return Object.keys({ ...a, ...b }).filter(
    (key) => shouldCompare(key) && JSON.stringify(a[key]) !== JSON.stringify(b[key]),
  )
}

/** Returns a predicate for the scripts that `words` run: directly, transitively, or as pre and post scripts. */
function createScriptMatcher(manifest: Manifest, words: readonly string[]): (name: string) => boolean {
  const scripts = getScripts(manifest)
  // A shell script or task runner may call `npm test` itself.
  const named = new Set(words.some((word) => MAY_START_TEST.test(word)) ? [...words, 'test'] : words)
  const isNamed = (name: string): boolean =>
    named.has(name) || [...named].some((word) => /.\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, '')))
  const isRun = (name: string): boolean => isNamed(name) || isNamed(name.replace(/^(pre|post)/, ''))
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const called = Object.keys(scripts)
      .filter(isRun)
      .flatMap((name) => String(scripts[name]).match(/[\w:.*/-]+/g) ?? [])
    for (const word of called) named.add(word.replace(/^(npm|pnpm|yarn):/, ''))
  }
  return isRun
}

const listChangedScripts = (base: Manifest, head: Manifest, words: readonly string[]): string[] => {
  const [isRunInBase, isRunInHead] = [createScriptMatcher(base, words), createScriptMatcher(head, words)]
  return listDifferingKeys(getScripts(base), getScripts(head), (name) => isRunInBase(name) || isRunInHead(name))
}

/** Returns `['workspaces']` if `head` may exclude packages that `base` included. */
function findNarrowedWorkspaces(base: Manifest, head: Manifest): string[] {
  const [baseGlobs = [], headGlobs = []] = [base, head].map(({ workspaces }) =>
    [isRecord(workspaces) ? workspaces['packages'] : workspaces].flat().filter((glob) => typeof glob === 'string'),
  )
  const isNarrower =
    baseGlobs.some((glob) => !headGlobs.includes(glob)) ||
    headGlobs.some((glob) => glob.startsWith('!') && !baseGlobs.includes(glob))
  return isNarrower ? ['workspaces'] : []
}

/** Returns the text of the manifest's test scripts and runner settings. */
export function extractTestSettings(text: string, words: readonly string[]): string {
  const manifest = parseManifest(text)
  const isRun = createScriptMatcher(manifest, words)
  const scripts = Object.entries(getScripts(manifest)).filter(([name]) => isRun(name) && !BUILD_SCRIPT.test(name))
  const settings = RUNNER_KEYS.map((key) => JSON.stringify(manifest[key] ?? null))
  return [...scripts.map(([, script]) => String(script)), ...settings].join('\n')
}

const listChangedSettings = (base: Manifest, head: Manifest): string[] =>
  listDifferingKeys(base, head, (key) => RUNNER_KEYS.includes(key))

/** Lists the changed scripts that `words` run, and the changed runner and workspace keys. */
export function listChangedTestKeys(before: string | null, after: string | null, words: readonly string[]): string[] {
  const [base, head] = [parseManifest(before), parseManifest(after)]
  return [
    ...listChangedScripts(base, head, words),
    ...listChangedSettings(base, head),
    ...findNarrowedWorkspaces(base, head),
  ]
}

const pickKeys = (source: Manifest, keys: string[]): Manifest =>
  Object.fromEntries(keys.map((key) => [key, source[key]]))
const formatManifest = (manifest: Manifest): string => `${JSON.stringify(manifest, null, 2)}\n`

/** Returns the JSON text `into`, with each top-level key that matches `keyPattern` as it is in the JSON text `from`. */
export function replaceManifestKeys(into: string, from: string | null, keyPattern: RegExp): string {
  const [target, other] = [parseManifest(into), parseManifest(from)]
  return formatManifest({
    ...target,
    ...pickKeys(
      other,
      listDifferingKeys(target, other, (key) => keyPattern.test(key)),
    ),
  })
}

/** Returns `into` with the test scripts and runner settings of `from`. Null if `into` is missing or invalid. */
export function replaceTestKeys(into: string | null, from: string | null, words: readonly string[]): string | null {
  const [target, other] = [parseManifest(into), parseManifest(from)]
  if (Object.keys(target).length === 0) return null
  const scripts = listChangedScripts(target, other, words).filter((name) => !BUILD_SCRIPT.test(name))
  const merged = {
    ...target,
    ...pickKeys(other, [...listChangedSettings(target, other), ...findNarrowedWorkspaces(other, target)]),
    scripts: { ...getScripts(target), ...pickKeys(getScripts(other), scripts) },
  }
  return formatManifest(merged)
}
