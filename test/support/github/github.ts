import { startArtifactServer } from '../artifact-server.js'
import { REPOSITORY } from '../events.js'
import { startGitServer } from '../git-server.js'
import { startApi } from './api.js'
import { createUserActions } from './user-actions.js'
import { createRunManager } from './runs.js'
import { createGitHubState } from './state.js'

/** Starts a stateful fake GitHub (API, git server, artifact service) for `repo` on loopback, until the test ends. */
export async function startGitHub(repo, options = {}) {
  const githubState = createGitHubState(repo, options)
  const git = await startGitServer({ [REPOSITORY]: repo })
  const store = await startArtifactServer({ now: githubState.now })
  const api = await startApi(githubState, store, options)
  const isWorkflowAccount = (account) => account === githubState.accounts.workflow
  const listStatuses = (sha) =>
    githubState.statuses.filter((status) => status.sha === sha && status.context === 'replay-receipt')
  const listReplies = ({ timeline }) =>
    timeline.filter(({ event, actor }) => event === 'commented' && isWorkflowAccount(actor)).map(({ body }) => body)
  const isStickyComment = (body) => body.startsWith('<!-- replay-receipt -->')
  return {
    repo,
    git,
    store,
    api,
    githubState,
    runs: createRunManager(githubState, api, store),
    ...createUserActions(githubState),
    listStatuses,
    /** Returns the latest `replay-receipt` status of a commit SHA or of a pull request's head. */
    getStatus: (subject) => listStatuses(subject.pull?.head ?? subject).at(-1) ?? null,
    /** Returns the sticky comment that the desk updates. Throws if there are several. */
    getDeskComment(ticket) {
      const [comment, ...others] = listReplies(ticket).filter(isStickyComment)
      if (others.length > 0) throw new Error(`Expected one sticky desk comment, found ${others.length + 1}.`)
      return comment
    },
    /** Returns the desk's other comments: replies and notifications. */
    listMessages: (ticket) => listReplies(ticket).filter((body) => !isStickyComment(body)),
    listReplies,
    listDeskIssues: () => githubState.tickets.filter(({ user }) => isWorkflowAccount(user)),
  }
}
