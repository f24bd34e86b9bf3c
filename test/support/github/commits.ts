export const WEB_COMMITTER = 'noreply@github.com'
const FORMAT = '--format=%H%x1f%P%x1f%ae%x1f%ce%x1f%ct%x1f%B%x1e'

/** Returns the commits in `revisions`, oldest first, with authors and co-authors matched to accounts by email. */
export function readCommits({ repo, accounts }, ...revisions) {
  const entries = repo.git('log', '--reverse', FORMAT, ...revisions).split('\x1e')
  return entries.slice(0, -1).map((entry) => {
    const [oid, parents, author, committer, seconds, message] = entry.trim().split('\x1f')
    const coAuthors = [...message.matchAll(/^co-authored-by:.*<(.+)>/gim)].map(([, email]) => email)
    const toActor = (email) => ({ email, account: Object.values(accounts).find((account) => account.email === email) })
    return {
      oid,
      message,
      parents: parents.split(' ').filter(Boolean),
      viaWeb: committer === WEB_COMMITTER,
      authors: [author, ...coAuthors].map(toActor),
      committer: toActor(committer),
      committedAt: new Date(seconds * 1000).toISOString(),
    }
  })
}

export function hasCommit({ repo }, sha) {
  try {
    return repo.git('cat-file', '-t', sha) === 'commit'
  } catch {
    return false
  }
}

export function compareCommits({ repo }, base, head) {
  const [behind, ahead] = repo.git('rev-list', '--left-right', '--count', `${base}...${head}`).split('\t').map(Number)
  const status = ahead ? (behind ? 'diverged' : 'ahead') : behind ? 'behind' : 'identical'
  return { status, ahead_by: ahead, behind_by: behind, merge_base_commit: { sha: repo.git('merge-base', base, head) } }
}
