import type { Policy } from '../policy/schema.js'
import type { GitHubApi } from '../github/api.js'
import type { Session } from '../replay/session.js'
import type { RecordStore, CurrentRun } from './record-store.js'

/** The dependencies shared by all desk operations. */
export interface Desk {
  github: GitHubApi
  recordStore: RecordStore
  policy: Policy
  /** The workflow's `working-directory`. */
  workingDirectory: string
  run: CurrentRun
  /** Opens the repository's git objects. The caller closes the session. */
  openSession: () => Session
  getRunUrl: (id: number) => string
  warn: (message: string) => void
  now: () => Date
}
