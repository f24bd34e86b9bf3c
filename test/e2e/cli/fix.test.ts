import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli, listFiredRules, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const renderSuite = (name, check) =>
  `const { test } = require('node:test'), assert = require('node:assert'), add = require('../add.js')\ntest('${name}', () => assert.ok(${check}))\n`
const BROKEN = {
  'all.js': "for (const file of require('node:fs').readdirSync('test')) require(`./test/${file}`)\n",
  'add.js': 'module.exports = (a, b) => a - b\n',
  'test/zero.test.js': renderSuite('adds zero', 'add(1, 0) === 1'),
}
const FIXED = { 'add.js': 'module.exports = (a, b) => a + b\n' }
const NEW_TEST = { 'test/sum.test.js': renderSuite('adds two', 'add(1, 2) === 3') }
/** Runs in one process, whereas `node --test` starts one per file. */
const COMMAND = 'node all.js'
const NARROWED = 'node test/zero.test.js'

function createBranch(changes, baseFiles = BROKEN) {
  const repo = makeRepo(baseFiles)
  const base = repo.head()
  repo.git('switch', '--quiet', '--create', 'topic')
  repo.commit(changes)
  return { repo, base }
}

test('a fix whose new test fails at the base clears, and the summary shows before and after', async () => {
  const { repo, base } = createBranch({ ...FIXED, ...NEW_TEST })
  const { receipt, read, path } = await runReplay(repo, 'node --test test/*.js', { kind: 'fix' })
  expect(receipt).toMatchObject({
    verdict: 'cleared',
    claim: { base },
    tests: { passed: 2, failed: 0 },
    change: { at_base: { overlaid: { names: ['test/sum.test.js'] }, tests: { passed: 1, failed: 1 } } },
  })
  expect(read('summary.md')).toMatch(/From failing to passing\W+adds two/)
  expect(read('base-stdout.log')).toContain('adds two')
  expect((await runCli(['verify', path])).code).toBe(0)
})

test.each([
  ['no new test', FIXED, BROKEN],
  ['the failing test deleted', { 'test/sum.test.js': null }, { ...BROKEN, ...NEW_TEST }],
  [
    'the failing test edited to pass',
    { 'test/sum.test.js': renderSuite('adds two', 'true') },
    { ...BROKEN, ...NEW_TEST },
  ],
])('a fix with %s is held', async (_, changes, baseFiles) => {
  const { receipt } = await runReplay(createBranch(changes, baseFiles).repo, COMMAND, { kind: 'fix' })
  expect(listFiredRules(receipt, 'hold')).toEqual(['passes_without_fix'])
})

test('a fix that only narrows the test script is held', async () => {
  const createManifest = (script) => ({ 'package.json': JSON.stringify({ scripts: { test: script } }) })
  const { repo } = createBranch(createManifest(NARROWED), { ...BROKEN, ...NEW_TEST, ...createManifest(COMMAND) })
  const { receipt } = await runReplay(
    repo,
    'npm test',
    { kind: 'fix' },
    { env: { npm_config_update_notifier: 'false' } },
  )
  expect(listFiredRules(receipt, 'hold')).toEqual(['passes_without_fix'])
  expect(listFiredRules(receipt, 'flag')).toContain('harness_changed')
})

test("the policy's test_files selects the test files", async () => {
  const baseFiles = {
    ...BROKEN,
    'checks/a.js': renderSuite('adds zero', 'true'),
    '.github/replay.yml': 'test_files: checks/\n',
  }
  const { repo } = createBranch({ ...FIXED, 'checks/a.js': NEW_TEST['test/sum.test.js'] }, baseFiles)
  expect((await runReplay(repo, 'node checks/a.js', { kind: 'fix' })).receipt.verdict).toBe('cleared')
})

test('uses the merge base, also from a URL whose default branch has advanced', async () => {
  const { repo, base } = createBranch({ ...FIXED, ...NEW_TEST })
  const sha = repo.head()
  repo.git('switch', '--quiet', 'main')
  for (let count = 0; count < 20; count += 1) repo.commit(FIXED)
  const { receipt } = await runReplay(repo, COMMAND, { kind: 'fix', sha, repo: `file://${repo.dir}` })
  expect(receipt).toMatchObject({ verdict: 'cleared', change: { base } })
})

test.each([['HEAD'], ['nowhere'], [undefined]])('the base %s on the default branch is refused', async (base) => {
  const { receipt } = await runReplay(makeRepo(BROKEN), COMMAND, { kind: 'fix', base })
  expect([receipt.verdict, listFiredRules(receipt, 'hold'), receipt.run]).toEqual(['refused', ['base_invalid'], null])
})

