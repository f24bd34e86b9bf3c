import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { replayAction, runAction, startFakeServices, startFakeServicesWithoutUploads } from '../../support/action.js'
import { runCli, listFiredRules } from '../../support/cli.js'
import {
  commitToRef,
  createDispatchEvent,
  createMergeGroupEvent,
  createPullRequestEvent,
  createPushEvent,
} from '../../support/events.js'

const command = 'bash check.sh'

describe('a pull request', () => {
  test.each([false, true])('is replayed at its head, not its merge commit (fork: %s)', async (fork) => {
    const hub = await startFakeServicesWithoutUploads()
    const changes = { 'check.sh': 'ls\ntest ! -e only-on-main\n' }
    const event = createPullRequestEvent(hub.repo, changes, {
      fork,
      actor: 'carol',
      baseChanges: { 'only-on-main': '' },
    })
    const { code, receipt } = await runAction(hub, { command }, { event })
    expect(code).toBe(0)
    expect(receipt.claim).toMatchObject({ sha: event.head, claimant: 'alice', ticket: expect.stringMatching(/^#?7$/) })
    expect(receipt.tree.head).toBe(event.head)
    expect(listFiredRules(receipt, 'flag')).toContain('owner_missing')
  })

  test('refuses a claim whose SHA is not the head', async () => {
    const hub = await startFakeServicesWithoutUploads()
    const event = createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' })
    const { receipt } = await replayAction(hub, { sha: event.sha }, { event })
    expect(receipt).toMatchObject({ verdict: 'refused', run: null })
    expect(listFiredRules(receipt, 'hold')).toEqual(['sha_drift'])
  })

  test('resolves a short SHA of a fork head that is on no branch', async () => {
    const hub = await startFakeServicesWithoutUploads()
    const event = createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' }, { fork: true })
    const { receipt } = await replayAction(hub, { sha: event.head.slice(0, 7) }, { event })
    expect(receipt).toMatchObject({ verdict: 'cleared', claim: { sha: event.head } })
  })

  test('clears with the files of `init --only step`, and the summary requests no owner', async () => {
    const hub = await startFakeServicesWithoutUploads()
    hub.repo.write({ Makefile: `test:\n\t@${command}\n` })
    await runCli(['init', '--only', 'step', '--uses', 'acme/replay-receipt@v1'], { cwd: hub.repo.dir })
    hub.repo.commit()
    const { jobs } = parse(hub.repo.git('show', 'HEAD:.github/workflows/replay.yml'))
    const event = createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' })
    const { code, receipt, summary } = await runAction(hub, jobs.replay.steps.at(-1).with, { event })
    expect([code, receipt.claim.command]).toEqual([0, 'make test'])
    expect(summary).not.toMatch(/owner_missing:|second person|desk|ledger|witness/i)
  })

  test('requires an owner when the policy sets a level for `owner_missing`', async () => {
    const hub = await startFakeServicesWithoutUploads()
    hub.repo.commit({ '.github/replay.yml': 'rules:\n  owner_missing: hold\n' })
    const { receipt } = await runAction(
      hub,
      { command },
      { event: createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' }) },
    )
    expect(receipt.verdict).toBe('refused')
    expect(listFiredRules(receipt, 'hold')).toEqual(['owner_missing'])
  })

  test("from a fork is not run under pull_request_target's write token", async () => {
    const hub = await startFakeServices()
    const event = createPullRequestEvent(
      hub.repo,
      { 'check.sh': 'echo fork code\n' },
      { name: 'pull_request_target', fork: true },
    )
    const step = await runAction(hub, { command, enforce: false }, { event })
    expect(step.code).not.toBe(0)
    expect(step.errors.join()).toContain('pull_request_target')
    expect(step.stdout).not.toContain('fork code')
    expect(step.receipt).toBeNull()
    expect(hub.store.artifacts).toEqual([])
  })
})

describe('a dispatch', () => {
  test.each([
    ['the claimant', { claimant: undefined }, { claimant: 'carol', owner: 'bob' }],
    ['the owner', { owner: undefined }, { claimant: 'alice', owner: 'carol' }],
    ['neither, when both are named', {}, { claimant: 'alice', owner: 'bob' }],
  ])('assigns the actor the role %s', async (_, inputs, claim) => {
    const hub = await startFakeServicesWithoutUploads()
    const { receipt } = await replayAction(hub, inputs, { event: createDispatchEvent(hub.repo, { actor: 'carol' }) })
    expect(receipt).toMatchObject({ verdict: 'cleared', claim, owner_confirmed: false })
  })

  test.each([
    ['sha_missing', { sha: undefined }],
    ['command_missing', { command: undefined }],
    ['owner_missing', { claimant: undefined, owner: undefined }],
    ['self_replay', { owner: undefined }],
  ])('by alice is refused for %s', async (rule, inputs) => {
    const { receipt } = await replayAction(await startFakeServicesWithoutUploads(), inputs)
    expect(receipt).toMatchObject({ verdict: 'refused', run: null })
    expect(listFiredRules(receipt, 'hold')).toEqual([rule])
  })
})

test('replays the pushed commit even if the branch has newer commits', async () => {
  const hub = await startFakeServicesWithoutUploads()
  const event = createPushEvent(hub.repo)
  hub.repo.commit({ 'check.sh': 'exit 1\n' })
  const { receipt } = await replayAction(hub, { sha: undefined }, { event })
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { sha: event.sha } })
})

test("a pull request's author cannot own its replay by naming another claimant", async () => {
  const hub = await startFakeServicesWithoutUploads()
  const event = createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' })
  const { receipt } = await runAction(hub, { command, claimant: 'Copilot', owner: 'Alice' }, { event })
  expect(listFiredRules(receipt, 'hold')).toEqual(['owner_not_independent'])
})

describe('the base', () => {
  test("of a push is its `before`, which the summary's rerun command names", async () => {
    const hub = await startFakeServicesWithoutUploads()
    const before = hub.repo.head()
    hub.repo.commit({ 'new.txt': 'new\n' })
    const event = createPushEvent(hub.repo, { before, ref: 'refs/heads/main' })
    const { receipt, summary } = await replayAction(hub, { sha: undefined }, { event })
    expect(receipt).toMatchObject({ verdict: 'cleared', change: { base: before } })
    expect(summary).toContain(`--base ${before}`)
  })

  test('of a merge group is its `base_sha`, and its command is `default_command`', async () => {
    const hub = await startFakeServicesWithoutUploads()
    hub.repo.commit({ '.github/replay.yml': `default_command: ${command}\n` })
    const queued = commitToRef(hub.repo, { 'queued.txt': '' })
    const sha = hub.repo.git('commit-tree', '-p', queued, '-m', 'Merge', 'main^{tree}')
    hub.repo.git('branch', 'queue', sha)
    const event = createMergeGroupEvent(hub.repo, sha, queued)
    const { receipt } = await runAction(hub, { rules: 'owner_missing: off' }, { event })
    expect(receipt).toMatchObject({ verdict: 'cleared', claim: { sha, command }, change: { base: queued } })
  })

  test.each([
    ['needs a look on a push', (repo) => createPushEvent(repo, { sha: repo.git('rev-parse', 'unrelated') }), true],
    ['is a note on a dispatch', createDispatchEvent, undefined],
  ])('`base_unknown` %s', async (_, createEvent, attention) => {
    const hub = await startFakeServicesWithoutUploads()
    const root = hub.repo.git('commit-tree', '-m', 'Unrelated', 'main^{tree}')
    const sha = hub.repo.git('commit-tree', '-p', root, '-m', 'Change', 'main^{tree}')
    hub.repo.git('branch', 'unrelated', sha)
    const { receipt } = await replayAction(hub, { sha }, { event: createEvent(hub.repo) })
    const findings = receipt.findings.filter(({ rule }) => rule === 'base_unknown')
    expect(findings.map((finding) => finding.attention)).toEqual([attention])
  })
})
