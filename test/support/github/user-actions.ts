import { execFileSync } from 'node:child_process'
import { createIsolatedEnv } from '../repo.js'
import { readCommits, WEB_COMMITTER } from './commits.js'
import { toCommentView, toIssueView, toPullView, toRepositoryView, toRunView, toUserView } from './views.js'
import { FORK_ID, parseClosedIssueNumbers, REPOSITORY_ID } from './state.js'

/**
 * Returns the actions that users and agents can take on GitHub. `actorKey` is a key in `accounts.ts`. An action updates
 * `githubState` and returns its webhook event. Events are snapshots, so the state can change before their runs start.
 */
export function createUserActions(githubState) {
  const { repo, accounts } = githubState

  function createEvent(name, actorKey, payload, revision = {}) {
    const actor = accounts[actorKey]
    const fullPayload = { repository: toRepositoryView(), sender: toUserView(actor), ...payload }
    return { name, actor, payload: fullPayload, sha: githubState.getMainSha(), ref: 'refs/heads/main', ...revision }
  }

  const createPullEvent = (actorKey, ticket, action, extraPayload = {}, name = 'pull_request') => {
    const payload = { action, number: ticket.number, pull_request: toPullView(ticket), ...extraPayload }
    const { head: sha, branch, repositoryId } = ticket.pull
    const revision = { ref: `refs/pull/${ticket.number}/merge`, sha, head: { sha, branch, repositoryId } }
    return createEvent(name, actorKey, payload, revision)
  }

  /** Creates a commit on `parent` without moving the default branch. */
  function commit(
    actorKey,
    parent,
    changes,
    { message = 'Change', coAuthors = [], viaWeb = false, committer = actorKey } = {},
  ) {
    const formatAddress = (key) => `${accounts[key].login} <${accounts[key].email}>`
    const text = [message, ...coAuthors.map((key) => `Co-authored-by: ${formatAddress(key)}`)].join('\n\n')
    repo.git('checkout', '--quiet', '--detach', parent)
    repo.write(changes)
    repo.git('add', '--all')
    // Explicit dates give distinct SHAs to commits made in the same second.
    const commitArgs = [
      '--quiet',
      '--allow-empty',
      `--author=${formatAddress(actorKey)}`,
      `--date=${githubState.now()}`,
      `--message=${text}`,
    ]
    const env = {
      GIT_COMMITTER_EMAIL: viaWeb ? WEB_COMMITTER : accounts[committer].email,
      GIT_COMMITTER_DATE: githubState.now(),
    }
    execFileSync('git', ['commit', ...commitArgs], { cwd: repo.dir, env: createIsolatedEnv(env) })
    const sha = repo.head()
    repo.git('checkout', '--quiet', 'main')
    return sha
  }

  function moveHead(actorKey, { number, pull }, sha) {
    if (pull.repositoryId === REPOSITORY_ID)
      githubState.pushes.push({ ref: `refs/heads/${pull.branch}`, after: sha, actor: accounts[actorKey] })
    pull.head = sha
    repo.git('update-ref', `refs/pull/${number}/head`, sha)
    if (pull.repositoryId === REPOSITORY_ID) repo.git('update-ref', `refs/heads/${pull.branch}`, sha)
  }

  /** After a rebase or "Update branch", GitHub reports existing approvals against the new head. */
  function moveApprovals({ timeline, pull }) {
    for (const entry of timeline) if (entry.state === 'APPROVED') entry.commit = pull.head
  }

  function close(actorKey, issue, reason = 'completed', cause = {}) {
    githubState.setState(issue, accounts[actorKey], 'closed', reason, cause)
    if (issue.pull) return createPullEvent(actorKey, issue, 'closed')
    return createEvent('issues', actorKey, { action: 'closed', issue: toIssueView(issue) })
  }

  return {
    commit,
    close,
    openIssue: (actorKey, fields = {}) => githubState.addTicket(accounts[actorKey], fields),

    /** Returns the pull request, with its event in `opened`. `head` reuses a commit instead of creating one. */
    openPull(
      actorKey,
      {
        changes = {},
        head,
        branch,
        fork = false,
        draft = false,
        baseRef = 'main',
        commit: commitOptions,
        ...fields
      } = {},
    ) {
      const base = githubState.getMainSha()
      const pull = { base, baseRef, links: [], isDraft: draft, repositoryId: fork ? FORK_ID : REPOSITORY_ID }
      const ticket = githubState.addTicket(accounts[actorKey], { ...fields, pull })
      pull.branch = branch ?? `topic-${ticket.number}`
      moveHead(actorKey, ticket, head ?? commit(actorKey, base, changes, commitOptions))
      return Object.assign(ticket, { opened: createPullEvent(actorKey, ticket, 'opened') })
    },

    /** With `commitOptions.head` it is a force-push, unless `commitOptions.isForced` is false. */
    push(actorKey, ticket, changes = {}, commitOptions = {}) {
      const before = ticket.pull.head
      moveHead(actorKey, ticket, commitOptions.head ?? commit(actorKey, before, changes, commitOptions))
      if (commitOptions.isForced ?? commitOptions.head) {
        githubState.addEvent(ticket, 'head_ref_force_pushed', accounts[actorKey], { commit: commitOptions.head })
        moveApprovals(ticket)
      }
      return createPullEvent(actorKey, ticket, 'synchronize', { before, after: ticket.pull.head })
    },

    updateBranch(actorKey, ticket) {
      const { head, branch } = ticket.pull
      const base = repo.commit()
      const env = createIsolatedEnv({ GIT_AUTHOR_EMAIL: accounts[actorKey].email, GIT_COMMITTER_EMAIL: WEB_COMMITTER })
      const args = ['commit-tree', `${head}^{tree}`, '-p', head, '-p', base, '-m', `Merge branch 'main' into ${branch}`]
      moveHead(actorKey, ticket, String(execFileSync('git', args, { cwd: repo.dir, env })).trim())
      ticket.pull.base = base
      moveApprovals(ticket)
      return createPullEvent(actorKey, ticket, 'synchronize', { before: head, after: ticket.pull.head })
    },

    retarget(actorKey, ticket, baseRef) {
      const changes = { base: { ref: { from: ticket.pull.baseRef } } }
      ticket.pull.baseRef = baseRef
      githubState.addEvent(ticket, 'base_ref_changed', accounts[actorKey])
      return createPullEvent(actorKey, ticket, 'edited', { changes })
    },

    markReady(actorKey, ticket) {
      ticket.pull.isDraft = false
      return createPullEvent(actorKey, ticket, 'ready_for_review')
    },

    /** Pass an older `commit` to simulate a review from a page that was loaded before a push. */
    review(actorKey, ticket, state = 'APPROVED', commit = ticket.pull.head) {
      githubState.addEvent(ticket, 'reviewed', accounts[actorKey], { state, commit })
      return createPullEvent(actorKey, ticket, 'submitted', {}, 'pull_request_review')
    },

    dismiss(actorKey, ticket) {
      ticket.timeline.findLast(({ event: type }) => type === 'reviewed').state = 'DISMISSED'
      return createPullEvent(actorKey, ticket, 'dismissed', {}, 'pull_request_review')
    },

    /** Simulates an `@copilot` request: Copilot pushes a commit with `actorKey` as co-author. */
    askCopilot(actorKey, ticket, request) {
      githubState.addEvent(ticket, 'commented', accounts[actorKey], { body: `@copilot ${request}` })
      githubState.addEvent(ticket, 'copilot_work_started', accounts[actorKey])
      moveHead('copilot', ticket, commit('copilot', ticket.pull.head, {}, { coAuthors: [actorKey] }))
    },

    schedule: () => createEvent('schedule', 'lena', { schedule: '41 */6 * * *' }),

    edit(actorKey, ticket, body) {
      const changes = { body: { from: ticket.body ?? '' } }
      githubState.setBody(ticket, accounts[actorKey], body)
      return ticket.pull && createPullEvent(actorKey, ticket, 'edited', { changes })
    },

    label(actorKey, ticket, name) {
      githubState.label(ticket, accounts[actorKey], name)
      return ticket.pull && createPullEvent(actorKey, ticket, 'labeled', { label: { name } })
    },

    unlabel(actorKey, ticket, name) {
      ticket.labels = ticket.labels.filter((label) => label !== name)
      githubState.addEvent(ticket, 'unlabeled', accounts[actorKey], { label: name })
    },

    assign: (actorKey, ticket, assignee) =>
      githubState.addEvent(ticket, 'assigned', accounts[actorKey], { assignee: accounts[assignee] }),

    /** Links `issue` through the sidebar, which triggers no workflow. */
    link(actorKey, ticket, issue) {
      ticket.pull.links.push(issue.number)
      for (const linkedTicket of [ticket, issue]) githubState.addEvent(linkedTicket, 'connected', accounts[actorKey])
    },

    /** With `app`, that GitHub App posts the comment on behalf of `actorKey`. */
    comment(actorKey, ticket, body, app) {
      const comment = toCommentView(githubState.addEvent(ticket, 'commented', accounts[actorKey], { body, app }))
      return createEvent('issue_comment', actorKey, { action: 'created', issue: toIssueView(ticket), comment })
    },

    /**
     * Squash-merges the pull request. The default branch requires a successful status unless `bypass` is set.
     * Returns the events of the issues that it closes, and stores the pull request's event in `ticket.closed`.
     */
    merge(actorKey, ticket, { bypass = false } = {}) {
      const { pull } = ticket
      const isForMain = pull.baseRef === 'main'
      const status = githubState.statuses.findLast(
        ({ sha, context }) => sha === pull.head && context === 'replay-receipt',
      )
      if (pull.isDraft) throw new Error('Pull request is still a draft')
      if (isForMain && !bypass && status?.state !== 'success')
        throw new Error(`Required status check "replay-receipt" is ${status?.state ?? 'expected'}`)
      const messages = readCommits(githubState, `${pull.base}..${pull.head}`)
        .map(({ message }) => message)
        .join('\n')
      const before = githubState.getMainSha()
      if (isForMain) repo.git('merge', '--quiet', '--squash', pull.head)
      pull.mergeCommit = isForMain ? repo.commit({}, `Merge #${ticket.number}\n\n${messages}`) : pull.head
      pull.mergedAt = githubState.addEvent(ticket, 'merged', accounts[actorKey], { commit: pull.mergeCommit }).createdAt
      pull.mergedBy = accounts[actorKey]
      if (isForMain)
        githubState.pushes.push({ ref: 'refs/heads/main', before, after: pull.mergeCommit, actor: pull.mergedBy })
      ticket.closed = close(actorKey, ticket)
      if (!isForMain) return []
      return [
        ...githubState
          .listClosingIssues(ticket)
          .map((issue) => close(actorKey, issue, 'completed', { closer: ticket })),
        ...parseClosedIssueNumbers(messages).map((number) =>
          close(actorKey, githubState.findTicket(number), 'completed', { commit: pull.mergeCommit }),
        ),
      ]
    },

    enqueue(actorKey, ticket) {
      const base = githubState.getMainSha()
      const ref = `refs/heads/gh-readonly-queue/main/pr-${ticket.number}-${base}`
      const sha = commit(actorKey, ticket.pull.head, {}, { message: `Merge pull request #${ticket.number}` })
      repo.git('update-ref', ref, sha)
      const group = { head_sha: sha, head_ref: ref, base_sha: base, base_ref: 'refs/heads/main' }
      return createEvent('merge_group', actorKey, { action: 'checks_requested', merge_group: group }, { sha, ref })
    },

    dispatch(actorKey, ticket, sha, ref = 'refs/heads/main') {
      const payload = { ref, inputs: { number: String(ticket.number), sha } }
      return createEvent('workflow_dispatch', actorKey, payload, { ref, sha: repo.git('rev-parse', ref) })
    },

    /** Returns the `workflow_run` event for the completion of `run`. */
    createCompletedEvent(run) {
      const actorKey = Object.keys(accounts).find((key) => accounts[key] === run.event.actor)
      return createEvent('workflow_run', actorKey, { action: 'completed', workflow_run: toRunView(run) })
    },
  }
}
