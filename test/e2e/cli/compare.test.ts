import { beforeAll, expect, test } from 'vitest'
import { CHECK, runCli, runReplay, writeTempFile } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

// The output differs on every run, as a real runner's does.
const repo = makeRepo({ 'check.sh': 'echo "$$ in $PWD"; exit "${STATUS:-0}"' })
let first

beforeAll(async () => {
  first = await runReplay(repo, CHECK)
})

const compareWithFirst = ({ path }) => runCli(['compare', first.path, path])

test('two runs of one claim have the same outcome despite different output', async () => {
  const second = await runReplay(repo, CHECK)
  expect(second.receipt.run.stdout.sha256).not.toBe(first.receipt.run.stdout.sha256)
  expect(second.receipt.outcome_digest).toBe(first.receipt.outcome_digest)
  expect((await compareWithFirst(second)).code).toBe(0)
})

test('prints the differences between two outcomes', async () => {
  const { code, stdout } = await compareWithFirst(await runReplay(repo, CHECK, {}, { env: { STATUS: '42' } }))
  expect(code).toBe(1)
  for (const expectedText of ['cleared', 'held', '42']) expect(stdout).toContain(expectedText)
})

test('rejects receipts with different commands', async () => {
  const { code, stdout, stderr } = await compareWithFirst(await runReplay(repo, `${CHECK} --all`))
  expect(code).toBe(2)
  expect(stdout + stderr).toMatch(/command/i)
})

test('rejects an edited receipt', async () => {
  const path = writeTempFile('receipt.json', JSON.stringify({ ...first.receipt, verdict: 'held' }))
  expect((await compareWithFirst({ path })).code).toBe(2)
})
