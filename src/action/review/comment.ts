import * as core from '@actions/core'
import { WORKFLOW_BOT } from '../../github/account.js'
import type { GitHubApi } from '../../github/api.js'
import { ApiError } from '../../github/client.js'
import type { IssueOrPullRequest } from '../../github/issue-or-pull-request.js'
import type { Receipt } from '../../receipt/schema.js'
import { renderReviewComment } from '../../reporters/review-comment.js'
import { escapeControlCharacters } from '../../util/escape.js'

const MARKER = '<!-- replay-receipt: review -->'

/** Creates the pull request's one comment if `receipts` have review items, and otherwise only updates an existing one. */
export async function writeReviewComment(
  { tickets }: GitHubApi,
  { number, timeline }: IssueOrPullRequest,
  receipts: Receipt[],
): Promise<void> {
  const existing = timeline.find(
    ({ type, actor, body }) => type === 'IssueComment' && actor?.login === WORKFLOW_BOT && body.startsWith(MARKER),
  )
  const text = renderReviewComment(receipts)
  if (!existing && text === null) return
  const body = `${MARKER}\n\n${text ?? 'Nothing needs review any more.'}`.trimEnd()
  if (existing?.body.trimEnd() === body) return
  try {
    await (existing ? tickets.editComment(existing.id, body) : tickets.addComment(number, body))
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 403)) throw error
    const message = `The comment on #${number} was not written. It needs \`pull-requests: write\` and an unlocked conversation. ${error.message}`
    core.warning(escapeControlCharacters(message))
  }
}
