import { isUtf8 } from 'node:buffer'
import { chmodSync, constants, copyFileSync, lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { readlinkSync, statSync, symlinkSync, unlinkSync, utimesSync, writeFileSync, type Stats } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { isEnvFile } from '../env-files.js'
import { removeTempDirectory } from '../temp-directory.js'
import { isWithin } from './paths.js'

const MAX_SCRIPT_BYTES = 256 * 1024
const BLOCK_BYTES = 4096
/** Matches no file, so the entry is examined again by the next call. */
const NO_FINGERPRINT = 0

/** How to mirror one directory entry. `rewrite` relocates the paths in a text file, and copies anything else. */
type MirrorAction = 'skip' | 'copy' | 'rewrite'

/** Returns the action for all entries of the source `directory`, or a function that selects it per entry. */
export type MirrorActionSelector = (directory: string) => MirrorAction | ((name: string, stats: Stats) => MirrorAction)

/** Records that a file or directory of a mirror was identical to its source. */
export interface ManifestEntry {
  name: string
  /** The fingerprints of both files. `target` is absent if the mirror has no reusable copy. */
  source: number
  target?: number
  children?: ManifestEntry[]
}

export interface MirrorOptions {
  selectAction: MirrorActionSelector
  shouldCopyEnvFiles: boolean
  /** An earlier trial of this replay compared the manifest with the source, so only directories are compared again. */
  isSourceVerified: boolean
  relocateText: (text: string) => string
  /** Creates the symlink `path`, whose original points to `linkTarget`, outside the source directory. */
  createExternalLink: (linkTarget: string, path: string) => void
}

const tryStat = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false })

/**
 * Changes with any write, since no program can set ctime. The irrational weights keep a change in one field from
 * cancelling a change in another.
 */
const computeFingerprint = ({ ctimeMs, mtimeMs, ino, size }: Stats): number =>
  ctimeMs + mtimeMs + (ino % 2 ** 24) * Math.PI + size * Math.E

/** Uses a junction for a directory, which needs no privilege on Windows. Other systems ignore the type. */
export function createSymlink(target: string, path: string): void {
  symlinkSync(target, path, statSync(target, { throwIfNoEntry: false })?.isFile() ? 'file' : 'junction')
}

/** Removes the file, symlink or directory at `path`, if there is one. */
export function removePath(path: string): void {
  const stats = tryStat(path)
  if (stats?.isDirectory()) removeTempDirectory(path)
  else if (stats) unlinkSync(path)
}

/** Gives `target` the mtime of its source, so that a later write shows even where timestamps are in whole seconds. */
function finishCopy(target: string, { atimeMs, mtimeMs }: Stats): number {
  utimesSync(target, atimeMs / 1000, mtimeMs / 1000)
  return computeFingerprint(lstatSync(target))
}

/** Updates one mirror of `sourceRoot`. Files are cloned where the file system has copy-on-write. */
class MirrorWriter {
  hasNewCopies = false
  readonly #startMs = Date.now()
  #writeCount = 0

  constructor(
    private readonly sourceRoot: string,
    private readonly options: MirrorOptions,
  ) {}

  /** Makes `target` a mirror of `source`, and updates `entry`. `target` exists only if `entry.target` is set. */
  mirrorDirectory(source: string, target: string, stats: Stats, entry: ManifestEntry): void {
    const previous = entry.children ?? []
    const isNew = entry.target === undefined
    if (isNew) mkdirSync(target)
    let children = previous
    let isModified = isNew || entry.target === NO_FINGERPRINT
    if (entry.source !== computeFingerprint(stats) || !entry.children) {
      const removed = new Map(previous.map((child) => [child.name, child]))
      children = readdirSync(source).map((name) => removed.get(name) ?? { name, source: NO_FINGERPRINT })
      for (const { name } of children) removed.delete(name)
      for (const name of removed.keys()) removePath(target + sep + name)
      isModified = true
    }
    const selectAction = this.options.selectAction(source)
    const skipsCopiedFiles = this.options.isSourceVerified && selectAction === 'copy'
    for (const child of children) {
      if (isNew && child.target !== undefined) delete child.target
      if (skipsCopiedFiles && !child.children && child.target !== undefined && child.source !== NO_FINGERPRINT) continue
      const writeCount = this.#writeCount
      this.#mirrorEntry(source + sep + child.name, target + sep + child.name, child, selectAction)
      isModified ||= writeCount !== this.#writeCount
    }
    entry.children = children
    entry.source = this.#computeSourceFingerprint(stats)
    if (isModified) entry.target = finishCopy(target, stats)
  }

