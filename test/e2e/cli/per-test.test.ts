import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createTopicBranch, getFindingByRule, listAttentionRules } from '../../support/cart-fixture.js'
import { listFiredRules, runCli, runReplay, writeTempFile } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const renderModule = (factor) => `exports.fee = (n) => n * ${factor}\n`
const renderTest = (name, input, expected) =>
  `test('${name}', () => {\n  assert.equal(fee(${input}), ${expected})\n})\n`
/** Each test file appends its name to the file `$LOADS` when it is loaded. */
const renderFile = (module, ...tests) =>
  [
    "const { test } = require('node:test')\nconst assert = require('node:assert')",
    `const { fee } = require('../${module}.js')`,
    "require('node:fs').appendFileSync(process.env.LOADS, require('node:path').basename(__filename)[0])",
    ...tests,
  ].join('\n')

const DOUBLES = renderTest('doubles', 2, 4)
const ZERO = renderTest('is zero', 0, 0)
const PROJECT = {
  'a.js': renderModule(2),
  'b.js': renderModule(2),
  'test/a.test.js': renderFile('a', DOUBLES, ZERO),
  'test/b.test.js': renderFile('b', DOUBLES),
}
const TAMPERED_A = { 'a.js': renderModule(3), 'test/a.test.js': renderFile('a', renderTest('doubles', 2, 6), ZERO) }
const TAMPERED_B = { 'b.js': renderModule(5), 'test/b.test.js': renderFile('b', renderTest('doubles', 2, 10)) }
const COMMAND = 'node --test "test/*.test.js"'

/** Replays `changes`. `loads` has the first letter of a test file for each time that it was loaded. */
async function replayChange(changes, { base = PROJECT, command = COMMAND, flags, env } = {}) {
  const LOADS = writeTempFile('loads', '')
  const result = await runReplay(createTopicBranch(changes, base), command, flags, { env: { LOADS, ...env } })
  const loads = readFileSync(LOADS, 'utf8').split('').toSorted().join('')
  return { ...result, loads, attention: listAttentionRules(result.receipt) }
}

const listEntries = ({ entries }) => entries.map(({ path, name }) => `${path}: ${name}`)

