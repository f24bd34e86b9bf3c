import type { GitHubApi } from '../../github/api.js'
import type { Artifact, Files, WorkflowRun } from '../../github/runs.js'
import { RECEIPT_FILE } from '../../receipt/schema.js'
import { computeShortDigest } from '../../util/short-digest.js'
import { uploadFiles } from '../upload-files.js'
import { downloadResults, type StoredResults } from './stored-results.js'

// "Re-run all jobs" deletes the artifacts of a run. So the update workflow keeps a copy in a run of its own.

const UPDATE_WORKFLOW_PATH = '.github/workflows/replay-update.yml'
/** These events run the default branch's workflow file. */
const UPDATE_EVENTS = ['workflow_run', 'issue_comment']
/** GitHub allows a re-run for this long. */
const MAX_RETENTION_DAYS = 30
const DAY_MS = 24 * 3_600_000

const getBackupName = (run: WorkflowRun, requestDigest: string | undefined): string =>
  `replay-backup-${computeShortDigest(run.id, requestDigest)}`

/** Finds the newest artifact named `name` that the update workflow uploaded. Any run can use any name. */
async function findBackup({ runs, repository }: GitHubApi, name: string): Promise<Artifact | null> {
  for (const artifact of (await runs.listArtifactsByName(name)).toReversed()) {
    const { id, head_repository_id: repositoryId } = artifact.workflow_run
    const run = id !== undefined && repositoryId === repository.id && !artifact.expired ? await runs.getRun(id) : null
    if (run?.path === UPDATE_WORKFLOW_PATH && UPDATE_EVENTS.includes(run.event)) return artifact
  }
  return null
}

/** Reads the copy of the results of `run` whose `request_digest` is `requestDigest`. */
export async function readBackup(
  github: GitHubApi,
  run: WorkflowRun,
  requestDigest: string,
): Promise<StoredResults | null> {
  const artifact = await findBackup(github, getBackupName(run, requestDigest))
  return artifact && downloadResults(github, run, artifact)
}

/** Uploads a copy of the `results` of `run`, unless one exists. It expires within a day of `artifact`, or earlier. */
export async function writeBackup(
  github: GitHubApi,
  run: WorkflowRun,
  { artifact, results }: StoredResults,
): Promise<void> {
  const name = getBackupName(run, results[0].receipt.environment.request_digest)
  if (await findBackup(github, name)) return
  const files: Files = {}
  for (const [index, { receipt, logs }] of results.entries())
    for (const [fileName, content] of Object.entries({ ...logs, [RECEIPT_FILE]: Buffer.from(JSON.stringify(receipt)) }))
      files[`${index + 1}/${fileName}`] = content
  const remainingDays =
    artifact.expires_at === null ? Infinity : Math.ceil((Date.parse(artifact.expires_at) - Date.now()) / DAY_MS)
  await uploadFiles(name, files, Math.max(1, Math.min(MAX_RETENTION_DAYS, remainingDays)))
}
