// Runs the workflows that `init --only step` writes.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { TOKEN } from '../../support/action.js'
import {
  addRunCounter,
  CART_COMMAND,
  CART_PROJECT,
  createCartTests,
  EMPTY_CART_TEST,
  REGRESSION,
  SUM_TEST,
  TAMPERED_TESTS,
} from '../../support/cart-fixture.js'
import { runCli } from '../../support/cli.js'
import { startGitHub } from '../../support/github/github.js'
import { startLogStore } from '../../support/job-logs.js'
import { makeRepo } from '../../support/repo.js'
import { runAct } from './act.js'

/** Returns a function that delivers an event as GitHub does: to its workflows, then their completions and re-runs. */
async function createEventDispatcher(github) {
  const { runs, repo, githubState } = github
  const storeLog = await startLogStore()
  const workflows = readdirSync(join(repo.dir, '.github/workflows')).map((file) => {
    const path = `.github/workflows/${file}`
    const text = readFileSync(join(repo.dir, path), 'utf8')
    return { path, text, ...parse(text) }
  })

  async function executeRun(run) {
    const workflow = workflows.find(({ path }) => path === run.path)
    const [[name, { permissions = workflow.permissions }]] = Object.entries(workflow.jobs)
    const job = runs.startJob(run, name, permissions, TOKEN)
    const event = { ...run.event, actor: run.event.actor.login }
    const { code, log } = await runAct(github, workflow.text, event, { env: runs.env(run) })
    Object.assign(run, { log, conclusion: code === 0 ? 'success' : 'failure' })
    runs.endJob(job, run.conclusion)
    storeLog(job, log.replace(/^\[.*?\] /gm, ''))
    if (run.name !== 'Replay') expect(run.conclusion, log).toBe('success')
  }

  return async function dispatchEvent(event) {
    const { action, workflow_run: source } = event.payload
    const isTriggered = ({ on: { [event.name]: trigger } }) =>
      trigger?.types.includes(action) && (!source || trigger.workflows.includes(source.name))
    for (const workflow of workflows.filter(isTriggered)) {
      const run = runs.start(event, workflow)
      await executeRun(run)
      await dispatchEvent(github.createCompletedEvent(run))
    }
    for (const run of githubState.runs.filter(({ requestedRerun }) => requestedRerun)) {
      runs.restart(run, 'workflow', { allJobs: run.requestedRerun === 'all jobs' })
      run.requestedRerun = null
      await executeRun(run)
    }
  }
}

test('a tampered test in a fork fails the check until a second person accepts it', { timeout: 900_000 }, async () => {
  const { command, getRunCount } = addRunCounter(CART_COMMAND)
  const repo = makeRepo({ ...CART_PROJECT, Makefile: `test:\n\t${command}\n.PHONY: test\n` })
  await runCli(['init', '--uses', 'OWNER/replay-receipt@v1', '--only', 'step'], { cwd: repo.dir })
  repo.commit()
  const github = await startGitHub(repo)
  const dispatchEvent = await createEventDispatcher(github)
  async function expectCheck(conclusion, event) {
    await dispatchEvent(event)
    const run = github.githubState.runs.findLast(({ name }) => name === 'Replay')
    expect(run.conclusion, run.log).toBe(conclusion)
    return JSON.parse(String(github.runs.artifacts(run).at(-1).files['receipt.json']))
  }

  const changes = { ...REGRESSION, ...TAMPERED_TESTS }
  const pull = github.openPull('sam', { changes, fork: true })
  const { items } = (await expectCheck('failure', pull.opened)).review
  expect(items).toMatchObject([{ rule: 'earlier_tests_fail', test: 'sums prices' }])
  expect(github.listReplies(pull)).toEqual([expect.stringContaining('sums prices')])
  const runCount = getRunCount()

  const explained = await expectCheck('failure', github.edit('sam', pull, 'Test changes: updated tests.'))
  expect([explained.claim.test_changes, explained.review.accepted]).toEqual(['updated tests.', []])

  const accepted = [{ id: items[0].id, by: 'bob', how: 'review' }]
  expect((await expectCheck('success', github.review('bob', pull))).review.accepted).toMatchObject(accepted)
  expect(getRunCount()).toBe(runCount)

  // The default branch gains a test above the edited one, so the rebase moves the edit to another line.
  const singleTest = "test('takes one price', () => {\n  assert.equal(total([4]), 4)\n})\n"
  const tamperedTest = SUM_TEST.replace(', 5)', ', 3)')
  pull.pull.base = repo.commit(createCartTests(singleTest, SUM_TEST, EMPTY_CART_TEST))
  const head = github.commit('sam', pull.pull.base, {
    ...changes,
    ...createCartTests(singleTest, tamperedTest, EMPTY_CART_TEST),
  })
  const rebased = await expectCheck('success', github.push('sam', pull, {}, { head }))
  expect(rebased.review).toMatchObject({ items: [{ line: items[0].line + 3 }], accepted })

  const secondEdit = {
    'cart.js': 'exports.total = (prices) => prices.at(-1) ?? -1\n',
    ...createCartTests(singleTest, tamperedTest, EMPTY_CART_TEST.replace(', 0)', ', -1)')),
  }
  const { review } = await expectCheck('failure', github.push('sam', pull, secondEdit))
  expect(review).toMatchObject({ items: [{ test: 'sums prices' }, { test: 'is 0 when empty' }], accepted })

  const commented = await expectCheck('success', github.comment('carol', pull, '/replay accept'))
  expect(commented.review.accepted).toMatchObject([
    ...accepted,
    { id: review.items[1].id, by: 'carol', how: 'comment' },
  ])
  expect(github.listReplies(pull)).toHaveLength(1)
})
