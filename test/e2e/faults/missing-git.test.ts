import { expect, test } from 'vitest'
import { CHECK, runCli, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

test('`run` and `try` say that git is missing', async () => {
  const [repo, env] = [makeRepo(), { PATH: makeTempDir() }]
  const { receipt } = await runReplay(repo, CHECK, {}, { env })
  expect([receipt.verdict, receipt.fault.detail]).toEqual(['inconclusive', expect.stringMatching(/^Git was not found/)])
  const { code, stderr } = await runCli(['try', '--', CHECK], { cwd: repo.dir, env })
  expect([code, stderr]).toEqual([3, expect.stringContaining('Git was not found')])
})
