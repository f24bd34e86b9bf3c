import { expect, test } from 'vitest'
import { formatClaim, startDesk } from './support.js'

async function setUp(options) {
  const desk = await startDesk({}, options)
  const pull = desk.openClaimPull()
  return { desk, pull, createConfirmation: () => desk.comment('bob', pull, `/replay ${pull.pull.head}`) }
}

test.each([
  ['crashed', 'failure'],
  ['was cancelled', 'cancelled'],
  ['was skipped', 'skipped'],
  ['left no artifact', 'success'],
])('the status fails if the replay %s', async (_, result) => {
  const { desk, pull, createConfirmation } = await setUp()
  const run = await desk.judge(await desk.runPlanJob(createConfirmation()), result)
  expect(run.judge, run.log).toMatchObject({ errors: [expect.any(String)], outputs: { verdict: 'inconclusive' } })
  desk.expectStatus(pull, 'failure', run)
  expect(desk.getVisibleComment(pull)).toContain(`/replay ${pull.pull.head}`)
})

test('replaces an earlier success with an error status when the plan job fails', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: null })
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
  desk.repo.commit({ '.github/replay.yml': 'scopes: all\n' })
  const run = await desk.runRefresh(desk.edit('alice', pull, formatClaim()))
  expect(run.plan.errors, run.log).toEqual([expect.stringContaining('scopes')])
  expect(run.judge.result).toBe('failure')
  desk.expectStatus(pull, 'error', run)
})

test('fails the job and never writes a success after an API error', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  desk.api.fail('forbidden', /permission/)
  const deniedRun = await desk.runWorkflow(createConfirmation())
  expect(deniedRun, deniedRun.log).toMatchObject({
    replays: [],
    plan: { result: 'failure' },
    judge: { result: 'failure' },
  })
  desk.api.clearFaults()
  const run = await desk.replay(await desk.runPlanJob(createConfirmation()))
  desk.api.fail('outage', /graphql/)
  await desk.judge(run)
  expect(run.judge.errors, run.log).toEqual([expect.stringContaining('503')])
  expect(desk.listStatuses(pull.pull.head).map(({ state }) => state)).toEqual(['error'])
})

test('retries rate limits and 5xx responses on every kind of call', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  const calls = [/permission/, /graphql/, /activity/, /archive_format/, /POST \/statuses/, /POST .*comments/]
  for (const call of calls) for (const kind of ['rate limit', 'outage']) desk.api.fail(kind, call, { times: 1 })
  const run = await desk.runWorkflow(createConfirmation())
  desk.expectStatus(pull, 'success', run)
  expect(desk.listReplies(pull)).toHaveLength(1)
  expect(desk.api.requests.filter(({ status }) => status >= 400)).toHaveLength(calls.length * 2)
})

test('retries a GraphQL error returned with status 200', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  desk.api.fail('query failed', /graphql/, { times: 1 })
  desk.expectStatus(pull, 'success', await desk.runWorkflow(createConfirmation()))
})

test('does not duplicate a comment or freeze issue created before a 5xx response', async () => {
  const { desk, pull } = await setUp()
  for (const call of [/POST \/issues$/, /POST .*comments/])
    desk.api.fail('outage', call, { times: 1, afterSideEffect: true })
  const run = await desk.runComment('lena', pull, '/replay freeze a bad week')
  expect(run.conclusion, run.log).toBe('success')
  expect(desk.listDeskIssues()).toHaveLength(1)
  expect(desk.getDeskComment(pull)).toContain('Waiting')
})

test('reads all pages of every list', async () => {
  const { desk, pull, createConfirmation } = await setUp({ pageSize: 1 })
  desk.comment('carol', pull, 'First.')
  desk.openClaimPull({ body: null })
  desk.push('alice', pull)
  desk.githubState.statuses.push({ sha: pull.pull.head, context: 'build', state: 'success' })
  await desk.runWorkflow(createConfirmation())
  desk.expectStatus(pull, 'success', await desk.runRefresh(desk.edit('alice', pull, `Prose.\n\n${formatClaim()}`)))
  expect(desk.listStatuses(pull.pull.head)).toHaveLength(1)
  desk.push('bob', pull)
  desk.expectRefused(await desk.runWorkflow(createConfirmation()), pull, 'wrote commit')
  expect(desk.getDeskComment(pull)).toContain('wrote commit')
})

test('makes no writes or replays for a redelivered event', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  for (const event of [desk.createEvidenceCompletedEvent(pull.opened), createConfirmation()]) {
    await desk.runWorkflow(event)
    const before = desk.api.requests.length
    const again = await desk.runWorkflow(event)
    expect(again, again.log).toMatchObject({ replays: [], conclusion: 'success' })
    expect(desk.api.requests.slice(before).filter(({ route }) => !/^GET|graphql/.test(route))).toEqual([])
  }
  expect(desk.listStatuses(pull.pull.head).map(({ state }) => state)).toEqual(['pending', 'success'])
  expect(desk.getRecordArtifacts(pull)).toHaveLength(1)
})

test('an older run never overwrites a newer one’s status', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  const older = await desk.replay(await desk.runPlanJob(createConfirmation()))
  const newer = await desk.judge(await desk.runPlanJob(createConfirmation()), 'failure')
  await desk.judge(older)
  expect(desk.listStatuses(pull.pull.head)).toMatchObject([
    { state: 'failure', target_url: expect.stringContaining(`/${newer.id}`) },
  ])
})

test('writes a confirmation over a newer run’s pending status', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  const confirming = await desk.replay(await desk.runPlanJob(createConfirmation()))
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
  desk.expectStatus(pull, 'success', await desk.judge(confirming))
})

test('an edit while the replay runs leaves the new claims pending', async () => {
  const { desk, pull, createConfirmation } = await setUp()
  const run = await desk.replay(await desk.runPlanJob(createConfirmation()))
  desk.edit('alice', pull, formatClaim({ command: 'cat answer.txt' }))
  desk.expectStatus(pull, 'pending', await desk.judge(run))
})

test('uploads an artifact per claim and attempt, and judges the newest', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim() + formatClaim({ command: 'printenv GITHUB_RUN_ATTEMPT' }) })
  const dispatch = desk.dispatch('alice', pull, pull.pull.head)
  const run = await desk.rerun(await desk.replay(await desk.runPlanJob(dispatch)), 'alice')
  const names = desk.runs.artifacts(run).map(({ name }) => name)
  expect(names.filter((name) => name.includes('observed'))).toEqual(
    ['0-attempt-1', '1-attempt-1', '0-attempt-2', '1-attempt-2'].map((end) => `replay-observed-${end}`),
  )
  const fullRecord = desk.runs.artifacts(run).find(({ id }) => id === run.judge.outputs['artifact-id'])
  expect(String(fullRecord.files['receipts/02/stdout.log']), run.log).toBe('2\n')
})

test('truncates megabytes of output to fit the summary and the comment, verdict first', async () => {
  const desk = await startDesk()
  const changes = { 'check.sh': 'yes "a line of <b>output</b> that goes on" | head -c 3000000\nexit 1\n' }
  const pull = desk.openClaimPull({ changes })
  const run = await desk.runConfirmation('bob', pull)
  desk.expectStatus(pull, 'failure', run)
  expect(Buffer.byteLength(run.judge.summary)).toBeLessThan(1024 * 1024)
  expect(run.judge.summary.split('\n')[0]).toMatch(/held/i)
  expect(desk.getVisibleComment(pull)).toMatch(/^### ❌ Held/)
})
