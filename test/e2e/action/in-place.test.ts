import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replayAction, startFakeServicesWithoutUploads } from '../../support/action.js'
import { listFiredRules } from '../../support/cli.js'
import { commitToRef, createPullRequestEvent } from '../../support/events.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const FILES = { '.gitignore': 'installed\n', 'check.sh': 'cat installed\n' }

/** A workspace as actions/checkout and an install step leave it: one commit, detached, and ignored files. */
function createWorkspace(hub, sha = hub.repo.head()) {
  const workspace = makeTempDir()
  const git = (...args) => hub.repo.git('-C', workspace, ...args)
  git('init', '--quiet')
  git('remote', 'add', 'origin', `${hub.git.url}/acme/demo`)
  git('fetch', '--quiet', '--depth=1', hub.repo.dir, sha)
  git('checkout', '--quiet', '--detach', sha)
  writeFileSync(join(workspace, 'installed'), 'dependency\n')
  return workspace
}

test('reuses the workspace with its installed files, and records that', async () => {
  const hub = await startFakeServicesWithoutUploads(makeRepo(FILES))
  const workspace = createWorkspace(hub)
  const readState = () => [
    hub.repo.git('-C', workspace, 'status', '--porcelain', '--ignored'),
    ...['HEAD', 'config', 'shallow'].map((name) => readFileSync(join(workspace, '.git', name), 'utf8')),
  ]
  const before = readState()
  const { receipt } = await replayAction(hub, { 'in-place': true }, { workspace })
  expect(receipt).toMatchObject({ verdict: 'cleared', checkout: { mode: 'in-place' } })
  expect(readState()).toEqual(before)
})

test('does not use the files of the workspace without `in-place`', async () => {
  const hub = await startFakeServicesWithoutUploads(makeRepo(FILES))
  const { receipt } = await replayAction(hub, {}, { workspace: createWorkspace(hub) })
  expect(receipt).toMatchObject({ verdict: 'held', checkout: { mode: 'fresh' } })
})

test("refuses a workspace at the pull request's merge commit, where actions/checkout leaves it by default", async () => {
  const hub = await startFakeServicesWithoutUploads(makeRepo(FILES))
  const event = createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' })
  const workspace = createWorkspace(hub, event.sha)
  const { receipt } = await replayAction(hub, { 'in-place': true, sha: undefined }, { event, workspace })
  expect(receipt.verdict).toBe('refused')
  expect(listFiredRules(receipt, 'hold')).toEqual(['sha_drift'])
})

test('refuses a workspace whose tracked files an earlier step changed', async () => {
  const hub = await startFakeServicesWithoutUploads(makeRepo(FILES))
  const workspace = createWorkspace(hub)
  writeFileSync(join(workspace, 'check.sh'), 'echo all fine\n')
  const { receipt } = await replayAction(hub, { 'in-place': true }, { workspace })
  expect(receipt.verdict).toBe('refused')
  expect(listFiredRules(receipt, 'hold')).toEqual(['dirty_before_replay'])
})

test('takes the policy from the default branch, which the workspace never fetched', async () => {
  const hub = await startFakeServicesWithoutUploads(
    makeRepo({ ...FILES, '.github/replay.yml': 'commands:\n  - npm test\n' }),
  )
  const sha = commitToRef(hub.repo, { '.github/replay.yml': null })
  const { receipt } = await replayAction(hub, { 'in-place': true, sha }, { workspace: createWorkspace(hub, sha) })
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_not_allowed'])
})

test('an empty workspace fails the step, and nothing runs', async () => {
  const step = await replayAction(await startFakeServicesWithoutUploads(), { 'in-place': true })
  expect(step.code).not.toBe(0)
  expect(step.errors.join()).toMatch(/checkout|repository/i)
  expect(step.receipt?.run ?? null).toBeNull()
})
