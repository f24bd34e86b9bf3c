import type { IssueOrPullRequest } from '../github/issue-or-pull-request.js'
import { isSameAccount } from '../model/people.js'
import type { Claims } from './claims.js'
import type { Desk } from './context.js'
import { listContributors, type Contributor } from './contributors.js'
import type { NextStep } from './gate.js'
import { isPerson } from './identity.js'

const MAX_NOTIFIED = 3
const LOGIN = /^[a-z\d][\w-]{0,38}$/i

/** A description can name any login, so only writers are mentioned. */
async function filterWriters({ github, policy }: Desk, logins: string[]): Promise<string[]> {
  const writers: string[] = []
  const people = logins.filter((login) => LOGIN.test(login) && isPerson({ id: null, login }, policy))
  for (const login of [...new Set(people)].slice(0, MAX_NOTIFIED))
    if (await github.repository.canWrite(login)) writers.push(login)
  return writers
}

const excludeContributors = (logins: string[], contributors: Contributor[]): string[] =>
  logins.filter((login) => !contributors.some((contributor) => isSameAccount(contributor, { id: null, login })))

/** Lists the claims' owners, else the leads, else the reviewers. Omits `contributors` and those without write access. */
async function findSecondPeople(
  desk: Desk,
  { timeline }: IssueOrPullRequest,
  { claims }: Claims,
  contributors: Contributor[],
): Promise<string[]> {
  const owners = claims.flatMap(({ owner }) => owner ?? [])
  const reviewers = timeline.flatMap(({ type, actor }) => (type === 'PullRequestReview' && actor ? actor.login : []))
  for (const logins of owners.length > 0 ? [owners] : [desk.policy.leads, reviewers]) {
    const writers = await filterWriters(desk, excludeContributors(logins, contributors))
    if (writers.length > 0) return writers
  }
  return []
}

/** Lists known writers who can confirm `claims`. */
export async function listSecondPeople(desk: Desk, ticket: IssueOrPullRequest, claims: Claims): Promise<string[]> {
  return findSecondPeople(desk, ticket, claims, (await listContributors(desk, ticket, claims.sha ?? '')).contributors)
}

/** Lists who can perform `step`. Falls back to the author or the requesters, with `canAct` false. */
export async function findRecipients(
  desk: Desk,
  ticket: IssueOrPullRequest,
  claims: Claims,
  step: NextStep,
): Promise<{ recipients: string[]; canAct: boolean }> {
  const { policy } = desk
  const { author } = ticket
  const { contributors } = await listContributors(desk, ticket, claims.sha ?? '')
  const requesters = contributors.flatMap(({ role, login }) => (role === 'requester' ? [login] : []))
  const owners = claims.claims.flatMap(({ owner }) => owner ?? [])
  const listOriginators = async (): Promise<string[]> =>
    author && isPerson(author, policy) ? [author.login] : filterWriters(desk, requesters)
  const listLeads = (): Promise<string[]> => filterWriters(desk, excludeContributors(policy.leads, contributors))
  const listConfirmers = async (): Promise<string[]> => {
    const isWaived = policy.second_person === 'waived'
    const writers = await findSecondPeople(desk, ticket, claims, isWaived ? [] : contributors)
    return writers.length === 0 && isWaived ? filterWriters(desk, await listOriginators()) : writers
  }
  const listAccepters = async (): Promise<string[]> => {
    const writers = await listConfirmers()
    const authors = contributors.filter(({ role }) => role !== 'requester')
    return writers.length > 0 ? writers : filterWriters(desk, excludeContributors(requesters, authors))
  }
  const recipientsByStep: Record<NextStep, () => Promise<string[]>> = {
    claim: listOriginators,
    mend: listOriginators,
    'approve-runs': () => filterWriters(desk, [...requesters, ...owners, ...policy.leads]),
    confirm: listConfirmers,
    retry: listConfirmers,
    accept: listAccepters,
    'lead-confirm': listLeads,
    override: listLeads,
  }
  const recipients = await recipientsByStep[step]()
  return recipients.length > 0 ? { recipients, canAct: true } : { recipients: await listOriginators(), canAct: false }
}
