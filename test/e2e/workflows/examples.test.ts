import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { startFakeServices, TOKEN } from '../../support/action.js'
import { runCli, listFiredRules, ROOT } from '../../support/cli.js'
import { createDispatchEvent, createPullRequestEvent } from '../../support/events.js'
import { makeRepo } from '../../support/repo.js'
import { runAct } from './act.js'
import { downloadReceipt } from './download.js'

const readExample = (name) => readFileSync(join(ROOT, 'docs/examples', name), 'utf8')
const FIX = { 'sum.js': 'exports.sum = (a, b) => a + b\n' }
const NO_FIX = { 'sum.js': 'exports.sum = (a, b) => a * b\n' }

/** An npm project that installs with no registry, and whose one test fails until FIX. */
const makeProject = () =>
  makeRepo({
    '.gitignore': 'node_modules\n',
    '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
    'package.json': JSON.stringify({ name: 'demo', scripts: { test: 'node --test' } }),
    'package-lock.json': JSON.stringify({ name: 'demo', lockfileVersion: 3, packages: { '': { name: 'demo' } } }),
    'sum.js': 'exports.sum = (a, b) => a - b\n',
    'sum.test.js': "require('node:test')('adds', (t) => t.assert.equal(require('./sum.js').sum(2, 3), 5))\n",
  })

/** Runs the workflow. The job, its artifact and `verify` must all agree with the verdict. */
async function expectVerdict(verdict, hub, workflow, event, options) {
  const { code, log } = await runAct(hub, workflow, event, options)
  expect(hub.store.artifacts, log).toHaveLength(1)
  const { path, receipt } = await downloadReceipt(hub, hub.store.artifacts[0])
  expect(receipt.verdict, log).toBe(verdict)
  expect(code, log).toBe(verdict === 'cleared' ? 0 : 1)
  const verified = await runCli(['verify', path, '--sha', receipt.claim.sha, '--command', 'npm test'])
  expect(verified.code, verified.stdout + verified.stderr).toBe(verdict === 'cleared' ? 0 : 1)
  return receipt
}

describe('pull-request.yml', () => {
  test.each([
    ['cleared', FIX, []],
    ['held', NO_FIX, expect.arrayContaining(['command_failed'])],
  ])('%s, in a private repository', async (verdict, changes, holds) => {
    const hub = await startFakeServices(makeProject(), { token: TOKEN })
    const event = createPullRequestEvent(hub.repo, changes)
    const receipt = await expectVerdict(verdict, hub, readExample('pull-request.yml'), event)
    expect(receipt.claim).toMatchObject({ sha: event.head, claimant: 'alice' })
    expect(listFiredRules(receipt, 'hold')).toEqual(holds)
  })
})

describe('dispatch.yml', () => {
  test.each([
    ['cleared', FIX, 'bob', []],
    ['held', NO_FIX, 'bob', expect.arrayContaining(['command_failed'])],
    ['refused', FIX, 'alice', ['self_replay']],
  ])('%s', async (verdict, changes, owner, holds) => {
    const hub = await startFakeServices(makeProject())
    const inputs = { sha: createPullRequestEvent(hub.repo, changes).head, command: 'npm test', owner, ticket: 'T-7' }
    const receipt = await expectVerdict(
      verdict,
      hub,
      readExample('dispatch.yml'),
      createDispatchEvent(hub.repo, { inputs }),
    )
    expect(receipt.claim).toMatchObject({ ...inputs, claimant: 'alice' })
    expect(listFiredRules(receipt, 'hold')).toEqual(holds)
  })
})

describe('in-place.yml', () => {
  const workflow = readExample('in-place.yml')
  const [checkout] = /actions\/checkout@\w+/.exec(workflow)
  const options = { actions: { [checkout]: join(ROOT, 'test/e2e/workflows/fakes/checkout') } }

  test('cleared', async () => {
    const hub = await startFakeServices(makeProject())
    const event = createPullRequestEvent(hub.repo, FIX)
    const receipt = await expectVerdict('cleared', hub, workflow, event, options)
    expect(receipt).toMatchObject({ checkout: { mode: 'in-place' }, tree: { head: event.head } })
  })

  test('refused without its `ref`', async () => {
    const hub = await startFakeServices(makeProject())
    // act replaces a checkout without `ref` with a copy step, so the real default is given explicitly.
    const atMerge = workflow.replace('github.event.pull_request.head.sha', 'github.sha')
    const receipt = await expectVerdict('refused', hub, atMerge, createPullRequestEvent(hub.repo, FIX), options)
    expect(listFiredRules(receipt, 'hold')).toEqual(['sha_drift'])
  })
})
