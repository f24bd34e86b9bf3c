import { hash } from 'node:crypto'

/** Hashes the JSON of `values` to 32 hex digits. Fewer would let an author construct two edits with one digest. */
export const computeShortDigest = (...values: unknown[]): string => hash('sha256', JSON.stringify(values)).slice(0, 32)
