import { setTimeout as sleep } from 'node:timers/promises'
import type { GitHubApi } from '../github/api.js'
import type { Artifact, RunJob } from '../github/runs.js'
import {
  toDecision,
  ARTIFACT_NAMES,
  listArtifactNames,
  unpackRecord,
  type Decision,
  type DeskRecord,
  type StoredReport,
} from './record.js'

export interface CurrentRun {
  id: number
  attempt: number
  /** True if an earlier attempt ran jobs. An attempt that only waited for approval ran none. */
  isRerun: boolean
  url: string
  /** The caller workflow's path, relative to the repository root. */
  path: string
}

/** Events whose workflow file is the default branch's. A dispatch names its own ref, which is checked too. */
const TRUSTED_EVENTS = ['issue_comment', 'issues', 'schedule', 'workflow_run', 'workflow_dispatch']

const MAX_POLLS = 10
const POLL_INTERVAL_MS = 3000

/** These jobs run no claimed code: `plan` ends before it starts, and `judge` starts after it ends. */
const isRecordingJob = ({ name }: RunJob): boolean => /(^| \/ )(plan|judge)$/.test(name)

const compareRunIds = (a: { run: number }, b: { run: number }): number => a.run - b.run

function getOrCompute<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  const value = cache.get(key) ?? compute()
  cache.set(key, value)
  return value
}

/** Reads desk records from workflow artifacts. Any run can use any name, so each origin is verified through the API. */
export class RecordStore {
  readonly #artifacts = new Map<string, Promise<Artifact[]>>()
  readonly #jobs = new Map<number, Promise<RunJob[]>>()
  readonly #records = new Map<number, Promise<DeskRecord | null>>()
  #current: { names: string[]; record: DeskRecord } | undefined

  constructor(
    private readonly github: GitHubApi,
    private readonly run: CurrentRun,
  ) {}

  /** Registers this run's record, which API look-ups cannot find until the run ends. */
  registerCurrentRecord(names: string[], record: DeskRecord): void {
    this.#current = { names, record }
  }

