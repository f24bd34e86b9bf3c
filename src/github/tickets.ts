import * as v from 'valibot'
import { MaybeAccountSchema, WORKFLOW_BOT } from './account.js'
import type { Client } from './client.js'

const TextSchema = v.nullish(v.string(), '')

const IssueSchema = v.object({
  number: v.number(),
  body: TextSchema,
  labels: v.array(v.union([v.string(), v.object({ name: TextSchema })])),
  closed_at: TextSchema,
})
export type Issue = v.InferOutput<typeof IssueSchema>

const RestEventSchema = v.object({
  event: TextSchema,
  id: v.nullish(v.number(), null),
  created_at: TextSchema,
  actor: MaybeAccountSchema,
  body: TextSchema,
  performed_via_github_app: v.nullish(v.object({ slug: v.optional(v.string(), 'unnamed') }), null),
})
export type RestEvent = v.InferOutput<typeof RestEventSchema>

const CreatedSchema = v.object({ number: v.number() })

/** REST operations on issues and pull requests. */
export class Tickets {
  constructor(private readonly client: Client) {}

  /** Only the REST timeline reports who started Copilot and which app wrote a comment. */
  getTimeline(number: number): Promise<RestEvent[]> {
    return this.client.list('GET /issues/{number}/timeline', { number }, RestEventSchema)
  }

  listWorkflowIssues(filter: { state: 'open' | 'closed'; since?: string }): Promise<Issue[]> {
    return this.client.list('GET /issues', { creator: WORKFLOW_BOT, ...filter }, IssueSchema)
  }

  async openIssue(issue: { title: string; body: string; labels: string[] }): Promise<number> {
    const findCreated = async (): Promise<Issue | undefined> =>
      (await this.listWorkflowIssues({ state: 'open' })).find((candidate) => candidate.body === issue.body)
    return (await this.client.create('POST /issues', issue, CreatedSchema, findCreated)).number
  }

  async setState(number: number, state: 'open' | 'closed'): Promise<void> {
    await this.client.call('PATCH /issues/{number}', { number, state }, v.unknown())
  }

  async addComment(number: number, body: string): Promise<void> {
    const findCreated = async (): Promise<RestEvent | undefined> =>
      (await this.getTimeline(number)).find((event) => event.actor?.login === WORKFLOW_BOT && event.body === body)
    await this.client.create('POST /issues/{number}/comments', { number, body }, v.unknown(), findCreated)
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.client.call('PATCH /issues/comments/{id}', { id, body }, v.unknown())
  }
}
