import { expect, test } from 'vitest'
import { formatClaim, COMMAND, FIXED, startDesk } from './support.js'

test('a person’s work gets a passing status and no comment', async () => {
  const desk = await startDesk({ default_command: COMMAND })
  const pull = desk.openClaimPull({ body: 'Asked Copilot about it once.', branch: 'my-copilot/notes' })
  const evidence = await desk.runWorkflow(pull.opened)
  expect(evidence, evidence.log).toMatchObject({ replays: [], conclusion: 'success' })
  desk.expectStatus(pull, 'success', await desk.runWorkflow(desk.createCompletedEvent(evidence)))
  expect(desk.listReplies(pull)).toEqual([])
})

test.each([
  ['an agent’s account', {}, {}, 'copilot'],
  ['an account that the policy names', { agent_accounts: ['Carol'] }, {}, 'carol'],
  ['a trailer', {}, { commit: { message: 'Fix\n\nCo-Authored-By: Agent <noreply@openai.com>' } }, 'alice'],
  ['a branch prefix', {}, { branch: 'codex/fix' }, 'alice'],
  ['a prefix that the policy names', { agent_branches: ['bot/'] }, { branch: 'bot/fix' }, 'alice'],
  ['a label', {}, { labels: ['agent'] }, 'alice'],
  ['`scope: all`', { scope: 'all' }, {}, 'alice'],
])('%s brings work into scope', async (_, policy, fields, login) => {
  const desk = await startDesk({ default_command: COMMAND, ...policy })
  const run = await desk.runPlanJob(desk.openClaimPull({ body: null, ...fields }, login).opened)
  expect(run.plan.outputs.matrix, run.log).toBe('[0]')
})

test('a removed label or claim leaves work in scope', async () => {
  const desk = await startDesk()
  const labelled = desk.openClaimPull({ body: null, labels: ['agent'] })
  desk.unlabel('alice', labelled, 'agent')
  desk.expectStatus(labelled, 'pending', await desk.runRefresh(labelled.opened))
  const claimed = desk.openClaimPull()
  desk.expectStatus(claimed, 'pending', await desk.runRefresh(desk.edit('alice', claimed, 'Nothing to see.')))
})

test('keeps work in scope after a force-push removes the trailer and the comment is deleted', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: null, commit: { coAuthors: ['copilot'] } })
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
  expect(desk.getStatus(pull).description).toMatch(/alice.*claim/)
  pull.timeline.length = 0
  const head = desk.commit('alice', pull.pull.base, FIXED)
  desk.expectStatus(pull, 'pending', await desk.runRefresh(desk.push('alice', pull, {}, { head })))
})

test('a commit’s status is the worst over its open pull requests', async () => {
  const desk = await startDesk()
  const sameHeadPull = desk.openClaimPull({ body: null })
  const gated = desk.openClaimPull({ body: formatClaim(), head: sameHeadPull.pull.head })
  desk.expectStatus(sameHeadPull, 'pending', await desk.runRefresh(sameHeadPull.opened))
  expect(desk.getStatus(sameHeadPull).description).toContain(`#${gated.number}`)
  expect(desk.listReplies(sameHeadPull)).toEqual([])
  desk.expectStatus(sameHeadPull, 'success', await desk.runRefresh(desk.close('alice', gated)))
})

test('keeps a success when a non-writer opens a pull request at the confirmed head', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.runConfirmation('bob', pull)
  const sameHeadPull = desk.openClaimPull({ head: pull.pull.head, fork: true }, 'sam')
  desk.expectStatus(pull, 'success', await desk.runRefresh(sameHeadPull.opened))
})

test('work that is closed and opened again with an empty commit and no claim stays in scope', async () => {
  const desk = await startDesk()
  const first = desk.openClaimPull()
  desk.close('alice', first)
  const second = desk.openPull('alice', { head: desk.commit('alice', first.pull.head, {}) })
  desk.expectStatus(second, 'pending', await desk.runRefresh(second.opened))
})

test('does not put a commit in scope because of a non-writer’s closed pull request', async () => {
  const desk = await startDesk()
  const head = desk.commit('alice', 'main', FIXED)
  desk.close('sam', desk.openClaimPull({ head, fork: true }, 'sam'))
  const own = desk.openPull('alice', { head })
  desk.expectStatus(own, 'success', await desk.runRefresh(own.opened))
})
