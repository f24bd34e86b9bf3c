import { expect, test } from 'vitest'
import { startDesk } from './support.js'

const LEGS = ['old', 'new']

test('requires every leg of a custom replay job to clear, and names the held leg', async () => {
  const desk = await startDesk({ trials: [] }, { legs: LEGS })
  const pull = desk.openClaimPull({ changes: { 'check.sh': 'echo "$LEG" | grep old\n' } })
  const run = await desk.runConfirmation('bob', pull)
  expect(
    desk.getReceipts(run).map(({ verdict }) => verdict),
    run.log,
  ).toEqual(['cleared', 'held'])
  expect(desk.getStatus(pull)).toMatchObject({
    state: 'failure',
    description: expect.stringMatching(/^Held: On new: /),
  })
})

test('is inconclusive when a leg uploads no artifact', async () => {
  const desk = await startDesk({}, { legs: LEGS })
  const pull = desk.openClaimPull()
  const run = await desk.replay(await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)))
  desk.runs.remove(desk.runs.artifacts(run).at(-1))
  await desk.judge(run)
  expect(desk.getStatus(pull), run.log).toMatchObject({
    state: 'failure',
    description: expect.stringMatching(/^Inconclusive: On new: /),
  })
})
