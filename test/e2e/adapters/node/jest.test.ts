import { beforeAll, describe, expect, test } from 'vitest'
import { rerunInvocation, runInstrumented } from '../../../support/adapters.js'
import { findMessage, makeProject, runPlain } from './projects.js'

const BASE_CONFIG = { transform: {}, testPathIgnorePatterns: ['excluded'] }
const FILES = {
  'jest.config.json': JSON.stringify(BASE_CONFIG),
  'a.test.js': `test('passes', () => {})
    test('fails', () => expect(1).toBe(2))
    test.skip('skipped', () => {})
    test.todo('todo')
    test.failing('expected failure', () => expect(1).toBe(2))
    describe('outer', () => describe('inner', () => test.each([1, 2])('case %i', () => {})))
    test('environment', () => expect(JSON.stringify([process.env, process.execArgv])).not.toContain('recorder-'))`,
  'b.test.js': `jest.retryTimes(1); let attemptCount = 0; test('passes', () => expect(++attemptCount).toBe(2))`,
  'broken.test.js': `throw new TypeError('load')`,
  'excluded.test.js': `test('passes', () => {})`,
  'wrapper.js': `process.argv.push('--runInBand'); require('jest').run(process.argv.slice(2))`,
}
const TEST_FILES = ['a.test.js', 'b.test.js', 'broken.test.js']

describe.each(['latest', 'previous'])('the %s jest', (version) => {
  let repo, run
  beforeAll(() => {
    repo = makeProject(version, FILES, 'jest --maxWorkers=2')
    run = runInstrumented(repo, 'npm test', { env: { CLAUDECODE: '1' } })
  })

  test('reports each test from its workers, and keeps the totals and the exit code', () => {
    expect(run.statuses).toEqual({
      'a.test.js > passes': 'passed',
      'a.test.js > fails': 'failed',
      'a.test.js > skipped': 'skipped',
      'a.test.js > todo': 'skipped',
      'a.test.js > expected failure': 'skipped',
      'a.test.js > outer > inner > case 1': 'passed',
      'a.test.js > outer > inner > case 2': 'passed',
      'a.test.js > environment': 'passed',
      'b.test.js > passes': 'passed',
      'broken.test.js': 'errored',
    })
    expect(run.invocations).toMatchObject([{ runner: 'jest', isFinished: true }])
    expect(run.invocations[0].files.toSorted()).toEqual(TEST_FILES)
    expect(findMessage(run, 'a.test.js > fails')).toMatch(/^Error: expect\(received\)\.toBe/)
    expect(findMessage(run, 'broken.test.js')).toBe('TypeError: load')
    expect(run.results.filter(({ isRetried }) => isRetried)).toMatchObject([{ id: { file: 'b.test.js' } }])
    const plain = runPlain(repo, 'node wrapper.js')
    const getTotals = ({ stderr }) => /Test Suites.*\n.*/.exec(stderr)[0]
    expect([run.exitCode, getTotals(run)]).toEqual([plain.exitCode, getTotals(plain)])
  })

  test.each(['', '-t "^(a|other)"'])('leaves out the skipped tests of a selection, with the options %j', (options) => {
    const project = makeProject(version, {
      'a.test.js': `describe('a (b)', () => { for (const name of ['c+', 'c+ d', 'two\\nlines']) test(name, () => {}) })
        test('other', () => {}); test('last', () => {})`,
    })
    const skippedTests = [
      ['a (b)', 'c+'],
      ['a (b)', 'two\nlines'],
    ]
    const { results } = runInstrumented(project, `node_modules/.bin/jest -i ${options}`, {
      files: ['a.test.js'],
      skippedTests,
    })
    const passed = results.filter(({ status }) => status === 'passed').map(({ id }) => id.name.at(-1))
    expect(passed).toEqual(options ? ['c+ d', 'other'] : ['c+ d', 'other', 'last'])
  })

  test('reruns a selection, which may be empty', () => {
    const rerun = rerunInvocation(repo, run.invocations[0], ['b.test.js', 'excluded.test.js', 'absent.test.js'])
    expect(rerun.statuses).toEqual({ 'b.test.js > passes': 'passed' })
    expect(rerun).toMatchObject({ exitCode: 0, invocations: [{ isFinished: true }] })
    const empty = rerunInvocation(repo, run.invocations[0], [])
    expect(empty).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: true }] })
  })

  test('records a wrapper that loads jest, and lists the files of all shards', () => {
    const shard = runInstrumented(repo, 'node wrapper.js --shard=1/3')
    expect(new Set(shard.results.map(({ id }) => id.file)).size).toBe(1)
    const [{ argv, files, isSharded }] = shard.invocations
    expect([argv.slice(2), files.toSorted(), isSharded]).toEqual([['--shard=1/3'], TEST_FILES, true])
  })

  test('overrides watch mode, the shard, bail, coverage and snapshot updates for a selection of projects', () => {
    const projects = ['first', 'second'].map((name) => ({ ...BASE_CONFIG, displayName: name, rootDir: name }))
    const project = makeProject(version, {
      'jest.config.json': JSON.stringify({ projects, coverageThreshold: { global: { lines: 100 } } }),
      'first/a.test.js': `test('value', () => expect(2).toMatchSnapshot())`,
      'first/__snapshots__/a.test.js.snap': `// Jest Snapshot v1, ${version === 'latest' ? 'https://jestjs.io/docs/snapshot-testing' : 'https://goo.gl/fbAQLP'}\n\nexports[\`value 1\`] = \`1\`;\n`,
      'second/a.test.js': `test('value', () => {})`,
    })
    const command = 'node_modules/.bin/jest -i --watchAll -u --bail --shard 2/2 --coverage'
    const rerun = runInstrumented(project, command, { files: ['first/a.test.js', 'second/a.test.js'] })
    expect(rerun.statuses).toEqual({ 'first/a.test.js > value': 'failed', 'second/a.test.js > value': 'passed' })
    expect(project.git('status', '--porcelain', '--ignored')).toBe('!! node_modules')
  })

  test('does not finish if a test exits the process', () => {
    const project = makeProject(version, { ...FILES, 'a.test.js': `test('exits', () => process.exit(0))` })
    const exited = runInstrumented(project, 'node wrapper.js a.test.js')
    expect(exited).toMatchObject({ exitCode: 0, invocations: [{ isFinished: false }] })
  })

  test('never counts an expected failure with a computed title as a pass', () => {
    const project = makeProject(version, { ...FILES, 'a.test.js': `test.failing.each([1])('case %i', () => fail())` })
    const { statuses, problem } = runInstrumented(project, 'node wrapper.js a.test.js')
    if (version === 'latest') expect(statuses).toEqual({ 'a.test.js > case 1': 'skipped' })
    else expect(problem).toContain('unique literal title')
  })

  test('writes no events for a listing', () => {
    expect(runInstrumented(repo, 'node wrapper.js --listTests')).toMatchObject({
      exitCode: 0,
      invocations: [],
      problem: null,
    })
  })
})
