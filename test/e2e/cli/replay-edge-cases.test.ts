import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { computeDocumentDigest } from '../../../src/receipt/digest.js'
import { runCli, listFiredRules, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

test("refuses a command that changes to the claimant's working directory", async () => {
  const repo = makeRepo({ 'check.sh': 'echo no; exit 1\n' })
  repo.write({ 'check.sh': 'echo yes\n' })
  const { receipt } = await runReplay(repo, `cd ${repo.dir} && sh check.sh`)
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_leaves_checkout'])
})

test('in place, an uncommitted file counts even if the command removes it', async () => {
  const repo = makeRepo()
  repo.write({ 'new.sh': 'echo yes\n' })
  const { receipt } = await runReplay(repo, 'sh new.sh; rm new.sh', { 'in-place': true })
  expect(receipt.tree.untracked.names).toEqual(['new.sh'])
})

// Only a case-sensitive file system can contain both names.
test.runIf(process.platform === 'linux')('in place, core.ignorecase hides no uncommitted file', async () => {
  const repo = makeRepo()
  repo.git('config', 'core.ignorecase', 'true')
  repo.write({ 'CHECK.sh': 'echo yes\n' })
  const { receipt } = await runReplay(repo, 'sh CHECK.sh; rm CHECK.sh', { 'in-place': true })
  expect(receipt.tree.untracked.names).toEqual(['CHECK.sh'])
})

test('a fresh checkout of a local repository has its branches', async () => {
  const { receipt } = await runReplay(makeRepo(), 'git diff --check main && sh check.sh')
  expect(receipt.verdict).toBe('cleared')
})

test('redacts secrets that are in the claim or quoted by the shell from every output file', async () => {
  const token = `ghp_${'a1'.repeat(18)}`
  const env = { DB_PASSWORD: 'hunter2secret', MY_TOKEN: 'cost$5-each', SLACK_WEBHOOK_URL: 'http://localhost/T0/B0' }
  const run = await runReplay(
    makeRepo(),
    `export -p; API=${token} sh check.sh`,
    { setup: 'echo hunter2secret' },
    { env },
  )
  const stored = ['receipt.json', 'summary.md', 'stdout.log', 'setup-stdout.log'].map(run.read).join('')
  for (const secret of [token, 'hunter2secret', '5-each', '/T0/B0']) expect(stored).not.toContain(secret)
  expect((await runCli(['verify', run.path])).code).toBe(0)
})

test('verify fails when `setup` differs from that of --policy', async () => {
  const { path } = await runReplay(makeRepo(), 'sh check.sh', { setup: 'echo prepared' })
  const policy = join(makeTempDir(), 'policy.yml')
  writeFileSync(policy, 'setup: npm ci\n')
  expect(await runCli(['verify', path, '--policy', policy])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('npm ci'),
  })
})

test.each([
  ['a failed set-up', (receipt) => (receipt.setup.exit_code = 1)],
  ['a changed file', (receipt) => (receipt.tree.status_porcelain = ' M check.sh\n')],
])('verify fails a cleared receipt that shows %s', async (_, edit) => {
  const { path } = await runReplay(makeRepo(), 'sh check.sh', { setup: 'echo prepared' })
  const receipt = JSON.parse(readFileSync(path, 'utf8'))
  edit(receipt)
  writeFileSync(path, JSON.stringify({ ...receipt, digest: computeDocumentDigest(receipt) }))
  expect((await runCli(['verify', path])).code).toBe(1)
})
