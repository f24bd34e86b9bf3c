import { expect, test } from 'vitest'
import { BROKEN, formatClaim, FIXED, startDesk } from './support.js'

const UNOWNED = formatClaim({ owner: undefined })

async function setUp(policy = {}) {
  const desk = await startDesk({ confirm_by: ['review'], ...policy })
  return { desk, pull: desk.openClaimPull({ body: UNOWNED }) }
}

test('confirms by approval despite a prose edit, revokes on dismissal, and skips a second approval', async () => {
  const { desk, pull } = await setUp()
  const review = desk.review('bob', pull)
  desk.edit('alice', pull, `With a reason.\n\n${UNOWNED}`)
  const run = await desk.runEvidenceAndDesk(review)
  desk.expectStatus(pull, 'success', run)
  expect(desk.getReceipts(run)).toMatchObject([{ owner_confirmed: true, claim: { owner: 'bob', sha: pull.pull.head } }])

  desk.expectStatus(pull, 'pending', await desk.runEvidenceAndDesk(desk.dismiss('alice', pull)))
  expect(desk.getStatus(pull).description).toMatch(/^The approval was dismissed/)
  expect(() => desk.merge('alice', pull)).toThrow('Required status')

  await desk.runApproval('carol', pull)
  const second = await desk.runApproval('lena', pull)
  expect(second.replays).toEqual([])
  desk.expectStatus(pull, 'success', second)
})

const INEFFECTIVE_REVIEWS = {
  'is only a comment': (desk, pull) => desk.review('bob', pull, 'COMMENTED'),
  'comes from a non-writer': (desk, pull) => desk.review('sam', pull),
  'comes from an agent': (desk, pull) => desk.review('cursor', pull),
  'was dismissed before its run'(desk, pull) {
    const event = desk.review('bob', pull)
    desk.dismiss('alice', pull)
    return event
  },
  'was revoked by a request for changes'(desk, pull) {
    const event = desk.review('bob', pull)
    desk.review('bob', pull, 'CHANGES_REQUESTED')
    return event
  },
}

test.each(Object.keys(INEFFECTIVE_REVIEWS))('starts no replay for a review that %s', async (how) => {
  const { desk, pull } = await setUp()
  const run = await desk.runEvidenceAndDesk(INEFFECTIVE_REVIEWS[how](desk, pull))
  expect(run.replays, run.log).toEqual([])
  desk.expectStatus(pull, 'pending', run)
})

test('an approval of another commit, or from before an edit to the claims, is refused', async () => {
  const { desk, pull } = await setUp()
  const earlier = pull.pull.head
  desk.push('alice', pull)
  desk.expectRefused(
    await desk.runEvidenceAndDesk(desk.review('bob', pull, 'APPROVED', earlier)),
    pull,
    /@bob .*of the head/,
  )
  const review = desk.review('carol', pull)
  desk.edit('alice', pull, formatClaim({ owner: undefined, command: 'cat answer.txt' }))
  desk.expectRefused(await desk.runEvidenceAndDesk(review), pull, /@carol .*changed after your review/)
})

test.each([
  ['"Update branch"', (desk, pull) => desk.updateBranch('alice', pull)],
  ['a rebase', (desk, pull) => desk.push('alice', pull, {}, { head: desk.commit('alice', 'main', FIXED) })],
])('an approval that GitHub moves to the head after %s confirms nothing', async (_, moveHead) => {
  const { desk, pull } = await setUp()
  desk.createEvidenceCompletedEvent(desk.review('bob', pull), 'skipped')
  moveHead(desk, pull)
  expect(pull.timeline.find(({ state }) => state === 'APPROVED').commit).toBe(pull.pull.head)
  const triggeredRun = await desk.runEvidenceAndDesk(desk.review('bob', pull, 'COMMENTED'))
  expect(triggeredRun.replays, triggeredRun.log).toEqual([])
  desk.expectRefused(await desk.runSweep(), pull, 'not known to be of the head')
})

test('accepts only the methods listed in `confirm_by`', async () => {
  const { desk, pull } = await setUp()
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, 'Approve the pull request instead')
  expect(desk.getVisibleComment(pull)).toMatch(/approves this pull request/)
  expect(desk.getVisibleComment(pull)).not.toContain('/replay')

  const plain = await setUp({ confirm_by: undefined })
  expect((await plain.desk.runApproval('bob', plain.pull)).replays).toEqual([])
})

test('treats a run started by "Approve and run workflows" as a first attempt', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ changes: BROKEN }, 'copilot')
  desk.assign('copilot', pull, 'carol')
  const evidence = desk.hold(pull.opened)
  await desk.runWorkflow(desk.createCompletedEvent(evidence))
  expect(desk.getVisibleComment(pull)).toContain('Approve and run workflows')

  await desk.rerun(evidence, 'carol')
  const refresh = await desk.rerun(desk.hold(desk.createCompletedEvent(evidence)), 'carol')
  expect(desk.getStatus(pull).description, refresh.log).toMatch(/^Held: /)
  expect(desk.listMessages(pull)).toEqual([
    expect.stringMatching(/@carol .*Approve/),
    expect.stringMatching(/@carol .*did not clear/),
  ])
})

test('delays the automatic replay until the workflow run is approved', async () => {
  const desk = await startDesk({ second_person: 'waived' })
  const pull = desk.openClaimPull({ body: UNOWNED }, 'copilot')
  const evidence = desk.hold(pull.opened)
  expect((await desk.runWorkflow(desk.createCompletedEvent(evidence))).replays).toEqual([])
  expect((await desk.runSweep()).replays).toEqual([])

  await desk.rerun(evidence, 'carol')
  const run = await desk.rerun(desk.hold(desk.createCompletedEvent(evidence)), 'carol')
  desk.expectStatus(pull, 'success', run)
  desk.expectStatus(pull, 'success', await desk.runRefresh(desk.label('carol', pull, 'ready')))
})

test.each(['CHANGES_REQUESTED', 'APPROVED'])(
  'does not restore an earlier approval when a later %s review is dismissed',
  async (state) => {
    const { desk, pull } = await setUp()
    await desk.runApproval('bob', pull)
    desk.review('bob', pull, state)
    desk.expectStatus(pull, 'pending', await desk.runRefresh(desk.dismiss('alice', pull)))
    desk.expectStatus(pull, 'success', await desk.runApproval('bob', pull))
  },
)

test('an approval that started no run is not bound to the head by a later run of its reviewer', async () => {
  const { desk, pull } = await setUp()
  desk.review('bob', pull)
  desk.githubState.advanceHours(0.5)
  desk.updateBranch('alice', pull)
  desk.expectRefused(
    await desk.runEvidenceAndDesk(desk.review('bob', pull, 'COMMENTED')),
    pull,
    'not known to be of the head',
  )
})

test('asks for "Approve and run workflows" when a review’s run waits, and confirms afterwards', async () => {
  const desk = await startDesk({ confirm_by: ['review'] })
  const pull = desk.openClaimPull({ fork: true }, 'sam')
  const held = desk.hold(desk.review('bob', pull))
  await desk.runWorkflow(desk.createCompletedEvent(held))
  expect(desk.getStatus(pull).description).toContain('Approve and run workflows')
  desk.expectStatus(pull, 'success', await desk.runWorkflow(desk.createCompletedEvent(await desk.rerun(held, 'bob'))))
})

test('ignores a waiting run of a non-writer’s pull request at the same head', async () => {
  const { desk, pull } = await setUp({ second_person: 'waived' })
  desk.hold(desk.openClaimPull({ fork: true, head: pull.pull.head, body: null }, 'sam').opened)
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
})
