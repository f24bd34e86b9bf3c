import { createHash, randomUUID } from 'node:crypto'
import { lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pruneMirror, removePath, type ManifestEntry } from './mirror.js'
import { tryReadDirectory } from './paths.js'

const MAX_BYTES = 10 * 1024 ** 3
const MAX_FILE_SYSTEM_SHARE = 0.25
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000
/** A mirror below both limits is copied again about as fast as it is verified. */
const MIN_ENTRY_COUNT = 500
const MIN_BYTES = 16 * 1024 ** 2
/** Part of each key, so that no version reads another's manifest. */
const FORMAT_VERSION = 1

/** The mirrors that this process stored, by slot name. They are already pruned. */
const storedMirrors = new Map<string, { manifest: ManifestEntry; tempDirectory: string }>()

export interface CachedMirror {
  manifest: ManifestEntry
  /** The same replay stored it. */
  isSourceVerified: boolean
  /** The directory of the serialized manifest. That stays valid until a file is copied into the mirror. */
  slot: string
}

interface Slot {
  name: string
  key: string
  storedMs: number
  byteCount: number
}

const computeKey = (source: string): string =>
  createHash('sha256').update(`${FORMAT_VERSION}\0${source}`).digest('hex').slice(0, 32)

/**
 * Keeps mirrors of dependency directories between trials and runs. A trial takes a mirror out with one atomic rename
 * and owns it until it stores it again, so concurrent runs need no lock and a killed run leaves no invalid entry.
 * A cache failure only costs a new copy, so no method throws.
 */
export class MirrorCache {
  readonly #directory: string

  /** `parent` must be on the file system of `tempDirectory`, which receives the slots that are being changed. */
  constructor(
    parent: string,
    private readonly tempDirectory: string,
    private readonly maxBytes = MAX_BYTES,
  ) {
    this.#directory = join(parent, `replay-dependencies-${process.getuid?.() ?? 'user'}`)
  }

  /** Moves a mirror of `source` to `target`, and describes it. Returns null if there is none. */
  takeMirror(source: string, target: string): CachedMirror | null {
    const key = computeKey(source)
    for (const { name } of this.#listSlots().filter((slot) => slot.key === key)) {
      try {
        const slot = this.#takeSlot(name)
        const stored = storedMirrors.get(name)
        storedMirrors.delete(name)
        const manifest =
          stored?.manifest ?? (JSON.parse(readFileSync(join(slot, 'manifest.json'), 'utf8')) as ManifestEntry)
        // Temporary file cleaners delete single files.
        if (!stored) pruneMirror(join(slot, 'tree'), manifest)
        renameSync(join(slot, 'tree'), target)
        return { manifest, slot, isSourceVerified: stored?.tempDirectory === this.tempDirectory }
      } catch {
        // Another run took the slot first, or it is damaged.
      }
    }
    return null
  }

  /**
   * Moves the mirror at `target` into the cache, without the files that a trial wrote and without `.env` files.
   * @param validSlot The slot that it was taken from, if the manifest there needs no update.
   */
  storeMirror(source: string, target: string, manifest: ManifestEntry, validSlot?: string): void {
    try {
      const { entryCount, byteCount } = pruneMirror(target, manifest)
      if (entryCount < MIN_ENTRY_COUNT && byteCount < MIN_BYTES) return
      const { blocks, bsize } = statfsSync(this.tempDirectory)
      const maxBytes = Math.min(this.maxBytes, blocks * bsize * MAX_FILE_SYSTEM_SHARE)
      if (byteCount > maxBytes) return
      mkdirSync(this.#directory, { recursive: true, mode: 0o700 })
      if (!this.#isPrivate()) return
      writeFileSync(join(this.#directory, '.gitignore'), '*\n')
      const slot = validSlot ?? mkdtempSync(join(this.tempDirectory, 'slot-'))
      renameSync(target, join(slot, 'tree'))
      if (!validSlot) writeFileSync(join(slot, 'manifest.json'), JSON.stringify(manifest))
      const name = [computeKey(source), Date.now(), byteCount, randomUUID()].join('_')
      renameSync(slot, join(this.#directory, name))
      storedMirrors.set(name, { manifest, tempDirectory: this.tempDirectory })
      this.#evictSlots(maxBytes)
    } catch {
      // The mirror is deleted with `tempDirectory`.
    }
  }

  /** In a shared temporary directory, another user could have created the cache and put code into it. */
  #isPrivate(): boolean {
    const stats = lstatSync(this.#directory, { throwIfNoEntry: false })
    if (!stats?.isDirectory()) return false
    return !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0)
  }

  /** Lists the slots, most recently stored first. */
  #listSlots(): Slot[] {
    return (this.#isPrivate() ? tryReadDirectory(this.#directory) : [])
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => {
        const [key = '', storedMs, byteCount] = name.split('_')
        return { name, key, storedMs: Number(storedMs) || 0, byteCount: Number(byteCount) || 0 }
      })
      .toSorted((a, b) => b.storedMs - a.storedMs)
  }

  #takeSlot(name: string): string {
    const path = join(this.tempDirectory, name)
    renameSync(join(this.#directory, name), path)
    return path
  }

  #evictSlots(maxBytes: number): void {
    let totalBytes = 0
    for (const { name, storedMs, byteCount } of this.#listSlots()) {
      totalBytes += byteCount
      if (totalBytes <= maxBytes && Date.now() - storedMs <= MAX_AGE_MS) continue
      try {
        removePath(this.#takeSlot(name))
      } catch {
        // Another run took the slot first.
      }
    }
  }
}
