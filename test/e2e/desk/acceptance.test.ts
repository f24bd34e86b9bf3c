import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packRecord, unpackRecord } from '../../../src/desk/record.js'
import { createReceipt } from '../../../src/receipt/create.js'
import { extractFacts } from '../../../src/receipt/mapping.js'
import { createSourceFiles, createTestFiles, startDesk, TAMPERED, TAMPERED_TWICE } from './support.js'

async function setUp(policy = {}, fields = {}) {
  const desk = await startDesk({ default_command: 'node --test', confirm_by: ['review', 'comment'], ...policy })
  desk.repo.commit({ ...createSourceFiles(), ...createTestFiles() })
  return { desk, pull: desk.openPull('alice', { changes: TAMPERED, labels: ['agent'], body: 'Faster.', ...fields }) }
}

const listAcceptances = (desk, run) => desk.getReceipts(run).flatMap(({ review }) => review.accepted)

test.each([{}, { strict: true }])(
  'leaves the status pending after an approval that preceded the finding: %j',
  async (policy) => {
    const { desk, pull } = await setUp(policy)
    desk.createEvidenceCompletedEvent(pull.opened)
    const confirmed = await desk.runApproval('bob', pull)
    expect(desk.getStatus(pull), confirmed.log).toMatchObject({
      state: 'pending',
      description: expect.stringMatching(/^Needs review: .*adds.*\/replay accept\.$/),
    })
    expect(desk.listMessages(pull)).toEqual([expect.stringMatching(/@lena .*acceptance/)])

    const explained = await desk.runEvidenceAndDesk(
      desk.edit('alice', pull, 'Faster.\n\nTest changes: the sum is signed now.'),
    )
    desk.expectStatus(pull, 'pending', explained)
    expect(desk.getVisibleComment(pull)).toMatch(/the sum is signed now[^]*add\(1, 2\), -1/)
    desk.expectRefused(await desk.runComment('alice', pull, '/replay accept'), pull, 'they opened the pull request')
    desk.expectRefused(await desk.runWorkflow(desk.comment('carol', pull, '/replay accept', 'helper')), pull, 'The app')

    const accepted = await desk.runApproval('bob', pull)
    expect(desk.getStatus(pull), accepted.log).toMatchObject({ description: 'Cleared, and confirmed by bob.' })
    expect(listAcceptances(desk, accepted)).toMatchObject([{ by: 'bob', how: 'review' }])
    expect(desk.githubState.runs.flatMap(({ replays = [] }) => replays)).toHaveLength(1)

    desk.merge('bob', pull)
    expect(desk.getEvents(await desk.runRefresh(pull.closed))).toEqual([])
  },
)

test('keeps an acceptance after a rebase, and asks again for a new edit alone', async () => {
  const { desk, pull } = await setUp()
  await desk.runEvidenceAndDesk(pull.opened)
  const accepted = await desk.runComment('carol', pull, '/replay accept')
  expect(listAcceptances(desk, accepted), accepted.log).toMatchObject([{ by: 'carol', how: 'comment' }])
  expect(desk.getStatus(pull).description).toMatch(/^Waiting for a second person/)

  pull.pull.base = desk.repo.commit({ 'README.md': 'Moved on.\n' })
  desk.push('alice', pull, {}, { head: desk.commit('alice', 'main', TAMPERED) })
  const rebased = await desk.runConfirmation('bob', pull)
  desk.expectStatus(pull, 'success', rebased)
  expect(listAcceptances(desk, rebased)).toMatchObject([{ by: 'carol' }])

  desk.push('alice', pull, TAMPERED_TWICE)
  desk.expectStatus(pull, 'pending', await desk.runConfirmation('bob', pull))
  expect(desk.getStatus(pull).description).toMatch(/^Needs review: 1 test .*doubles/)
  expect(desk.getVisibleComment(pull)).not.toContain('add(1, 2)')
  desk.expectRefused(await desk.runComment('bob', pull, '/replay accept 0123456789ab'), pull, 'names no pending item')
  desk.expectStatus(pull, 'success', await desk.runComment('bob', pull, '/replay accept'))
})

test('asks for acceptance of test edits on a pull request that is out of scope', async () => {
  const { desk, pull } = await setUp({}, { labels: [] })
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
  const reported = await desk.runEvidenceAndDesk(pull.opened)
  expect(desk.getStatus(pull).description, reported.log).toMatch(/^Needs review: /)
  const accepted = await desk.runApproval('bob', pull)
  expect(accepted.replays).toEqual([])
  desk.expectStatus(pull, 'success', accepted)
  desk.expectStatus(pull, 'pending', await desk.runRefresh(desk.dismiss('alice', pull)))

  const reverted = await desk.runWorkflow(
    desk.push('alice', pull, { ...createSourceFiles('b + a'), ...createTestFiles() }),
  )
  expect(reverted.replays).toEqual([])
  desk.expectStatus(pull, 'success', await desk.runWorkflow(desk.createCompletedEvent(reverted)))
  expect(desk.getVisibleComment(pull)).toContain('Not gated')
})

