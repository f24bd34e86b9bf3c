import { existsSync, lstatSync, mkdirSync, mkdtempSync, readlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { quoteText } from '../util/format.js'
import type { Git } from '../git/git.js'
import type { Variables } from '../process/variables.js'
import { listForeignCommandPaths } from './command-paths.js'
import { readCommandScripts } from './installed/command-scripts.js'
import type { DependencyCopier } from './installed/copier.js'
import { createSymlink } from './installed/mirror.js'
import { listPackages } from './installed/node-modules.js'
import { tryReadDirectory, listAncestors, isWithin, resolveRealPath, type DirectoryListing } from './installed/paths.js'
import { checkPythonEscape } from './installed/python-escape.js'
import { redirectPython } from './installed/python.js'
import { Relocation, type PathMapping } from './installed/relocation.js'

/** Code is loaded from these, so their entries are relocated even if the target does not exist yet. */
const SEARCH_PATH = /^(PATH|PYTHONPATH|NODE_PATH|RUBYLIB|PERL5?LIB|CLASSPATH|(DY)?LD_LIBRARY_PATH)$/i
const EXCLUDED_VARIABLE = /^(HOME|PWD|TMPDIR|TEMP|TMP|SHELL|_)$/

export interface RedirectOptions {
  /** The root of the caller's work tree. */
  sourceRoot: string
  checkoutRoot: string
  /** The checkout's directories, listed before any dependency is copied into it. */
  directories: DirectoryListing[]
  git: Git
  copier: DependencyCopier
  /** The command's environment before redirection. */
  env: Variables
  tempDirectory: string
  /** Where the command starts, relative to the root. */
  workingDirectory?: string
  /** `setup` is trusted to rebuild packages that were installed from the caller's work tree. */
  hasSetup?: boolean
  /** Keeps untracked PATH entries as a fallback, since earlier workflow steps download tools into the workspace. */
  keepUntrackedPathEntries?: boolean
}

export interface RedirectResult {
  /** Overrides for the command's environment. */
  env: Variables
  /** The variables and packages that now point to the checkout. */
  redirected: string[]
  /** An error message if something still points to the caller's work tree. */
  problem: string | null
  /** Returns an error message if `command` could bypass the redirection. */
  checkCommand?: (command: string) => string | null
}

/** For a PATH or NODE_PATH `directory` with symlinks into the work tree (`npm link`), creates one to search first. */
function createShadowDirectory(
  variable: string,
  directory: string,
  relocation: Relocation,
  tempDirectory: string,
): string[] {
  const isPath = variable === 'PATH'
  if (!isPath && variable !== 'NODE_PATH') return []
  const entries = isPath
    ? tryReadDirectory(directory).map((entry) => ({ name: entry.name, isLink: entry.isSymbolicLink() }))
    : listPackages(directory)
  const relocatedLinks = entries.flatMap(({ name, isLink }) => {
    const relocated = isLink ? relocation.relocateRealPath(join(directory, name)) : null
    return relocated === null ? [] : [{ name, moved: relocated }]
  })
  if (relocatedLinks.length === 0) return []
  const shadow = mkdtempSync(join(tempDirectory, 'links-'))
  for (const { name, moved: relocated } of relocatedLinks) {
    const path = join(shadow, name)
    // Use a wrapper script: PATH lookup would skip a dangling symlink, and find the caller's copy.
    if (isPath) writeFileSync(path, `#!/bin/sh\nexec '${relocated.replaceAll("'", "'\\''")}' "$@"\n`, { mode: 0o755 })
    else if (existsSync(path)) continue
    else {
      mkdirSync(dirname(path), { recursive: true })
      createSymlink(relocated, path)
    }
  }
  return [shadow]
}

function relocateVariables(
  { env, tempDirectory, keepUntrackedPathEntries }: RedirectOptions,
  relocation: Relocation,
): Variables {
  // The real path of a venv's `bin/python` is outside the venv.
  const relocateProgram = (path: string): string | null => {
    const directory = basename(dirname(path)) === 'bin' ? relocation.relocateRealPath(dirname(path)) : null
    return directory && join(directory, basename(path))
  }
  const relocateEntry = (name: string, entry: string): string[] => {
    if (!isAbsolute(entry) || EXCLUDED_VARIABLE.test(name)) return [entry]
    const relocated = relocation.relocateRealPath(entry) ?? relocateProgram(entry)
    if (relocated === null) return [...createShadowDirectory(name, entry, relocation, tempDirectory), entry]
    if (keepUntrackedPathEntries && name === 'PATH' && !existsSync(relocated)) return [relocated, entry]
    return [SEARCH_PATH.test(name) || existsSync(relocated) ? relocated : entry]
  }
  const changed: Variables = {}
  for (const [name, value] of Object.entries(env)) {
    const entries = value.split(delimiter).flatMap((entry) => relocateEntry(name, entry))
    if (entries.join(delimiter) !== value) changed[name] = entries.join(delimiter)
  }
  return changed
}

/** Removes the committed symlink at `path` from the checkout, and hides that change from `git status`. */
export async function removeCommittedSymlink({ git, checkoutRoot }: RedirectOptions, path: string): Promise<void> {
  await git
    .with({ cwd: join(checkoutRoot, dirname(path)) })
    .tryReadText(['update-index', '--skip-worktree', '--', basename(path)])
  unlinkSync(join(checkoutRoot, path))
}

/**
 * Points each committed symlink to a work tree's untracked files at a private copy. Returns an error message for a
 * symlink to committed files.
 */
async function redirectCommittedSymlinks(options: RedirectOptions, relocation: Relocation): Promise<string | null> {
  const { checkoutRoot, directories, copier } = options
  const links = directories.flatMap(({ path, entries }) =>
    entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(path, name)),
  )
  for (const path of links) {
    const link = join(checkoutRoot, path)
    if (!lstatSync(link).isSymbolicLink()) continue
    const linkTarget = resolve(dirname(link), readlinkSync(link))
    const target = resolveRealPath(linkTarget)
    if (isWithin(linkTarget, checkoutRoot) || !relocation.isInWorkTree(target)) continue
    const relocated = relocation.relocatePath(target)
    if (relocated !== null && existsSync(relocated) && resolveRealPath(relocated) !== target)
      return `The link ${quoteText(path)} leads out of the checkout, to ${quoteText(target)}. Commit it as a relative link.`
    await removeCommittedSymlink(options, path)
    createSymlink(copier.copyLinkTarget(target, relocation), link)
  }
  return null
}