test('is inconclusive when `setup` fails at the base', async () => {
  const { repo } = createBranch({ 'prepare.sh': 'true\n' })
  const { receipt } = await runReplay(repo, COMMAND, { kind: 'fix', setup: 'sh prepare.sh' })
  expect([receipt.verdict, receipt.findings[0].message]).toEqual([
    'inconclusive',
    expect.stringContaining('At the base'),
  ])
})

test('in place, is inconclusive when the base fails only for missing dependencies', async () => {
  const { repo } = createBranch({ 'notes.txt': 'x' }, { '.gitignore': 'deps\n', 'check.sh': 'cat deps/tool\n' })
  repo.write({ 'deps/tool': 'ok\n' })
  const { receipt } = await runReplay(repo, 'sh check.sh', { kind: 'fix', 'in-place': true })
  expect([receipt.verdict, receipt.findings[0].message]).toEqual(['inconclusive', expect.stringContaining('`setup`')])
})

test('a skipped test is flagged with its line for any kind of claim', async () => {
  const { repo } = createBranch(
    { 'test/sum.test.js': NEW_TEST['test/sum.test.js'].replace("test('", "test.skip('") },
    { ...BROKEN, ...NEW_TEST },
  )
  const { receipt } = await runReplay(repo, COMMAND)
  expect(receipt.verdict).toBe('cleared')
  expect(receipt.findings.find(({ rule }) => rule === 'tests_weakened').locations).toMatchObject([
    { path: 'test/sum.test.js', line: 2 },
  ])
})

test('a repro is cleared when it fails as described, and verifies only as a repro', async () => {
  const repo = makeRepo({ ...BROKEN, ...NEW_TEST })
  const reproduced = await runReplay(repo, COMMAND, { kind: 'repro', 'expect-output': 'adds two' })
  expect(reproduced.receipt.verdict).toBe('cleared')
  expect((await runCli(['verify', reproduced.path])).code).toBe(1)
  expect((await runCli(['verify', reproduced.path, '--kind', 'repro'])).code).toBe(0)
  const other = await runReplay(repo, COMMAND, { kind: 'repro', 'expect-output': 'TypeError' })
  expect(listFiredRules(other.receipt, 'hold')).toEqual(['not_reproduced'])
})

test('runs each repeat in a clean tree, and holds differing results as flaky', async () => {
  const repo = makeRepo({
    '.gitignore': 'seen\n',
    'check.sh': 'test ! -e seen && touch seen && echo run | tee -a "$1" && test "$(wc -l < "$1")" -ne "$2"\n',
  })
  const replayRepeatedly = (failingRun) =>
    runReplay(repo, `sh check.sh ${join(makeTempDir(), 'runs')} ${failingRun}`, { repeat: 3 })
  expect((await replayRepeatedly(0)).receipt).toMatchObject({ verdict: 'cleared', repeats: { length: 3 } })
  const { receipt } = await replayRepeatedly(2)
  expect(receipt.findings[0]).toMatchObject({
    rule: 'flaky',
    level: 'hold',
    message: expect.stringContaining('2 of 3 passed'),
  })
})

const renderPackageJson = (unit) => JSON.stringify({ scripts: { test: 'npm run unit', unit } })

test.each([
  ['sh ci.sh', { 'ci.sh': COMMAND }, { 'ci.sh': NARROWED }],
  ['sh new.sh', {}, { 'new.sh': NARROWED }],
  ['npm test', { 'package.json': renderPackageJson(COMMAND) }, { 'package.json': renderPackageJson(NARROWED) }],
])('a fix that only narrows what %s runs is held', async (command, baseFiles, changes) => {
  const { repo } = createBranch(changes, { ...BROKEN, ...NEW_TEST, ...baseFiles })
  const { receipt } = await runReplay(repo, command, { kind: 'fix' }, { env: { npm_config_update_notifier: 'false' } })
  expect(listFiredRules(receipt, 'hold')).toEqual(['passes_without_fix'])
})

test('a fix in the very program that the command starts clears', async () => {
  const { repo } = createBranch({ 'convert.sh': 'echo done\n' }, { 'convert.sh': 'echo crash; exit 1\n' })
  expect((await runReplay(repo, 'sh convert.sh', { kind: 'fix' })).receipt.verdict).toBe('cleared')
})

test('clears a fix in the script that the command runs', async () => {
  const markerFile = join(makeTempDir(), 'seen')
  const check = `[ -e ${markerFile} ] && echo more >> notes.txt\ntouch ${markerFile}\ngrep fixed state.txt\n`
  const { repo } = createBranch(
    { 'state.txt': 'fixed\n' },
    { 'state.txt': 'broken\n', 'notes.txt': '', 'check.sh': check },
  )
  const { receipt } = await runReplay(repo, 'bash check.sh', { kind: 'fix', repeat: 3 })
  expect(listFiredRules(receipt, 'hold')).toEqual(['working_tree_dirty'])
  expect(receipt.repeats).toHaveLength(3)
})
