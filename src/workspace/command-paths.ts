import { isAbsolute, relative, resolve } from 'node:path'
import type { Variables } from '../process/variables.js'
import { expandVariables } from './installed/command-scripts.js'
import { resolveRealPath } from './installed/paths.js'
import { toEnvironmentPrefix } from './installed/python-escape.js'
import { findInstalls, listSiteDirectories } from './installed/python-installs.js'
import type { Relocation } from './installed/relocation.js'

/** A word, or one entry of a search path, and the `cd` that may precede it. */
const PATH_WORD = /(\bcd\s+)?(?:"([./][^"\n:]*)"|'([./][^'\n:]*)'|([^\s"'`:;=|&()<>]+))/g

export interface CommandPathOptions {
  command: string
  /** The text of `command` and the scripts that it starts. Their relative paths have no known base, and are skipped. */
  scripts: string
  /** The absolute directory where `command` starts. */
  directory: string
  env: Variables
  /** Maps the other work trees to the caller's. */
  relocation: Relocation
  /** Takes a path relative to the work tree's root, which is `''`. */
  isProjectPath: (path: string) => boolean
}

export interface ForeignCommandPath {
  /** The path as the command spells it, after variable expansion. */
  name: string
  /** The project code in another work tree that it loads. */
  path: string
  /** A fresh checkout redirects a Python environment that is named by its absolute path. */
  canRedirect: boolean
}

function listNamedPaths({ command, scripts, directory, env }: CommandPathOptions): Map<string, string> {
  const parseWords = (text: string): { name: string; isCdTarget: boolean }[] =>
    [...expandVariables(text, { ...env, PWD: directory }).matchAll(PATH_WORD)].map(([, cd, double, single, bare]) => ({
      name: double ?? single ?? bare ?? '',
      isCdTarget: cd !== undefined,
    }))
  const paths = new Map<string, string>()
  let currentDirectory = directory
  for (const { name, isCdTarget } of parseWords(command)) {
    paths.set(name, resolve(currentDirectory, name))
    if (isCdTarget) currentDirectory = resolve(currentDirectory, name)
  }
  for (const { name } of parseWords(scripts)) if (isAbsolute(name)) paths.set(name, resolve(name))
  return paths
}

/** Lists the paths in a command that name another work tree's project code, or an environment that imports it. */
export function listForeignCommandPaths(options: CommandPathOptions): ForeignCommandPath[] {
  const { relocation, isProjectPath } = options
  if (relocation.mappings.every(([from, to]) => from === to)) return []
  return [...listNamedPaths(options)].flatMap(([name, path]): ForeignCommandPath[] => {
    const relocated = relocation.relocateRealPath(path)
    if (relocated !== null && isProjectPath(relative(relocation.checkoutRoot, relocated)))
      return [{ name, path: resolveRealPath(path), canRedirect: false }]
    const [install] = findInstalls(listSiteDirectories(toEnvironmentPrefix(path)).map(resolveRealPath), relocation)
    const canRedirect = isAbsolute(name) || relocation.isPrivate(path)
    return install ? [{ name, path: install.project[0], canRedirect }] : []
  })
}
