import { zipSync } from 'fflate'
import { sha256 } from '../cli.js'
import { REPOSITORY } from '../events.js'
import { REPOSITORY_ID } from './state.js'

/** Manages workflow runs: attempts, jobs with timestamps, and a token per job that expires when the job ends. */
export function createRunManager(githubState, api, store) {
  const artifacts = (run) => store.artifacts.filter((artifact) => artifact.run === String(run.id))

  /** Deletes an artifact, which also frees its name. */
  function remove(artifact) {
    store.artifacts.splice(store.artifacts.indexOf(artifact), 1)
    artifact.run = null
  }

  return {
    start(event, { path, name }) {
      const defaults = { sha: event.sha, branch: event.ref.replace(/^refs\/\w+\//, ''), repositoryId: REPOSITORY_ID }
      const run = {
        id: githubState.allocateId(),
        name,
        path,
        event,
        ...defaults,
        ...event.head,
        createdAt: githubState.now(),
        jobs: [],
      }
      githubState.runs.push(Object.assign(run, { attempt: 1, triggeringActor: event.actor, conclusion: null }))
      return run
    },

    /** Marks `run` as awaiting "Approve and run workflows": completed, with no jobs. `restart` approves it. */
    hold: (run) => Object.assign(run, { conclusion: 'action_required' }),

    /** Starts a new attempt with the original actor. Only `allJobs` deletes the previous artifacts. */
    restart(run, actorKey, { allJobs = false } = {}) {
      if (allJobs) for (const artifact of artifacts(run)) remove(artifact)
      return Object.assign(run, {
        attempt: run.attempt + 1,
        triggeringActor: githubState.accounts[actorKey],
        conclusion: null,
      })
    },

    startJob(
      run,
      name,
      permissions = {},
      token = `job-token-${sha256(String(githubState.allocateId())).slice(0, 16)}`,
    ) {
      const job = { id: githubState.allocateId(), name, attempt: run.attempt, startedAt: githubState.now(), token }
      api.tokens.set(token, permissions)
      run.jobs.push(job)
      return job
    },

    endJob(job, conclusion) {
      api.tokens.delete(job.token)
      Object.assign(job, { conclusion, completedAt: githubState.now() })
    },

    /** Returns the runner's environment variables for `run`, other than those of the event. */
    env: (run) => ({
      GITHUB_API_URL: api.origin,
      GITHUB_GRAPHQL_URL: `${api.origin}/graphql`,
      GITHUB_REPOSITORY_ID: String(REPOSITORY_ID),
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_ACTOR_ID: String(run.event.actor.id),
      GITHUB_TRIGGERING_ACTOR: run.triggeringActor.login,
      GITHUB_REF_NAME: run.event.ref.replace(/^refs\/\w+\//, ''),
      GITHUB_REF_TYPE: run.event.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
      GITHUB_WORKFLOW: run.name,
      GITHUB_WORKFLOW_REF: `${REPOSITORY}/${run.path}@${run.event.ref}`,
      GITHUB_WORKFLOW_SHA: run.event.sha,
      ...store.env(String(run.id)),
    }),

    artifacts,

    /** Uploads `files` as an artifact of `run`, without the startup cost of the real client. */
    async upload(run, name, files) {
      const zip = zipSync(files)
      const callService = async (method, extraFields) => {
        const body = JSON.stringify({ workflow_run_backend_id: String(run.id), name, ...extraFields })
        const url = `${store.origin}/twirp/github.actions.results.api.v1.ArtifactService/${method}`
        return (await fetch(url, { method: 'POST', body })).json()
      }
      const { signed_upload_url: blob } = await callService('CreateArtifact')
      await fetch(`${blob}&comp=block&blockid=only`, { method: 'PUT', body: zip })
      await fetch(`${blob}&comp=blocklist`, { method: 'PUT', body: '<Latest>only</Latest>' })
      await callService('FinalizeArtifact', { hash: `sha256:${sha256(zip)}` })
    },

    remove,
  }
}
