import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replayAction, startFakeServices } from '../../support/action.js'
import { listFiredRules, runReplay } from '../../support/cli.js'
import { REPOSITORY } from '../../support/events.js'
import { makeTempDir } from '../../support/repo.js'

test.each([
  ['hang', 'the server sent nothing'],
  ['drop', 'Empty reply'],
])('a git server fault (%s) gives an inconclusive receipt', async (fault, expectedText) => {
  const { repo, git } = await startFakeServices()
  git.fault = fault
  const { receipt } = await runReplay(repo, 'sh check.sh', { repo: `${git.origin}/${REPOSITORY}`, timeout: '1s' })
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['inconclusive', ['fetch_failed']])
  expect(receipt.fault.detail).toContain(expectedText)
})

test('retries an artifact service that returns 500, then fails the step', async () => {
  const fakeServices = await startFakeServices()
  fakeServices.store.fail(500)
  // Shorten the client's retry delays, which add up to over a minute.
  const preloadScript = join(makeTempDir(), 'hurry.cjs')
  const hook =
    'const wait = setTimeout; globalThis.setTimeout = (run, ms, ...rest) => wait(run, /resolve|native/.test(run) && ms > 5000 ? 1 : ms, ...rest)'
  writeFileSync(preloadScript, hook)
  const { code, errors, receipt, outputs } = await replayAction(
    fakeServices,
    {},
    { env: { NODE_OPTIONS: `--require ${preloadScript}` } },
  )
  expect([code, receipt.verdict, outputs['artifact-id']]).toEqual([1, 'cleared', undefined])
  expect(errors).toEqual([expect.stringMatching(/could not be uploaded.*500.*Re-run the job/)])
  expect(fakeServices.store.requests.length).toBeGreaterThan(1)
})
