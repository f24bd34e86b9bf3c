import { copyFileSync, existsSync, lstatSync, readlinkSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { getErrorCode, getErrorMessage } from '../util/errors.js'
import { quoteText } from '../util/format.js'
import type { Git } from '../git/git.js'
import type { Variables } from '../process/variables.js'
import { isEnvFile } from './env-files.js'
import { mirrorNodeModules } from './installed/node-modules.js'
import { tryReadDirectory, isWithin, listAncestors, resolveRealPath, type DirectoryListing } from './installed/paths.js'
import { isVenv } from './installed/python.js'
import { Relocation, type PathMapping } from './installed/relocation.js'
import { redirectToCheckout, removeCommittedSymlink, type RedirectOptions, type RedirectResult } from './redirect.js'
import { toDisplayPath, bindRepository } from './change-detection/tracked.js'
import { listIgnoredPaths } from './ignored-paths.js'

interface DependencyLayout {
  /** Relative to the project directory. */
  path: string
  /** A path inside it that identifies the layout. */
  marker: string
}

/** `node_modules` and venvs are handled separately. */
const LAYOUTS: DependencyLayout[] = [
  { path: 'vendor', marker: 'composer/autoload_real.php' },
  { path: 'vendor/bundle', marker: '' },
  { path: '.bundle', marker: 'config' },
  { path: 'local', marker: 'lib/perl5' },
]

/** Prevents bytecode writes by an interpreter that the command names by path, and reinstallation by uv. */
const PYTHON_VARIABLES: Variables = { PYTHONDONTWRITEBYTECODE: '1', UV_NO_SYNC: '1' }

export interface LinkResult extends Omit<RedirectResult, 'redirected'> {
  /** The directories and files added to the checkout, relative to its root. */
  linked: string[]
}

interface InstalledDependency {
  path: string
  kind: DependencyLayout | 'node' | 'venv' | 'pnp' | 'env'
  /** The absolute source path, if it is outside the work tree. */
  source?: string
}

function findInstalled(sourceRoot: string, { path: directory, entries }: DirectoryListing): InstalledDependency[] {
  const checkoutNames = new Set(entries.map(({ name }) => name))
  return tryReadDirectory(join(sourceRoot, directory)).flatMap((entry): InstalledDependency[] => {
    const path = join(directory, entry.name)
    if (isEnvFile(entry.name) && statSync(join(sourceRoot, path), { throwIfNoEntry: false })?.isFile())
      return checkoutNames.has(entry.name) ? [] : [{ path, kind: 'env' }]
    if (entry.isFile())
      return entry.name === '.pnp.cjs' && !checkoutNames.has(entry.name) ? [{ path, kind: 'pnp' }] : []
    if (entry.name === 'node_modules') return [{ path, kind: 'node' }]
    const isInCheckout = checkoutNames.has(entry.name) && !entry.isSymbolicLink()
    if (!isInCheckout && isVenv(join(sourceRoot, path))) return [{ path, kind: 'venv' }]
    return LAYOUTS.filter((layout) => layout.path.split('/')[0] === entry.name)
      .map((layout) => ({ path: join(directory, layout.path), kind: layout }))
      .filter((found) => existsSync(join(sourceRoot, found.path, found.kind.marker)))
  })
}

/**
 * Finds `node_modules` in an ancestor directory, as for the nested work trees that coding agents create. If the work
 * tree has packages of its own, only an enclosing work tree's are added, one level above the checkout.
 */
function findAncestorNodeModules(sourceRoot: string, relocation: Relocation): InstalledDependency[] {
  const hasPackages = (directory: string): boolean =>
    tryReadDirectory(join(directory, 'node_modules')).some(({ name }) => !name.startsWith('.'))
  const ancestor = listAncestors(sourceRoot).find(hasPackages)
  if (ancestor === undefined) return []
  const [source, isWorkTree] = [join(ancestor, 'node_modules'), relocation.isInWorkTree(ancestor)]
  if (hasPackages(sourceRoot)) return isWorkTree ? [{ path: join('..', 'node_modules'), kind: 'node', source }] : []
  return isWorkTree || existsSync(join(sourceRoot, 'package.json'))
    ? [{ path: 'node_modules', kind: 'node', source }]
    : []
}

/** Excludes directories with committed files other than `.gitignore`, `.gitkeep` and `.keep`. */
async function filterUntracked(git: Git, found: InstalledDependency[]): Promise<InstalledDependency[]> {
  if (found.length === 0) return []
  const literal = bindRepository(git).with({ env: { GIT_LITERAL_PATHSPECS: '1' } })
  const tracked = (await literal.readRecords(['ls-files', '-z', '--', ...found.map(({ path }) => path)])).map(
    toDisplayPath,
  )
  const contents = tracked.filter((path) => !/\/\.(gitignore|(git)?keep)$/.test(path)).map((path) => join(path) + sep)
  return found.filter(({ path }) => !contents.some((file) => file.startsWith(path + sep)))
}

/** A `.env` file that git does not ignore is an uncommitted change, which the checkout must not get. */
async function listIgnoredEnvFiles(git: Git, found: InstalledDependency[]): Promise<string[]> {
  const paths = found.filter(({ kind }) => kind === 'env').map(({ path }) => `:(literal)${path}`)
  return paths.length > 0 ? listIgnoredPaths(bindRepository(git), '--', ...paths) : []
}

/** Returns whether `path` needs a copy. A committed symlink there is removed, unless it points into the checkout. */
async function prepareTarget(options: RedirectOptions, path: string): Promise<boolean> {
  const target = join(options.checkoutRoot, path)
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return true
  if (isWithin(resolve(dirname(target), readlinkSync(target)), options.checkoutRoot)) return false
  await removeCommittedSymlink(options, path)
  return true
}

/**
 * Copies the dependencies installed in `sourceRoot` into `checkoutRoot`, then calls `redirectToCheckout`. Call it
 * before the change detector starts.
 */
export async function linkDependencies(options: RedirectOptions): Promise<LinkResult> {
  const { sourceRoot, checkoutRoot, tempDirectory, directories, copier } = options
  const git = options.git.with({ cwd: sourceRoot })
  const createFailure = (reason: string): LinkResult => ({
    env: {},
    linked: [],
    problem: `The dependencies in ${quoteText(sourceRoot)} cannot be reused: ${reason}. Give a \`setup\` that installs them.`,
  })
  const baseRelocation = Relocation.create(sourceRoot, checkoutRoot, tempDirectory)
  const removeDuplicates = (dependencies: InstalledDependency[]): InstalledDependency[] => [
    ...new Map(dependencies.map((dependency) => [dependency.path, dependency])).values(),
  ]
  const candidates = removeDuplicates(directories.flatMap((directory) => findInstalled(sourceRoot, directory)))
  const found = removeDuplicates([
    ...(await filterUntracked(git, candidates)),
    ...findAncestorNodeModules(sourceRoot, baseRelocation),
  ])
  if (found.some(({ kind }) => kind === 'pnp')) return createFailure("Yarn's Plug'n'Play works in one directory only")
  try {
    const envFiles = copier.options.shouldCopyEnvFiles ? await listIgnoredEnvFiles(git, found) : []
    for (const path of envFiles) copyFileSync(join(sourceRoot, path), join(checkoutRoot, path))
    const copied: InstalledDependency[] = []
    for (const dependency of found) {
      const { kind, path, source = join(sourceRoot, path) } = dependency
      if (kind !== 'env' && existsSync(source) && (await prepareTarget(options, path))) copied.push(dependency)
    }
    const listMappings = (isSelected: (kind: InstalledDependency['kind']) => boolean): PathMapping[] =>
      copied
        .filter(({ kind }) => isSelected(kind))
        .map(({ path, source }) => [resolveRealPath(source ?? join(sourceRoot, path)), join(checkoutRoot, path)])
    const packages = listMappings((kind) => kind !== 'venv')
    const venvs = listMappings((kind) => kind === 'venv')
    const relocation = baseRelocation.withMappings(packages)
    const nodeModules = listMappings((kind) => kind === 'node')
    if (nodeModules.length > 0) mirrorNodeModules(nodeModules, relocation, directories, copier)
    for (const [source, target] of listMappings((kind) => typeof kind === 'object'))
      copier.copyDirectory(source, target, relocation, (directory) =>
        ['', 'bin'].includes(relative(source, directory)) ? 'rewrite' : 'copy',
      )
    const result = await redirectToCheckout(options, { packages, venvs })
    const ignoreFiles = copied.map(({ path }) => join(checkoutRoot, path, '.gitignore'))
    for (const path of ignoreFiles) if (!existsSync(path)) writeFileSync(path, '*\n')
    const linked = [...copied.map(({ path }) => path.replaceAll(sep, '/')), ...envFiles]
    return { ...result, env: venvs.length > 0 ? { ...result.env, ...PYTHON_VARIABLES } : result.env, linked }
  } catch (error) {
    if (getErrorCode(error) === undefined) throw error
    return createFailure(getErrorMessage(error))
  }
}
