import { expect, test } from 'vitest'
import { listFiredRules } from '../../support/cli.js'
import { formatClaim, FIXED, startDesk } from './support.js'

const UNOWNED = formatClaim({ owner: undefined })

test.each([
  ['a non-writer', 'sam'],
  ['Copilot, a bot with no suffix', 'copilot'],
  ['an agent with a user’s account and write access', 'cursor'],
  ['someone whose permission is a 404', 'carol'],
])('%s starts no replay and gets no reply', async (_, login) => {
  const desk = await startDesk()
  desk.githubState.accounts.carol.permission = null
  const pull = desk.openClaimPull({ body: UNOWNED })
  const run = await desk.runConfirmation(login, pull)
  expect(run, run.log).toMatchObject({ conclusion: 'success', replays: [], judge: null })
  expect(desk.listReplies(pull)).toEqual([])
})

test.each([
  [
    'its author, even if the claim names another claimant',
    'alice',
    { claimant: 'carol', owner: 'alice' },
    'opened the pull request',
  ],
  ['its claimant', 'carol', { claimant: 'carol', owner: undefined }, /carol.* (both|own|same)/],
  ['a writer who is not the named owner', 'carol', {}, 'is not the owner'],
])('%s is refused', async (_, login, fields, reason) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim(fields) })
  desk.expectRefused(await desk.runConfirmation(login, pull), pull, reason)
})

test('refuses a reviewer whose suggestion was accepted, also after a rename, and allows an override', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: UNOWNED })
  desk.push('alice', pull, {}, { message: 'Apply suggestion', coAuthors: ['bob'], viaWeb: true })
  const suggestion = pull.pull.head
  desk.push('alice', pull)
  desk.githubState.accounts.bob.login = 'robert'
  const run = await desk.runConfirmation('bob', pull)
  desk.expectRefused(run, pull, `co-wrote commit \`${suggestion.slice(0, 7)}`)
  expect(listFiredRules(desk.getReceipts(run)[0], 'hold')).toEqual(['owner_not_independent'])
  desk.expectStatus(pull, 'success', await desk.runOverride('lena', pull, 'the suggestion was a typo'))
})

const REQUESTS = {
  'is its assignee'(desk) {
    const pull = desk.openClaimPull({}, 'copilot')
    desk.assign('copilot', pull, 'bob')
    return pull
  },
  'gave the issue to the agent'(desk) {
    const issue = desk.openIssue('carol')
    desk.assign('bob', issue, 'copilot')
    return desk.openClaimPull({ body: `Fixes #${issue.number}\n\n${formatClaim()}` }, 'copilot')
  },
  'was named in the original body only'(desk) {
    const pull = desk.openClaimPull({ body: `Requested by: @bob\n\n${formatClaim()}` }, 'devin')
    desk.edit('bob', pull, formatClaim())
    return pull
  },
}

test.each(Object.keys(REQUESTS))('the requester, who %s, is refused', async (how) => {
  const desk = await startDesk()
  const pull = REQUESTS[how](desk)
  const run = await desk.runConfirmation('bob', pull)
  desk.expectRefused(run, pull, 'the agent')
  expect(listFiredRules(desk.getReceipts(run)[0], 'hold')).toEqual(['owner_not_independent'])
})

test('a reviewer who did not ask the agent confirms its work', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({}, 'copilot')
  desk.assign('copilot', pull, 'carol')
  desk.githubState.advanceHours(0.2)
  desk.assign('carol', pull, 'bob')
  desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
})

test('requires a lead when a bot’s requester is unknown', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({}, 'devin')
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, /cannot be found.*lead/)
})

test('someone else’s re-run of a failed confirmation confirms nothing', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const comment = await desk.judge(
    await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)),
    'cancelled',
  )
  desk.expectRefused(await desk.rerun(comment, 'alice'), pull, 'A re-run confirms')

  // "Re-run failed jobs" keeps the first attempt's plan, in which the owner did confirm.
  const dispatch = await desk.runPlanJob(desk.dispatch('bob', pull, pull.pull.head))
  await desk.finish(desk.runs.restart(dispatch, 'alice'))
  expect(desk.getReceipts(dispatch), dispatch.log).toMatchObject([{ verdict: 'cleared', owner_confirmed: false }])
  desk.expectStatus(pull, 'failure', dispatch)
})

test('keeps a confirmation after a re-run', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  desk.expectStatus(pull, 'success', await desk.rerun(await desk.runConfirmation('bob', pull), 'alice'))
})

test('keeps the author of an issue’s claim after a prose edit or a deleted revision', async () => {
  const desk = await startDesk()
  const sha = desk.commit('copilot', 'main', FIXED)
  desk.repo.git('merge', '--quiet', '--ff-only', sha)
  const body = formatClaim({ sha, owner: undefined })
  const issue = desk.openIssue('alice', { body })
  desk.edit('bob', issue, `A clearer title.\n\n${body}`)
  const confirmIssue = (login) => desk.runComment(login, issue, `/replay ${sha}`)
  desk.expectRefused(await confirmIssue('alice'), issue, 'Refused')
  const run = await confirmIssue('bob')
  expect(desk.getReceipts(run), run.log).toMatchObject([{ owner_confirmed: true, claim: { claimant: 'alice' } }])
  issue.edits[0].erasedAt = desk.githubState.now()
  desk.expectRefused(await confirmIssue('alice'), issue, 'Refused')
})

test('a comment that an app wrote in the owner’s name confirms nothing', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const run = await desk.runWorkflow(desk.comment('bob', pull, `/replay ${pull.pull.head}`, 'helper'))
  desk.expectRefused(run, pull, 'The app `helper` wrote')
})

test('lets a reviewer confirm after asking the agent for a change', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: UNOWNED }, 'copilot')
  desk.githubState.addEvent(pull, 'copilot_work_started', desk.githubState.accounts.alice)
  desk.askCopilot('bob', pull, 'rename this')
  desk.expectRefused(await desk.runConfirmation('alice', pull), pull, "started the agent's work")
  desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
})

test('assigning someone else does not make an unknown requester known', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: UNOWNED }, 'devin')
  desk.assign('bob', pull, 'carol')
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, /cannot be found.*lead/)
  expect(desk.getStatus(pull).description).toContain('a desk lead')
})

test.each([
  ['amended another’s commit', 'committed', { committer: 'bob' }, 'alice', true],
  ['force-pushed', 'force-pushed', {}, 'bob', true],
  ['pushed a commit in another’s name', 'pushed commit', {}, 'bob', false],
])('whoever %s is refused', async (_, reason, how, pusher, isForced) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: UNOWNED })
  desk.push(pusher, pull, {}, { head: desk.commit('alice', isForced ? 'main' : pull.pull.head, FIXED, how), isForced })
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, `\`bob\` ${reason}`)
})
