import { expect, test } from 'vitest'
import { runAction, startFakeServicesWithoutUploads } from '../../support/action.js'
import { formatReplayBlock } from '../../support/claims.js'
import { CHECK, listFiredRules } from '../../support/cli.js'
import { createDispatchEvent, createPullRequestEvent } from '../../support/events.js'

async function runOnPullRequest(body, inputs = {}, policy = '') {
  const hub = await startFakeServicesWithoutUploads()
  hub.repo.commit({ '.github/replay.yml': policy })
  const event = createPullRequestEvent(hub.repo, { 'tap.sh': 'printf "TAP version 13\\n1..1\\nok 1 a\\n"' }, { body })
  return { hub, event, ...(await runAction(hub, inputs, { event })) }
}

test('inputs override the body, which overrides the event', async () => {
  const { receipt, event } = await runOnPullRequest(
    formatReplayBlock(`command: ${CHECK}`, 'ticket: T-1', 'owner: bob'),
    {
      owner: 'carol',
    },
  )
  expect(receipt).toMatchObject({
    verdict: 'cleared',
    claim: { sha: event.head, ticket: 'T-1', claimant: 'alice', owner: 'carol' },
  })
})

test.each([{ command: CHECK }, { claim: `Command: ${CHECK}` }])('with %j the body is not read', async (inputs) => {
  const { receipt } = await runOnPullRequest('Command: a\nCommand: b\nOwner: bob', inputs)
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { command: CHECK, owner: null } })
})

test('several claims give the worst verdict, one summary and one artifact', async () => {
  const body = formatReplayBlock(`command: ${CHECK}`) + formatReplayBlock('command: ls gone')
  const { code, outputs, summary, hub } = await runOnPullRequest(body, { upload: true })
  expect([code, outputs.verdict]).toEqual([1, 'held'])
  expect(outputs['receipt-path']).toMatch(/2.receipt\.json$/)
  expect(summary).toMatch(/2 claims: 1 held, 1 cleared[^]*## ❌ Held[^]*## ✅ Cleared/)
  expect(hub.store.artifacts).toHaveLength(1)
})

test('reports the test count stated in the body next to the observed count', async () => {
  const body = '## Testing\n- `sh tap.sh` (41 passed)\n- `npm run dev`'
  const { receipt, summary } = await runOnPullRequest(body, {}, 'commands: [sh tap.sh]')
  expect([receipt.verdict, listFiredRules(receipt, 'flag')]).toEqual([
    'cleared',
    expect.arrayContaining(['count_overstated']),
  ])
  expect(summary).toMatch(/41 passed \| 1 passed[^]*Passed over[^]*npm run dev/)
})

test('suggests a `replay` block when the body has no claim', async () => {
  const { receipt, summary, event } = await runOnPullRequest('All tests pass.')
  expect(receipt.verdict).toBe('refused')
  expect(summary).toContain(`\`\`\`replay\nsha: ${event.head}\n`)
})

test("an issue's body is a claim by its author", async () => {
  const hub = await startFakeServicesWithoutUploads()
  const issue = { number: 9, user: { login: 'dana' }, body: `SHA: ${hub.repo.head()}\nCommand: ${CHECK}\nOwner: bob` }
  const { receipt } = await runAction(
    hub,
    {},
    { event: { ...createDispatchEvent(hub.repo), name: 'issues', payload: { issue } } },
  )
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { ticket: '9', claimant: 'dana' } })
})

test('the dispatching actor becomes the owner when the claim names a claimant', async () => {
  const hub = await startFakeServicesWithoutUploads()
  const claim = `sha: ${hub.repo.head()}\ncommand: "${CHECK}"\nclaimant: dana`
  const { receipt } = await runAction(hub, { claim }, { event: createDispatchEvent(hub.repo, { actor: 'carol' }) })
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { command: CHECK, claimant: 'dana', owner: 'carol' } })
})
