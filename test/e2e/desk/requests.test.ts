import { expect, test } from 'vitest'
import { BROKEN, formatClaim, FIXED, startDesk } from './support.js'

// A workflow's token gets 1,000 REST requests an hour for the whole repository, and each job is billed a minute.

function measureCost({ githubState, api }) {
  const ledgers = githubState.runs.filter(
    ({ event, judge }) => !event.name.startsWith('pull_request') && judge?.outputs['artifact-id'],
  )
  const queries = api.requests.filter(({ route }) => route.includes('/graphql')).length
  return {
    jobs: githubState.runs.flatMap(({ jobs }) => jobs).length + ledgers.length,
    rest: api.requests.length - queries,
    queries,
    replays: githubState.runs.flatMap(({ replays = [] }) => replays).length,
  }
}

test('three pushes, an approval, a merge and a closed issue take at most 16 jobs and 45 requests', async () => {
  const desk = await startDesk({ confirm_by: ['review', 'comment'] })
  const issue = desk.openIssue('carol')
  desk.assign('carol', issue, 'copilot')
  const pull = desk.openClaimPull({ changes: BROKEN, body: `Fixes #${issue.number}\n\n${formatClaim()}` }, 'copilot')
  await desk.runEvidenceAndDesk(pull.opened)
  await desk.runEvidenceAndDesk(desk.push('copilot', pull, FIXED))
  await desk.runEvidenceAndDesk(desk.push('copilot', pull))
  desk.expectStatus(pull, 'success', await desk.runEvidenceAndDesk(desk.review('bob', pull)))
  const [closed] = desk.merge('bob', pull)
  await desk.runEvidenceAndDesk(pull.closed)
  const run = await desk.runWorkflow(closed)
  expect([issue.state, run.conclusion, desk.listMessages(pull).length], run.log).toEqual(['closed', 'success', 2])

  const cost = measureCost(desk)
  console.info('The cost of one pull request:', cost)
  expect(cost.jobs).toBeLessThanOrEqual(16)
  expect(cost.rest, desk.api.requests.map(({ route }) => route).join('\n')).toBeLessThanOrEqual(45)
  expect(cost.queries).toBeLessThanOrEqual(60)
  expect(cost.replays).toBe(4)
})

test('replays a push once when the second person is waived, despite a concurrent prose edit', async () => {
  const desk = await startDesk({ second_person: 'waived' })
  const pull = desk.openClaimPull({ body: formatClaim({ owner: undefined }) })
  const replaying = await desk.runPlanJob(desk.createCompletedEvent(await desk.runWorkflow(pull.opened)))
  desk.expectStatus(pull, 'pending', await desk.runEvidenceAndDesk(desk.edit('alice', pull, `Prose.\n\n${pull.body}`)))
  desk.expectStatus(pull, 'success', await desk.finish(replaying))
  expect(measureCost(desk).replays).toBe(1)
})

test('keeps the request count constant as confirmations accumulate', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: `Fixes #${desk.openIssue('carol').number}\n\n${formatClaim()}` })
  const counts = []
  for (let round = 0; round < 4; round += 1) {
    desk.push('alice', pull)
    const before = desk.api.requests.length
    desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
    counts.push(desk.api.requests.length - before)
  }
  expect(counts.slice(2)).toEqual([counts[1], counts[1]])
})
