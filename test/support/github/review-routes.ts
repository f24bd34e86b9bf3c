import * as views from './views.js'

/**
 * Returns the routes that only the acceptance of review items uses, in the format of `createRestRoutes`. A test sets
 * `job.logUrl`, and executes a run whose `requestedRerun` is set.
 */
export function createReviewRoutes(githubState, requireFound) {
  const requestRerun =
    (scope) =>
    ({ run_id: id, requirePermission }) => {
      requirePermission('actions', 'write')
      requireFound(githubState.findRun(id)).requestedRerun = scope
      return { status: 201, value: {} }
    }
  return {
    'GET /actions/jobs/{job_id}/logs'({ job_id: id, requirePermission }) {
      requirePermission('actions')
      const job = githubState.runs.flatMap(({ jobs }) => jobs).find((candidate) => candidate.id === Number(id))
      return { location: requireFound(job?.logUrl) }
    },
    'POST /actions/runs/{run_id}/rerun-failed-jobs': requestRerun('failed jobs'),
    'POST /actions/runs/{run_id}/rerun': requestRerun('all jobs'),
    'GET /commits/{commit_sha}/pulls'({ commit_sha: sha, requirePermission }) {
      requirePermission('pull-requests')
      const pulls = githubState.tickets.filter(({ pull }) => pull?.mergeCommit === sha || pull?.head === sha)
      return {
        list: pulls.map((ticket) => ({
          ...views.toPullView(ticket),
          merge_commit_sha: ticket.pull.mergeCommit ?? null,
        })),
      }
    },
  }
}