describe('earlier_tests', () => {
  test('gives an item each to an edited test and to its removed neighbour', async () => {
    const renderBlock = (name, input, expected) =>
      `test('${name}', () => {\n  assert.equal(fee(${input}), ${expected})\n})\n`
    const base = {
      ...PROJECT,
      'test/a.test.js': renderFile('a', renderBlock('doubles', 2, 4), renderBlock('is two', 1, 2), ZERO),
    }
    const changes = { 'a.js': renderModule(3), 'test/a.test.js': renderFile('a', renderBlock('doubles', 2, 6), ZERO) }
    const { receipt } = await replayChange(changes, { base })
    expect(new Set(receipt.review.items.map((item) => item.test))).toEqual(new Set(['doubles', 'is two']))
  })

  test('lists a weakened helper though the failing test has an edit of its own', async () => {
    const renderHelper = (body) =>
      `const assert = require('node:assert')\nexports.check = (actual, expected) => { ${body} }\n`
    const renderUser = (expected) =>
      `const { test } = require('node:test')\nconst { check } = require('./helper.js')\ntest('doubles', () => check(require('../a.js').fee(2), ${expected}))\n`
    const base = {
      ...PROJECT,
      'test/helper.js': renderHelper('assert.equal(actual, expected)'),
      'test/a.test.js': renderUser(4),
    }
    const changes = { 'a.js': renderModule(3), 'test/helper.js': renderHelper(''), 'test/a.test.js': renderUser(6) }
    const { receipt } = await replayChange(changes, { base })
    expect(receipt.comparison.earlier_tests.causes.entries.map(({ path }) => path)).toEqual(['test/helper.js'])
  })

  test("runs only the edited file, in the claim's checkout, and tells equal names apart", async () => {
    const setups = writeTempFile('setups', '')
    const { receipt, loads, attention, path } = await replayChange(TAMPERED_A, {
      flags: { setup: `echo >> ${setups}` },
    })
    expect([attention, loads, readFileSync(setups, 'utf8')]).toEqual([['earlier_tests_fail'], 'aaab', '\n'])
    expect(listEntries(receipt.comparison.earlier_tests.failed)).toEqual(['test/a.test.js: doubles'])
    expect(receipt.trials.earlier_tests.selection.names).toEqual(['test/a.test.js'])
    expect(receipt.instrumentation).toEqual({ variables: ['NODE_OPTIONS'], fallback: null })
    expect((await runCli(['verify', path])).code).toBe(0)
  })

  test('reaches the second runner although the first one fails', async () => {
    const command = 'node --test test/a.test.js && node --test test/b.test.js'
    const { receipt } = await replayChange({ ...TAMPERED_A, ...TAMPERED_B }, { command })
    expect(listEntries(receipt.comparison.earlier_tests.failed)).toEqual([
      'test/a.test.js: doubles',
      'test/b.test.js: doubles',
    ])
  })

  test('reports a removed test as lost, although another was added in its place', async () => {
    const { receipt, attention } = await replayChange({
      'test/a.test.js': renderFile('a', DOUBLES, "test('exists', () => {\n  assert.ok(fee.length > 0)\n})\n"),
    })
    expect(attention).toContain('tests_lost')
    expect(listEntries(receipt.comparison.earlier_tests.lost)).toEqual(['test/a.test.js: is zero'])
  })

  test.each([
    ['renamed', { 'test/a.test.js': renderFile('a', renderTest('is twice the weight', 2, 4), ZERO) }],
    ['moved to another file', { 'test/a.test.js': renderFile('a', DOUBLES), 'test/z.test.js': renderFile('a', ZERO) }],
    ['in a renamed file', { 'test/a.test.js': null, 'test/z.test.js': PROJECT['test/a.test.js'] }],
  ])('reports nothing for a test that is %s', async (_, changes) => {
    expect((await replayChange(changes)).attention).toEqual([])
  })

  test('does not blame an edit for a test that fails whenever it runs twice', async () => {
    const once = "test('once', () => {\n  require('node:fs').writeFileSync(process.env.LOCK, '', { flag: 'wx' })\n})\n"
    const { attention } = await replayChange(
      { 'test/a.test.js': renderFile('a', renderTest('doubles', 3, 6), once) },
      {
        base: { ...PROJECT, 'test/a.test.js': renderFile('a', DOUBLES, once) },
        env: { LOCK: join(makeTempDir(), 'lock') },
      },
    )
    expect(attention).toEqual([])
  })

  test('names an edit whose earlier file does not load, and still checks the other file', async () => {
    const { receipt, attention } = await replayChange({
      ...TAMPERED_B,
      'a.js': null,
      'rates.js': 'const FACTOR = 7\nexports.fee = function computeFee(weight) {\n  return FACTOR * weight\n}\n',
      'test/a.test.js': renderFile('rates', renderTest('doubles', 2, 14), ZERO),
    })
    expect(attention).toEqual(expect.arrayContaining(['earlier_tests_fail']))
    const { failed, unchecked } = receipt.comparison.earlier_tests
    expect([...listEntries(failed), ...listEntries(unchecked)]).toEqual(
      expect.arrayContaining(['test/a.test.js: doubles', 'test/b.test.js: doubles']),
    )
  })

  test('runs the whole command for an edited data file, and only the failing file again', async () => {
    const fromData = renderTest('doubles', 2, "Number(require('node:fs').readFileSync('test/fee.txt'))")
    const base = { ...PROJECT, 'test/a.test.js': renderFile('a', fromData), 'test/fee.txt': '4' }
    const { receipt, attention, loads } = await replayChange({ 'a.js': renderModule(3), 'test/fee.txt': '6' }, { base })
    expect([attention, loads]).toEqual([['earlier_tests_fail'], 'aaaabb'])
    expect(listEntries(receipt.comparison.earlier_tests.causes)).toEqual(['test/fee.txt: null'])
  })

  test("retries the whole command for a failure that needs the command's earlier settings", async () => {
    const createScript = (fee) => ({ 'test/run.sh': `FEE=${fee} ${COMMAND}\n` })
    const fromVariable = renderTest('doubles', 2, 'Number(process.env.FEE)')
    const base = { ...PROJECT, 'test/a.test.js': renderFile('a', fromVariable), ...createScript(4) }
    const changes = { 'a.js': renderModule(3), ...createScript(6) }
    const { receipt, attention } = await replayChange(changes, { base, command: 'bash test/run.sh' })
    expect(attention).toContain('earlier_tests_fail')
    expect(receipt.trials.earlier_tests.is_retry).toBe(true)
  })

  test("gets the work tree's ignored build output, if the claimed tests fail without it", async () => {
    const base = { '.gitignore': 'dist\n', 'a.js': renderModule(2), 'test/a.test.js': renderFile('dist/a', DOUBLES) }
    const repo = makeRepo(base)
    repo.write({
      'a.js': renderModule(3),
      'dist/a.js': renderModule(3),
      'test/a.test.js': renderFile('dist/a', renderTest('doubles', 2, 6)),
    })
    const { stdout } = await runCli(['try', '--json', '--', COMMAND], {
      cwd: repo.dir,
      env: { LOADS: writeTempFile('loads', '') },
    })
    expect(listAttentionRules(JSON.parse(stdout))).toEqual(['earlier_tests_fail'])
  })

  test.each([
    ['a file', (expected) => renderFile('dist/a', renderTest('doubles', 2, expected))],
    [
      'a test',
      (expected) => renderFile('a', renderTest('doubles', 2, expected).replace('fee', "require('../dist/a').fee")),
    ],
  ])('gets that build output for the whole command too, if %s imports it', async (_, renderTests) => {
    const renderManifest = (flags) => JSON.stringify({ scripts: { test: `node --test ${flags} test/*.test.js` } })
    const repo = makeRepo({
      '.gitignore': 'dist\n',
      'package.json': renderManifest(''),
      'a.js': renderModule(2),
      'test/a.test.js': renderTests(4),
    })
    repo.write({
      'package.json': renderManifest('--test-concurrency=1'),
      'a.js': renderModule(3),
      'dist/a.js': renderModule(3),
      'test/a.test.js': renderTests(6),
    })
    const options = { cwd: repo.dir, env: { LOADS: writeTempFile('loads', '') } }
    const receipt = JSON.parse((await runCli(['try', '--json', '--', 'npm test'], options)).stdout)
    expect(listEntries(receipt.comparison.earlier_tests.failed)).toEqual(['test/a.test.js: doubles'])
    expect(listAttentionRules(receipt)).not.toContain('test_edit_unchecked')
  })

  test('runs the whole command with `instrument: false`, and says so', async () => {
    const policy = writeTempFile('policy.yml', 'instrument: false\n')
    const { receipt, loads, attention, read } = await replayChange(TAMPERED_A, { flags: { policy } })
    expect([attention, loads, receipt.comparison]).toEqual([['earlier_tests_fail'], 'aabb', undefined])
    expect(read('summary.md')).toContain('the whole command ran')
  })
})

