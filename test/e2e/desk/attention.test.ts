import { expect, test } from 'vitest'
import { BROKEN, formatClaim, startDesk } from './support.js'

test('shows a finding that needs a look first in the status and the comment under `strict: false`', async () => {
  const desk = await startDesk({ strict: false })
  desk.repo.commit({ 'package.json': '{ "scripts": { "test": "bash check.sh" } }\n' })
  const changes = { ...BROKEN, 'package.json': '{ "scripts": { "test": "echo ok" } }\n' }
  const pull = desk.openClaimPull({ changes, body: formatClaim({ command: 'npm test' }) })
  const run = await desk.runConfirmation('bob', pull)
  expect(desk.getStatus(pull), run.log).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/^Cleared, needs a look: /),
  })
  expect(desk.getVisibleComment(pull)).toMatch(
    /^### ⚠️ Cleared, needs a look.*\n\n- \*\*Look\*\* [^]*`harness_changed`/,
  )
})
