import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createSourceFiles, createTestFiles, startDesk, TAMPERED } from './support.js'

/** Starts a desk whose suite has a test file that no change affects, so that only a whole run executes it. */
async function startCountingDesk(trials) {
  const desk = await startDesk({ default_command: 'node --test', confirm_by: ['review', 'comment'], trials })
  const counter = `${desk.repo.dir}/.git/whole-runs`
  desk.repo.commit({
    ...createSourceFiles(),
    ...createTestFiles(),
    'test/unrelated.test.mjs': `import { appendFileSync } from 'node:fs'
import { test } from 'node:test'
test('counts', () => appendFileSync(${JSON.stringify(counter)}, '.'))
`,
  })
  return { desk, countWholeRuns: () => readFileSync(counter, 'utf8').length }
}

test('two pushes, an explanation, a confirmation and an acceptance take three whole runs', async () => {
  const { desk, countWholeRuns } = await startCountingDesk(['earlier_tests', 'without_change', 'probes'])
  const pull = desk.openPull('alice', { changes: createSourceFiles('b + a'), branch: 'claude/sum', body: 'Faster.' })
  await desk.runEvidenceAndDesk(pull.opened)
  const counts = [countWholeRuns()]
  await desk.runWorkflow(desk.push('alice', pull, TAMPERED))
  counts.push(countWholeRuns())
  const confirmed = await desk.runApproval('bob', pull)
  desk.expectStatus(pull, 'pending', confirmed)
  expect(desk.getReceipts(confirmed)[0].probes.results.length).toBeGreaterThan(0)
  await desk.runEvidenceAndDesk(desk.edit('alice', pull, 'Faster.\n\nTest changes: the sum is signed now.'))
  desk.expectStatus(pull, 'success', await desk.runComment('bob', pull, '/replay accept'))
  expect([...counts, countWholeRuns()]).toEqual([1, 2, 3])
})

test('opening a pull request with an agent label takes one whole run', async () => {
  const { desk, countWholeRuns } = await startCountingDesk([])
  const pull = desk.openPull('alice', { changes: createSourceFiles('b + a') })
  const labeled = desk.label('alice', pull, 'agent')
  const opened = await desk.runPlanJob(pull.opened)
  await desk.runWorkflow(labeled)
  await desk.finish(opened)
  await desk.runWorkflow(labeled)
  expect(countWholeRuns()).toBe(1)
})