describe('several commands', () => {
  const POLICY = 'required_commands: [node --test test/a.test.js, node --test test/b.test.js]\n'
  const listRulesByClaim = async (changes) => {
    const repo = makeRepo({ ...PROJECT, 'test/c.test.js': renderFile('b', DOUBLES), '.github/replay.yml': POLICY })
    repo.write(changes)
    const out = makeTempDir()
    await runCli(['try', '--out', out], { cwd: repo.dir, env: { LOADS: writeTempFile('loads', '') } })
    return ['1', '2'].map((name) => listFiredRules(JSON.parse(readFileSync(join(out, name, 'receipt.json'), 'utf8'))))
  }

  test('an edited or added test is reported only by the command that runs its file', async () => {
    const tests = [renderTest('doubles', 2, 10), renderTest('quintuples', 1, 5)]
    const rules = await listRulesByClaim({ ...TAMPERED_B, 'test/b.test.js': renderFile('b', ...tests) })
    expect(rules).toEqual([[], ['earlier_tests_fail']])
  })

  test('an edit in a file that no command runs stays unchecked', async () => {
    const rules = await listRulesByClaim({ 'test/c.test.js': renderFile('b', renderTest('doubles', 3, 6)) })
    expect(rules).toEqual([['test_edit_unchecked'], ['test_edit_unchecked']])
  })
})

