import type { Change } from '../model/facts.js'
import { computeEditDigest } from '../util/edit-digest.js'
import { computeShortDigest } from '../util/short-digest.js'
import type { LoadedEntry } from './git-objects.js'

const MAX_FILE_DIGESTS = 500

/** The content of an unread or binary file is identified by its git objects. */
function computeFileDigest({ before, after, entry }: LoadedEntry): string {
  const isText = [before, after].every((text) => text !== '' && !/[\0\uFFFD]/.test(text ?? ''))
  return isText && before !== after
    ? computeEditDigest(before ?? '', after ?? '')
    : computeShortDigest(entry.before, entry.after)
}

/** Computes the digests of all `files` for which `isTestSide` holds, and of the other files up to `MAX_FILE_DIGESTS`. */
export function computeChangeDigests(
  files: readonly LoadedEntry[],
  isTestSide: (path: string) => boolean,
): NonNullable<Change['digests']> {
  const toDigest = (file: LoadedEntry): { path: string; digest: string } => ({
    path: file.path,
    digest: computeFileDigest(file),
  })
  const testSide = files.filter(({ path }) => isTestSide(path)).map(toDigest)
  const others = files.filter(({ path }) => !isTestSide(path)).slice(0, MAX_FILE_DIGESTS)
  return {
    files: [...testSide, ...others.map(toDigest)].slice(0, MAX_FILE_DIGESTS),
    test_side: computeShortDigest(testSide),
  }
}
