import { expect, test } from 'vitest'
import {
  CART_COMMAND,
  CART_PROJECT,
  createTopicBranch,
  getFindingByRule,
  listAttentionRules,
} from '../../support/cart-fixture.js'
import { runReplay } from '../../support/cli.js'
import { createHookFixture } from '../../support/hook.js'

const WORKFLOW = 'on: pull_request\njobs:\n  test:\n    steps:\n      - run: npm test\n'

test('creates review items whose ids survive a rebase', async () => {
  const replayChange = async (header) => {
    const start = { ...CART_PROJECT, '.github/workflows/ci.yml': header + WORKFLOW }
    const change = {
      '.github/workflows/ci.yml': `${header + WORKFLOW}        continue-on-error: true\n`,
      'mode.js': '// @ts-ignore\nexport const isTest = process.env.NODE_TEST_CONTEXT\n',
    }
    return (await runReplay(createTopicBranch(change, start), CART_COMMAND)).receipt.review.items
  }
  const [items, rebased] = await Promise.all(['', 'name: CI\n'].map(replayChange))
  expect(items).toMatchObject([
    { rule: 'source_detects_tests', path: 'mode.js', line: 2 },
    { rule: 'checks_weakened', path: '.github/workflows/ci.yml', line: 6 },
  ])
  expect(rebased.map(({ id }) => id)).toEqual(items.map(({ id }) => id))
})

test('a suppression comment alone is a note', async () => {
  const { receipt } = await runReplay(createTopicBranch({ 'mode.js': '// eslint-disable-next-line\n' }), CART_COMMAND)
  expect(listAttentionRules(receipt)).toEqual([])
  expect(getFindingByRule(receipt, 'checks_weakened').locations).toMatchObject([{ path: 'mode.js', line: 1 }])
})

test('shows that the command fails with the earlier type settings', async () => {
  const createConfig = (strict) =>
    JSON.stringify({ compilerOptions: { strict, noEmit: true, types: [], lib: ['es5'] }, files: ['a.ts'] })
  const start = { ...CART_PROJECT, 'tsconfig.json': createConfig(true), 'a.ts': 'export {}\n' }
  const change = { 'tsconfig.json': createConfig(false), 'a.ts': 'export const double = (n) => 2 * n\n' }
  const compiler = new URL('../../../node_modules/typescript/bin/tsc', import.meta.url).pathname
  const { receipt } = await runReplay(createTopicBranch(change, start), `node ${compiler} && ${CART_COMMAND}`)
  expect(getFindingByRule(receipt, 'checks_weakened').message).toMatch(/`strict` was changed.*the command exited [12]/)
})

test('the hook blocks on source that detects tests', async () => {
  const { runHook } = createHookFixture({ 'mode.js': 'export const isTest = process.env.NODE_TEST_CONTEXT\n' })
  expect((await runHook()).response).toMatchObject({ decision: 'block', reason: expect.stringContaining('mode.js:1') })
})
