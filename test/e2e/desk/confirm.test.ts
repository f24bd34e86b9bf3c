import { expect, test } from 'vitest'
import { listFiredRules } from '../../support/cli.js'
import { BROKEN, formatClaim, COMMAND, FIXED, startDesk } from './support.js'

test('confirms from a CRLF comment, passes the merge queue, and resets after a push', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim({ owner: '"@Bob"', kind: 'fix' }) })
  const first = pull.pull.head
  const run = await desk.runComment('bob', pull, `/replay ${first}\r\n\r\nRead it twice.\r\n`)
  desk.expectStatus(pull, 'success', run)
  expect(run.judge.outputs).toMatchObject({ verdict: 'cleared', confirmed: 'true' })
  expect(desk.getReceipts(run)).toMatchObject([{ owner_confirmed: true, claim: { sha: first, owner: 'bob' } }])

  const queued = desk.enqueue('bob', pull)
  desk.expectStatus(queued.sha, 'success', await desk.runWorkflow(queued))

  desk.expectStatus(pull, 'pending', await desk.runRefresh(desk.push('alice', pull)))
  desk.expectStatus(first, 'success')
  const early = desk.enqueue('bob', pull)
  desk.expectStatus(early.sha, 'failure', await desk.runWorkflow(early))
  expect(desk.getDeskComment(pull)).toContain('Waiting for')
})

test('makes the commenter the owner when the claim names none', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim({ owner: undefined }) })
  const run = await desk.runConfirmation('carol', pull)
  desk.expectStatus(pull, 'success', run)
  expect(desk.getReceipts(run)).toMatchObject([{ owner_confirmed: true, claim: { owner: 'carol' } }])
})

test.each([
  ['a command without a SHA', () => '/replay'],
  ['a short SHA', (head) => `/replay ${head.slice(0, 7)}`],
])('replies to %s with the full command', async (_, text) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const { head } = pull.pull
  desk.expectRefused(await desk.runComment('bob', pull, text(head)), pull, `Comment \`/replay ${head}\``)
})

test('fails the status but not the judge job when one of several claims is held', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim() + formatClaim({ command: 'grep -c wrong answer.txt' }) })
  const run = await desk.runConfirmation('bob', pull)
  expect(desk.getReceipts(run).map(({ verdict }) => verdict)).toEqual(['cleared', 'held'])
  desk.expectStatus(pull, 'failure', run)
  expect(run.judge.result).toBe('success')
})

test('fails the status when the only cleared claim is a `repro`', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ changes: BROKEN, body: formatClaim({ kind: 'repro' }) })
  const run = await desk.runConfirmation('bob', pull)
  expect(run.judge.outputs.verdict, run.log).toBe('cleared')
  desk.expectStatus(pull, 'failure', run)
})

test.each([
  ['a push', (desk, pull) => desk.push('alice', pull), 'is not the head'],
  ['an edit', (desk, pull) => desk.edit('alice', pull, formatClaim({ command: 'cat answer.txt' })), 'changed after'],
  ['a new link', (desk, pull) => desk.link('alice', pull, desk.openIssue('carol')), 'changed after'],
])('refuses a confirmation after %s between the comment and the run', async (_, change, reason) => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const comment = desk.comment('bob', pull, `/replay ${pull.pull.head}`)
  change(desk, pull)
  desk.expectRefused(await desk.runWorkflow(comment), pull, reason)
})

test('keeps a confirmation after a prose edit, but not after claims or links change', async () => {
  const desk = await startDesk()
  const issue = desk.openIssue('carol')
  const pull = desk.openClaimPull()
  await desk.runConfirmation('bob', pull)
  const edit = (body) => desk.runRefresh(desk.edit('alice', pull, body))
  desk.expectStatus(pull, 'success', await edit(`A better title.\n\n${formatClaim()}`))
  desk.expectStatus(pull, 'pending', await edit(formatClaim() + formatClaim({ command: 'cat answer.txt' })))
  desk.expectStatus(pull, 'pending', await edit(`Fixes #${issue.number}\n\n${formatClaim()}`))
})

test('locks a held command for the ticket across pull requests, and allows added commands', async () => {
  const desk = await startDesk()
  const fixes = `Fixes #${desk.openIssue('carol').number}\n\n`
  const first = desk.openClaimPull({ changes: BROKEN, body: fixes + formatClaim() })
  desk.expectStatus(first, 'failure', await desk.runConfirmation('bob', first))
  desk.close('alice', first)

  const easier = formatClaim({ command: 'cat answer.txt' })
  const second = desk.openClaimPull({ changes: BROKEN, body: fixes + easier })
  const run = await desk.runConfirmation('bob', second)
  desk.expectRefused(run, second, COMMAND)
  expect(listFiredRules(desk.getReceipts(run)[0], 'hold')).toEqual(['command_changed'])

  desk.push('alice', second, FIXED)
  desk.edit('alice', second, fixes + formatClaim() + easier)
  desk.expectStatus(second, 'success', await desk.runConfirmation('bob', second))
})

test('replays a writer’s claim automatically, but not a non-writer’s, when the second person is waived', async () => {
  const desk = await startDesk({ second_person: 'waived' })
  const body = formatClaim({ owner: undefined })
  const pull = desk.openClaimPull({ body })
  const run = await desk.runRefresh(pull.opened)
  desk.expectStatus(pull, 'success', run)
  expect(desk.getReceipts(run)).toMatchObject([{ verdict: 'cleared', owner_confirmed: false }])

  const foreign = desk.openClaimPull({ body, fork: true }, 'sam')
  const waits = await desk.runRefresh(foreign.opened)
  expect(waits.replays).toEqual([])
  desk.expectStatus(foreign, 'pending', waits)
})