  /** Lists the trusted records named `name` and created at or after `since`, oldest first. */
  async listRecords(name: string, since = ''): Promise<DeskRecord[]> {
    const records = this.#listCurrentRecords(name)
    for (const artifact of await this.#listArtifacts(name)) {
      const record = (artifact.created_at ?? '') >= since && (await this.#readTrustedRecord(artifact))
      if (record) records.push(record)
    }
    return records.toSorted(compareRunIds)
  }

  async findNewestRecord(name: string, until?: string): Promise<DeskRecord | null> {
    for (const artifact of await this.#listArtifacts(name)) {
      const record =
        (until === undefined || (artifact.created_at ?? '') <= until) && (await this.#readTrustedRecord(artifact))
      if (record) return record
    }
    return null
  }

  /** Lists the decisions under `name`, oldest first. A record includes earlier decisions, which saves downloads. */
  async listDecisions(name: string): Promise<Decision[]> {
    const decisionsByRun = new Map<number, Decision>()
    const addDecisions = (record: DeskRecord): void => {
      for (const decision of [...record.earlier, toDecision(record)])
        if (listArtifactNames(decision).includes(name)) decisionsByRun.set(decision.run, decision)
    }
    this.#listCurrentRecords(name).forEach(addDecisions)
    for (const artifact of await this.#listArtifacts(name)) {
      const record = !decisionsByRun.has(artifact.workflow_run.id ?? 0) && (await this.#readTrustedRecord(artifact))
      if (record) addDecisions(record)
    }
    return [...decisionsByRun.values()].toSorted(compareRunIds)
  }

  /** Lists the reports of earlier runs on `number`, oldest first. A record includes earlier reports, to save downloads. */
  async listItemReports(number: number): Promise<StoredReport[]> {
    const reportsByRun = new Map<number, StoredReport>()
    for (const artifact of await this.#listArtifacts(ARTIFACT_NAMES.items(number))) {
      const record = !reportsByRun.has(artifact.workflow_run.id ?? 0) && (await this.#readTrustedRecord(artifact))
      for (const report of record ? record.reports : [])
        if (report.number === number)
          reportsByRun.set(report.run, { ...report, at: report.at ?? artifact.created_at ?? '' })
    }
    return [...reportsByRun.values()].toSorted(compareRunIds)
  }

  /** Returns the full record of a decision, or null if its artifact is missing. */
  async findRecord({ number, run }: Decision): Promise<DeskRecord | null> {
    const name = ARTIFACT_NAMES.gate(number)
    const artifact = (await this.#listArtifacts(name)).find(({ workflow_run: { id } }) => id === run)
    return (
      this.#listCurrentRecords(name).find((current) => current.run === run) ??
      (artifact ? this.#readTrustedRecord(artifact) : null)
    )
  }

  /** Refreshes the cache for `tickets`, and returns true if another run has added a decision. */
  async hasNewDecisions(tickets: number[]): Promise<boolean> {
    const names = tickets.map(ARTIFACT_NAMES.gate)
    const countDecisions = async (): Promise<number> =>
      (await Promise.all(names.map((name) => this.listDecisions(name)))).flat().length
    const previousCount = await countDecisions()
    for (const name of names) this.#artifacts.delete(name)
    for (const [id, jobs] of this.#jobs) if ((await jobs).some((job) => !job.conclusion)) this.#jobs.delete(id)
    return (await countDecisions()) > previousCount
  }

  /** Returns the newest evidence for `key`. Any pull request can forge it, so it is for display only. */
  async findEvidence(key: string, sha: string): Promise<DeskRecord | null> {
    const name = ARTIFACT_NAMES.evidence(key)
    const [current] = this.#listCurrentRecords(name)
    if (current) return current
    const newest = (await this.#listArtifacts(name)).find(
      ({ workflow_run: run }) => run.head_sha === sha || run.head_repository_id === this.github.repository.id,
    )
    const record = newest && (await this.#downloadRecord(newest))
    if (!record) return null
    // Forged evidence must not appear to be a confirmation.
    const receipts = record.receipts.filter((receipt) => !receipt.owner_confirmed)
    return { ...record, status: 'evidence', receipts }
  }

  #listCurrentRecords(name: string): DeskRecord[] {
    return this.#current?.names.includes(name) ? [this.#current.record] : []
  }

  /** Lists unexpired artifacts, newest first. */
  #listArtifacts(name: string): Promise<Artifact[]> {
    return getOrCompute(this.#artifacts, name, async () =>
      (await this.github.runs.listArtifactsByName(name)).filter(({ expired }) => !expired).toReversed(),
    )
  }

  #downloadRecord(artifact: Artifact): Promise<DeskRecord | null> {
    return getOrCompute(this.#records, artifact.id, async () => {
      const files = await this.github.runs.downloadArtifact(artifact)
      const record = files && unpackRecord(files)
      return record && { ...record, run: artifact.workflow_run.id ?? 0 }
    })
  }

  /** Returns null for an untrusted artifact. Throws if a trusted one is unreadable. */
  async #readTrustedRecord(artifact: Artifact): Promise<DeskRecord | null> {
    if (!(await this.#isTrusted(artifact))) return null
    const record = await this.#downloadRecord(artifact)
    if (record) return record
    // Skipping it could restore an older success or lose a locked command.
    throw new Error(
      `The desk's artifact ${artifact.id} cannot be read. Run again; if the error persists, delete that artifact.`,
    )
  }

  /** Claimed code can upload under any name in a trusted run, so the upload time must fall within a trusted job. */
  async #isTrusted({ workflow_run: { id, head_repository_id: repositoryId }, created_at }: Artifact): Promise<boolean> {
    // A re-run trusts its own first attempt's artifacts, or it would revoke that attempt's confirmation.
    if (id === undefined || (id === this.run.id && !this.run.isRerun) || repositoryId !== this.github.repository.id)
      return false
    const uploadedAt = Date.parse(created_at ?? '')
    return (await getOrCompute(this.#jobs, id, () => this.#listTrustedJobs(id))).some(
      (job) =>
        job.conclusion === 'success' &&
        uploadedAt >= Date.parse(job.started_at) &&
        uploadedAt <= Date.parse(job.completed_at ?? ''),
    )
  }

  async #listTrustedJobs(id: number): Promise<RunJob[]> {
    const { runs, repository } = this.github
    const run = await runs.getRun(id)
    const isDesk = run?.path === this.run.path && TRUSTED_EVENTS.includes(run.event)
    if (!isDesk || run.head_branch !== repository.defaultBranch || run.head_repository?.id !== repository.id) return []
    // A tag may have the default branch's name.
    if (run.event === 'workflow_dispatch' && !(await repository.isOnDefaultBranch(run.head_sha))) return []
    for (let pollCount = 1; ; pollCount += 1) {
      const jobs = (await runs.listFirstAttemptJobs(id)).filter(isRecordingJob)
      // A job that has uploaded is about to end. Only the later run waits, which prevents a deadlock.
      if (jobs.every(({ conclusion }) => conclusion) || id > this.run.id || pollCount === MAX_POLLS) return jobs
      await sleep(POLL_INTERVAL_MS)
    }
  }
}
