import { expect, test } from 'vitest'
import { BROKEN, formatClaim, FIXED, startDesk } from './support.js'

const listWriteRequests = ({ api }) => api.requests.filter(({ route }) => /^(POST|PATCH) \/(?!graphql)/.test(route))

test('replays a fork’s claim with a read-only token, and writes the status from the default branch', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ fork: true, changes: BROKEN }, 'sam')
  const held = await desk.runWorkflow(pull.opened)
  expect(held.judge, held.log).toMatchObject({ result: 'failure', outputs: { verdict: 'held', confirmed: 'false' } })
  expect(listWriteRequests(desk)).toEqual([])
  await desk.runWorkflow(desk.createCompletedEvent(held))
  expect(desk.getStatus(pull)).toMatchObject({ state: 'pending', description: expect.stringMatching(/^Held: .* sam/) })

  const cleared = await desk.runWorkflow(desk.push('sam', pull, FIXED))
  expect(cleared.judge, cleared.log).toMatchObject({ result: 'success', outputs: { verdict: 'cleared' } })
  expect(desk.getReceipts(cleared)[0]).toMatchObject({ owner_confirmed: false, claim: { sha: pull.pull.head } })
  await desk.runWorkflow(desk.createCompletedEvent(cleared))
  expect(desk.getStatus(pull)).toMatchObject({ state: 'pending', description: expect.stringContaining('bob') })
  expect(desk.getVisibleComment(pull)).toContain(`/replay ${pull.pull.head}`)
  expect(desk.api.requests.filter(({ status }) => status === 403)).toEqual([])
})

test('replays after an edit only if the claims changed', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const prose = await desk.runWorkflow(desk.edit('alice', pull, `Now with a reason.\r\n\r\n${formatClaim()}`))
  expect(prose, prose.log).toMatchObject({ replays: [], conclusion: 'success' })
  const more = await desk.runPlanJob(
    desk.edit('alice', pull, formatClaim() + formatClaim({ command: 'cat answer.txt' })),
  )
  expect(more.plan.outputs.matrix).toBe('[0,1]')
})

test('uses the default branch’s policy when the pull request changes it', async () => {
  const desk = await startDesk({ commands: ['npm test'] })
  const run = await desk.runWorkflow(desk.openClaimPull({ changes: { ...FIXED, '.github/replay.yml': '{}\n' } }).opened)
  expect(run.replays).toEqual([])
  expect(run.judge, run.log).toMatchObject({ result: 'failure', outputs: { verdict: 'refused' } })
})

test('treats the author’s dispatch as evidence and the owner’s as a confirmation', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const authorRun = await desk.runWorkflow(desk.dispatch('alice', pull, pull.pull.head))
  expect(desk.getReceipts(authorRun), authorRun.log).toMatchObject([{ verdict: 'cleared', owner_confirmed: false }])
  desk.expectStatus(pull, 'pending', authorRun)
  const ownerRun = await desk.runWorkflow(desk.dispatch('bob', pull, pull.pull.head))
  expect(desk.getReceipts(ownerRun), ownerRun.log).toMatchObject([{ verdict: 'cleared', owner_confirmed: true }])
  desk.expectStatus(pull, 'success', ownerRun)
})

test('neither confirms nor writes when the owner dispatches on another branch', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const run = await desk.runWorkflow(desk.dispatch('bob', pull, pull.pull.head, `refs/heads/${pull.pull.branch}`))
  expect(desk.getReceipts(run), run.log).toMatchObject([{ owner_confirmed: false }])
  expect(listWriteRequests(desk)).toEqual([])
})
