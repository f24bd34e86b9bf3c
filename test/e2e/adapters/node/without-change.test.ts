import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { createTopicBranch, listAttentionRules } from '../../../support/cart-fixture.js'
import { runReplay, writeTempFile } from '../../../support/cli.js'

const MOCHA = join(RUNNERS_DIRECTORY, 'node/latest/node_modules/.bin/mocha')
/** The slow test appends a character to the file `$RUNS`, and sets `offset`. */
const TEST_FILE = `const assert = require('node:assert')
const { fee } = require('../fee.js')
let offset
it('is slow', (done) => {
  require('node:fs').appendFileSync(process.env.RUNS, '.')
  offset = fee(0)
  setTimeout(done, 5100)
}).timeout(0)
`

test.concurrent.each([
  ['fails at the base', 'assert.equal(fee(-1), 0)', [], 1],
  ['passes at the base', 'assert.equal(fee(3), 6)', ['new_tests_prove_nothing'], 2],
  ['fails at the base only after the slow test', 'assert.ok(offset === undefined || fee(-1) === 0)', [], 2],
  ['passes at the base only after the slow test', 'assert.equal(fee(3) + offset, 6)', ['new_tests_prove_nothing'], 2],
])('repeats a slow test only if needed, beside a new test that %s', async (_, assertion, rules, runCount) => {
  const repo = createTopicBranch(
    {
      'fee.js': 'exports.fee = (n) => Math.max(0, n * 2)\n',
      'test/fee.js': `${TEST_FILE}it('is new', () => ${assertion})\n`,
    },
    { 'fee.js': 'exports.fee = (n) => n * 2\n', 'test/fee.js': TEST_FILE },
  )
  const RUNS = writeTempFile('runs', '')
  const { receipt } = await runReplay(repo, MOCHA, {}, { env: { RUNS } })
  expect(listAttentionRules(receipt)).toEqual(rules)
  expect(readFileSync(RUNS, 'utf8')).toHaveLength(runCount)
})

test.concurrent('ends a new test that never finishes at the base, and says so', async () => {
  const createModule = (body) => `exports.wait = () => new Promise((resolve) => { ${body} })\n`
  const repo = createTopicBranch(
    {
      'wait.js': createModule('resolve()'),
      'test/wait.js': "it('resolves', () => require('../wait.js').wait()).timeout(0)\n",
    },
    { 'wait.js': createModule('setInterval(() => {}, 1000)'), 'test/other.js': "it('passes', () => {})\n" },
  )
  const { receipt } = await runReplay(repo, MOCHA)
  expect(receipt.verdict).toBe('cleared')
  expect(receipt.trials.without_change).toMatchObject({ run: { timed_out: true }, selection: { count: 1 } })
  expect(receipt.comparison.without_change).toMatchObject({ unknown: 1, failed: { count: 0 } })
})
