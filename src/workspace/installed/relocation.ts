import { existsSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { tryReadDirectory, isWithin, resolveRealPath, tryReadText } from './paths.js'

/** A directory that the checkout lacks is third-party code if its name matches, or it contains one of the markers. */
export const INSTALLED_NAME = /^(\..*|node_modules|vendor|site-packages)$/
export const INSTALLED_MARKERS = ['pyvenv.cfg', 'conda-meta', 'lib/perl5', '.git']

/** A path and its replacement. */
export type PathMapping = readonly [from: string, to: string]

/** Lists all work trees of the repository, since several often share one environment that points at the first. */
function listWorkTrees(root: string): string[] {
  const gitDir = resolve(root, /^gitdir: (.*)/.exec(tryReadText(join(root, '.git')))?.[1] ?? '.git')
  const common = resolve(gitDir, tryReadText(join(gitDir, 'commondir')).trim())
  const linked = tryReadDirectory(join(common, 'worktrees')).map(({ name }) => {
    const directory = join(common, 'worktrees', name)
    return resolve(directory, tryReadText(join(directory, 'gitdir')).trim())
  })
  const others = [common, ...linked].filter((path) => basename(path) === '.git').map((path) => dirname(path))
  return [...new Set([root, ...others].map(resolveRealPath))]
}

/** Maps paths in the caller's work tree to paths in a checkout. */
export class Relocation {
  /** Longest source path first. */
  readonly mappings: PathMapping[]

  private constructor(
    readonly checkoutRoot: string,
    mappings: PathMapping[],
  ) {
    this.mappings = mappings.toSorted(([a], [b]) => b.length - a.length)
  }

  /** Paths in `checkoutRoot` and `tempDirectory` are never relocated, even if those are inside `sourceRoot`. */
  static create(sourceRoot: string, checkoutRoot: string, tempDirectory: string): Relocation {
    const identityMappings = [checkoutRoot, tempDirectory].map((directory): PathMapping => [
      resolveRealPath(directory),
      resolveRealPath(directory),
    ])
    return new Relocation(checkoutRoot, [
      ...listWorkTrees(sourceRoot).map((tree): PathMapping => [tree, checkoutRoot]),
      ...identityMappings,
    ])
  }

  withMappings(mappings: readonly PathMapping[]): Relocation {
    return new Relocation(this.checkoutRoot, [...mappings, ...this.mappings])
  }

  /** Whether `path` is in the checkout or the temporary directory. */
  isPrivate(path: string): boolean {
    const [from, to] = this.mappings.find(([directory]) => isWithin(path, directory)) ?? []
    return from !== undefined && from === to
  }

  /** Whether `path` is in one of the repository's work trees, including its third-party code. */
  isInWorkTree(path: string): boolean {
    return !this.isPrivate(path) && this.mappings.some(([from, to]) => to === this.checkoutRoot && isWithin(path, from))
  }

  /** Returns null for a path outside the work tree or in third-party code. The returned path need not exist. */
  relocatePath(path: string): string | null {
    const [from, to] = this.mappings.find(([directory]) => isWithin(path, directory)) ?? []
    if (from === undefined || to === undefined || from === to) return null
    const segments = relative(from, path).split(sep)
    if (to !== this.checkoutRoot) return join(to, ...segments)
    const missingIndex = segments.findIndex((_, index) => !existsSync(join(to, ...segments.slice(0, index + 1))))
    const directory = join(from, ...segments.slice(0, missingIndex + 1))
    const isInstalled =
      missingIndex >= 0 &&
      (INSTALLED_NAME.test(basename(directory)) ||
        INSTALLED_MARKERS.some((marker) => existsSync(join(directory, marker))))
    return isInstalled ? null : join(to, ...segments)
  }

  /** Like `relocatePath`, but resolves symlinks first. */
  relocateRealPath(path: string): string | null {
    return this.relocatePath(resolveRealPath(path))
  }

  /** Relocates every path in `text`, such as a script or config file that an installer wrote. */
  relocateText(text: string): string {
    const patterns = this.mappings.map(([from]) => RegExp.escape(from))
    const paths = new RegExp(`(?<![\\w./-])(?:${patterns.join('|')})(?![\\w.-])[^\\s"':;]*`, 'g')
    return text.replace(paths, (path) => this.relocatePath(path) ?? path)
  }
}
