import type { Receipt } from '../receipt/schema.js'
import { listEditDigests } from '../rules/review-subjects.js'
import { analyzeCommit, listChangedTestPaths } from './analyze-commit.js'
import type { Session } from './session.js'

/** Computes the digests of the edits that `commit` makes as the head of the pull request of `receipt`. */
async function readEditDigests(session: Session, receipt: Receipt, commit: string): Promise<Set<string>> {
  const source = await session.openSource()
  if ((await source.findCommit(commit)).commit !== 'found') return new Set()
  const request = {
    sha: commit,
    command: receipt.claim.command ?? '',
    workingDirectory: receipt.checkout.working_directory,
    testFiles: receipt.policy.test_files,
  }
  const result = await analyzeCommit(session, receipt, request, listChangedTestPaths(receipt.change))
  return result.status === 'found' ? listEditDigests(result.change) : new Set()
}

/**
 * Lists the ids of the review items of `receipt` whose edit `commit` contains, and of those that are about no edit.
 * It reads git and runs nothing, so no job on `commit` can have influenced the result.
 */
export async function listItemIdsAtCommit(session: Session, receipt: Receipt, commit: string): Promise<string[]> {
  const items = receipt.review?.items ?? []
  const needsDiff = commit !== receipt.claim.sha && items.some(({ edit_digest: digest }) => digest !== null)
  const digests = needsDiff ? await readEditDigests(session, receipt, commit) : null
  return items.flatMap(({ id, edit_digest: digest }) => (!digests || digest === null || digests.has(digest) ? id : []))
}
