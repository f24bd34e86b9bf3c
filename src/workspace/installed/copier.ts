import { constants, copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs'
import { statSync, symlinkSync } from 'node:fs'
import { basename, dirname, join, parse, relative, sep } from 'node:path'
import { isEnvFile } from '../env-files.js'
import type { MirrorCache } from './mirror-cache.js'
import { createSymlink, mirrorDirectory, removePath, type ManifestEntry, type MirrorActionSelector } from './mirror.js'
import { isWithin, listAncestors, resolveRealPath } from './paths.js'
import type { Relocation } from './relocation.js'

const PACKAGE_MANIFESTS = ['package.json', 'composer.json', '__init__.py']

const selectLinkTargetAction: MirrorActionSelector = (directory) => (name) => {
  if (name === '.git') return 'skip'
  return basename(directory) === '.bin' ? 'rewrite' : 'copy'
}

const isPackageDirectory = (path: string): boolean =>
  path.split(sep).includes('node_modules') || PACKAGE_MANIFESTS.some((name) => existsSync(join(path, name)))

export interface CopierOptions {
  tempDirectory: string
  cache: MirrorCache
  shouldCopyEnvFiles: boolean
}

/** Makes one checkout's private copies of the user's files. Disposal moves them to the cache. */
export class DependencyCopier implements Disposable {
  readonly #mirrors: { source: string; target: string; manifest: ManifestEntry; validSlot?: string }[] = []
  /** Maps the real path of each copied link target to its copy. */
  readonly #linkTargets = new Map<string, string>()

  constructor(readonly options: CopierOptions) {}

  /** Copies the directory at the real path `source` to `target`, whose existing entries take precedence. */
  copyDirectory(source: string, target: string, relocation: Relocation, selectAction: MirrorActionSelector): void {
    const { cache, tempDirectory, shouldCopyEnvFiles } = this.options
    mkdirSync(dirname(target), { recursive: true })
    const existing = existsSync(target) ? join(mkdtempSync(join(tempDirectory, 'existing-')), 'tree') : null
    if (existing) renameSync(target, existing)
    const cached = cache.takeMirror(source, target)
    const manifest = cached?.manifest ?? { name: '', source: 0 }
    const hasNewCopies = mirrorDirectory(source, target, manifest, {
      selectAction,
      shouldCopyEnvFiles,
      isSourceVerified: cached?.isSourceVerified ?? false,
      relocateText: (text) => relocation.relocateText(text),
      createExternalLink: (linkTarget, path) => {
        const relocated =
          (isWithin(linkTarget, source) ? join(target, relative(source, linkTarget)) : null) ??
          relocation.relocatePath(linkTarget) ??
          relocation.relocateRealPath(linkTarget) ??
          this.#selectLinkTarget(linkTarget, relocation)
        // Package managers compare link targets as text, and expect relative ones.
        const isInside = [relocated, path].every((end) => isWithin(end, relocation.checkoutRoot))
        if (isInside && process.platform !== 'win32') symlinkSync(relative(dirname(path), relocated) || '.', path)
        else createSymlink(relocated, path)
      },
    })
    this.#mirrors.push({
      source,
      target: resolveRealPath(target),
      manifest,
      validSlot: hasNewCopies ? undefined : cached?.slot,
    })
    if (!existing) return
    for (const name of readdirSync(existing)) {
      removePath(join(target, name))
      renameSync(join(existing, name), join(target, name))
    }
  }

  /** Returns a private copy of the real path `source`. If `source` does not exist, neither does the returned path. */
  copyLinkTarget(source: string, relocation: Relocation): string {
    const known = this.#linkTargets.get(source)
    if (known !== undefined) return known
    const root = mkdtempSync(join(this.options.tempDirectory, 'linked-'))
    const toPrivatePath = (path: string): string => join(root, relative(parse(path).root, path))
    const target = toPrivatePath(source)
    this.#linkTargets.set(source, target)
    mkdirSync(dirname(target), { recursive: true })
    const stats = statSync(source, { throwIfNoEntry: false })
    if (stats?.isFile() && (this.options.shouldCopyEnvFiles || !isEnvFile(basename(source))))
      copyFileSync(source, target, constants.COPYFILE_FICLONE)
    if (!stats?.isDirectory()) return target
    this.copyDirectory(source, target, relocation.withMappings([[source, target]]), selectLinkTargetAction)
    // Node resolves a package's imports from the `node_modules` directories above its real path.
    for (const directory of existsSync(join(source, 'package.json')) ? listAncestors(source) : []) {
      const path = join(directory, 'node_modules')
      if (!existsSync(path) || existsSync(toPrivatePath(path))) continue
      const copy = relocation.relocateRealPath(path) ?? this.copyLinkTarget(resolveRealPath(path), relocation)
      createSymlink(copy, toPrivatePath(path))
    }
    return target
  }

  [Symbol.dispose](): void {
    for (const { source, target, manifest, validSlot } of this.#mirrors.splice(0))
      // A trial may have replaced `target` or one of its ancestors with a symlink to other files.
      if (resolveRealPath(target) === target) this.options.cache.storeMirror(source, target, manifest, validSlot)
  }

  /** Copies packages, and data in a work tree. Keeps links to programs, such as a venv's interpreter. */
  #selectLinkTarget(linkTarget: string, relocation: Relocation): string {
    const source = resolveRealPath(linkTarget)
    const stats = statSync(source, { throwIfNoEntry: false })
    if (stats && !stats.isDirectory())
      return stats.isFile() && !(stats.mode & 0o100) ? this.copyLinkTarget(source, relocation) : linkTarget
    if (isWithin(relocation.checkoutRoot, source)) return linkTarget
    if (!relocation.isInWorkTree(source) && !isPackageDirectory(source)) return linkTarget
    // A package in a global store finds its dependencies beside it.
    const store = listAncestors(source).find((directory) => basename(directory) === 'node_modules')
    const isInStore = store !== undefined && basename(dirname(store)) !== 'lib'
    return isInStore
      ? join(this.copyLinkTarget(store, relocation), relative(store, source))
      : this.copyLinkTarget(source, relocation)
  }
}
