import type { Variables } from '../../process/variables.js'
import { quoteText } from '../../util/format.js'
import { expandVariables } from './command-scripts.js'
import { resolveRealPath } from './paths.js'
import { findInstalls, listSiteDirectories, type PythonInstall } from './python-installs.js'
import type { Relocation } from './relocation.js'

/** `python -I`, `python -E` and `env -i`, after which Python sees none of the variables that load the import hook. */
const IGNORES_VARIABLES =
  /(python[\d.]*|\$[({]?\w*PY\w*[)}]?)["']?(\s+-[XW]\s*\S+|\s+-[bBdOPqsuv]+)*\s+-[bBdOPqsuv]*[IE]|\benv\s+(-i?|--ignore-environment)\s/
const REPLACES_PYTHONPATH = /\bPYTHONPATH["']?\s*(:?=|:\s)(?!\s*\S*PYTHONPATH)|(\bunset|\s-u|--unset)[\s=]+PYTHONPATH\b/
const ABSOLUTE_PATH = /"(\/[^"\n]+)"|'(\/[^'\n]+)'|(?<![\w.)}/])(\/[^\s"'`:;=|&()<>]+)/g

/** Returns the prefix of the Python environment that `path` names: itself, or what precedes its `bin` directory. */
export const toEnvironmentPrefix = (path: string): string => path.replace(/\/bin(\/[^/]*)?$/, '')

export interface PythonEscapeOptions {
  relocation: Relocation
  /** The site directories of the interpreters on PATH that are in no venv. */
  systemSites: string[]
  userSites: string[]
  /** Whether PYTHONUSERBASE loads the import hook for those interpreters. */
  hasUserBase: boolean
}

function formatProblem({ name, site, project }: PythonInstall, cause: string, remedy: string): string {
  return (
    `The Python package ${quoteText(name)} in ${quoteText(site)} was installed from ${quoteText(project[0])}. ` +
    `The command ${cause}, so it could import that code instead of the checkout's. ${remedy}`
  )
}

/**
 * Returns an error message if `script` can start a Python that lacks the import hook, and has a package that was
 * installed from a work tree. The mirror of a venv always loads the hook.
 */
export function checkPythonEscape(script: string, env: Variables, options: PythonEscapeOptions): string | null {
  const { relocation, systemSites, userSites, hasUserBase } = options
  const ignoresVariables = IGNORES_VARIABLES.test(script)
  if (!ignoresVariables && !REPLACES_PYTHONPATH.test(script)) return null
  const cause = ignoresVariables ? 'makes Python ignore environment variables' : 'replaces PYTHONPATH'
  const remedy = ignoresVariables ? 'remove `-I`, `-E` or `env -i`' : 'end the value with `:$PYTHONPATH`'

  const namedSites = [...expandVariables(script, env).matchAll(ABSOLUTE_PATH)]
    .flatMap((match) => listSiteDirectories(toEnvironmentPrefix(match[1] ?? match[2] ?? match[0])))
    .map(resolveRealPath)
    .filter((site) => !relocation.isPrivate(site) && !systemSites.includes(site))
  const [namedInstall] = findInstalls([...new Set(namedSites)], relocation)
  if (namedInstall) {
    const advice = `Activate that environment and start its programs by name, or ${remedy}.`
    return formatProblem(namedInstall, `names that environment by its absolute path and ${cause}`, advice)
  }
  if (hasUserBase && !ignoresVariables) return null
  const [install] = findInstalls([...systemSites, ...userSites], relocation)
  return install ? formatProblem(install, cause, `Install the package in a venv instead, or ${remedy}.`) : null
}
