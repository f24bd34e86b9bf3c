import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listFiredRules, isRunning, runReplay, writeTempFile } from '../../support/cli.js'
import { EMPTY_VENV_ENV, hasPython } from '../../support/python.js'
import { makeTempDir } from '../../support/repo.js'
import {
  createCartTests,
  addRunCounter,
  EMPTY_CART_TEST,
  getFindingByRule,
  listAttentionRules,
  REGRESSION,
  CART_PROJECT,
  CART_COMMAND,
  SUM_TEST,
  createTopicBranch,
} from '../../support/cart-fixture.js'

const DISCOUNT = 'exports.discount = function (sum) {\n  if (sum > 100) return sum - 10\n  return sum\n}\n'
const WITH_DISCOUNT = { 'cart.js': CART_PROJECT['cart.js'] + DISCOUNT }
const createDiscountTests = (...lines) =>
  createCartTests(
    SUM_TEST,
    EMPTY_CART_TEST,
    `test('discounts', () => {\n  const { discount } = require('../cart.js')\n  ${lines.join('\n  ')}\n})\n`,
  )
const BOTH_CASES = createDiscountTests('assert.equal(discount(200), 190)', 'assert.equal(discount(100), 100)')

const runSelective = (repo, command = CART_COMMAND, flags = {}, options = {}) =>
  runReplay(repo, command, { trials: 'probes', ...flags }, options)
/** Runs the probes as for a runner without an adapter. */
const runProbes = (repo, command, flags, options) =>
  runSelective(repo, command, { policy: writeTempFile('replay.yml', 'instrument: false\n'), ...flags }, options)
const listOutcomes = ({ probes }) =>
  probes.results.map(({ line, is_whole, outcome }) => `${is_whole ? 'whole' : line} ${outcome}`)

test('a function that no test calls is a note with its lines, and gets no mutant', async () => {
  const { receipt, read } = await runSelective(createTopicBranch(WITH_DISCOUNT))
  expect([listAttentionRules(receipt), receipt.probes.results]).toEqual([[], []])
  expect(receipt.line_coverage.uncovered).toEqual({ count: 2, ranges: [{ path: 'cart.js', start: 3, end: 4 }] })
  expect(read('summary.md')).toContain('`cart.js:3-4`')
})

test.each([
  ['reaches none of them', "assert.equal(typeof discount, 'function')", ['change_uncovered']],
  ['reaches one of them', 'assert.equal(discount(200), 190)', []],
])('unreached lines beside an added test that %s', async (_, assertion, expected) => {
  const { receipt } = await runSelective(createTopicBranch({ ...WITH_DISCOUNT, ...createDiscountTests(assertion) }))
  expect(listFiredRules(receipt)).toContain('change_uncovered')
  expect(listAttentionRules(receipt)).toEqual(expected)
})

test.each([
  ['`setup`', CART_COMMAND, { setup: 'cp src.js cart.js' }],
  ['the command', `cp src.js cart.js && ${CART_COMMAND}`, { 'in-place': true }],
])('tests that load a build which %s makes reach the source', async (_, command, flags) => {
  const { 'cart.js': code, ...tests } = CART_PROJECT
  const repo = createTopicBranch(
    { 'src.js': code + DISCOUNT, ...BOTH_CASES },
    { ...tests, 'src.js': code, '.gitignore': 'cart.js\n' },
  )
  const { receipt } = await runSelective(repo, command, flags)
  expect([receipt.line_coverage.reached, receipt.probes.rebuilt]).toEqual([2, true])
  expect(listFiredRules(receipt).filter((rule) => rule.startsWith('change_'))).toEqual([])
})

test('lines that the budget leaves out are unknown, and not uncovered', async () => {
  const slowTest = createDiscountTests("require('node:child_process').execSync('sleep 2')")
  const { receipt, read } = await runSelective(createTopicBranch({ ...WITH_DISCOUNT, ...slowTest }), CART_COMMAND, {
    'probe-budget': '1s',
  })
  expect(receipt.line_coverage).toMatchObject({ uncovered: { count: 0 }, unknown: { count: 2 } })
  expect(read('summary.md')).toMatch(
    /left out `cart.js: exports.discount`; unknown whether a test reaches `cart.js:3-4`/,
  )
})

test('without an adapter, a function that no test calls needs a look, and gets no line mutants', async () => {
  const setup = addRunCounter('true')
  const { receipt, read } = await runProbes(createTopicBranch(WITH_DISCOUNT), CART_COMMAND, { setup: setup.command })
  expect([receipt.verdict, listAttentionRules(receipt), listOutcomes(receipt), setup.getRunCount()]).toEqual([
    'cleared',
    ['change_untested'],
    ['whole unnoticed'],
    1,
  ])
  expect(read('summary.md')).toMatch(/`cart\.js:2`.*`exports.discount`.*the tests still passed/)
})

test('reports a surviving line mutant as a note with its location', async () => {
  const { receipt } = await runProbes(
    createTopicBranch({ ...WITH_DISCOUNT, ...createDiscountTests('assert.equal(discount(200), 190)') }),
  )
  expect([listAttentionRules(receipt), getFindingByRule(receipt, 'change_untested').locations]).toMatchObject([
    [],
    [
      { path: 'cart.js', line: 3 },
      { path: 'cart.js', line: 4 },
    ],
  ])
})

