import * as v from 'valibot'
import { UsageError } from '../util/errors.js'
import { quoteText } from '../util/format.js'
import { AccountSchema, MaybeAccountSchema, type Account } from '../github/account.js'
import { parseCommentCommand, type CommentCommand } from './comment-command.js'

/** An authenticated user's command to the desk. */
export interface Command {
  /** Identifies the command across redeliveries. */
  id: string
  by: Account
  via: 'comment' | 'review' | 'dispatch'
  /** The GitHub App that wrote the comment on the user's behalf. */
  app: string | null
  number: number
  /** When it was issued. Null for a dispatch, which uses its run's creation time. */
  at: string | null
  says: CommentCommand
}

/** The completed pull request run that triggered the desk. Its results are untrusted. */
export interface TriggeringRun {
  id: number
  event: string
  path: string
  created_at: string
  conclusion: string
  actor: Account | null
}

export type Trigger =
  | { kind: 'evidence'; number: number; head: string; previousBody: string | null; action: string }
  | { kind: 'refresh'; sha: string; triggeringRun: TriggeringRun }
  | { kind: 'command'; command: Command; isOnDefaultBranch: boolean }
  | { kind: 'closed'; number: number }
  | { kind: 'queued'; number: number; sha: string }
  | { kind: 'sweep' }
  | { kind: 'none'; reason: string }

const ShaSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/))
const TextSchema = v.nullish(v.string(), '')
const DispatchInputSchema = v.pipe(
  v.nullish(v.union([v.string(), v.number()]), ''),
  v.transform((value) => String(value).trim()),
)

const PAYLOADS = {
  pull_request: v.object({
    action: v.string(),
    pull_request: v.object({ number: v.number(), head: v.object({ sha: ShaSchema }), body: TextSchema }),
    changes: v.optional(
      v.object({ body: v.optional(v.object({ from: TextSchema })), base: v.optional(v.unknown()) }),
      {},
    ),
  }),
  workflow_run: v.object({
    workflow_run: v.object({
      id: v.number(),
      event: v.string(),
      path: TextSchema,
      created_at: TextSchema,
      head_sha: ShaSchema,
      conclusion: TextSchema,
      actor: MaybeAccountSchema,
    }),
  }),
  issue_comment: v.object({
    action: v.string(),
    issue: v.object({ number: v.number() }),
    comment: v.object({
      id: v.number(),
      body: TextSchema,
      user: AccountSchema,
      created_at: v.string(),
      performed_via_github_app: v.nullish(v.object({ slug: v.optional(v.string(), 'unnamed') })),
    }),
  }),
  workflow_dispatch: v.object({
    sender: AccountSchema,
    inputs: v.nullish(v.object({ number: DispatchInputSchema, sha: DispatchInputSchema }), {}),
  }),
  issues: v.object({ action: v.string(), issue: v.object({ number: v.number() }) }),
  merge_group: v.object({ merge_group: v.object({ head_sha: ShaSchema, head_ref: v.string() }) }),
}

export interface RunEvent {
  name: string
  payload: unknown
  runId: number
  isOnDefaultBranch: boolean
}

const EVIDENCE_ACTIONS = ['opened', 'reopened', 'synchronize', 'edited', 'labeled']

const ignoreEvent = (reason: string): Trigger => ({ kind: 'none', reason })

function validatePayload<T extends v.GenericSchema>(schema: T, { name, payload }: RunEvent): v.InferOutput<T> {
  const parsed = v.safeParse(schema, payload)
  if (parsed.success) return parsed.output
  throw new UsageError(
    `The ${name} event lacks a valid ${v.getDotPath(parsed.issues[0]) ?? 'payload'}. Compare the caller workflow with what \`replay-receipt init\` writes.`,
  )
}

const PARSERS: Record<keyof typeof PAYLOADS | 'pull_request_review' | 'schedule', (event: RunEvent) => Trigger> = {
  pull_request(event) {
    const { action, pull_request: pull, changes } = validatePayload(PAYLOADS.pull_request, event)
    if (!EVIDENCE_ACTIONS.includes(action)) return ignoreEvent('there is nothing new to replay')
    const previousBody = action === 'edited' && !changes.base ? (changes.body?.from ?? pull.body) : null
    return { kind: 'evidence', number: pull.number, head: pull.head.sha, previousBody, action }
  },
  pull_request_review: () => ignoreEvent("only the default branch's workflow reads a review"),
  workflow_run(event) {
    const { head_sha: sha, ...triggeringRun } = validatePayload(PAYLOADS.workflow_run, event).workflow_run
    if (!['pull_request', 'pull_request_review'].includes(triggeringRun.event))
      return ignoreEvent('the run was not for a pull request')
    return { kind: 'refresh', sha, triggeringRun }
  },
  issue_comment(event) {
    const { action, issue, comment } = validatePayload(PAYLOADS.issue_comment, event)
    const says = action === 'created' ? parseCommentCommand(comment.body) : null
    if (!says) return ignoreEvent('the comment is no command')
    const { id, user: by, created_at: at, performed_via_github_app: app } = comment
    const command = { id: `comment-${id}`, by, app: app?.slug ?? null, number: issue.number, at, says }
    return { kind: 'command', command: { ...command, via: 'comment' }, isOnDefaultBranch: true }
  },
  workflow_dispatch(event) {
    const { sender, inputs } = validatePayload(PAYLOADS.workflow_dispatch, event)
    const { runId, isOnDefaultBranch } = event
    if (inputs.number === '' && inputs.sha === '' && isOnDefaultBranch) return { kind: 'sweep' }
    const number = Number(/^#?(\d{1,9})$/.exec(inputs.number)?.[1])
    if (!number)
      throw new UsageError(
        `\`number\` must be that of a pull request or an issue, but it is ${quoteText(inputs.number)}.`,
      )
    const says = { verb: 'replay', sha: inputs.sha.toLowerCase() } as const
    const command = { id: `run-${runId}`, by: sender, app: null, number, at: null, says }
    return { kind: 'command', command: { ...command, via: 'dispatch' }, isOnDefaultBranch }
  },
  issues(event) {
    const { action, issue } = validatePayload(PAYLOADS.issues, event)
    return action === 'closed' ? { kind: 'closed', number: issue.number } : ignoreEvent('the issue was not closed')
  },
  schedule: () => ({ kind: 'sweep' }),
  merge_group(event) {
    const { head_ref: ref, head_sha: sha } = validatePayload(PAYLOADS.merge_group, event).merge_group
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1])
    if (!number)
      throw new UsageError(`The merge group ${quoteText(ref)} names no pull request. Queue the pull request again.`)
    return { kind: 'queued', number, sha }
  },
}

/** Validates a webhook event and classifies it. Throws a `UsageError` for an unsupported or malformed event. */
export function parseTrigger(event: RunEvent): Trigger {
  if (Object.hasOwn(PARSERS, event.name)) return PARSERS[event.name as keyof typeof PARSERS](event)
  throw new UsageError(`The desk does not take ${event.name} events. Use one of: ${Object.keys(PARSERS).join(', ')}.`)
}

/** True for runs that may write statuses and comments: the default branch's workflow and the merge queue. */
export function hasWriteAuthority(trigger: Trigger): boolean {
  return trigger.kind === 'command' ? trigger.isOnDefaultBranch : trigger.kind !== 'evidence' && trigger.kind !== 'none'
}
