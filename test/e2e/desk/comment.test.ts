import { expect, test } from 'vitest'
import { startDesk } from './support.js'

test('warns and keeps the confirmation when posting a comment returns 403', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  desk.api.fail('forbidden', /^POST .*comments/)
  const run = await desk.runConfirmation('bob', pull)
  expect([run.conclusion, run.log]).toEqual(['success', expect.stringContaining('::warning::The comment on #')])
  desk.expectStatus(pull, 'success', run)
})
