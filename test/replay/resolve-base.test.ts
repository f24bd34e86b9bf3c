import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parseEvent } from '../../src/action/event.js'
import { Git } from '../../src/git/git.js'
import { RemoteSource } from '../../src/git/remote-source.js'
import { resolveBase } from '../../src/replay/resolve-base.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../support/repo.js'

const NULL_SHA = '0'.repeat(40)
const MISSING_SHA = '1'.repeat(40)
const UNCHANGED = { status: 'unchanged' }
const UNKNOWN = { status: 'unknown', reason: expect.any(String) }
const createFound = (base) => ({ status: 'found', base })

function createHistory() {
  const repo = makeRepo()
  repo.git('config', 'uploadpack.allowFilter', 'true')
  repo.git('config', 'uploadpack.allowAnySHA1InWant', 'true')
  const root = repo.head()
  let commitCount = 0
  /** Points `branch` at the last of `count` new commits, the first of which has `parents`. Returns its SHA. */
  const addCommits = (branch, parents, count = 1) => {
    const parentLines = parents.map((parent, index) => `${index === 0 ? 'from' : 'merge'} ${parent}\n`).join('')
    const commits = Array.from({ length: count }, (_, index) => {
      const committer = `committer Test <test@example.invalid> ${2e9 + ++commitCount} +0000`
      return `commit refs/heads/${branch}\n${committer}\ndata 0\n${index === 0 ? parentLines : ''}\n`
    })
    const options = { cwd: repo.dir, env: createIsolatedEnv(), input: commits.join('') }
    execFileSync('git', ['fast-import', '--quiet', '--force'], options)
    return repo.git('rev-parse', `refs/heads/${branch}`)
  }
  const tempDirectory = makeTempDir()
  const resolveEventBase = (name, sha, payload = {}) => {
    const git = new Git({ cwd: tempDirectory, env: createIsolatedEnv(), signal: new AbortController().signal })
    const source = new RemoteSource(git, { address: `file://${repo.dir}`, tempDirectory, stallMs: 60_000 })
    const { pullRequest, refUpdate } = parseEvent({ name, payload, sha, actor: 'alice', repository: 'acme/demo' })
    return resolveBase(source, sha, { pull_request: pullRequest, ref_update: refUpdate })
  }
  return {
    root,
    addCommits,
    resolveEventBase,
    resolvePushBase: (branch, before, sha) => resolveEventBase('push', sha, { ref: `refs/heads/${branch}`, before }),
    resolvePullBase: (sha, ref, baseSha) =>
      resolveEventBase('pull_request', sha, { pull_request: { head: { sha }, base: { ref, sha: baseSha } } }),
    countFetchedCommits: (sha) => Number(repo.git('-C', join(tempDirectory, 'graph.git'), 'rev-list', '--count', sha)),
  }
}

describe('a pull request', () => {
  test.each(['main', 'release', 'deadbeef'])('uses the head of %s when `base.sha` lags', async (branch) => {
    const { root, addCommits, resolvePullBase } = createHistory()
    const target = addCommits(branch, [root])
    const head = addCommits('topic', [addCommits('topic', [root]), target])
    expect(await resolvePullBase(head, branch, root)).toEqual(createFound(target))
  })

  test.each(['main', 'deleted'])('uses `base.sha` after its merge into %s', async (branch) => {
    const { root, addCommits, resolvePullBase } = createHistory()
    const head = addCommits('topic', [root])
    addCommits('main', [root, head])
    expect(await resolvePullBase(head, branch, root)).toEqual(createFound(root))
  })

  test('has no base if it is an unrelated root commit', async () => {
    const { root, addCommits, resolvePullBase } = createHistory()
    expect(await resolvePullBase(addCommits('topic', []), 'main', root)).toEqual(UNKNOWN)
  })

  test('finds a merge base that is 1,100 commits behind the target', async () => {
    const { root, addCommits, resolvePullBase } = createHistory()
    const head = addCommits('topic', [root])
    expect(await resolvePullBase(head, 'main', addCommits('main', [root], 1100))).toEqual(createFound(root))
  })

  test('fetches only recent commits for a recent merge base', async () => {
    const { root, addCommits, resolvePullBase, countFetchedCommits } = createHistory()
    const target = addCommits('main', [root], 300)
    expect(await resolvePullBase(addCommits('topic', [target]), 'main', target)).toEqual(createFound(target))
    expect(countFetchedCommits(target)).toBeLessThan(20)
  })

  test('ignores an older common ancestor that a shallow fetch reaches first', async () => {
    const { root, addCommits, resolvePullBase } = createHistory()
    const forkPoint = addCommits('main', [root], 3)
    const target = addCommits('main', [addCommits('main', [forkPoint], 40), addCommits('old', [root])])
    expect(await resolvePullBase(addCommits('topic', [forkPoint]), 'main', target)).toEqual(createFound(forkPoint))
  })
})

describe('a push', () => {
  test.each(['main', 'release'])('to %s uses `before`', async (branch) => {
    const { root, addCommits, resolvePushBase } = createHistory()
    const before = addCommits(branch, [root])
    expect(await resolvePushBase(branch, before, addCommits(branch, [before], 3))).toEqual(createFound(before))
  })

  test.each([NULL_SHA, MISSING_SHA])('to a branch with `before` %s uses the fork point', async (before) => {
    const { root, addCommits, resolvePushBase } = createHistory()
    addCommits('main', [root])
    expect(await resolvePushBase('topic', before, addCommits('topic', [root], 2))).toEqual(createFound(root))
  })

  test('that amends a commit of the default branch uses `before`', async () => {
    const { root, addCommits, resolvePushBase } = createHistory()
    const kept = addCommits('main', [root])
    const before = addCommits('main', [kept])
    expect(await resolvePushBase('main', before, addCommits('main', [kept]))).toEqual(createFound(before))
  })

  test.each(['rebase', 'merge'])("excludes the default branch's commits after a %s", async (operation) => {
    const { root, addCommits, resolvePushBase } = createHistory()
    const before = addCommits('topic', [root])
    const main = addCommits('main', [root])
    const sha = addCommits('topic', operation === 'merge' ? [before, main] : [main])
    expect(await resolvePushBase('topic', before, sha)).toEqual(createFound(main))
  })

  test.each([NULL_SHA, MISSING_SHA])('to the default branch with `before` %s has no base', async (before) => {
    const { root, addCommits, resolvePushBase } = createHistory()
    expect(await resolvePushBase('main', before, addCommits('main', [root]))).toEqual(UNKNOWN)
  })

  test.each([
    [NULL_SHA, UNCHANGED],
    [MISSING_SHA, UNKNOWN],
  ])('of a root commit with `before` %s is %j', async (before, expected) => {
    const { root, resolvePushBase } = createHistory()
    expect(await resolvePushBase('main', before, root)).toEqual(expected)
  })

  test('of a tag on the default branch has no change', async () => {
    const { root, addCommits, resolveEventBase } = createHistory()
    const sha = addCommits('main', [root])
    expect(await resolveEventBase('push', sha, { ref: 'refs/tags/v1', before: root })).toEqual(UNCHANGED)
  })
})

test("a dispatch at the default branch's commit has no change", async () => {
  const { root, addCommits, resolveEventBase } = createHistory()
  expect(await resolveEventBase('workflow_dispatch', addCommits('main', [root]))).toEqual(UNCHANGED)
})
