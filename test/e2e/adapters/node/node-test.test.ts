import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { findAdapter } from '../../../../src/runners/index.js'
import { rerunInvocation, runInstrumented } from '../../../support/adapters.js'
import { ROOT } from '../../../support/cli.js'
import { makeRepo } from '../../../support/repo.js'
import { findMessage, makeProject, runPlain } from './projects.js'

const HEADER = `const { test, describe, it, before } = require('node:test'); const assert = require('node:assert')\n`
const PASSING_FILE = `${HEADER}test('passes', () => {})`
const FILES = {
  'a.test.js': `${HEADER}test('passes', () => {})
    test('fails', () => assert.equal(1, 2))
    test.skip('skipped', () => {})
    test.todo('todo', () => assert.fail())
    test('expected failure', { expectFailure: true }, () => assert.fail())
    test('parent', async (t) => { await t.test('first', () => {}); await t.test('second', () => { throw new TypeError('inner') }) })
    describe('outer', () => describe('inner', () => { for (const value of [1, 2]) it('case ' + value, () => {}) }))
    test('environment', () => assert.doesNotMatch(JSON.stringify([process.env, process.execArgv]), /recorder-/))
    require('./helper.js')`,
  'helper.js': `${HEADER}test('declared in a helper', () => {})`,
  '[id] (b).test.js': PASSING_FILE,
  'broken.test.js': `require('./missing.js')`,
  'empty.test.js': '',
  'hook.test.js': `${HEADER}describe('suite', () => { before(() => { throw new Error('setup') }); it('cancelled', () => {}) })`,
}
const FIRST_FILE_STATUSES = {
  'a.test.js > passes': 'passed',
  'a.test.js > fails': 'failed',
  'a.test.js > skipped': 'skipped',
  'a.test.js > todo': 'skipped',
  'a.test.js > expected failure': 'skipped',
  'a.test.js > parent': 'failed',
  'a.test.js > outer > inner > case 1': 'passed',
  'a.test.js > outer > inner > case 2': 'passed',
  'a.test.js > environment': 'passed',
  'a.test.js > declared in a helper': 'passed',
}
const TEST_FILES = Object.keys(FILES)
  .filter((path) => path.endsWith('.test.js'))
  .toSorted()

