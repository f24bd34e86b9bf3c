import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { promisify } from 'node:util'
import type { Variables } from '../process/variables.js'
import { quoteText } from '../util/format.js'
import { listForeignCommandPaths } from './command-paths.js'
import type { FileList } from './file-list.js'
import { readCommandScripts } from './installed/command-scripts.js'
import { findProjectCopies, listPackages } from './installed/node-modules.js'
import { isWithin, listAncestors, resolveRealPath, tryReadDirectory } from './installed/paths.js'
import { findInstalls, listSiteDirectories } from './installed/python-installs.js'
import { Relocation } from './installed/relocation.js'

const SEARCH_PATH_VARIABLES = ['PATH', 'PYTHONPATH', 'NODE_PATH', 'RUBYLIB', 'PERL5LIB', 'CLASSPATH']
const PRINT_SITES = 'import site; print(site.getusersitepackages(), *site.getsitepackages(), sep="\\n")'

/** Project code that a command would load from another work tree of the same repository. */
export interface ForeignSource {
  /** The package or variable that refers to it. */
  name: string
  path: string
}

interface SearchContext {
  root: string
  env: Variables
  /** The project's files, relative to `root`. */
  paths: string[]
  /** Maps the other work trees to `root`. */
  relocation: Relocation
}

/** Lists `root` and the directories that contain a file named one of `manifestNames`. */
function listProjectDirectories({ root, paths }: SearchContext, ...manifestNames: string[]): string[] {
  const manifests = paths.filter((path) => manifestNames.includes(basename(path)))
  return [...new Set([root, ...manifests.map((path) => join(root, dirname(path)))])]
}

function findNodePackage(context: SearchContext): ForeignSource | undefined {
  const { root, env, paths, relocation } = context
  if (!paths.some((path) => basename(path) === 'package.json')) return undefined
  const ownPackages = listProjectDirectories(context, 'package.json').flatMap((directory) =>
    listPackages(join(directory, 'node_modules')),
  )
  const fallbackDirectories = [
    ...listAncestors(root).map((directory) => join(directory, 'node_modules')),
    ...(env['NODE_PATH']?.split(delimiter) ?? []).filter(isAbsolute),
  ]
  const inheritedPackages = fallbackDirectories
    .flatMap((directory) => listPackages(directory))
    .filter(({ name, isLink }) => isLink && !existsSync(join(root, 'node_modules', name)))
  return [...ownPackages, ...inheritedPackages]
    .filter(({ isLink }) => isLink)
    .map(({ name, path }) => ({ name, path: resolveRealPath(path) }))
    .find(({ path }) => !path.split(sep).includes('node_modules') && relocation.relocatePath(path) !== null)
}

/** Finds another work tree's installed copy of a project directory, as for a `file:` dependency. */
function findNodePackageCopy(context: SearchContext): ForeignSource | undefined {
  const { root, relocation } = context
  const projects = listProjectDirectories(context, 'package.json')
  const nodeModules = [...projects, ...listAncestors(root)]
    .map((directory) => resolveRealPath(join(directory, 'node_modules')))
    .filter((directory) => relocation.isInWorkTree(directory))
  if (nodeModules.length === 0) return undefined
  const isShadowed = (name: string): boolean =>
    projects.some((directory) => {
      const path = join(directory, 'node_modules', name)
      return existsSync(path) && relocation.isPrivate(resolveRealPath(path))
    })
  return [
    ...findProjectCopies(
      nodeModules,
      root,
      projects.map((path) => relative(root, path)),
    ).keys(),
  ]
    .map((path) => ({ name: path.split(`node_modules${sep}`).at(-1) ?? path, path }))
    .find(({ name }) => !isShadowed(name))
}

function findCommandPath(
  context: SearchContext,
  commands: readonly string[],
  workingDirectory: string,
): ForeignSource | undefined {
  const { root, env, paths, relocation } = context
  const directories = [...new Set(paths.map((path) => dirname(path)))].map((path) => ({
    path,
    entries: tryReadDirectory(join(root, path)),
  }))
  const isProjectPath = (path: string): boolean => path === '' || paths.some((file) => isWithin(join(file), path))
  const directory = join(root, workingDirectory)
  return commands.flatMap((command) => {
    const scripts = readCommandScripts(command, root, directories)
    return listForeignCommandPaths({ command, scripts, directory, env, relocation, isProjectPath })
  })[0]
}

/** Composer's autoloader finds the sources relative to the real path of `vendor`. */
function findComposerAutoloader(context: SearchContext): ForeignSource | undefined {
  return listProjectDirectories(context, 'composer.json')
    .filter((directory) => existsSync(join(directory, 'vendor/composer/autoload_real.php')))
    .map((directory) => ({ name: 'vendor/autoload.php', path: dirname(resolveRealPath(join(directory, 'vendor'))) }))
    .find(({ path }) => context.relocation.relocatePath(path) !== null)
}

function findSearchPathEntry({ root, env, paths, relocation }: SearchContext): ForeignSource | undefined {
  const hasProjectFiles = (directory: string | null): boolean =>
    directory !== null && (directory === root || paths.some((path) => join(root, path).startsWith(directory + sep)))
  return SEARCH_PATH_VARIABLES.flatMap((name) => (env[name]?.split(delimiter) ?? []).map((path) => ({ name, path })))
    .filter(({ path }) => isAbsolute(path))
    .find(({ path }) => hasProjectFiles(relocation.relocateRealPath(path)))
}

async function findPythonInstall(context: SearchContext): Promise<ForeignSource | undefined> {
  const { root, env, paths, relocation } = context
  if (!paths.some((path) => path.endsWith('.py'))) return undefined
  // Only the interpreter knows its directories if it is started through a shim, as with pyenv.
  const interpreterSites = await Promise.all(
    ['python3', 'python'].map((program) =>
      promisify(execFile)(program, ['-I', '-B', '-c', PRINT_SITES], { env, cwd: root, timeout: 10_000 }).then(
        ({ stdout }) => stdout.trim().split(/\r?\n/),
        () => [],
      ),
    ),
  )
  const venvs = listProjectDirectories(context, 'pyproject.toml', 'setup.py').flatMap((directory) =>
    ['.venv', 'venv'].map((name) => join(directory, name)),
  )
  const prefixes = [env['VIRTUAL_ENV'], env['UV_PROJECT_ENVIRONMENT'], ...venvs].filter((path) => path !== undefined)
  const sites = new Set([...interpreterSites.flat(), ...prefixes.flatMap(listSiteDirectories)].map(resolveRealPath))
  const [install] = findInstalls([...sites], relocation)
  return install && { name: install.name, path: install.project[0] }
}

/** Finds project code that a command in the work tree at `root` would load from another work tree. */
export async function findForeignSource(
  root: string,
  files: FileList,
  env: Variables,
  commands: readonly string[] = [],
  workingDirectory = '.',
): Promise<ForeignSource | undefined> {
  const realRoot = resolveRealPath(root)
  const relocation = Relocation.create(realRoot, realRoot, realRoot)
  if (relocation.mappings.every(([from, to]) => relative(from, to) === '')) return undefined
  const context = { root: realRoot, env, paths: files.listPaths(), relocation }
  return (
    findNodePackage(context) ??
    findNodePackageCopy(context) ??
    findCommandPath(context, commands, workingDirectory) ??
    findComposerAutoloader(context) ??
    findSearchPathEntry(context) ??
    (await findPythonInstall(context))
  )
}

export const formatForeignSource = ({ name, path }: ForeignSource): string =>
  `${quoteText(name)} resolves to ${quoteText(path)}, in another work tree`
