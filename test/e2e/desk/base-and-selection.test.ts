import { expect, test } from 'vitest'
import { computeDigest, computeDocumentDigest, extractOutcome } from '../../../src/receipt/digest.js'
import { createSourceFiles, createTestFiles, formatClaim, startDesk, TAMPERED } from './support.js'

test("compares with the target branch's head when GitHub's record of it lags", async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const staleBase = pull.pull.base
  desk.updateBranch('alice', pull)
  pull.pull.base = staleBase
  const run = await desk.runConfirmation('bob', pull)
  expect(desk.getReceipts(run), run.log).toMatchObject([
    { pull_request: { target: staleBase }, change: { base: desk.repo.head() } },
  ])
})

test('replays with `select: all` under a policy with `select: changed`', async () => {
  const desk = await startDesk({ select: 'changed' })
  const pull = desk.openClaimPull()
  const run = await desk.runConfirmation('bob', pull)
  desk.expectStatus(pull, 'success', run)
  expect(desk.getReceipts(run)).toMatchObject([{ policy: { select: 'all' } }])
})

test('observations with a `selection` fail the status', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const run = await desk.replay(await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)))
  const [artifact] = desk.runs.artifacts(run)
  const reported = { ...JSON.parse(artifact.files['receipt.json']), selection: { count: 1, names: ['a.test.js'] } }
  reported.outcome_digest = computeDigest(extractOutcome(reported))
  reported.digest = computeDocumentDigest(reported)
  desk.runs.remove(artifact)
  await desk.runs.upload(run, artifact.name, { 'receipt.json': Buffer.from(JSON.stringify(reported)) })
  desk.expectStatus(pull, 'failure', await desk.judge(run))
  expect(run.judge.errors, run.log).toEqual([expect.stringContaining('fewer tests than was planned')])
})

test('reports an edited test only for the claim whose command runs its file', async () => {
  const commands = ['node --test test/math.test.mjs', 'node --test test/other.test.mjs']
  const desk = await startDesk({ required_commands: commands })
  const otherTest = "import { test } from 'node:test'\ntest('loads', () => import('../src/math.mjs'))\n"
  desk.repo.commit({ ...createSourceFiles(), ...createTestFiles(), 'test/other.test.mjs': otherTest })
  const pull = desk.openClaimPull({ changes: TAMPERED, body: formatClaim({ command: commands[0] }) })
  const run = await desk.runConfirmation('bob', pull)
  const rules = desk.getReceipts(run).map(({ findings }) => findings.map(({ rule }) => rule))
  expect(rules, run.log).toEqual([['earlier_tests_fail'], []])
})