/** Returns an error message if Node could load a project package from `node_modules` above the checkout. */
function checkAncestorPackages({ checkoutRoot }: RedirectOptions, relocation: Relocation): string | null {
  for (const directory of listAncestors(checkoutRoot).filter((path) => relocation.isInWorkTree(path))) {
    const projectPackage = listPackages(join(directory, 'node_modules')).find(
      ({ name, path, isLink }) =>
        isLink && relocation.relocateRealPath(path) && !existsSync(join(checkoutRoot, 'node_modules', name)),
    )
    if (projectPackage)
      return `The checkout lies inside ${quoteText(directory)}, so Node would load ${quoteText(projectPackage.name)} from there. Set TMPDIR to a directory outside it.`
  }
  return null
}

/** Returns an error message if `command` or its `scripts` name code in a work tree other than the caller's. */
function checkCommandPaths(options: RedirectOptions, command: string, scripts: string, env: Variables): string | null {
  const { directories, workingDirectory = '.' } = options
  const root = resolveRealPath(options.sourceRoot)
  const isProjectPath = (target: string): boolean =>
    directories.some(({ path, entries }) => path === target || entries.some(({ name }) => join(path, name) === target))
  const relocation = Relocation.create(root, root, options.tempDirectory)
  const directory = join(root, workingDirectory)
  const foreign = listForeignCommandPaths({ command, scripts, directory, env, relocation, isProjectPath }).find(
    ({ canRedirect }) => !canRedirect,
  )
  if (!foreign) return null
  return (
    `The command names ${quoteText(foreign.name)}, which loads ${quoteText(foreign.path)} from another work tree. ` +
    'Name project files by their relative path in this work tree, and a shared Python environment by its absolute path.'
  )
}

/**
 * Points variables, Python installs and committed symlinks at `checkoutRoot`. Call it before the change detector starts.
 * @param copies When dependencies are reused: the directories that were copied, and the venvs that are still to copy.
 */
export async function redirectToCheckout(
  options: RedirectOptions,
  copies?: { packages: PathMapping[]; venvs: PathMapping[] },
): Promise<RedirectResult> {
  const { sourceRoot, checkoutRoot, directories, env, tempDirectory } = options
  const { packages = [], venvs = [] } = copies ?? {}
  const relocation = Relocation.create(sourceRoot, checkoutRoot, tempDirectory)
  const hasPython = directories.some(({ entries }) => entries.some(({ name }) => name.endsWith('.py')))
  const python =
    hasPython || venvs.length > 0
      ? await redirectPython({ ...options, relocation, venvs, shouldCopyActiveVenv: !!copies })
      : null
  const changed = relocateVariables(options, relocation.withMappings([...packages, ...(python?.venvMirrors ?? [])]))
  const redirected = [...(python?.redirected ?? []), ...Object.keys(changed).filter((name) => SEARCH_PATH.test(name))]
  if (python)
    changed['PYTHONPATH'] = [python.hookDirectory, changed['PYTHONPATH'] ?? env['PYTHONPATH']]
      .filter(Boolean)
      .join(delimiter)
  if (python?.userBase) changed['PYTHONUSERBASE'] = python.userBase
  const buildProblem = options.hasSetup ? null : python?.problem
  const problem =
    buildProblem ?? (await redirectCommittedSymlinks(options, relocation)) ?? checkAncestorPackages(options, relocation)
  const checkCommand = (command: string): string | null => {
    const scripts = readCommandScripts(command, checkoutRoot, directories)
    const commandEnv = { ...env, ...changed, PWD: checkoutRoot }
    return (
      checkCommandPaths(options, command, scripts, commandEnv) ??
      (python && checkPythonEscape(scripts, commandEnv, python.escapeOptions))
    )
  }
  return { env: changed, redirected, problem, checkCommand }
}
