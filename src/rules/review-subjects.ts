import type { Change } from '../model/facts.js'
import type { TestEntry } from '../model/test-comparison.js'
import { computeShortDigest } from '../util/short-digest.js'

/** A part of the diff that a finding can point at. */
export interface ReviewSubject extends Pick<TestEntry, 'path' | 'line' | 'name' | 'how' | 'diff'> {
  kind: 'edit' | 'added_test' | 'special_case'
  digest: string
}

/** Returns the digest of all edits to `path`. For a path without one, returns that of the whole test side. */
export function getFileDigest({ digests }: Change, path: string | null): string | undefined {
  const digest = digests?.files.find((file) => file.path === path)?.digest
  return digest === undefined ? digests?.test_side : computeShortDigest(path, digest)
}

/** Lists the edits, added tests and special cases of `change`. No test needs to run for their digests. */
export function listReviewSubjects(change: Change): ReviewSubject[] {
  const { edited = [], other_edits: fileEdits = [], added = [] } = change.tests ?? {}
  const edits: (Omit<ReviewSubject, 'kind' | 'digest'> & { digest?: string })[] = [
    ...edited,
    ...fileEdits.map((edit) => ({ ...edit, name: null })),
  ]
  return [
    // An edit without a `diff` is to a binary or unread file, whose content only the file's digest covers.
    ...edits.flatMap((edit): ReviewSubject[] =>
      edit.digest && edit.diff
        ? [{ ...edit, kind: 'edit', digest: computeShortDigest(edit.path, edit.name, edit.digest) }]
        : [],
    ),
    ...added.map((test): ReviewSubject => ({
      ...test,
      kind: 'added_test',
      digest: computeShortDigest(test.path, test.name, test.digest),
    })),
    ...(change.special_cases ?? []).map(({ value, source: { path, line, text } }): ReviewSubject => {
      return { path, line, name: null, kind: 'special_case', digest: computeShortDigest(path, value, text) }
    }),
  ]
}

/** Lists every `edit_digest` that an item about `change` can have. It shows which edits an earlier commit contained. */
export function listEditDigests(change: Change): Set<string> {
  const paths = [null, ...(change.digests?.files ?? []).map(({ path }) => path)]
  return new Set([
    ...listReviewSubjects(change).map(({ digest }) => digest),
    ...paths.flatMap((path) => getFileDigest(change, path) ?? []),
  ])
}
