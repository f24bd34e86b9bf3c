import { expect, test } from 'vitest'
import {
  CART_COMMAND,
  CART_PROJECT,
  createTopicBranch,
  REGRESSION,
  TAMPERED_TESTS,
} from '../../support/cart-fixture.js'
import { runCli } from '../../support/cli.js'

test('under `strict: true`, `try` and `run` exit 1 until --accept names the item', async () => {
  const repo = createTopicBranch(
    { ...REGRESSION, ...TAMPERED_TESTS },
    { ...CART_PROJECT, '.github/replay.yml': 'strict: true' },
  )
  const runJson = async (...args) => {
    const { code, stdout, stderr } = await runCli(args, { cwd: repo.dir })
    return { code, stderr, review: JSON.parse(stdout).review }
  }
  const held = await runJson(
    'try',
    '--json',
    '--test-changes',
    'Intended.',
    '--accept',
    '0123456789',
    '--',
    CART_COMMAND,
  )
  expect([held.code, held.stderr]).toEqual([1, expect.stringMatching(/--accept names no review item: .*0123456789/)])
  const [{ id }] = held.review.items
  const expected = { code: 0, review: { accepted: [{ id, by: null, how: 'flag' }] } }
  expect(await runJson('try', '--json', '--accept', id, '--', CART_COMMAND)).toMatchObject(expected)
  const claim = ['--sha', repo.head(), '--command', CART_COMMAND, '--claimant', 'alice', '--owner', 'bob']
  expect(await runJson('run', '--json', ...claim, '--accept', id.slice(0, 8))).toMatchObject(expected)
})
