// Workflow events for a step: the payload, and the values of GITHUB_SHA, GITHUB_REF and GITHUB_ACTOR.

export const REPOSITORY = 'acme/demo'

const createUser = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' })

function createEvent(name, repo, { sha, ref, actor }, payload) {
  const branch = repo.git('branch', '--show-current')
  const repository = { full_name: REPOSITORY, name: 'demo', owner: createUser('acme'), default_branch: branch }
  return {
    name,
    actor,
    sha: sha ?? repo.head(),
    ref: ref ?? `refs/heads/${branch}`,
    payload: { repository, sender: createUser(actor), ...payload },
  }
}

export const createPushEvent = (repo, { sha = repo.head(), actor = 'alice', ...payload } = {}) =>
  createEvent('push', repo, { sha, actor, ref: payload.ref }, { after: sha, ...payload })

/** Creates a merge group event whose commit is `sha`, queued on top of `baseSha`. */
export function createMergeGroupEvent(repo, sha, baseSha) {
  const ref = `refs/heads/gh-readonly-queue/main/pr-7-${baseSha}`
  const group = { head_sha: sha, head_ref: ref, base_sha: baseSha, base_ref: 'refs/heads/main' }
  return createEvent(
    'merge_group',
    repo,
    { sha, ref, actor: 'alice' },
    { action: 'checks_requested', merge_group: group },
  )
}

export const createDispatchEvent = (repo, { actor = 'alice', inputs = {} } = {}) =>
  createEvent('workflow_dispatch', repo, { actor }, { inputs })

/** Commits `changes` on top of HEAD and points `ref` at the commit, without moving the current branch. */
export function commitToRef(repo, changes, ref = 'refs/heads/topic') {
  repo.git('checkout', '--quiet', '--detach')
  const sha = repo.commit(changes)
  repo.git('update-ref', ref, sha)
  repo.git('checkout', '--quiet', '-')
  return sha
}

/** Creates a pull request event. As on GitHub, its commit is a test merge into the base, after `baseChanges`. */
export function createPullRequestEvent(repo, changes, options = {}) {
  const { name = 'pull_request', number = 7, author = 'alice', actor = author, fork = false } = options
  const head = commitToRef(repo, changes, `refs/pull/${number}/head`)
  if (!fork) repo.git('update-ref', 'refs/heads/topic', head)
  const base = repo.commit(options.baseChanges)
  repo.git('checkout', '--quiet', '--detach')
  repo.git('merge', '--quiet', '--no-ff', '--no-edit', head)
  const merge = { sha: repo.head(), ref: `refs/pull/${number}/merge` }
  repo.git('update-ref', merge.ref, merge.sha)
  repo.git('checkout', '--quiet', '-')
  const pull = {
    number,
    user: createUser(author),
    body: options.body ?? null,
    merge_commit_sha: merge.sha,
    head: { sha: head, ref: 'topic', repo: { full_name: fork ? `${author}/demo` : REPOSITORY, fork } },
    base: { sha: base, ref: repo.git('branch', '--show-current'), repo: { full_name: REPOSITORY, fork: false } },
  }
  const revision = name === 'pull_request_target' ? {} : merge
  return { ...createEvent(name, repo, { ...revision, actor }, { action: 'opened', number, pull_request: pull }), head }
}
