import * as v from 'valibot'
import { ACTOR, ActorSchema, type Account } from './account.js'

// The GraphQL selections for an issue or pull request, and the schemas of their responses.

const TextSchema = v.nullish(v.string(), '')
const NullableTextSchema = v.nullish(v.string(), null)
export const RepositoryIdSchema = v.pipe(
  v.nullish(v.object({ databaseId: v.nullable(v.number()) }), null),
  v.transform((repository) => repository?.databaseId ?? null),
)

const GIT_ACTOR = '{ email user { __typename databaseId login } }'
const GitActorSchema = v.object({ email: TextSchema, user: ActorSchema })
export type GitActor = v.InferOutput<typeof GitActorSchema>

export const COMMIT = `oid message committedDate committedViaWeb parents { totalCount } committer ${GIT_ACTOR} authors(first: 100) { nodes ${GIT_ACTOR} }`
export const CommitSchema = v.object({
  oid: v.string(),
  message: v.string(),
  committedDate: v.string(),
  committedViaWeb: v.boolean(),
  parents: v.object({ totalCount: v.number() }),
  committer: v.nullable(GitActorSchema),
  /** The author comes first, then the co-authors. */
  authors: v.object({ nodes: v.array(GitActorSchema) }),
})
export type Commit = v.InferOutput<typeof CommitSchema>

const EditSchema = v.object({
  editedAt: v.string(),
  deletedAt: NullableTextSchema,
  diff: TextSchema,
  editor: ActorSchema,
})

const TimelineEventSchema = v.object({
  type: v.picklist([
    'AssignedEvent',
    'BaseRefChangedEvent',
    'ClosedEvent',
    'ConnectedEvent',
    'DisconnectedEvent',
    'HeadRefForcePushedEvent',
    'IssueComment',
    'LabeledEvent',
    'PullRequestReview',
  ]),
  createdAt: v.string(),
  actor: ActorSchema,
  assignee: ActorSchema,
  label: v.nullish(v.object({ name: v.string() }), null),
  // Comments and reviews only.
  id: v.pipe(v.nullish(v.union([v.string(), v.number()]), 0), v.transform(Number)),
  body: TextSchema,
  lastEditedAt: NullableTextSchema,
  // Reviews only.
  state: TextSchema,
  submittedAt: TextSchema,
  commit: v.nullish(v.object({ oid: v.string() }), null),
})
export type TimelineEvent = v.InferOutput<typeof TimelineEventSchema>

const ACTOR_FIELDS = `createdAt actor ${ACTOR}`
const AUTHOR_FIELDS = `createdAt actor: author ${ACTOR} id: fullDatabaseId`
const ISSUE_EVENTS = {
  AssignedEvent: `${ACTOR_FIELDS} assignee ${ACTOR}`,
  LabeledEvent: `${ACTOR_FIELDS} label { name }`,
  ClosedEvent: ACTOR_FIELDS,
  ConnectedEvent: ACTOR_FIELDS,
  DisconnectedEvent: ACTOR_FIELDS,
  IssueComment: `${AUTHOR_FIELDS} body lastEditedAt`,
}
const PULL_EVENTS = {
  ...ISSUE_EVENTS,
  BaseRefChangedEvent: ACTOR_FIELDS,
  HeadRefForcePushedEvent: ACTOR_FIELDS,
  PullRequestReview: `${AUTHOR_FIELDS} body lastEditedAt state submittedAt commit { oid }`,
}

/** A GraphQL connection: its field, the selection for each node, and additional arguments. */
export type Connection = [field: string, nodes: string, extraArguments?: string]

function buildTimelineConnection(events: Record<string, string>): Connection {
  const types = Object.keys(events).map((type) => type.replace(/\B[A-Z]/g, '_$&').toUpperCase())
  const fields = Object.entries(events).map(([type, selection]) => `... on ${type} { ${selection} }`)
  return ['timelineItems', `type: __typename ${fields.join(' ')}`, `itemTypes: [${types.join(', ')}]`]
}

export const LINK = 'number repository { databaseId }'
export const LinkSchema = v.object({ number: v.number(), repository: RepositoryIdSchema })

const COMMON = `type: __typename number closed closedAt createdAt body author ${ACTOR}`
const edits: Connection = ['userContentEdits', `editedAt deletedAt diff editor ${ACTOR}`]
const labels: Connection = ['labels', 'name']

