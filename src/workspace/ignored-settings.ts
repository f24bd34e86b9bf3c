import { posix } from 'node:path'
import { isTestConfiguration } from '../policy/test-configuration.js'
import { statFile, MISSING } from './change-detection/snapshot.js'
import { isRegularFileMode, toDisplayPath } from './change-detection/tracked.js'
import { tryReadDirectory, tryReadText } from './installed/paths.js'
import { listImportCandidates } from './settings-imports.js'

// Paths here are raw, as from `Git.readRecords`.

/** Hidden directories other than `.config`, and the usual names of dependency and output directories. */
const GENERATED_NAME =
  /^(\.(?!config$).+|node_modules|vendor|(site|dist)-packages|_?build|dist|out|target|__pycache__|.+\.egg(-info)?)$/
/** A virtual environment, a conda environment or a nested repository. */
const FOREIGN_MARKERS = ['pyvenv.cfg', 'conda-meta', '.git']
/** Runners load settings from these directories even if they contain no other file. */
const SETTINGS_DIRECTORY = /(^|\/)(tests?|spec|\.config)(\/|$)/
/** Backups and compiler output whose names match a settings pattern, such as `jest.config.js.map`. */
const DERIVED_FILE = /(\.(map|bak|orig|rej|old|tmp|log|cache|sw[a-p]|d\.[cm]?ts)|~)$|\.timestamp-/
const PLACEHOLDER_FILE = /(^|\/)\.(gitignore|(git)?keep)$/
/** The `.npmrc` settings that change what a script runs. Tokens, registries and memory limits do not. */
const NPM_SCRIPT_SETTING =
  /^[ \t]*(script-shell\s*=(?!\s*["']?(\S*\/)?(ba|z|da)?sh["']?\s*$)|node-options\s*=.*(?<![\w-])(-r|--(test|require|import|(experimental-)?(loader|config-file)|env-file)[\w-]*)\b)/m
const GENERATED_MODULE = /version\w*\.py$|_pb2\w*\.py$/
const GENERATED_HEADER = /^\s*(#|\/[/*]|\*).*(generated|do not edit)/im
const MAX_SEARCH_DEPTH = 4

/** Whether `directory` or one of its ancestors holds dependencies or build output. */
function isGeneratedDirectory(root: string, directory: string): boolean {
  if (directory === '.') return false
  return (
    GENERATED_NAME.test(posix.basename(directory)) ||
    FOREIGN_MARKERS.some((marker) => statFile(root, `${directory}/${marker}`).mode !== MISSING) ||
    isGeneratedDirectory(root, posix.dirname(directory))
  )
}

/** Lists the possible settings files in an ignored `directory`. Recurses only inside a `SETTINGS_DIRECTORY`. */
function listCandidates(root: string, directory: string, depth = 1): string[] {
  const entries = GENERATED_NAME.test(posix.basename(directory))
    ? []
    : tryReadDirectory(`${root}/${toDisplayPath(directory)}`)
  if (entries.some(({ name }) => FOREIGN_MARKERS.includes(name))) return []
  const shouldRecurse = depth < MAX_SEARCH_DEPTH && SETTINGS_DIRECTORY.test(directory)
  return entries.flatMap((entry) => {
    const path = `${directory}/${Buffer.from(entry.name).toString('latin1')}`
    if (!entry.isDirectory()) return [path]
    return shouldRecurse ? listCandidates(root, path, depth + 1) : []
  })
}

const readRegularFile = (root: string, path: string): string =>
  isRegularFileMode(statFile(root, path).mode) ? tryReadText(`${root}/${toDisplayPath(path)}`) : ''

/** Lists the `ignored` modules that `settingsFiles` import, directly or through each other, except generated ones. */
function listImportedModules(root: string, ignored: string[], settingsFiles: string[]): string[] {
  const isIgnored = (path: string): boolean =>
    ignored.some((entry) => (entry.endsWith('/') ? path.startsWith(entry) : path === entry))
  const files = new Set(settingsFiles)
  // Set iteration also visits the modules that the loop adds.
  for (const file of files)
    for (const path of listImportCandidates(file, readRegularFile(root, file)).filter(isIgnored)) {
      if (GENERATED_MODULE.test(path) || isGeneratedDirectory(root, posix.dirname(path))) continue
      const text = readRegularFile(root, path)
      if (text !== '' && !GENERATED_HEADER.test(text.slice(0, 1024))) files.add(path)
    }
  return [...files.difference(new Set(settingsFiles))]
}

function isSettingsFile(root: string, path: string): boolean {
  if (posix.basename(path) === '.npmrc') return NPM_SCRIPT_SETTING.test(readRegularFile(root, path))
  if (!/(^|\/)(setup\.cfg|pyproject\.toml)$/.test(path)) return isTestConfiguration(path) && !DERIVED_FILE.test(path)
  return readRegularFile(root, path).includes('pytest')
}

/**
 * Lists the test runner settings among the `ignored` files and directories (which end with `/`), except those inside
 * dependencies or build output. `projectFiles` are the paths that git does not ignore.
 */
export function listIgnoredSettings(root: string, ignored: string[], projectFiles: string[]): string[] {
  const hasProjectFiles = (directory: string): boolean =>
    directory === '.' || projectFiles.some((path) => path.startsWith(`${directory}/`) && !PLACEHOLDER_FILE.test(path))
  const isCompiled = (path: string): boolean =>
    /\.[cm]?js$/.test(path) && ['ts', 'tsx'].some((extension) => projectFiles.includes(path.replace(/js$/, extension)))
  const settings = ignored
    .flatMap((path) => (path.endsWith('/') ? listCandidates(root, path.slice(0, -1)) : [path]))
    .filter((path) => {
      if (!isSettingsFile(root, path) || isCompiled(path)) return false
      const directory = posix.dirname(path)
      if (hasProjectFiles(directory)) return true
      // pytest loads a `conftest.py` from any directory that it searches for tests.
      const isLoaded = posix.basename(path) === 'conftest.py' || SETTINGS_DIRECTORY.test(directory)
      return isLoaded && !isGeneratedDirectory(root, directory)
    })
  if (ignored.length === 0) return settings
  const importers = [...projectFiles.filter((path) => isTestConfiguration(path)), ...settings]
  const modules = listImportedModules(root, ignored, importers)
  // An ignored directory without project files may be build output under any name, unless it belongs to the tests.
  const isHandWritten = (path: string): boolean =>
    !isCompiled(path) && (hasProjectFiles(posix.dirname(path)) || SETTINGS_DIRECTORY.test(path))
  return [...settings, ...modules.filter(isHandWritten)]
}
