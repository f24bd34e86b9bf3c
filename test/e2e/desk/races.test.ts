import { expect, test } from 'vitest'
import { startDesk } from './support.js'

test.each([
  ['reads', /graphql Status/],
  ['writes', /POST \/statuses/],
])('keeps a confirmation stored just before a refresh %s the status', async (_, call) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const confirming = await desk.replay(await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)))
  desk.api.intercept(call, () => desk.judge(confirming))
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
  expect(desk.getDeskComment(pull)).toContain('Cleared, and confirmed')
})

test('a status that names a run that does not exist is replaced', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const status = { sha: pull.pull.head, context: 'replay-receipt', state: 'success' }
  desk.githubState.statuses.push({ ...status, target_url: `${desk.api.origin}/actions/runs/99999999#` })
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
})

const planApproval = (desk, login, pull) =>
  desk.runPlanJob(desk.createEvidenceCompletedEvent(desk.review(login, pull), 'skipped'))

test('reports "needs a look" when a held run ends after a newer replay cleared', async () => {
  const desk = await startDesk()
  const pull = desk.openFlakyPull(1)
  const slow = await desk.replay(await planApproval(desk, 'bob', pull))
  await desk.runApproval('carol', pull)
  await desk.judge(slow)
  expect(desk.getStatus(pull).description, slow.log).toMatch(/^Cleared, needs a look: This commit was held/)
})

test('does not record a bypass when a held run ends after the merge', async () => {
  const desk = await startDesk()
  const pull = desk.openFlakyPull(2)
  const [first, second] = [await planApproval(desk, 'bob', pull), await planApproval(desk, 'carol', pull)]
  await desk.finish(first)
  desk.merge('bob', pull)
  expect(desk.getReceipts(await desk.finish(second))).toMatchObject([{ verdict: 'held' }])
  const run = await desk.runSweep()
  expect([run.conclusion, desk.getEvents(run)], run.log).toEqual(['success', []])
})
