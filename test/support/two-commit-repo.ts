import { Git } from '../../src/git/git.js'
import { createIsolatedEnv, makeRepo } from './repo.js'

/** Creates a repository with the commits `before` and `after`, and a `Git` client for it. */
export function createTwoCommitRepo(before, after) {
  const repo = makeRepo(before)
  const [base, sha] = [repo.head(), repo.commit(after)]
  const git = new Git({ cwd: repo.dir, env: createIsolatedEnv(), signal: new AbortController().signal })
  return { repo, git, base, sha }
}
