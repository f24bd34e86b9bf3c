import { accessSync, appendFileSync, constants, cpSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { readStateFile, writeStateFile } from '../local/state-file.js'
import { getErrorCode } from '../util/errors.js'
import type { WorkTreeSnapshot } from '../workspace/work-tree-snapshot.js'
import type { ExecutionRecord, StoredRecords } from './execution-records.js'

const MapFileSchema = v.object({
  environmentKey: v.string(),
  commit: v.string(),
  /** The distinct pairs of a path and its idle functions, which most test files share. */
  modules: v.array(v.tuple([v.string(), v.nullable(v.array(v.string()))])),
  records: v.record(
    v.string(),
    v.nullable(v.object({ durationMs: v.number(), loadsBuild: v.boolean(), moduleIndexes: v.array(v.number()) })),
  ),
})
type MapFile = v.InferOutput<typeof MapFileSchema>

/** The execution map of a work tree on disk: its records, and the git objects of the snapshot for which they hold. */
export class ExecutionStore {
  private constructor(
    private readonly snapshot: WorkTreeSnapshot,
    private readonly environmentKey: string,
    private readonly directory: string,
  ) {}

  /** Returns null if the git directory is read-only, as in an agent's sandbox. */
  static open(snapshot: WorkTreeSnapshot, environmentKey: string): ExecutionStore | null {
    const { gitDir } = snapshot.objectStore
    try {
      accessSync(gitDir, constants.W_OK)
    } catch {
      return null
    }
    return new ExecutionStore(snapshot, environmentKey, join(gitDir, 'replay-receipt/execution-map'))
  }

  /** Reads the records that were made in the same environment, and makes `commit` readable to the snapshot's git. */
  readRecords(): { commit?: string; records: StoredRecords } {
    const stored = readStateFile(join(this.directory, 'map.json'), MapFileSchema)
    if (!stored || !existsSync(join(this.directory, 'objects'))) return { records: new Map() }
    const objects = join(this.snapshot.objectStore.path, 'execution-map')
    cpSync(join(this.directory, 'objects'), objects, { recursive: true })
    appendFileSync(join(this.snapshot.objectStore.path, 'objects/info/alternates'), `${objects}\n`)
    const toRecord = (record: MapFile['records'][string]): ExecutionRecord | null =>
      record && stored.environmentKey === this.environmentKey
        ? { ...record, modules: new Map(record.moduleIndexes.map((index) => stored.modules[index] ?? ['', null])) }
        : null
    const records = Object.entries(stored.records).map(([file, record]) => [file, toRecord(record)] as const)
    return { commit: stored.commit, records: new Map(records) }
  }

  /** Replaces the stored map with `records`, which hold for the snapshot. */
  writeRecords(records: StoredRecords): void {
    const { commit, objectStore } = this.snapshot
    const stored: MapFile = { environmentKey: this.environmentKey, commit, modules: [], records: {} }
    const indexes = new Map<string, number>()
    const getIndex = (module: MapFile['modules'][number]): number => {
      const key = JSON.stringify(module)
      if (!indexes.has(key)) indexes.set(key, stored.modules.push(module) - 1)
      return indexes.get(key) ?? 0
    }
    for (const [file, record] of records)
      stored.records[file] = record && {
        durationMs: record.durationMs,
        loadsBuild: record.loadsBuild,
        moduleIndexes: Array.from(record.modules, getIndex),
      }
    try {
      rmSync(this.directory, { recursive: true, force: true })
      if (records.size === 0) return
      const filter = (path: string): boolean => !path.endsWith('/info')
      cpSync(join(objectStore.path, 'objects'), join(this.directory, 'objects'), { recursive: true, filter })
      writeStateFile(join(this.directory, 'map.json'), stored)
    } catch (error) {
      // Without `map.json`, the next run omits no file.
      if (getErrorCode(error) === undefined) throw error
    }
  }
}
