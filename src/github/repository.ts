import * as v from 'valibot'
import { MaybeAccountSchema } from './account.js'
import { buildQuery, type Client } from './client.js'
import { COMMIT, CommitSchema, type Commit } from './issue-or-pull-request.js'

const STATUS_CONTEXT = 'replay-receipt'

const TextSchema = v.nullish(v.string(), '')
const StatusSchema = v.object({
  state: v.pipe(v.string(), v.toLowerCase()),
  description: TextSchema,
  target_url: TextSchema,
})
export type Status = v.InferOutput<typeof StatusSchema>

const PushSchema = v.object({ before: v.string(), after: v.string(), actor: MaybeAccountSchema })

const buildCommitQuery = (name: string, selection: string): string =>
  buildQuery(name, '$sha: GitObjectID!', `result: object(oid: $sha) { ... on Commit { ${selection} } }`)

const QUERIES = {
  commit: buildCommitQuery('Commit', COMMIT),
  status: buildCommitQuery(
    'Status',
    `status { context(name: "${STATUS_CONTEXT}") { state description target_url: targetUrl } }`,
  ),
}

/** Permissions, commits and their statuses. */
export class Repository {
  readonly #permissions = new Map<string, Promise<string>>()

  constructor(
    private readonly client: Client,
    readonly id: number,
    readonly defaultBranch: string,
  ) {}

  /** Returns 'none' for a 404, which bots get. */
  getPermission(login: string): Promise<string> {
    const permission =
      this.#permissions.get(login) ??
      this.client
        .find('GET /collaborators/{login}/permission', { login }, v.object({ permission: v.string() }))
        .then((response) => response?.permission ?? 'none')
    this.#permissions.set(login, permission)
    return permission
  }

  async canWrite(login: string): Promise<boolean> {
    return ['write', 'admin'].includes(await this.getPermission(login))
  }

  getCommit(sha: string): Promise<Commit | null> {
    return this.client.query(QUERIES.commit, { sha }, CommitSchema)
  }

  /** Whether merging a pull request of this repository made `sha` the head of its target branch. */
  async isPullRequestMerge(sha: string): Promise<boolean> {
    const schema = v.object({ merged_at: TextSchema, merge_commit_sha: TextSchema })
    const pulls = await this.client.list('GET /commits/{sha}/pulls', { sha }, schema)
    return pulls.some((pull) => pull.merged_at !== '' && pull.merge_commit_sha === sha)
  }

  /** Lists the last 100 pushes. Unlike a commit's author, the pusher is authenticated. */
  listPushes(branch: string): Promise<v.InferOutput<typeof PushSchema>[]> {
    return this.client.call('GET /activity', { ref: `refs/heads/${branch}`, per_page: 100 }, v.array(PushSchema))
  }

  /** Checks ancestry, since a fork's commits can also be fetched through the parent repository. */
  async isOnDefaultBranch(sha: string): Promise<boolean> {
    // Resolves the branch to a commit, because a tag can have the same name.
    const { commit } = await this.client.call(
      'GET /branches/{branch}',
      { branch: this.defaultBranch },
      v.object({ commit: v.object({ sha: v.string() }) }),
    )
    const comparison = await this.client.find(
      'GET /compare/{range}',
      { range: `${commit.sha}...${sha}`, per_page: 1 },
      v.object({ status: v.string() }),
    )
    return comparison?.status === 'identical' || comparison?.status === 'behind'
  }

  async getStatus(sha: string): Promise<Status | null> {
    const schema = v.object({ status: v.nullable(v.object({ context: v.nullable(StatusSchema) })) })
    return (await this.client.query(QUERIES.status, { sha }, schema))?.status?.context ?? null
  }

  async setStatus(sha: string, status: Status): Promise<void> {
    await this.client.call('POST /statuses/{sha}', { sha, ...status, context: STATUS_CONTEXT }, v.unknown())
  }
}