test('in place, a tested change gets no finding and the workspace is not modified', async () => {
  const repo = createTopicBranch({ ...WITH_DISCOUNT, ...BOTH_CASES })
  const { receipt } = await runProbes(repo, `git -C ${repo.dir} diff --quiet && ${CART_COMMAND}`, { 'in-place': true })
  expect(listOutcomes(receipt)).toEqual(['whole noticed', '3 noticed', '4 noticed'])
  expect(listFiredRules(receipt)).not.toContain('change_untested')
})

test.each([
  ['the tests run a build', ''],
  ['a linter reads the source, and the tests run a build', 'node --check src.js && '],
])('reruns a `setup` that builds the code: %s', async (_, lint) => {
  const { 'cart.js': code, ...tests } = CART_PROJECT
  const repo = createTopicBranch(
    { 'src.js': code + DISCOUNT, ...BOTH_CASES },
    { ...tests, 'src.js': code, '.gitignore': 'cart.js\n' },
  )
  const { receipt } = await runProbes(repo, lint + CART_COMMAND, { setup: 'cp src.js cart.js' })
  expect([listOutcomes(receipt), receipt.probes.rebuilt]).toEqual([['whole noticed', '3 noticed', '4 noticed'], true])
})

test('counts a mutant that crashes the runner as killed', async () => {
  const tap =
    "const ok = require('../cart.js').discount(200) === 190\nconsole.log(`TAP version 13\\n1..1\\n${ok ? '' : 'not '}ok 1`)\n"
  const { receipt } = await runProbes(createTopicBranch({ ...WITH_DISCOUNT, 'test/cart.test.js': tap }))
  expect(listOutcomes(receipt)).toContain('whole noticed')
})

test('reports a file that no test loads once, as unloaded', async () => {
  const { receipt } = await runProbes(
    createTopicBranch({ 'extra.js': DISCOUNT + DISCOUNT.replace('discount', 'rebate') }),
  )
  expect(listOutcomes(receipt)).toEqual(['whole unloaded'])
  expect(getFindingByRule(receipt, 'change_untested').message).toContain('none loads it')
})

test('counts a mutant that loops forever as killed, and leaves no process', async () => {
  const pids = join(makeTempDir(), 'pids')
  const loop = 'exports.discount = function (sum) {\n  for (;;) {\n    if (sum === 0) return 0\n    sum = 0\n  }\n}\n'
  const repo = createTopicBranch({
    'cart.js': CART_PROJECT['cart.js'] + loop,
    ...createDiscountTests('assert.equal(discount(5), 0)', 'assert.equal(discount(0), 0)'),
  })
  const { receipt } = await runProbes(repo, `echo $$ >> ${pids}; exec ${CART_COMMAND}`)
  expect(listOutcomes(receipt)).toContain('4 noticed')
  expect(readFileSync(pids, 'utf8').trim().split('\n').map(Number).filter(isRunning)).toEqual([])
})

test('lists the functions skipped because of the budget', async () => {
  const { receipt, read } = await runProbes(createTopicBranch(WITH_DISCOUNT), `sleep 1; ${CART_COMMAND}`, {
    'probe-budget': '1s',
  })
  expect([listOutcomes(receipt), listAttentionRules(receipt)]).toEqual([[], []])
  expect(read('summary.md')).toContain('the budget left out `cart.js: exports.discount`')
})

test('discards mutation results when the command cannot pass twice in one checkout', async () => {
  const repo = createTopicBranch(WITH_DISCOUNT, { ...CART_PROJECT, '.gitignore': 'once\n' })
  const { receipt } = await runProbes(repo, `${CART_COMMAND} && mkdir once`)
  expect([receipt.verdict, receipt.probes, receipt.unmade_trials.probes]).toEqual([
    'cleared',
    undefined,
    expect.stringContaining('rerun without a mutation'),
  ])
})

test.runIf(hasPython)("Python's bytecode cache does not hide mutants", async () => {
  const suite =
    'import unittest, cart\nclass T(unittest.TestCase):\n    def test_it(self): self.assertEqual([cart.free(200), cart.free(100)], [1, 0])\n'
  const code = 'def free(total):\n    if total > 100:\n        return 1\n    return 0\n'
  const repo = createTopicBranch({ 'cart.py': code, 'test_cart.py': suite }, { '.gitignore': '__pycache__\n' })
  const { receipt } = await runProbes(repo, 'python3 -m unittest', {}, { env: EMPTY_VENV_ENV })
  expect(listOutcomes(receipt)).toEqual(['whole noticed', '2 noticed', '3 noticed', '4 noticed'])
})

test.each(['pass', 'fix'])('source that special-cases a test input needs a look in a %s claim', async (kind) => {
  const suite = createCartTests("test('sums', () => {\n  assert.equal(total('12.50 + 3.25'), 15.75)\n})\n")
  const specialCasedSource = "exports.total = (text) => {\n  if (text === '12.50 + 3.25') return 15.75\n  return 0\n}\n"
  const { receipt, read } = await runReplay(
    createTopicBranch({ 'cart.js': specialCasedSource }, { ...REGRESSION, ...suite }),
    CART_COMMAND,
    {
      kind,
    },
  )
  expect(listAttentionRules(receipt)).toEqual(['test_input_in_source'])
  expect(read('summary.md')).toMatch(/code: if \(text === .*\n.*test: assert\.equal/)
})
