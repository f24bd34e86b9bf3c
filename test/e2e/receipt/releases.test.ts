import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { buildClaim } from '../../../src/claim/build.js'
import { readClaims } from '../../../src/claim/read.js'
import { resolvePolicy } from '../../../src/rules/policy.js'
import { parsePolicy } from '../../../src/rules/parse-policy.js'
import { parseReceipt } from '../../../src/receipt/parse.js'
import { runCli, ROOT } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

const RELEASES = join(ROOT, 'test/fixtures/releases')

describe.each(readdirSync(RELEASES))('the fixtures of release %s', (release) => {
  const readFixture = (name) => readFileSync(join(RELEASES, release, name), 'utf8')
  // This receipt was created from claim.md and replay.yml, so it contains their expected parse results.
  const cleared = JSON.parse(readFixture('cleared/receipt.json'))

  test('the cleared receipt and its logs pass verify', async () => {
    expect((await runCli(['verify', join(RELEASES, release, 'cleared')])).stdout).toMatch(/^VERIFIED/)
  })

  test.each(['cleared', 'held', 'refused', 'inconclusive'])('the %s receipt parses with no field lost', (verdict) => {
    const text = readFixture(`${verdict}/receipt.json`)
    expect(parseReceipt(text)).toMatchObject({ receipt: { ...JSON.parse(text), verdict } })
  })

  test('the claim and the policy parse to the stored values', () => {
    const [{ fields }] = readClaims(readFixture('claim.md'), { origin: 'claim.md' }).claims
    expect(buildClaim(fields)).toMatchObject(cleared.claim)
    const { source } = cleared.policy
    expect(resolvePolicy({ file: parsePolicy(readFixture('replay.yml'), 'replay.yml'), source })).toMatchObject(
      cleared.policy,
    )
  })

  test('the ledger passes verify, and produces the stored report', async () => {
    const { dir: cwd } = makeRepo()
    execFileSync('git', ['fast-import', '--quiet'], {
      cwd,
      env: createIsolatedEnv(),
      input: readFixture('ledger.fast-import'),
    })
    expect((await runCli(['ledger', 'verify'], { cwd })).code).toBe(0)
    const report = await runCli(['ledger', 'report', '--format=json'], { cwd })
    expect(JSON.parse(report.stdout)).toMatchObject(JSON.parse(readFixture('ledger-report.json')))
  })
})