  #computeSourceFingerprint(stats: Stats): number {
    // A write within the file system's timestamp resolution could leave the fingerprint unchanged.
    const resolutionMs = stats.ctimeMs % 1000 === 0 ? 2000 : 20
    return this.#startMs - stats.ctimeMs < resolutionMs ? NO_FINGERPRINT : computeFingerprint(stats)
  }

  #mirrorEntry(from: string, to: string, entry: ManifestEntry, selectAction: ReturnType<MirrorActionSelector>): void {
    const stats = tryStat(from)
    const action = !stats ? 'skip' : typeof selectAction === 'string' ? selectAction : selectAction(entry.name, stats)
    const isDirectory = action !== 'skip' && stats?.isDirectory()
    const isCurrent = isDirectory
      ? entry.children !== undefined
      : stats && action !== 'skip' && entry.source === computeFingerprint(stats)
    if (entry.target !== undefined && !isCurrent) {
      removePath(to)
      delete entry.target
      this.#writeCount += 1
    }
    if (!isDirectory && entry.children) delete entry.children
    if (!stats || action === 'skip') return
    if (entry.target === undefined) this.#writeCount += 1
    if (isDirectory) this.mirrorDirectory(from, to, stats, entry)
    else if (entry.target === undefined) {
      entry.source = this.#computeSourceFingerprint(stats)
      const fingerprint = this.#copyEntry(from, to, stats, action)
      if (fingerprint === null) return
      entry.target = fingerprint
      this.hasNewCopies = true
    }
  }

  /** Returns the fingerprint of the copy, or null if no other checkout may reuse it. */
  #copyEntry(from: string, to: string, stats: Stats, action: MirrorAction): number | null {
    const isEnv = isEnvFile(from.slice(from.lastIndexOf(sep) + 1))
    if (isEnv && !this.options.shouldCopyEnvFiles) return null
    if (stats.isSymbolicLink()) {
      const linkTarget = resolve(dirname(from), readlinkSync(from))
      if (process.platform === 'win32' || !isWithin(linkTarget, this.sourceRoot)) {
        this.options.createExternalLink(linkTarget, to)
        return null
      }
      symlinkSync(relative(dirname(from), linkTarget) || '.', to)
      return computeFingerprint(lstatSync(to))
    }
    if (!stats.isFile()) return null
    const bytes = action === 'rewrite' && stats.size <= MAX_SCRIPT_BYTES ? readFileSync(from) : null
    if (bytes && isUtf8(bytes)) {
      writeFileSync(to, this.options.relocateText(bytes.toString()), { mode: stats.mode })
      return null
    }
    copyFileSync(from, to, constants.COPYFILE_FICLONE)
    return isEnv ? null : finishCopy(to, stats)
  }
}

/**
 * Makes `target` a copy of `source`, and updates `manifest`. If `target` exists, it must be as `pruneMirror` left it,
 * and only the entries that are missing or whose source changed are copied. Returns whether `manifest` has a new file.
 */
export function mirrorDirectory(
  source: string,
  target: string,
  manifest: ManifestEntry,
  options: MirrorOptions,
): boolean {
  const writer = new MirrorWriter(source, options)
  writer.mirrorDirectory(source, target, statSync(source), manifest)
  return writer.hasNewCopies
}

export interface MirrorSize {
  entryCount: number
  byteCount: number
}

/** Removes from the mirror at `path` all that `entry` does not record as an intact copy. Returns the remaining size. */
export function pruneMirror(
  path: string,
  entry: ManifestEntry,
  size: MirrorSize = { entryCount: 0, byteCount: 0 },
): MirrorSize {
  const stats = tryStat(path)
  const isIntact = stats !== undefined && entry.target === computeFingerprint(stats)
  if (!stats || !(entry.children ? stats.isDirectory() : isIntact)) {
    removePath(path)
    delete entry.target
    return size
  }
  size.entryCount += 1
  size.byteCount += Math.ceil(stats.size / BLOCK_BYTES) * BLOCK_BYTES
  if (!entry.children) return size
  const copies = entry.children.filter(({ target }) => target !== undefined)
  if (!isIntact || copies.length < entry.children.length) {
    chmodSync(path, 0o755)
    const names = new Set(copies.map(({ name }) => name))
    for (const name of readdirSync(path, 'buffer'))
      if (!isUtf8(name)) unlinkSync(Buffer.concat([Buffer.from(path + sep), name]))
      else if (!names.has(name.toString())) removePath(path + sep + name.toString())
    entry.target = NO_FINGERPRINT
  }
  for (const child of copies) pruneMirror(path + sep + child.name, child, size)
  return size
}
