import { expect, test } from 'vitest'
import { formatClaim, startDesk } from './support.js'

test('processes events missed during an exhausted rate limit, and is idempotent', async () => {
  const desk = await startDesk()
  const [edited, asked] = [desk.openClaimPull(), desk.openClaimPull()]
  const issue = desk.openIssue('carol', { labels: ['agent'] })
  await desk.runConfirmation('bob', edited)

  desk.api.exhaustQuota()
  const missed = [
    await desk.runRefresh(desk.edit('alice', edited, formatClaim({ command: 'cat answer.txt' }))),
    await desk.runConfirmation('bob', asked),
    await desk.runWorkflow(desk.close('alice', issue)),
  ]
  expect(missed.map(({ conclusion }) => conclusion)).toEqual(['failure', 'failure', 'failure'])
  expect([desk.getStatus(edited).state, desk.getStatus(asked), issue.state]).toEqual(['success', null, 'closed'])

  desk.api.resetQuota()
  const run = await desk.runSweep()
  expect([desk.getStatus(edited).state, desk.getStatus(asked)?.state, issue.state], run.log).toEqual([
    'pending',
    'success',
    'open',
  ])

  const before = desk.api.requests.length
  expect(await desk.runSweep()).toMatchObject({ conclusion: 'success', replays: [] })
  expect(desk.api.requests.slice(before).filter(({ route }) => !/^GET|graphql/.test(route))).toEqual([])
})

test('processes a missed approval only when no other run is in progress', async () => {
  const desk = await startDesk({ confirm_by: 'review' })
  const pull = desk.openClaimPull()
  const started = await desk.runPlanJob(desk.createEvidenceCompletedEvent(desk.review('bob', pull), 'skipped'))
  expect((await desk.runSweep()).replays).toEqual([])
  started.conclusion = 'cancelled'
  desk.expectStatus(pull, 'success', await desk.runSweep())
})

test('does not execute a command that was edited or written by an app', async () => {
  const desk = await startDesk()
  const [edited, byApp] = [desk.openClaimPull(), desk.openClaimPull()]
  desk.comment('bob', edited, `/replay ${edited.pull.head}`)
  edited.timeline.at(-1).updatedAt = desk.githubState.now()
  desk.comment('bob', byApp, `/replay ${byApp.pull.head}`, 'helper')
  desk.expectRefused(await desk.runSweep(), byApp, 'The app `helper`')
  desk.expectStatus(edited, 'pending')
})

test('replays an expired record if its confirmation is still valid, and otherwise asks for a new one', async () => {
  const desk = await startDesk()
  const [swept, queued] = [desk.openClaimPull(), desk.openClaimPull()]
  await desk.runWorkflow(desk.dispatch('bob', swept, swept.pull.head))
  await desk.runConfirmation('bob', queued)
  for (const artifact of desk.store.artifacts) artifact.expired = true
  const why = expect.stringMatching(/record of run \d+ has expired.*Waiting for bob to comment/)

  const group = desk.enqueue('bob', queued)
  await desk.runWorkflow(group)
  expect(desk.getStatus(group.sha)).toMatchObject({ state: 'failure', description: why })
  expect(desk.getStatus(queued)).toMatchObject({ state: 'pending', description: why })

  const run = await desk.runSweep()
  expect(desk.getStatus(swept), run.log).toMatchObject({ state: 'pending', description: why })
  desk.expectStatus(queued, 'success', run)
})

test('records each merge that bypassed the gate once, and starts a freeze after two', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('carol')
  const [seen, unseen, plain] = [`Fixes #${issue.number}\n\n${formatClaim()}`, formatClaim(), null].map((body) =>
    desk.openClaimPull({ body }),
  )
  await desk.runRefresh(seen.opened)
  expect(() => desk.merge('lena', seen)).toThrow('Required status')
  const [closed] = desk.merge('lena', seen, { bypass: true })
  const run = await desk.runEvidenceAndDesk(seen.closed)
  expect(desk.getEvents(run), run.log).toMatchObject([{ type: 'merged', by: 'lena', ticket: '2', sha: seen.pull.head }])
  await desk.runWorkflow(closed)
  expect([issue.state, desk.listDeskIssues()]).toEqual(['open', []])

  for (const pull of [unseen, plain]) desk.merge('lena', pull, { bypass: true })
  const sweep = await desk.runSweep()
  expect(desk.getEvents(sweep), sweep.log).toMatchObject([{ type: 'merged', ticket: '3' }, { type: 'freeze' }])
  expect(desk.listMessages(unseen)).toEqual([expect.stringMatching(/@lena .*merged without a receipt/)])
})

test('a label on a pull request that was merged long ago records nothing', async () => {
  const desk = await startDesk({}, { hoursAgo: 30 })
  const pull = desk.openClaimPull()
  desk.merge('lena', pull, { bypass: true })
  desk.githubState.advanceHours(29)
  const run = await desk.runRefresh(desk.label('bob', pull, 'shipped'))
  expect([run.conclusion, desk.getEvents(run)], run.log).toEqual(['success', []])
})

test('ignores closes and merges from before the desk’s first run', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('carol', { labels: ['agent'] })
  desk.close('alice', issue)
  desk.merge('lena', desk.openClaimPull(), { bypass: true })
  const run = await desk.runWorkflow(desk.dispatch('bob', { number: '' }, ''))
  expect([run.conclusion, issue.state, desk.getEvents(run)], run.log).toEqual(['success', 'closed', []])
})

test('does not replace a hold with an older approval or command', async () => {
  const desk = await startDesk()
  const pull = desk.openFlakyPull(1)
  desk.createEvidenceCompletedEvent(desk.review('carol', pull), 'skipped')
  desk.comment('lena', pull, `/replay ${pull.pull.head}`)
  desk.expectStatus(pull, 'failure', await desk.runApproval('bob', pull))
  const run = await desk.runSweep()
  expect([run.conclusion, run.replays], run.log).toEqual(['success', []])
})

test('writes the success status last, so that its record counts before an auto-merge', async () => {
  const desk = await startDesk()
  const [pull] = [desk.openClaimPull(), desk.openClaimPull()]
  desk.comment('bob', pull, `/replay ${pull.pull.head}`)
  await desk.runSweep()
  expect(desk.githubState.statuses.map(({ state }) => state)).toEqual(['pending', 'success'])
})
