import * as v from 'valibot'
import type { ClaimFields } from '../claim/build.js'
import type { ClaimText } from '../claim/contexts.js'
import type { Claim } from '../model/claim.js'
import type { PullRequest, RefUpdate } from '../model/facts.js'
import { createOpenerAccount, type People } from '../model/people.js'
import { UsageError } from '../util/errors.js'

const ShaSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/))

const BranchSchema = v.object({
  sha: ShaSchema,
  ref: v.optional(v.string()),
  repo: v.nullish(v.object({ full_name: v.optional(v.string()) })),
})

const issueFields = {
  number: v.optional(v.number()),
  user: v.nullish(v.object({ login: v.string() })),
  body: v.nullish(v.string()),
}

const PayloadSchema = v.object({
  issue: v.optional(v.object(issueFields)),
  number: v.optional(v.number()),
  pull_request: v.optional(
    v.object({
      ...issueFields,
      head: BranchSchema,
      base: v.optional(v.partial(BranchSchema)),
    }),
  ),
})

const PushSchema = v.object({ ref: v.optional(v.string()), before: v.optional(ShaSchema) })
const MergeGroupSchema = v.object({
  merge_group: v.optional(v.object({ base_ref: v.optional(v.string()), base_sha: v.optional(ShaSchema) })),
})

export interface WorkflowEvent {
  name: string
  payload: unknown
  /** The user who triggered the run. A re-run keeps the original actor. */
  actor: string
  sha: string
  repository: string
}

export interface EventDefaults {
  /** Defaults for the fields that the inputs and the claim leave blank. */
  fallback: (stated: Claim) => ClaimFields
  /** The body of the pull request or issue. */
  body: ClaimText | null
  pullRequest: PullRequest | null
  refUpdate?: RefUpdate
  people?: People
}

/** Events whose `GITHUB_SHA` is the commit to test, not a temporary merge commit or the default branch. */
const COMMIT_EVENTS = ['push', 'merge_group', 'schedule', 'release']

function parsePayload<T extends v.GenericSchema>(schema: T, { name, payload }: WorkflowEvent): v.InferOutput<T> {
  const parsed = v.safeParse(schema, payload)
  if (parsed.success) return parsed.output
  throw new UsageError(`The ${name} event lacks a valid ${v.getDotPath(parsed.issues[0]) ?? 'payload'}.`)
}

function parseRefUpdate(event: WorkflowEvent): RefUpdate | undefined {
  if (event.name === 'merge_group') {
    const { merge_group: group } = parsePayload(MergeGroupSchema, event)
    return { event: 'merge_group', ref: group?.base_ref ?? null, before: group?.base_sha ?? null, after: event.sha }
  }
  if (event.name !== 'push') return undefined
  const { ref = null, before = '' } = parsePayload(PushSchema, event)
  // `before` is all zeros for a new branch. For a moved tag, it is no predecessor of the commit.
  const hasPredecessor = /[^0]/.test(before) && !ref?.startsWith('refs/tags/')
  return { event: 'push', ref, before: hasPredecessor ? before : null, after: event.sha }
}

/** Derives claim defaults from a workflow event. Throws for an invalid payload, or `pull_request_target` from a fork. */
export function parseEvent(event: WorkflowEvent): EventDefaults {
  const { name, actor, sha, repository } = event
  const payload = parsePayload(PayloadSchema, event)
  const { pull_request: pull, issue } = payload
  if (pull) {
    if (name === 'pull_request_target' && pull.head.repo?.full_name !== repository) {
      throw new UsageError("`pull_request_target` would run a fork's code beside your secrets. Use `pull_request`.")
    }
    const number = pull.number ?? payload.number ?? 0
    return {
      fallback: () => ({ sha: pull.head.sha, ticket: String(number), claimant: pull.user?.login }),
      body: { text: pull.body ?? '', origin: `The body of pull request ${number}` },
      pullRequest: { number, head: pull.head.sha, target: pull.base?.sha ?? null, target_branch: pull.base?.ref },
      people: pull.user
        ? { owner_id: null, involved: [createOpenerAccount({ id: null, login: pull.user.login })], unknown: null }
        : undefined,
    }
  }
  if (issue) {
    return {
      fallback: () => ({ ticket: issue.number?.toString(), claimant: issue.user?.login }),
      body: { text: issue.body ?? '', origin: "The issue's body" },
      pullRequest: null,
    }
  }
  const fallback = (stated: Claim): ClaimFields => {
    if (name === 'workflow_dispatch') return stated.claimant === null ? { claimant: actor } : { owner: actor }
    return COMMIT_EVENTS.includes(name) ? { sha, claimant: actor } : {}
  }
  return { fallback, body: null, pullRequest: null, refUpdate: parseRefUpdate(event) }
}
