import { expect, test } from 'vitest'
import { BROKEN, formatClaim, startDesk } from './support.js'

test('an override opens the gate and closes the issue, and is never shown as a cleared replay', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('carol')
  const pull = desk.openClaimPull({ changes: BROKEN, body: `Fixes #${issue.number}\n\n${formatClaim()}` })
  const run = await desk.runOverride('lena', pull)
  expect(desk.getStatus(pull), run.log).toMatchObject({
    state: 'success',
    description: 'Overridden by lena, not replayed: checked on the bench.',
  })
  expect(desk.getDeskComment(pull)).not.toMatch(/cleared|✅/i)
  expect(desk.getReceipts(run)).toEqual([])
  const event = JSON.parse(desk.getRecordArtifacts(pull)[0].files['events/01.json'])
  expect(event).toMatchObject({ type: 'override', by: 'lena', sha: pull.pull.head, reason: 'checked on the bench' })
  await desk.runWorkflow(desk.merge('bob', pull)[0])
  expect(issue.state).toBe('closed')
})

test.each([
  ['by a writer named as lead only in the claim', 'bob', formatClaim({ lead: 'bob' }), 'why not', 'Only a desk lead'],
  ['with no reason', 'lena', formatClaim(), '', 'Give the reason'],
  ['of the lead’s own claim', 'lena', formatClaim({ claimant: 'lena' }), 'why not', 'made the claim'],
  ['of work that the lead asked for', 'lena', `Requested by @lena\n\n${formatClaim()}`, 'why not', 'asked the agent'],
])('an override %s is refused', async (_, login, body, reason, expectedReply) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body })
  desk.expectRefused(await desk.runOverride(login, pull, reason), pull, expectedReply)
})

test('a lead’s freeze opens one issue and suspends overrides, until a lead lifts it', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.runOverride('lena', pull)
  const freezeEvent = desk.comment('lena', pull, '/replay freeze two false claims this week')
  desk.expectStatus(pull, 'pending', await desk.runWorkflow(freezeEvent))
  const [freeze] = desk.listDeskIssues()
  expect(freeze.body).toMatch(/two false claims this week[^]*Owner.*lena[^]*next 2 tickets/)

  const other = desk.openClaimPull()
  desk.expectRefused(await desk.runOverride('lena', other), other, 'Overrides are suspended')
  await desk.runWorkflow(desk.close('bob', freeze))
  expect(freeze.state).toBe('open')

  desk.expectStatus(pull, 'success', await desk.runComment('lena', freeze, '/replay unfreeze'))
  expect(freeze.state).toBe('closed')
  await desk.runWorkflow(freezeEvent)
  expect(desk.listDeskIssues()).toEqual([freeze])
})

test('two closes by writers in 24 hours freeze the desk, and two cleared tickets lift it', async () => {
  const desk = await startDesk({}, { hoursAgo: 30 })
  const closeWithoutReceipt = (login) =>
    desk.runWorkflow(desk.close(login, desk.openIssue(login, { labels: ['agent'] })))
  await closeWithoutReceipt('alice')
  desk.githubState.advanceHours(29)
  await closeWithoutReceipt('sam')
  await closeWithoutReceipt('alice')
  expect(desk.listDeskIssues()).toEqual([])
  const run = await closeWithoutReceipt('bob')
  const [freeze] = desk.listDeskIssues()
  expect(freeze?.body, run.log).toMatch(/2 tickets closed or merged without a receipt in 24 hours: #3, #4[^]*lena/)

  await desk.runConfirmation('bob', desk.openClaimPull())
  expect(freeze.state).toBe('open')
  const last = await desk.runConfirmation('bob', desk.openClaimPull())
  expect(freeze.state, last.log).toBe('closed')
})

test('reads the freeze thresholds from the policy', async () => {
  const desk = await startDesk({ freeze_after_closes: 1, freeze_lift_tickets: 1 })
  await desk.runWorkflow(desk.close('alice', desk.openIssue('alice', { labels: ['agent'] })))
  expect(desk.listDeskIssues()).toMatchObject([{ state: 'open' }])
  await desk.runConfirmation('bob', desk.openClaimPull())
  expect(desk.listDeskIssues()).toMatchObject([{ state: 'closed' }])
})

test('requires a lead’s override for a bench check, even after its owner confirms', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({
    body: formatClaim({ command: undefined, bench: 'rig 2', fixture: 'F-1', person: 'dana' }),
  })
  const run = await desk.runConfirmation('bob', pull)
  expect(run.replays, run.log).toEqual([])
  desk.expectStatus(pull, 'failure', run)
  expect(desk.getDeskComment(pull)).toContain(`/replay override ${pull.pull.head} REASON`)
  desk.expectStatus(pull, 'success', await desk.runOverride('lena', pull))
})

test('with no leads in the policy, the admins are the leads', async () => {
  const desk = await startDesk({ leads: undefined })
  const pull = desk.openClaimPull({ body: formatClaim({ owner: undefined }) }, 'devin')
  desk.expectRefused(await desk.runOverride('bob', pull), pull, "The leads are the repository's admins")
  desk.expectStatus(pull, 'success', await desk.runConfirmation('lena', pull))
  const other = desk.openClaimPull()
  desk.expectStatus(other, 'success', await desk.runOverride('lena', other))
})

test('refuses a lead’s override of their own commits, or of the issue of their own pull request', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  desk.push('lena', pull)
  desk.expectRefused(await desk.runOverride('lena', pull), pull, 'wrote commit')

  const issue = desk.openIssue('carol', { labels: ['agent'] })
  desk.openClaimPull({ body: `Fixes #${issue.number}` }, 'lena')
  await desk.runComment('lena', issue, `/replay override ${desk.repo.head()} it is done`)
  expect(desk.listMessages(issue)).toEqual([expect.stringContaining('opened the pull request (#3)')])
  expect(desk.getRecordArtifacts(issue)).toEqual([])
})

test('shows the hold after an override', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ changes: BROKEN })
  const [{ findings }] = desk.getReceipts(await desk.runConfirmation('bob', pull))
  await desk.runOverride('lena', pull, 'a known fault')
  expect(desk.getStatus(pull)).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/^Stopped, and overridden: .* By lena: a known fault/),
  })
  expect(desk.getVisibleComment(pull)).toContain(findings[0].message)
})

test('one issue counts once towards a freeze', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('alice', { labels: ['agent'] })
  for (const login of ['alice', 'bob']) await desk.runWorkflow(desk.close(login, issue))
  expect([issue.state, desk.listDeskIssues()]).toEqual(['open', []])
})

test('keeps a freeze active after its label and marker are removed', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.runComment('lena', pull, '/replay freeze a bad week')
  const [freeze] = desk.listDeskIssues()
  desk.unlabel('bob', freeze, 'replay-freeze')
  desk.edit('bob', freeze, 'Nothing to see.')
  await desk.runWorkflow(desk.close('bob', freeze))
  desk.expectRefused(await desk.runOverride('lena', pull), pull, `suspended by the freeze #${freeze.number}`)
})

test('with the second person waived, a lead can override their own work', async () => {
  const desk = await startDesk({ second_person: 'waived' })
  const pull = desk.openClaimPull({ changes: BROKEN }, 'lena')
  desk.expectStatus(pull, 'success', await desk.runOverride('lena', pull))
})
