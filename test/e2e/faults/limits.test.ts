import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli, listFiredRules, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

function writeInputFile(content) {
  const path = join(makeTempDir(), 'input')
  writeFileSync(path, content)
  return path
}

const aliasBomb = Array.from(
  { length: 12 },
  (_, n) =>
    `a${n}: &a${n} [${Array(9)
      .fill(n ? `*a${n - 1}` : 'x')
      .join(',')}]`,
).join('\n')

test.each([
  ['is too large', '#'.repeat(300_000), 'over the limit of 256 KiB'],
  ['nests too deeply', `commands: ${'['.repeat(50_000)}`, 'nested too deeply'],
  ['multiplies aliases', aliasBomb, 'more than 100 times. Write the values out.'],
  ['repeats a key', 'setup: a\ntimeout: 1m\nsetup: b\n', 'gives `setup` twice, on lines 1 and 3. Keep one.'],
])('rejects a policy that %s', async (_, text, expectedText) => {
  const { code, stderr, receipt } = await runReplay(makeRepo(), 'sh check.sh', { policy: writeInputFile(text) })
  expect([code, receipt, stderr]).toEqual([2, null, expect.stringContaining(expectedText)])
})

test.each([
  ['is too large', ' '.repeat(9 * 2 ** 20), 'over the limit of 8 MiB. Check that it is the right file.'],
  ['nests too deeply', `${'['.repeat(200_000)}${']'.repeat(200_000)}`, 'nested more than 32'],
])('a receipt that %s does not verify', async (_, text, expectedText) => {
  expect(await runCli(['verify', writeInputFile(text)])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(expectedText),
  })
})

test('rejects a claim file of unbounded size', async () => {
  expect(await runCli(['run', '/dev/zero'], { cwd: makeRepo().dir })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('1 MiB'),
  })
})

test('a command that is too long is refused', async () => {
  const { receipt } = await runReplay(makeRepo(), `sh check.sh ${'x'.repeat(17_000)}`)
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_unreadable'])
})

test('a JUnit report that is too large is not read', async () => {
  const { receipt } = await runReplay(makeRepo(), 'dd if=/dev/null of=r.xml bs=1048576 seek=129', { junit: 'r.xml' })
  expect([receipt.tests, receipt.test_report.junit_problems]).toEqual([null, [expect.stringContaining('128 MiB')]])
})
