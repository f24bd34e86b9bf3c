import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import canonicalize from 'canonicalize'
import { beforeAll, expect, test } from 'vitest'
import { CHECK, STACK_TRACE, runCli, runReplay, sha256, writeTempFile, toFlags } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const repo = makeRepo()
const runs = {}

beforeAll(async () => {
  runs.cleared = await runReplay(repo, CHECK, { ticket: 'T-7' })
  runs.held = await runReplay(repo, `${CHECK}; exit 1`)
  runs.refused = await runReplay(repo, CHECK, { owner: 'alice' })
  runs.inconclusive = await runReplay(repo, CHECK, { setup: 'exit 1' })
})

const saveReceipt = (receipt) => writeTempFile('receipt.json', JSON.stringify(receipt))
const recomputeDigest = ({ digest: _old, ...fields }) => ({
  ...fields,
  digest: `sha256:${sha256(canonicalize(fields))}`,
})
const runVerify = (path, flags = {}) => runCli(['verify', path, ...toFlags(flags)])

function expectRejected({ code, stdout, stderr }, reason) {
  expect(code).toBe(1)
  expect(stdout + stderr).toMatch(reason)
  expect(stderr).not.toMatch(STACK_TRACE)
}

test('the digest is the SHA-256 of the RFC 8785 form of the other fields', () => {
  for (const { receipt } of Object.values(runs)) expect(recomputeDigest(receipt).digest).toBe(receipt.digest)
})

test('a cleared receipt passes with its logs, or alone with reordered keys', async () => {
  expect((await runVerify(runs.cleared.path)).code).toBe(0)
  expect((await runVerify(saveReceipt(Object.fromEntries(Object.entries(runs.cleared.receipt).reverse())))).code).toBe(
    0,
  )
})

test.each(['held', 'refused', 'inconclusive'])('an intact %s receipt fails', async (verdict) => {
  expectRejected(await runVerify(runs[verdict].path), new RegExp(verdict, 'i'))
})

test('an edited field fails on the digest', async () => {
  const { receipt } = runs.cleared
  expectRejected(await runVerify(saveReceipt({ ...receipt, claim: { ...receipt.claim, owner: 'carol' } })), /digest/i)
})

test('an added field fails', async () => {
  expectRejected(await runVerify(saveReceipt({ ...runs.cleared.receipt, approved_by: 'carol' })), /digest|approved_by/i)
})

test.each(['held', 'refused', 'inconclusive'])(
  '%s edited to cleared fails even with a recomputed digest',
  async (verdict) => {
    const forged = recomputeDigest({
      ...runs[verdict].receipt,
      verdict: 'cleared',
      findings: runs.cleared.receipt.findings,
    })
    expectRejected(await runVerify(saveReceipt(forged)), /verdict|findings|outcome/i)
  },
)

test.each(['stdout.log', 'stderr.log'])('an altered %s fails', async (name) => {
  const copy = makeTempDir()
  cpSync(runs.cleared.out, copy, { recursive: true })
  appendFileSync(join(copy, name), '100 passed\n')
  expectRejected(await runVerify(join(copy, 'receipt.json')), name)
})

test.each(['{"schema":', 'null', '{}', '{"schema":"replay-receipt/v9"}'])('%s is not a receipt', async (text) => {
  expectRejected(await runVerify(writeTempFile('receipt.json', text)), /receipt|schema|JSON/)
})

test('passes when the flags match the receipt', async () => {
  const flags = {
    sha: repo.head(),
    command: CHECK,
    ticket: 'T-7',
    policy: writeTempFile('p.yml', `commands: [${CHECK}]`),
  }
  expect((await runVerify(runs.cleared.path, flags)).code).toBe(0)
})

test.each([
  [{ sha: 'f'.repeat(40) }, 'fffffff'],
  [{ command: 'bash' }, /command/i],
  [{ ticket: 'T-70' }, 'T-70'],
  [{ confirmed: true }, /confirm/i],
])('fails for the mismatching flags %j', async (flags, reason) => {
  expectRejected(await runVerify(runs.cleared.path, flags), reason)
})

test('a stricter --policy fails', async () => {
  expectRejected(
    await runVerify(runs.cleared.path, { policy: writeTempFile('p.yml', 'commands: [npm test]') }),
    /policy/i,
  )
})

// An unset shell variable must not disable the check.
test.each(['sha', 'command', 'ticket'])('a blank --%s does not pass', async (flag) => {
  expect((await runVerify(runs.cleared.path, { [flag]: '' })).code).not.toBe(0)
})