describe.each([
  ['latest', dirname(process.execPath)],
  ['previous', join(ROOT, '.tools/bin')],
])('the %s Node.js', (_version, directory) => {
  const env = { PATH: `${directory}:${process.env.PATH}` }
  let repo, run
  beforeAll(() => {
    repo = makeRepo(FILES)
    run = runInstrumented(repo, 'node --test', { env })
  })

  test('reports each test, and keeps the output and the exit code', () => {
    expect(run.statuses).toEqual({
      ...FIRST_FILE_STATUSES,
      '[id] (b).test.js > passes': 'passed',
      'broken.test.js': 'errored',
      'hook.test.js': 'errored',
      'hook.test.js > suite > cancelled': 'failed',
    })
    expect(run.invocations).toMatchObject([{ runner: 'node --test', isFinished: true, files: TEST_FILES }])
    expect(findMessage(run, 'a.test.js > fails')).toBe('AssertionError: 1 == 2')
    expect(findMessage(run, 'broken.test.js')).toBe("Error: Cannot find module './missing.js'")
    const parent = run.results.find(({ id }) => id.name[0] === 'parent')
    expect(parent).toMatchObject({ subtestCount: 2, line: 7, message: 'TypeError: inner' })
    const plain = runPlain(repo, 'node --test', env)
    const listTotals = ({ stdout }) => stdout.match(/^ℹ \w+ \d+$/gm)
    expect([run.exitCode, listTotals(run)]).toEqual([plain.exitCode, listTotals(plain)])
  })

  test('reruns a selection', () => {
    const rerun = rerunInvocation(repo, run.invocations[0], ['[id] (b).test.js', 'helper.js', 'absent.test.js'])
    expect(rerun).toMatchObject({ exitCode: 0, invocations: [{ isFinished: true }] })
    expect(rerun.statuses).toEqual({ '[id] (b).test.js > passes': 'passed' })
    expect(rerun.invocations[0].files.toSorted()).toEqual(TEST_FILES)
    expect(rerunInvocation(repo, run.invocations[0], [])).toMatchObject({ exitCode: 0, results: [] })
  })

  test('lists the files of all shards, and ignores the shard for a selection', () => {
    const shard = runInstrumented(repo, 'node --test --test-shard 1/5', { env })
    expect(shard.statuses).toEqual({ '[id] (b).test.js > passes': 'passed' })
    expect(shard.invocations[0].isSharded).toBe(true)
    expect(shard.invocations[0].files.toSorted()).toEqual(TEST_FILES)
    const options = { env, files: ['a.test.js'] }
    const command = 'node --test --test-shard=2/2'
    expect(runInstrumented(repo, command, options).statuses).toEqual(FIRST_FILE_STATUSES)
    expect(runInstrumented(repo, command, { ...options, ignoresShard: false }).statuses).toEqual({})
  })

  test('records a script that is run directly', () => {
    const direct = runInstrumented(repo, 'node a.test.js', { env })
    expect(direct.statuses).toEqual(FIRST_FILE_STATUSES)
    expect(direct).toMatchObject({ exitCode: 1, invocations: [{ isFinished: true }] })
    expect(rerunInvocation(repo, direct.invocations[0], ['hook.test.js'])).toMatchObject({ exitCode: 0, results: [] })
  })

  test('records a run without isolation', () => {
    const shared = runInstrumented(repo, 'node --test --test-isolation=none', { env })
    expect(shared.statuses).toMatchObject({ 'a.test.js > environment': 'passed', 'broken.test.js': 'errored' })
    expect(shared.invocations).toMatchObject([{ isFinished: true }])
    const rerun = rerunInvocation(repo, shared.invocations[0], ['[id] (b).test.js'])
    expect(rerun.statuses).toEqual({ '[id] (b).test.js > passes': 'passed' })
  })

  test('leaves coverage unchanged, and applies no threshold to a selection', () => {
    const project = makeRepo({
      'source.js': 'exports.unused = () => {\n  return 1\n}\n',
      'a.test.js': `require('./source.js'); ${PASSING_FILE}`,
    })
    const command = 'node --test --experimental-test-coverage --test-coverage-lines=100'
    const getReport = ({ stdout }) => stdout.slice(stdout.indexOf('start of coverage report'))
    const covered = runInstrumented(project, command, { env })
    expect(covered).toMatchObject({ exitCode: 1, results: [{ status: 'passed' }] })
    expect(getReport(covered)).toBe(getReport(runPlain(project, command, env)))
    expect(rerunInvocation(project, covered.invocations[0], ['a.test.js']).exitCode).toBe(0)
  })

  test.each(['--test', 'a.test.js'])('updates no snapshot for a selection, with %s', (argument) => {
    const snapshot = 'exports[`value 1`] = `\n1\n`;\n'
    const project = makeRepo({
      'a.test.js': `${HEADER}test('value', (t) => t.assert.snapshot(2))`,
      'a.test.js.snapshot': snapshot,
    })
    const rerun = runInstrumented(project, `node --test-update-snapshots ${argument}`, { env, files: ['a.test.js'] })
    expect(rerun.statuses).toEqual({ 'a.test.js > value': 'failed' })
    expect(readFileSync(join(project.dir, 'a.test.js.snapshot'), 'utf8')).toBe(snapshot)
  })

  test.each([
    ['--test', 'process.exit(0)', false],
    ['a.test.js', 'process.exit(0)', false],
    ['--test --test-force-exit', 'void setInterval(() => {}, 1000)', true],
  ])('knows whether the run finished, with %s and %s', (args, body, isFinished) => {
    const project = makeRepo({ 'a.test.js': `${HEADER}test('first', () => ${body}); test('second', () => {})` })
    expect(runInstrumented(project, `node ${args}`, { env })).toMatchObject({
      exitCode: 0,
      invocations: [{ isFinished }],
    })
  })
})

test.each(['node --import tsx --test', 'tsx --test'])('records TypeScript tests with %s', (command) => {
  const source = `import { test } from 'node:test'\nenum Color { Red }\ntest('enum', () => void Color.Red)`
  const repo = makeProject('latest', { 'a.test.ts': source, 'b.test.ts': source }, `${command} *.test.ts`)
  const run = runInstrumented(repo, 'npm test')
  expect(run.statuses).toEqual({ 'a.test.ts > enum': 'passed', 'b.test.ts > enum': 'passed' })
  expect(rerunInvocation(repo, run.invocations[0], ['b.test.ts']).statuses).toEqual({ 'b.test.ts > enum': 'passed' })
})

test('reports a script that calls run() as unsupported', () => {
  const repo = makeRepo({
    'a.test.js': PASSING_FILE,
    'run.js': `require('node:test').run({ files: ['a.test.js'] }).on('test:pass', ({ name }) => console.log(name))`,
  })
  expect(runInstrumented(repo, 'node run.js')).toMatchObject({
    exitCode: 0,
    stdout: 'passes\n',
    problem: expect.stringContaining('run()'),
  })
})

test('finds the owner of a snapshot file', () => {
  const { findSnapshotOwner } = findAdapter('node --test')
  expect(['test/a.test.js.snapshot', 'data.snapshot'].map(findSnapshotOwner)).toEqual(['test/a.test.js', null])
})
