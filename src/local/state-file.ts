import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import * as v from 'valibot'
import { tryReadJson } from '../workspace/installed/paths.js'

/** Reads the JSON file at `path`. Returns null if it is missing or does not match `schema`. */
export function readStateFile<T extends v.GenericSchema>(path: string, schema: T): v.InferOutput<T> | null {
  const parsed = v.safeParse(schema, tryReadJson(path))
  return parsed.success ? parsed.output : null
}

/** Atomically replaces the file at `path` with `value` as JSON. */
export function writeStateFile(path: string, value: unknown): void {
  const tempPath = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(tempPath, JSON.stringify(value))
  renameSync(tempPath, path)
}
