import { deflateRawSync, inflateRawSync } from 'node:zlib'

/** One entry for each version of the file that is being compared. */
const CACHE_SIZE = 2
const cache = new Map<Uint8Array, unknown[]>()

function unpackRecords(packed: Uint8Array): unknown[] {
  const records = cache.get(packed) ?? (JSON.parse(inflateRawSync(packed).toString()) as unknown[])
  cache.delete(packed)
  cache.set(packed, records)
  for (const key of [...cache.keys()].slice(0, -CACHE_SIZE)) cache.delete(key)
  return records
}

/** Compresses the JSON values `records`, and returns a getter by index. Syntax trees take 100 times their text. */
export function packRecords<T>(records: readonly T[]): (index: number) => T {
  // A Buffer of this size is a view of a pool or of zlib's output, and would retain all of it.
  return createGetter(new Uint8Array(deflateRawSync(JSON.stringify(records), { level: 1 })))
}

const createGetter =
  <T>(packed: Uint8Array) =>
  (index: number): T =>
    unpackRecords(packed)[index] as T