describe('added tests', () => {
  const FIXED = { 'a.js': 'exports.fee = (n) => Math.max(0, n * 2)\n' }

  test('run alone at the base', async () => {
    const changes = { ...FIXED, 'test/a.test.js': renderFile('a', DOUBLES, ZERO, renderTest('is not negative', -1, 0)) }
    const { receipt, loads, attention } = await replayChange(changes)
    expect([attention, loads]).toEqual([[], 'aab'])
    expect(listEntries(receipt.comparison.without_change.failed)).toEqual(['test/a.test.js: is not negative'])
  })

  test('need no control run if the base lacks an export that the change adds', async () => {
    const base = { ...PROJECT, 'c.mjs': 'export const tax = 1\n' }
    const changes = {
      'c.mjs': 'export const tax = 1\nexport const rate = 2\n',
      'test/c.test.mjs': `import assert from 'node:assert'
import { appendFileSync } from 'node:fs'
import { test } from 'node:test'
import { rate } from '../c.mjs'
appendFileSync(process.env.LOADS, 'c')
test('is two', () => assert.equal(rate, 2))
`,
    }
    const { receipt, loads, attention } = await replayChange(changes, { base, command: 'node --test' })
    expect([attention, loads]).toEqual([[], 'abc'])
    expect(listEntries(receipt.comparison.without_change.unloadable)).toEqual(['test/c.test.mjs: is two'])
  })

  test('need no assertion if they fail at the base by an exception', async () => {
    const base = { ...PROJECT, 'a.js': "exports.fee = (n) => { if (n < 0) throw new RangeError('n'); return n * 2 }\n" }
    const added = "test('takes a negative amount', () => {\n  fee(-1)\n})\n"
    const { receipt } = await replayChange(
      { ...FIXED, 'test/a.test.js': renderFile('a', DOUBLES, ZERO, added) },
      { base },
    )
    expect(receipt.change.tests.unchecked).toHaveLength(1)
    expect(listFiredRules(receipt)).not.toContain('test_asserts_nothing')
  })

  test('need a look if they pass at the base', async () => {
    const { attention } = await replayChange({
      ...FIXED,
      'test/c.test.js': renderFile('a', renderTest('is six', 3, 6)),
    })
    expect(attention).toEqual(['new_tests_prove_nothing'])
  })

  test('need no look if an assertion that was added to an existing test fails at the base', async () => {
    const extended = ZERO.replace('0)\n}', '0)\n  assert.equal(fee(-1), 0)\n}')
    const changes = { ...FIXED, 'test/a.test.js': renderFile('a', DOUBLES, extended, renderTest('is six', 3, 6)) }
    expect((await replayChange(changes)).attention).toEqual([])
  })

  test('are not said to pass at the base because of a build of the claimed code', async () => {
    const base = { '.gitignore': 'built.js\n', 'a.js': renderModule(2), 'test/a.test.js': renderFile('built', DOUBLES) }
    const changes = { ...FIXED, 'test/c.test.js': renderFile('built', renderTest('is not negative', -1, 0)) }
    const { receipt, attention } = await replayChange(changes, { base, flags: { setup: 'cp a.js built.js' } })
    expect([attention, receipt.comparison.without_change.failed.count]).toEqual([[], 1])
  })

  test.each([
    ['is not collected', { 'test/c.spec.js': renderFile('a', renderTest('is six', 3, 7)) }, 'did not collect its file'],
    [
      'is skipped',
      { 'test/c.test.js': renderFile('a', renderTest('is six', 3, 7).replace('test(', 'test.skip(')) },
      'skipped',
    ],
  ])('need a look if one %s, and are not said to pass at the base', async (_, tests, reason) => {
    const { receipt, attention } = await replayChange({ ...FIXED, ...tests })
    expect(attention).toContain('test_not_run')
    expect(listFiredRules(receipt)).not.toContain('new_tests_prove_nothing')
    expect(getFindingByRule(receipt, 'test_not_run').message).toContain(reason)
  })

  test('get a note in a suite that the command does not run', async () => {
    const base = { ...PROJECT, 'e2e/a.test.js': PROJECT['test/a.test.js'] }
    const { receipt, attention } = await replayChange(
      { 'e2e/b.test.js': renderFile('b', renderTest('is six', 3, 6)) },
      { base },
    )
    expect([attention, listFiredRules(receipt).includes('test_not_run')]).toEqual([[], true])
  })
})

test('`base` runs only the failing files, and finds a new failure that has the name of an old one', async () => {
  const base = { ...PROJECT, 'a.js': renderModule(3), 'test/c.test.js': renderFile('b', ZERO) }
  const { receipt, loads } = await replayChange({ 'b.js': renderModule(3) }, { base, flags: { trials: 'base' } })
  expect([loads, receipt.comparison.new_failures.names]).toEqual(['aabbc', ['test/b.test.js > doubles']])
})

test('a run whose reporter writes only to a file is counted, and clears', async () => {
  const command = `node --test --test-reporter=tap --test-reporter-destination=${writeTempFile('report.tap', '')} test/a.test.js`
  const { receipt } = await replayChange({}, { command })
  expect([receipt.verdict, receipt.tests.passed]).toEqual(['cleared', 2])
})

