import { unzipSync } from 'fflate'
import * as v from 'valibot'
import { computeSha256 } from '../receipt/digest.js'
import { MaybeAccountSchema } from './account.js'
import type { Client } from './client.js'

const MAX_ARTIFACT_BYTES = 64 * 1024 * 1024
const NullableTextSchema = v.nullish(v.string(), null)

const ArtifactSchema = v.object({
  id: v.number(),
  name: v.string(),
  expired: v.boolean(),
  size_in_bytes: v.number(),
  created_at: NullableTextSchema,
  expires_at: NullableTextSchema,
  digest: NullableTextSchema,
  workflow_run: v.nullish(
    v.partial(
      v.object({ id: v.number(), head_repository_id: v.number(), head_branch: v.string(), head_sha: v.string() }),
    ),
    {},
  ),
})
export type Artifact = v.InferOutput<typeof ArtifactSchema>

const RunSchema = v.object({
  id: v.number(),
  path: v.pipe(
    v.string(),
    v.transform((path) => path.replace(/@.*/, '')),
  ),
  status: NullableTextSchema,
  conclusion: NullableTextSchema,
  event: v.string(),
  head_branch: NullableTextSchema,
  head_sha: v.string(),
  head_repository: v.nullable(v.object({ id: v.number() })),
  created_at: v.string(),
  triggering_actor: MaybeAccountSchema,
})
export type WorkflowRun = v.InferOutput<typeof RunSchema>

const JobSchema = v.object({
  id: v.number(),
  name: v.string(),
  run_attempt: v.optional(v.number(), 1),
  conclusion: NullableTextSchema,
  started_at: v.string(),
  completed_at: NullableTextSchema,
})
export type RunJob = v.InferOutput<typeof JobSchema>

/** The conclusion of a run that waits for "Approve and run workflows". Such a run has no jobs. */
export const AWAITS_APPROVAL = 'action_required'

export type Files = Record<string, Uint8Array>

/** Extracts in memory, so that no entry name reaches the disk. Returns null if `zip` is corrupt or too large. */
function extractZip(zip: Uint8Array): Files | null {
  let totalBytes = 0
  try {
    const files = unzipSync(zip, { filter: ({ originalSize }) => (totalBytes += originalSize) <= MAX_ARTIFACT_BYTES })
    return totalBytes <= MAX_ARTIFACT_BYTES ? files : null
  } catch {
    return null
  }
}

/** Workflow runs and their artifacts. */
export class Runs {
  readonly #runs = new Map<number, Promise<WorkflowRun | null>>()
  readonly #logs = new Map<number, Promise<string | null>>()

  constructor(private readonly client: Client) {}

  getRun(id: number): Promise<WorkflowRun | null> {
    const run = this.#runs.get(id) ?? this.getFreshRun(id)
    this.#runs.set(id, run)
    return run
  }

  /** Like `getRun`, without its cache. */
  getFreshRun(id: number): Promise<WorkflowRun | null> {
    return this.client.find('GET /actions/runs/{id}', { id }, RunSchema)
  }

  /** Starts a new attempt of `run`. Re-running only its failed jobs, if it has any, keeps its artifacts. */
  async rerun({ id, conclusion }: WorkflowRun): Promise<void> {
    const action = conclusion === 'failure' ? 'rerun-failed-jobs' : 'rerun'
    await this.client.call(`POST /actions/runs/{id}/${action}`, { id, enable_debug_logging: false }, v.unknown())
  }

  /** Lists the jobs of every attempt of a run, oldest first. */
  async listJobs(id: number): Promise<RunJob[]> {
    const jobs = await this.client.list('GET /actions/runs/{id}/jobs', { id, filter: 'all' }, JobSchema)
    return jobs.toSorted((a, b) => a.id - b.id)
  }

  /** Returns '' if the log expired or was deleted. */
  async getJobLog(id: number): Promise<string> {
    const decodeLog = (log: string | ArrayBuffer): string =>
      typeof log === 'string' ? log : new TextDecoder().decode(log)
    const schema = v.pipe(v.union([v.string(), v.instance(ArrayBuffer)]), v.transform(decodeLog))
    const log = this.#logs.get(id) ?? this.client.find('GET /actions/jobs/{id}/logs', { id }, schema)
    this.#logs.set(id, log)
    return (await log) ?? ''
  }

  /** Lists the latest 100 runs that match `filter`, newest first. `workflow` is a workflow's file name. */
  async listLatest(filter: Record<string, string>, workflow?: string): Promise<WorkflowRun[]> {
    const route = workflow === undefined ? 'GET /actions/runs' : 'GET /actions/workflows/{workflow}/runs'
    const schema = v.object({ workflow_runs: v.array(RunSchema) })
    const { workflow_runs: runs } = await this.client.call(route, { ...filter, workflow, per_page: 100 }, schema)
    return runs.toSorted((a, b) => b.id - a.id)
  }

  /** The jobs of the first attempt that had any. A run that waited for approval starts as attempt 2. */
  async listFirstAttemptJobs(id: number): Promise<RunJob[]> {
    const jobs = await this.listJobs(id)
    const first = Math.min(...jobs.map((job) => job.run_attempt))
    return jobs.filter((job) => job.run_attempt === first)
  }

  /** Lists the artifacts named `name` in all runs, oldest first. Any run can use any name. */
  async listArtifactsByName(name: string): Promise<Artifact[]> {
    const artifacts = await this.client.list('GET /actions/artifacts', { name }, ArtifactSchema)
    return artifacts.filter((artifact) => artifact.name === name).toSorted((a, b) => a.id - b.id)
  }

  listRunArtifacts(id: number): Promise<Artifact[]> {
    return this.client.list('GET /actions/runs/{id}/artifacts', { id }, ArtifactSchema)
  }

  /** Returns null if the artifact is missing, too large, or does not match its digest. */
  async downloadArtifact({ id, expired, size_in_bytes: size, digest }: Artifact): Promise<Files | null> {
    if (expired || size > MAX_ARTIFACT_BYTES) return null
    const data = await this.client.find('GET /actions/artifacts/{id}/zip', { id }, v.instance(ArrayBuffer))
    const zip = data && new Uint8Array(data)
    return zip && digest === `sha256:${computeSha256(zip)}` ? extractZip(zip) : null
  }
}
