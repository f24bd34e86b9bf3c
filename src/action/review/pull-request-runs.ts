import { context } from '@actions/github'
import { createGitHubApi, type GitHubApi } from '../../github/api.js'
import type { WorkflowRun } from '../../github/runs.js'
import { INPUTS } from '../inputs.js'
import { getCurrentRepository } from '../request.js'

/** The branch of a pull request. `headRepositoryId` is null if its fork was deleted. */
export interface PullRequestBranch {
  branch: string
  headRepositoryId: number | null
}

/** Creates an API client with the step's `token` input. Throws if that is blank. */
export function createStepApi(): GitHubApi {
  const token = INPUTS.getText('token')
  if (token === undefined) throw new Error('The input `token` is blank.')
  const { repository } = context.payload
  return createGitHubApi(token, {
    id: Number(repository?.['id']),
    name: getCurrentRepository(),
    defaultBranch: String(repository?.['default_branch']),
  })
}

/** Lists the `pull_request` runs of the workflow file `workflow` on a pull request's branch, newest first. */
export async function listBranchRuns(
  github: GitHubApi,
  workflow: string,
  { branch, headRepositoryId }: PullRequestBranch,
  knownRun: WorkflowRun | null,
): Promise<WorkflowRun[]> {
  // A filtered list can omit recent runs, so `knownRun`, which was read by its id, replaces its entry.
  const listed = await github.runs.listLatest({ branch }, workflow)
  return [...listed.filter(({ id }) => id !== knownRun?.id), ...(knownRun ? [knownRun] : [])]
    .filter(({ event }) => event === 'pull_request' || event === 'pull_request_target')
    .filter((run) => run.head_branch === branch && run.head_repository?.id === headRepositoryId)
    .toSorted((a, b) => b.id - a.id)
}

/** Lists the runs of the current workflow on the branch of the current run, newest first. */
export async function listCurrentBranchRuns(github: GitHubApi): Promise<WorkflowRun[]> {
  const run = await github.runs.getRun(context.runId)
  if (!run) throw new Error(`The run ${context.runId} was not found.`)
  const branch = { branch: run.head_branch ?? '', headRepositoryId: run.head_repository?.id ?? null }
  return listBranchRuns(github, run.path.replace(/.*\//, ''), branch, run)
}