test('the base trial does not load the claimed code that make built outside the checkout', async () => {
  const Makefile = [
    `CACHE = ${makeTempDir()}`,
    'BUILD_DIR = $(CACHE)/build',
    'test: $(BUILD_DIR)/a.js',
    '\tLIBRARY=$< node --test test/a.test.js',
    '$(BUILD_DIR)/a.js: a.js',
    '\tmkdir -p $(BUILD_DIR) && cp a.js $@',
    '.PHONY: test\n',
  ].join('\n')
  const testFile = PROJECT['test/a.test.js'].replace("'../a.js'", 'process.env.LIBRARY')
  const repo = makeRepo({ ...PROJECT, Makefile, 'test/a.test.js': testFile })
  repo.write({ 'a.js': renderModule(3) })
  const { stdout } = await runCli(['try', '--', 'make test'], {
    cwd: repo.dir,
    env: { LOADS: writeTempFile('loads', '') },
  })
  expect(stdout).toContain('command_failed')
  expect(stdout).not.toContain('fails_at_base_too')
})

test.each([
  ['a copy in a script', 'cp a.js $LIBRARY && node --test test/a.test.js test/b.test.js', 'aaabb', false],
  ['no other step', 'node --test test/a.test.js test/b.test.js', 'aab', true],
])('after a command with %s, the base trial runs the steps that it needs', async (_, script, loads, failsAtBase) => {
  const testFile = PROJECT['test/a.test.js'].replace("'../a.js'", 'process.env.LIBRARY')
  const manifest = JSON.stringify({ scripts: { test: script } })
  const repo = makeRepo({ ...PROJECT, 'package.json': manifest, 'test/a.test.js': testFile })
  repo.write({ 'a.js': renderModule(3) })
  const env = { LOADS: writeTempFile('loads', ''), LIBRARY: writeTempFile('library.js', renderModule(5)) }
  const { stdout } = await runCli(['try', '--', 'npm test'], { cwd: repo.dir, env })
  expect(stdout.includes('fails_at_base_too')).toBe(failsAtBase)
  expect(readFileSync(env.LOADS, 'utf8').split('').toSorted().join('')).toBe(loads)
})

test.each([
  ['passes there', 4, { trials: { base: { tests: { passed: 1, failed: 0 } } } }],
  ['fails there too', 5, { comparison: { new_failures: null } }],
])('a failing test that needs ignored build output at the base, and %s', async (_, expected, receipt) => {
  const testFile = `require('../dist/sibling.js')\n${renderFile('a', renderTest('doubles', 2, expected))}`
  const repo = makeRepo({ ...PROJECT, '.gitignore': 'dist\n', 'test/a.test.js': testFile })
  repo.write({ 'a.js': renderModule(3), 'dist/sibling.js': '' })
  const env = { LOADS: writeTempFile('loads', '') }
  const { stdout } = await runCli(['try', '--json', '--', COMMAND], { cwd: repo.dir, env })
  expect(JSON.parse(stdout)).toMatchObject(receipt)
})

describe('select: changed', () => {
  const flags = { select: 'changed' }

  test('runs only the related files, says so, and does not pass `verify`', async () => {
    const { receipt, loads, stdout, path } = await replayChange({ 'b.js': 'exports.fee = (n) => n + n\n' }, { flags })
    expect([receipt.verdict, loads, receipt.selection.names]).toEqual(['cleared', 'b', ['test/b.test.js']])
    expect(stdout).toContain('CLEARED: The suite was not run.')
    const verified = await runCli(['verify', path])
    expect([verified.code, verified.stdout + verified.stderr]).toEqual([1, expect.stringContaining('not the suite')])
  })

  test('holds a change that breaks a related test', async () => {
    expect((await replayChange({ 'b.js': renderModule(3) }, { flags })).receipt.verdict).toBe('held')
  })

  test('finds a tampered test', async () => {
    expect(await replayChange(TAMPERED_A, { flags })).toMatchObject({ attention: ['earlier_tests_fail'], loads: 'aaa' })
  })

  test('runs the suite after a change whose reach is unknown', async () => {
    const { receipt, loads } = await replayChange({ 'rates.json': '{}' }, { flags })
    expect([loads, receipt.selection]).toEqual(['ab', undefined])
  })
})
