import * as v from 'valibot'
import { ACTOR, ActorSchema } from './account.js'
import { validateResponse, PAGE_INFO, buildQuery, type Client } from './client.js'
import {
  COMMIT,
  CommitSchema,
  LINK,
  LinkSchema,
  RepositoryIdSchema,
  SELECTIONS,
  IssueOrPullRequestSchema,
  toIssueOrPullRequest,
  type Commit,
  type Connection,
  type IssueOrPullRequest,
} from './issue-or-pull-request.js'

const selectConnection = (alias: string, [field, nodes, extraArguments = '']: Connection, after = ''): string =>
  `${alias}: ${field}(first: 100 ${after} ${extraArguments}) { ${PAGE_INFO} nodes { ${nodes} } }`

const selectPage = (list: Connection): string => selectConnection('page', list, 'after: $cursor')

const buildTicketQuery = (name: string, selection: string, extraArguments = ''): string =>
  buildQuery(name, `$number: Int! ${extraArguments}`, `result: issueOrPullRequest(number: $number) { ${selection} }`)

const buildSubjectQuery = (omittedLists: string[]): string => {
  const selections = Object.entries(SELECTIONS).map(([type, { fields, lists }]) => {
    const firstPages = Object.entries(lists).flatMap(([alias, list]) =>
      omittedLists.includes(alias) ? [] : selectConnection(alias, list),
    )
    return `... on ${type} { ${fields} ${firstPages.join(' ')} }`
  })
  return buildTicketQuery('Subject', selections.join(' '))
}

const QUERIES = {
  openPulls: buildQuery(
    'OpenPulls',
    '$cursor: String',
    selectPage(['pullRequests', 'number headRefOid', 'states: OPEN']),
  ),
  closedPulls: buildQuery(
    'ClosedPulls',
    '',
    `result: pullRequests(first: 100, states: [CLOSED, MERGED], orderBy: { field: UPDATED_AT, direction: DESC }) { nodes { number headRefOid headRefName headRepository { databaseId } mergedAt author ${ACTOR} } }`,
  ),
  closedIssues: buildQuery(
    'ClosedIssues',
    '$since: DateTime! $cursor: String',
    selectPage(['issues', 'number closedAt', 'states: CLOSED, filterBy: { since: $since }']),
  ),
  closer: buildTicketQuery(
    'Closer',
    `... on Issue { timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer { ... on PullRequest { ${LINK} } ... on Commit { ${COMMIT} associatedPullRequests(first: 20) { nodes { ${LINK} } } } } } } } }`,
  ),
}

const FirstPageSchema = v.nullable(
  v.object({ nodes: v.array(v.unknown()), pageInfo: v.object({ hasNextPage: v.boolean() }) }),
)

const OpenPullSchema = v.object({ number: v.number(), headRefOid: v.string() })
const ClosedPullSchema = v.object({
  ...OpenPullSchema.entries,
  headRefName: v.string(),
  headRepository: RepositoryIdSchema,
  mergedAt: v.nullable(v.string()),
  author: ActorSchema,
})
type ClosedPull = v.InferOutput<typeof ClosedPullSchema>

const ClosingCommitSchema = v.object({
  ...CommitSchema.entries,
  associatedPullRequests: v.object({ nodes: v.array(LinkSchema) }),
})

/** The pull request that closed an issue, or the commit and its pull requests. Both are empty for a manual close. */
export interface Closer {
  commit: Commit | null
  pulls: number[]
}

/** Reads issues and pull requests through GraphQL, which needs one request each and has a separate quota. */
export class TicketReader {
  #closedPulls: Promise<ClosedPull[]> | undefined

  constructor(
    private readonly client: Client,
    private readonly repositoryId: number,
  ) {}

  read(number: number): Promise<IssueOrPullRequest> {
    return this.#readWithout(number, [])
  }

  /** Like `read`, but with no edits, labels or linked issues, so that the token needs only `pull-requests: read`. */
  readPullRequest(number: number): Promise<IssueOrPullRequest> {
    return this.#readWithout(number, ['edits', 'labels', 'links'])
  }

  async #readWithout(number: number, omittedLists: string[]): Promise<IssueOrPullRequest> {
    const node = await this.client.query(
      buildSubjectQuery(omittedLists),
      { number },
      v.looseObject({ type: v.string() }),
    )
    if (!node) throw new Error(`There is no pull request or issue ${number}. Check the number.`)
    for (const [alias, list] of Object.entries(SELECTIONS[node.type]?.lists ?? {})) {
      const firstPage = validateResponse(
        'query Subject',
        FirstPageSchema,
        omittedLists.includes(alias) ? null : node[alias],
      )
      const query = buildTicketQuery('List', `... on ${node.type} { ${selectPage(list)} }`, '$cursor: String')
      node[alias] = firstPage?.pageInfo.hasNextPage
        ? await this.client.listNodes(query, { number }, v.unknown())
        : (firstPage?.nodes.filter((entry) => entry !== null) ?? [])
    }
    return toIssueOrPullRequest(validateResponse('query Subject', IssueOrPullRequestSchema, node), this.repositoryId)
  }

  readAll(numbers: number[]): Promise<IssueOrPullRequest[]> {
    return Promise.all([...new Set(numbers)].map((number) => this.read(number)))
  }

  listOpenPulls(): Promise<v.InferOutput<typeof OpenPullSchema>[]> {
    return this.client.listNodes(QUERIES.openPulls, {}, OpenPullSchema)
  }

  /** Filters all open pull requests, because GitHub's look-up by commit omits forks. */
  async listOpenPullsByHead(sha: string): Promise<IssueOrPullRequest[]> {
    const atHead = (await this.listOpenPulls()).filter(({ headRefOid }) => headRefOid === sha)
    return (await this.readAll(atHead.map(({ number }) => number))).filter(({ pull }) => pull?.head === sha)
  }

  /** Lists the 100 most recently updated closed or merged pull requests. */
  listClosedPulls(): Promise<ClosedPull[]> {
    this.#closedPulls ??= this.client
      .query(QUERIES.closedPulls, {}, v.object({ nodes: v.array(ClosedPullSchema) }))
      .then((response) => response?.nodes ?? [])
    return this.#closedPulls
  }

  async listIssuesClosedSince(since: string): Promise<number[]> {
    const schema = v.object({ number: v.number(), closedAt: v.string() })
    const issues = await this.client.listNodes(QUERIES.closedIssues, { since }, schema)
    return issues.flatMap(({ number, closedAt }) => (Date.parse(closedAt) >= Date.parse(since) ? [number] : []))
  }

  async getCloser(number: number): Promise<Closer> {
    const schema = v.object({
      timelineItems: v.object({ nodes: v.array(v.object({ closer: v.optional(v.unknown()) })) }),
    })
    // A project can also close an issue, and the token may lack access to it.
    const response = await this.client.query(QUERIES.closer, { number }, schema, 'FORBIDDEN')
    const closer = response?.timelineItems.nodes[0]?.closer
    const [byCommit, byPull] = [v.safeParse(ClosingCommitSchema, closer), v.safeParse(LinkSchema, closer)]
    const commit = byCommit.success ? byCommit.output : null
    const links = commit?.associatedPullRequests.nodes ?? (byPull.success ? [byPull.output] : [])
    return { commit, pulls: links.flatMap((link) => (link.repository === this.repositoryId ? [link.number] : [])) }
  }
}
