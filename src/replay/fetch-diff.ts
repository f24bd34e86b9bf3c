import { readDiff, type Diff, type DiffRequest } from '../diff/read-diff.js'
import type { Session } from './session.js'

/** Fetches the commits `request.base` and `request.sha`, and reads the diff between them. */
export async function fetchDiff(session: Session, request: DiffRequest): Promise<Diff> {
  const source = await session.openSource()
  await source.fetchCommit(request.base)
  const { gitDir } = await source.fetchCommit(request.sha)
  return readDiff(session.git.with({ cwd: gitDir, env: { GIT_DIR: gitDir } }), request)
}
