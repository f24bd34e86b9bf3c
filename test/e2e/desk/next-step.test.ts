// The desk's instructions and notifications.
import { expect, test } from 'vitest'
import { parseCommentCommand } from '../../../src/desk/comment-command.js'
import { BROKEN, formatClaim, FIXED, startDesk } from './support.js'

const SHA = 'a'.repeat(40)

test.each([
  [`Looks good.\r\n/replay ${SHA}`, { verb: 'replay', sha: SHA }],
  [`> Did you read it?\n\nYes.\n\n  /REPLAY \`${SHA}\`\nThanks`, { verb: 'replay', sha: SHA }],
  ['/replay help', { verb: 'help' }],
  ['/replay please', { verb: 'help' }],
  [`> /replay ${SHA}`, null],
  [`Comment this:\n\`\`\`\n/replay ${SHA}\n\`\`\``, null],
  [`Or this:\n\n    /replay ${SHA}`, null],
  [`<!--\n/replay ${SHA}\n-->`, null],
  [`Someone must say /replay ${SHA}`, null],
])('parses the command in %j', (body, command) => expect(parseCommentCommand(body)).toEqual(command))

test('replies to help and refused commands in separate, permanent messages', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ draft: true })
  await desk.runComment('bob', pull, 'How does this go?\n/replay help')
  await desk.runConfirmation('alice', pull)
  await desk.runRefresh(desk.push('alice', pull))
  expect(desk.listMessages(pull)).toEqual([
    expect.stringMatching(/@bob To confirm.*\/replay override/),
    expect.stringMatching(/@alice Refused/),
  ])
})

test('notifies the owner once a draft is ready, and again after a confirmation is invalidated', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ draft: true })
  await desk.runRefresh(pull.opened)
  expect(desk.getVisibleComment(pull)).not.toMatch(/bob|\/replay|Next/)
  expect(desk.listMessages(pull)).toEqual([])

  await desk.runEvidenceAndDesk(desk.markReady('alice', pull))
  await desk.runRefresh(desk.push('alice', pull))
  expect(desk.listMessages(pull)).toEqual([expect.stringContaining('@bob ')])

  await desk.runConfirmation('bob', pull)
  const confirmed = pull.pull.head.slice(0, 7)
  await desk.runRefresh(desk.push('alice', pull, {}, { head: desk.commit('alice', 'main', FIXED) }))
  expect(desk.getStatus(pull).description).toBe(
    `The confirmation was of ${confirmed}, and the head has changed. Waiting for bob to comment /replay with the full SHA.`,
  )
  expect(desk.listMessages(pull)).toHaveLength(2)
})

test('explains that changing the target branch invalidated the confirmation', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.runConfirmation('bob', pull)
  await desk.runRefresh(desk.retarget('alice', pull, 'side'))
  expect(desk.getVisibleComment(pull)).toMatch(/target branch changed after the confirmation[^]*\/replay \w{40}/)
})

test('does not mention a claim’s owner who lacks write access', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim({ owner: 'outsider' }), fork: true }, 'sam')
  await desk.runRefresh(pull.opened)
  expect(desk.listReplies(pull).join().match(/@\w+/g)).toEqual(['@sam'])
})

test('shows held evidence first, without a confirmation command, also after an issue is linked', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('carol')
  const pull = desk.openClaimPull({ changes: BROKEN })
  await desk.runEvidenceAndDesk(pull.opened)
  const edit = await desk.runWorkflow(desk.edit('alice', pull, `Fixes #${issue.number}\n\n${formatClaim()}`))
  expect(edit.replays).toEqual([])
  await desk.runWorkflow(desk.createCompletedEvent(edit))
  expect(desk.getVisibleComment(pull)).toMatch(/^### ❌ Held.*\n\n- \*\*Hold\*\*[^]*push a fix/)
  expect(desk.getVisibleComment(pull)).not.toContain('/replay')
})

test('advises removing a pinned `sha` after "Update branch"', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  desk.edit('alice', pull, formatClaim({ sha: pull.pull.head }))
  await desk.runRefresh(desk.updateBranch('bob', pull))
  expect(desk.getVisibleComment(pull)).toContain('leave `sha` out')
  expect(desk.getVisibleComment(pull)).not.toContain('/replay')
  desk.expectStatus(pull, 'pending', await desk.runConfirmation('bob', pull))
  desk.edit('alice', pull, formatClaim())
  desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
})

test('reports "needs a look" when a commit clears after two held runs', async () => {
  const desk = await startDesk()
  const counter = `${desk.repo.dir}/.git/runs`
  const pull = desk.openClaimPull({
    changes: { 'check.sh': `echo ran | tee -a '${counter}'\ntest "$(wc -l < '${counter}')" -ge 3\n` },
  })
  desk.repo.commit({ '.github/replay.yml': 'trials: []\nrules:\n  harness_changed: off\n' })
  await desk.runEvidenceAndDesk(pull.opened)
  await desk.runConfirmation('bob', pull)
  const run = await desk.runConfirmation('bob', pull)
  expect(desk.getStatus(pull), run.log).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/^Cleared, needs a look: This commit was held in 2 other runs/),
  })
})

test('offers the `/replay` command after a re-run when the second person is waived', async () => {
  const desk = await startDesk({ second_person: 'waived' })
  const pull = desk.openClaimPull({ body: formatClaim({ owner: undefined }) })
  desk.api.exhaustQuota()
  const failed = await desk.runRefresh(pull.opened)
  desk.api.resetQuota()
  await desk.rerun(failed, 'alice')
  expect(desk.getVisibleComment(pull)).toContain(`/replay ${pull.pull.head}`)
  desk.expectStatus(pull, 'success', await desk.runConfirmation('alice', pull))
})
