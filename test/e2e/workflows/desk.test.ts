import { expect, test } from 'vitest'
import { BROKEN, formatClaim, FIXED, createProject, readReceipts } from '../desk/support.js'
import { runCli } from '../../support/cli.js'
import { startGitHub } from '../../support/github/github.js'
import { runDeskWorkflow } from './desk-run.js'

const ALL_PASSED = { plan: 'success', replay: 'success', judge: 'success' }
const WITH_LEDGER = { ...ALL_PASSED, append: 'success' }

test('the caller workflows hold, clear and confirm claims, and gate closed issues', async () => {
  const github = await startGitHub(createProject())
  const runEvent = (event) => runDeskWorkflow(github, event)
  const issue = github.openIssue('carol', { labels: ['agent'] })
  const pull = github.openPull('alice', { changes: BROKEN, body: `Fixes #${issue.number}\n\n${formatClaim()}` })
  const confirmClaim = (login) => runEvent(github.comment(login, pull, `/replay ${pull.pull.head}`))
  const expectStatus = (state, run) => expect(github.getStatus(pull)?.state, run.log).toBe(state)

  // A false claim is held.
  const held = await runEvent(pull.opened)
  expect(held.results.evidence, held.log).toBe('failure')
  expect(readReceipts(github, held)).toMatchObject([{ verdict: 'held', owner_confirmed: false }])
  expect(github.getStatus(pull)).toBeNull()
  expectStatus('pending', await runEvent(github.createCompletedEvent(held)))

  // The fix clears, and waits.
  const cleared = await runEvent(github.push('alice', pull, FIXED))
  expect(cleared.results, cleared.log).toEqual({ evidence: 'success' })
  expect(readReceipts(github, cleared)).toMatchObject([{ verdict: 'cleared', owner_confirmed: false }])
  expectStatus('pending', await runEvent(github.createCompletedEvent(cleared)))
  expect(github.getStatus(pull).description).toContain('bob')

  // Its author cannot confirm it.
  const refused = await confirmClaim('alice')
  expect(refused.results.replay).toBeUndefined()
  expectStatus('pending', refused)

  // A second person can.
  const confirmed = await confirmClaim('bob')
  expect(confirmed.results, confirmed.log).toEqual(WITH_LEDGER)
  expectStatus('success', confirmed)
  expect(readReceipts(github, confirmed)).toMatchObject([
    { verdict: 'cleared', owner_confirmed: true, claim: { sha: pull.pull.head, claimant: 'alice', owner: 'bob' } },
  ])

  // A push resets it.
  const pushed = await runEvent(github.push('alice', pull, { 'notes.txt': 'more\n' }))
  expectStatus('pending', await runEvent(github.createCompletedEvent(pushed)))

  // A close with no receipt is reopened.
  const reopened = await runEvent(github.close('alice', issue))
  expect(issue.state, reopened.log).toBe('open')
  expect(github.listMessages(issue)).toHaveLength(1)

  // One with a receipt stays.
  expectStatus('success', await confirmClaim('bob'))
  const [closed] = github.merge('bob', pull)
  const stayed = await runEvent(closed)
  expect(stayed.conclusion, stayed.log).toBe('success')
  expect(issue.state, stayed.log).toBe('closed')
  expect(github.getDeskComment(pull)).toContain('Cleared, and confirmed')
  expect(github.api.requests.filter(({ status }) => status === 403)).toEqual([])

  // The ledger has every attempt, and the reopened close.
  const report = JSON.parse((await runCli(['ledger', 'report', '--format=json'], { cwd: github.repo.dir })).stdout)
  expect(report).toMatchObject({ receipts: 6, reopened: 1, totals: { claims: 3, reproduced: 2, refuted: 1 } })
})

test('a dispatch by the owner sets up the toolchain that the caller asks for, and confirms', async () => {
  const github = await startGitHub(createProject())
  const pull = github.openPull('alice', { changes: FIXED, body: formatClaim() })
  const addGoVersion = (text) => text.replace('desk.yml@v1\n', "$&    with:\n      go-version: '1.26'\n")
  const run = await runDeskWorkflow(github, github.dispatch('bob', pull, pull.pull.head), { edit: addGoVersion })
  expect(run.log.match(/Toolchain \S* is set up$/gm), run.log).toEqual(['Toolchain 1.26 is set up'])
  expect(github.getStatus(pull)?.state, run.log).toBe('success')
})

test('the `judge` job runs and fails when a job that it needs has failed', async () => {
  const github = await startGitHub(createProject())
  const pull = github.openPull('alice', { changes: FIXED, body: formatClaim() })
  github.api.fail('forbidden')
  const run = await runDeskWorkflow(github, github.comment('bob', pull, `/replay ${pull.pull.head}`))
  expect(run.results, run.log).toEqual({ plan: 'failure', judge: 'failure' })
  expect(github.getStatus(pull)).toBeNull()
})

test('a comment that is not a command starts no job', async () => {
  const github = await startGitHub(createProject())
  const run = await runDeskWorkflow(github, github.comment('bob', github.openPull('alice'), 'Looks good.'))
  // Not the conclusion: act leaves a skipped job's outputs unevaluated, and then fails on the matrix.
  expect(run.log).toContain('.github/workflows/desk.yml')
  expect(run.jobs, run.log).toEqual([])
})
