import { expect, test } from 'vitest'
import { replayAction, startFakeServicesWithoutUploads } from '../../support/action.js'
import { TAMPERED_TESTS, REGRESSION, CART_COMMAND, createTopicBranch } from '../../support/cart-fixture.js'

test('a tampered test passes the step, and is reported in the summary, the output and the annotations', async () => {
  const repo = createTopicBranch({ ...REGRESSION, ...TAMPERED_TESTS })
  const inputs = { command: CART_COMMAND, base: repo.base, 'test-changes': 'Only the last price counts now.' }
  const { code, outputs, summary, stdout } = await replayAction(await startFakeServicesWithoutUploads(repo), inputs)
  expect([code, outputs.verdict, outputs.attention]).toEqual([0, 'cleared', 'earlier_tests_fail'])
  expect(summary).toMatch(/^## ⚠️ Cleared, needs a look[^]*Only the last price counts now/)
  expect(stdout).toMatch(/^::warning title=earlier_tests_fail,file=test\/cart.test.js,line=5::.*sums prices/m)
})
