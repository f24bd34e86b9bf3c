import { expect, test } from 'vitest'
import { formatClaim, startDesk } from './support.js'

async function shipIncident(hoursAgo, concurrentChanges) {
  const desk = await startDesk(
    { leads: ['lena', 'carol'], confirm_by: ['review'], freeze_after_closes: 1, freeze_window_hours: 200 },
    { hoursAgo },
  )
  const pull = desk.openClaimPull({}, 'lena')
  desk.edit('lena', pull, formatClaim({ owner: undefined, sha: pull.pull.head }))
  const declared = await desk.runComment('lena', pull, '/replay incident Checkout is down')
  desk.expectStatus(pull, 'success', declared)
  expect(desk.getEvents(declared)).toMatchObject([{ by: 'lena', reason: 'Incident: Checkout is down' }])
  const target = concurrentChanges && desk.repo.commit(concurrentChanges)
  desk.merge('lena', pull)
  return { desk, pull, target }
}

test("replays an incident's merge commit, and counts none that a second person confirmed", async () => {
  const { desk, pull, target } = await shipIncident(80, { 'README.md': 'Merged first.\n' })
  const { head, mergeCommit } = pull.pull
  const followUp = await desk.runRefresh(pull.closed)
  expect(desk.getReceipts(followUp), followUp.log).toMatchObject([
    { verdict: 'cleared', claim: { sha: mergeCommit }, change: { base: target } },
  ])
  expect(desk.listMessages(pull).at(-1)).toMatch(new RegExp(`@carol [^]*/replay ${mergeCommit}`))
  expect((await desk.runComment('lena', pull, `/replay ${mergeCommit}`)).replays).toEqual([])
  expect((await desk.runComment('bob', pull, `/replay ${head}`)).replays).toEqual([])
  expect(desk.listMessages(pull).at(-1)).toMatch(new RegExp(`not the commit that shipped.*/replay ${mergeCommit}`))
  const confirmed = await desk.runComment('bob', pull, `/replay ${mergeCommit}`)
  expect(desk.getReceipts(confirmed)).toMatchObject([{ owner_confirmed: true, claim: { sha: mergeCommit } }])
  expect(desk.getVisibleComment(pull)).toContain('confirmed by `bob`')
  expect(desk.getEvents(await desk.runSweep())).toEqual([])
})

test('reports an incident whose head passes and whose merge commit fails', async () => {
  const { desk, pull } = await shipIncident(1, { 'check.sh': 'cat answer.txt\ngrep -qx other answer.txt\n' })
  const followUp = await desk.runRefresh(pull.closed)
  expect(desk.getReceipts(followUp), followUp.log).toMatchObject([{ verdict: 'held' }])
  expect(desk.listMessages(pull).at(-1)).toMatch(/The commit that shipped.*Held/)
})

test.each([
  [60, []],
  [80, ['merged', 'freeze']],
])('an incident that is unconfirmed after %i hours records %j', async (hoursAgo, expectedTypes) => {
  const { desk } = await shipIncident(hoursAgo)
  const sweep = await desk.runSweep()
  expect(sweep.replays, sweep.log).toHaveLength(1)
  expect(desk.getEvents(sweep).map(({ type }) => type)).toEqual(expectedTypes)
  const next = await desk.runSweep()
  expect([next.replays, desk.getEvents(next)]).toEqual([[], []])
})

test('refuses an incident from a non-lead, for another’s work, without a reason, or before a push', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  desk.expectRefused(await desk.runComment('alice', pull, '/replay incident Down'), pull, 'Only a desk lead')
  desk.expectRefused(await desk.runComment('lena', pull, '/replay incident Down'), pull, 'own work')
  const ownPull = desk.openClaimPull({}, 'lena')
  desk.expectRefused(await desk.runComment('lena', ownPull, '/replay incident'), ownPull, 'Give the reason')
  const comment = desk.comment('lena', ownPull, '/replay incident Down')
  desk.push('alice', ownPull)
  desk.expectRefused(await desk.runWorkflow(comment), ownPull, 'newer than your comment')
})