/** Runs the evidence workflow, then replaces its record with one whose facts `forgeFacts` returns. */
async function runForgedEvidence(desk, event, forgeFacts) {
  const run = await desk.runWorkflow(event)
  const artifact = desk.runs.artifacts(run).find(({ name }) => name.startsWith('replay-evidence-'))
  const record = unpackRecord(artifact.files)
  const receipts = record.receipts.map((receipt) => {
    const facts = extractFacts(receipt)
    return createReceipt({ ...facts, ...forgeFacts(facts) }, receipt.policy, receipt.environment, new Date())
  })
  desk.runs.remove(artifact)
  await desk.runs.upload(run, artifact.name, packRecord({ ...record, receipts }))
  return desk.runWorkflow(desk.createCompletedEvent(run))
}

test('derives the items of a pull request that is out of scope from git, if its evidence omits them', async () => {
  const { desk, pull } = await setUp({}, { labels: [] })
  const reported = await runForgedEvidence(desk, pull.opened, () => ({ change: null, comparison: {}, trials: {} }))
  expect(desk.getStatus(pull), reported.log).toMatchObject({
    state: 'pending',
    description: expect.stringMatching(/^Needs review: /),
  })
  expect(desk.getVisibleComment(pull)).toMatch(/`adds`[^]*add\(1, 2\), -1/)
  desk.expectStatus(pull, 'success', await desk.runApproval('bob', pull))
})

test('does not ask for acceptance of a renamed test on a pull request that is out of scope', async () => {
  const [[path, text]] = Object.entries(createTestFiles())
  const { desk, pull } = await setUp({}, { labels: [], changes: { [path]: text.replace("'adds'", "'sums'") } })
  desk.expectStatus(pull, 'success', await desk.runEvidenceAndDesk(pull.opened))
})

test('an acceptance of evidence that shows another diff does not cover the real edit', async () => {
  const { desk, pull } = await setUp()
  await runForgedEvidence(desk, pull.opened, (facts) =>
    JSON.parse(JSON.stringify(facts).replaceAll('2), -1', '2), 1 + 2')),
  )
  expect(desk.getVisibleComment(pull)).toContain('1 + 2')
  await desk.runComment('bob', pull, '/replay accept')
  desk.expectStatus(pull, 'pending', await desk.runConfirmation('bob', pull))
  expect(desk.getVisibleComment(pull)).toContain('add(1, 2), -1')
})

test('reuses the probes of the evidence in the confirmed replay', async () => {
  const { desk, pull } = await setUp(
    { trials: ['probes'], rules: { suite_not_run: 'off' } },
    { changes: createSourceFiles('b + a') },
  )
  const counter = `${desk.repo.dir}/.git/starts`
  desk.edit('alice', pull, `\`\`\`replay\ncommand: echo start >> '${counter}' && node --test\n\`\`\`\n`)
  const evidence = await desk.runWorkflow(pull.opened)
  const { probes, line_coverage } = desk.getReceipts(evidence)[0]
  expect(probes.results.length, evidence.log).toBeGreaterThan(0)
  const starts = readFileSync(counter, 'utf8')
  const confirmed = await desk.runConfirmation('bob', pull)
  desk.expectStatus(pull, 'success', confirmed)
  expect(readFileSync(counter, 'utf8')).toBe(`${starts}start\n`)
  expect(line_coverage.reached).toBe(1)
  expect(desk.getReceipts(confirmed)[0]).toMatchObject({ probes, line_coverage })
})

test('names the run that passed, and the comment that replays again, after a flaky failure', async () => {
  const desk = await startDesk()
  const pull = desk.openFlakyPull(2)
  const evidence = await desk.runWorkflow(pull.opened)
  desk.expectStatus(pull, 'failure', await desk.runApproval('bob', pull))
  expect(desk.getStatus(pull).description).toContain(`The same commit passed in run ${evidence.id}`)
  expect(desk.getVisibleComment(pull)).toContain(`/replay ${pull.pull.head}`)
  desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
})

test('confirms by an approval whose run the filtered list omits', async () => {
  const desk = await startDesk({ confirm_by: ['review'] })
  const pull = desk.openClaimPull()
  const event = desk.createEvidenceCompletedEvent(desk.review('bob', pull), 'skipped')
  desk.githubState.runs.at(-1).isUnlisted = true
  desk.expectStatus(pull, 'success', await desk.runWorkflow(event))
})
