import { makeAccounts } from './accounts.js'

export const REPOSITORY_ID = 5001
export const FORK_ID = 5002
const HOUR = 3_600_000

export const parseClosedIssueNumbers = (text) =>
  [...text.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)].map(([, number]) => Number(number))

/**
 * Creates the state of the fake GitHub. Its clock has whole seconds and advances by one on each `now()`, so events are
 * totally ordered. It starts `hoursAgo` in the past, so that no timestamp is ahead of the system clock.
 */
export function createGitHubState(repo, { hoursAgo = 1 } = {}) {
  let time = Date.now() - hoursAgo * HOUR
  let lastId = 9000
  const githubState = {
    repo,
    accounts: makeAccounts(),
    tickets: [],
    statuses: [],
    runs: [],
    pushes: [],
    now: () => new Date((time += 1000)).toISOString().replace(/\.\d+/, ''),
    advanceHours: (hours) => void (time += hours * HOUR),
    allocateId: () => ++lastId,
    getMainSha: () => repo.git('rev-parse', 'refs/heads/main'),
    findTicket: (number) => githubState.tickets.find((ticket) => ticket.number === Number(number)),
    findRun: (id) => githubState.runs.find((run) => run.id === Number(id)),

    addTicket(user, { labels = [], ...fields }) {
      const createdAt = githubState.now()
      const ticket = {
        id: githubState.allocateId(),
        number: githubState.tickets.length + 1,
        title: 'Work',
        body: null,
        state: 'open',
      }
      Object.assign(ticket, { user, createdAt, updatedAt: createdAt, labels: [], timeline: [], edits: [] }, fields)
      githubState.tickets.push(ticket)
      for (const name of labels) githubState.label(ticket, user, name)
      return ticket
    },

    addEvent(ticket, event, actor, fields = {}) {
      ticket.updatedAt = githubState.now()
      const entry = { id: githubState.allocateId(), event, actor, createdAt: ticket.updatedAt, ...fields }
      ticket.timeline.push(entry)
      return entry
    },

    label(ticket, actor, name) {
      ticket.labels.push(name)
      githubState.addEvent(ticket, 'labeled', actor, { label: name })
    },

    /** `cause` is `{ closer }`, the closing pull request, or `{ commit }`, the closing commit. */
    setState(ticket, actor, state, reason = state === 'open' ? 'reopened' : 'completed', cause = {}) {
      if (ticket.state === state) return
      const { createdAt } = githubState.addEvent(ticket, state === 'open' ? 'reopened' : 'closed', actor, {
        reason,
        ...cause,
      })
      const closed = state === 'closed'
      Object.assign(ticket, { state, reason, closedAt: closed ? createdAt : null, closedBy: closed ? actor : null })
    },

    /** The first edit also records the original body as a revision. */
    setBody(ticket, editor, body) {
      if (ticket.edits.length === 0) ticket.edits.push({ editor: ticket.user, at: ticket.createdAt, body: ticket.body })
      ticket.updatedAt = githubState.now()
      ticket.edits.push({ editor, at: ticket.updatedAt, body })
      ticket.body = body
    },

    /** Returns the issues linked in the sidebar or, if the base is the default branch, by a closing keyword. */
    listClosingIssues({ body, pull }) {
      const keywordNumbers = pull.baseRef === 'main' ? parseClosedIssueNumbers(body ?? '') : []
      return githubState.tickets.filter(
        (ticket) => !ticket.pull && [...keywordNumbers, ...pull.links].includes(ticket.number),
      )
    },
  }
  return githubState
}