export const SELECTIONS: Record<string, { fields: string; lists: Record<string, Connection> }> = {
  Issue: {
    fields: `${COMMON} stateReason`,
    lists: {
      edits,
      labels,
      timeline: buildTimelineConnection(ISSUE_EVENTS),
      links: ['closedByPullRequestsReferences', LINK, 'includeClosedPrs: true'],
    },
  },
  PullRequest: {
    fields: `${COMMON} isDraft headRefOid headRefName headRepository { databaseId } baseRefOid baseRefName mergedAt mergedBy ${ACTOR} mergeCommit { oid }`,
    lists: {
      edits,
      labels,
      timeline: buildTimelineConnection(PULL_EVENTS),
      links: ['closingIssuesReferences', LINK],
      commits: ['commits', `commit { ${COMMIT} }`],
    },
  },
}

const common = {
  number: v.number(),
  closed: v.boolean(),
  closedAt: NullableTextSchema,
  createdAt: v.string(),
  body: TextSchema,
  author: ActorSchema,
  edits: v.array(EditSchema),
  labels: v.array(v.object({ name: v.string() })),
  timeline: v.array(TimelineEventSchema),
  links: v.array(LinkSchema),
}

export const IssueOrPullRequestSchema = v.variant('type', [
  v.object({ type: v.literal('Issue'), ...common, stateReason: NullableTextSchema }),
  v.object({
    type: v.literal('PullRequest'),
    ...common,
    isDraft: v.boolean(),
    headRefOid: v.string(),
    headRefName: v.string(),
    headRepository: RepositoryIdSchema,
    baseRefOid: v.string(),
    baseRefName: v.string(),
    mergedAt: NullableTextSchema,
    mergedBy: ActorSchema,
    mergeCommit: v.nullish(v.object({ oid: v.string() }), null),
    commits: v.array(v.object({ commit: CommitSchema })),
  }),
])

/** GitHub's limits on the commits listed for a pull request, and on the revisions kept of a body. */
export const MAX_LISTED_COMMITS = 250
export const MAX_KEPT_REVISIONS = 100

export interface Pull {
  head: string
  branch: string
  /** The id of the repository that has the branch. Null if the fork was deleted. */
  headRepositoryId: number | null
  isFromFork: boolean
  isDraft: boolean
  target: string
  targetBranch: string
  /** `commit` is the one that the merge made the head of the target branch. `head` is the branch's final head. */
  merge: { at: string; by: Account | null; commit: string | null; head: string } | null
  commits: Commit[]
  /** The issues that it closes. */
  issues: number[]
}

export interface IssueOrPullRequest {
  number: number
  isOpen: boolean
  isCompleted: boolean
  body: string
  author: Account | null
  labels: string[]
  createdAt: string
  closedAt: string | null
  timeline: TimelineEvent[]
  /** The revisions of the body, the original first. Empty if it was never edited. */
  edits: v.InferOutput<typeof EditSchema>[]
  /** For an issue, the pull requests that close it. */
  pulls: number[]
  /** Null for an issue. */
  pull: Pull | null
}

export function toIssueOrPullRequest(
  node: v.InferOutput<typeof IssueOrPullRequestSchema>,
  repositoryId: number,
): IssueOrPullRequest {
  // Links to other repositories are ignored.
  const links = node.links
    .flatMap((link) => (link.repository === repositoryId ? [link.number] : []))
    .toSorted((a, b) => a - b)
  const ticket = {
    number: node.number,
    isOpen: !node.closed,
    body: node.body,
    author: node.author,
    labels: node.labels.map(({ name }) => name),
    createdAt: node.createdAt,
    closedAt: node.closedAt,
    timeline: node.timeline,
    edits: node.edits.toSorted((a, b) => a.editedAt.localeCompare(b.editedAt)),
  }
  if (node.type === 'Issue') {
    const isCompleted = node.closed && (node.stateReason ?? 'COMPLETED') === 'COMPLETED'
    return { ...ticket, isCompleted, pulls: links, pull: null }
  }
  const pull = {
    head: node.headRefOid,
    branch: node.headRefName,
    headRepositoryId: node.headRepository,
    isFromFork: node.headRepository !== repositoryId,
    isDraft: node.isDraft,
    target: node.baseRefOid,
    targetBranch: node.baseRefName,
    merge:
      node.mergedAt === null
        ? null
        : { at: node.mergedAt, by: node.mergedBy, commit: node.mergeCommit?.oid ?? null, head: node.headRefOid },
    commits: node.commits.map(({ commit }) => commit),
    issues: links,
  }
  return { ...ticket, isCompleted: false, pulls: [], pull }
}
