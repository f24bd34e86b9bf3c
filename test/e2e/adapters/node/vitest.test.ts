import { beforeAll, describe, expect, test } from 'vitest'
import { findAdapter } from '../../../../src/runners/index.js'
import { rerunInvocation, runInstrumented } from '../../../support/adapters.js'
import { findMessage, makeProject, runPlain } from './projects.js'

const createConfig = (options) => `export default { test: ${JSON.stringify({ globals: true, ...options })} }`
const FILES = {
  'vitest.config.mjs': createConfig({ includeSource: ['source.js'], exclude: ['excluded.test.js', 'node_modules'] }),
  'a.test.js': `test('passes', () => {})
    test('fails', () => expect(1).toBe(2))
    test.skip('skipped', () => {})
    test.todo('todo')
    test.fails('expected failure', () => expect(1).toBe(2))
    describe('outer', () => describe('inner', () => test.each([1, 2])('case %i', () => {})))
    describe.skip('skipped suite', () => test('child', () => {}))
    describe('hook', () => { beforeAll(() => { throw new Error('setup') }); test('child', () => {}) })
    let attemptCount = 0
    test('retried', { retry: 1 }, () => expect(++attemptCount).toBe(2))
    test('environment', () => expect(JSON.stringify([process.env, process.execArgv])).not.toContain('recorder-'))`,
  'broken.test.js': `throw new TypeError('load')`,
  'excluded.test.js': `test('passes', () => {})`,
  'source.js': `if (import.meta.vitest) import.meta.vitest.test('passes', () => {})`,
}
const TEST_FILES = ['a.test.js', 'broken.test.js', 'source.js']

describe.each(['latest', 'previous'])('the %s vitest', (version) => {
  const env = { NO_COLOR: '1' }
  let repo, run
  beforeAll(() => {
    repo = makeProject(version, FILES, 'vitest run')
    run = runInstrumented(repo, 'npm test', { env: { ...env, CLAUDECODE: '1' } })
  })

  test('reports each test, and keeps the totals and the exit code', () => {
    expect(run.statuses).toEqual({
      'a.test.js': 'errored',
      'a.test.js > passes': 'passed',
      'a.test.js > fails': 'failed',
      'a.test.js > skipped': 'skipped',
      'a.test.js > todo': 'skipped',
      'a.test.js > expected failure': 'skipped',
      'a.test.js > outer > inner > case 1': 'passed',
      'a.test.js > outer > inner > case 2': 'passed',
      'a.test.js > skipped suite > child': 'skipped',
      'a.test.js > hook > child': 'skipped',
      'a.test.js > retried': 'passed',
      'a.test.js > environment': 'passed',
      'broken.test.js': 'errored',
      'source.js > passes': 'passed',
    })
    expect(run.invocations).toMatchObject([{ runner: 'vitest', isFinished: true }])
    expect(run.invocations[0].files.toSorted()).toEqual(TEST_FILES)
    expect(findMessage(run, 'a.test.js > fails')).toMatch(/^AssertionError: expected 1 to be 2/)
    expect(findMessage(run, 'broken.test.js')).toBe('TypeError: load')
    expect(run.results.filter(({ isRetried }) => isRetried)).toMatchObject([{ id: { name: ['retried'] } }])
    const plain = runPlain(repo, 'node_modules/.bin/vitest run', env)
    const getTotals = ({ stdout }) => /Test Files.*\n.*/.exec(stdout)[0]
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
    const { results } = runInstrumented(project, `node_modules/.bin/vitest run --globals ${options}`, {
      files: ['a.test.js'],
      skippedTests,
    })
    const passed = results.filter(({ status }) => status === 'passed').map(({ id }) => id.name.at(-1))
    expect(passed).toEqual(options ? ['c+ d', 'other'] : ['c+ d', 'other', 'last'])
  })

  test('reruns a selection, which may be empty', () => {
    const rerun = rerunInvocation(repo, run.invocations[0], ['source.js', 'excluded.test.js', 'absent.test.js'])
    expect(rerun.statuses).toEqual({ 'source.js > passes': 'passed' })
    expect(rerun).toMatchObject({ exitCode: 0, invocations: [{ isFinished: true }] })
    const empty = rerunInvocation(repo, run.invocations[0], [])
    expect(empty).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: true }] })
  })

  test('lists the files of all shards, and shards a selection unless it ignores the shard', () => {
    const options = { files: ['source.js'], ignoresShard: false }
    const shard = runInstrumented(repo, 'npm test -- --shard=1/3', options)
    expect(shard).toMatchObject({ exitCode: 0, invocations: [{ isSharded: true, isFinished: true }] })
    expect(shard.statuses).toEqual({ 'source.js > passes': 'passed' })
    expect(shard.invocations[0].files.toSorted()).toEqual(TEST_FILES)
    const unsharded = runInstrumented(repo, 'node_modules/.bin/vitest run --shard=3/3', { files: ['source.js'] })
    expect(unsharded.statuses).toEqual({ 'source.js > passes': 'passed' })
  })

  test('reports no tests if --changed finds none', () => {
    const unchanged = runInstrumented(repo, 'node_modules/.bin/vitest run --changed')
    expect(unchanged).toMatchObject({ results: [], invocations: [{ files: [], isFinished: true }] })
  })

  test('overrides watch mode, bail, coverage and snapshot updates for a selection of projects', () => {
    const createProject = (name) => ({ test: { name, globals: true, bail: 1, include: [`${name}/*.test.js`] } })
    const project = makeProject(version, {
      'vitest.config.mjs': createConfig({ projects: ['first', 'second'].map(createProject) }),
      'first/a.test.js': `test('value', () => expect(2).toMatchSnapshot()); test('inline', () => expect(2).toMatchInlineSnapshot('1')); test('last', () => {})`,
      'first/__snapshots__/a.test.js.snap':
        '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`obsolete 1`] = `1`;\n\nexports[`value 1`] = `1`;\n',
      'second/a.test.js': `test('last', () => {})`,
    })
    const command = 'node_modules/.bin/vitest --watch -u --bail 1 --coverage --coverage.thresholds.lines 100'
    const rerun = runInstrumented(project, command, { files: ['first/a.test.js', 'second/a.test.js'] })
    expect(rerun.statuses).toEqual({
      'first/a.test.js > value': 'failed',
      'first/a.test.js > inline': 'failed',
      'first/a.test.js > last': 'passed',
      'second/a.test.js > last': 'passed',
    })
    expect(rerun.stdout).not.toMatch(/coverage/i)
    expect(project.git('status', '--porcelain', '--ignored')).toBe('!! node_modules')
  })

  test('reports type tests', () => {
    const source = `import { expectTypeOf, test } from 'vitest'
      test('number', () => { expectTypeOf(1).toBeNumber() })
      test('string', () => { expectTypeOf(1).toBeString() })`
    const compilerOptions = { module: 'preserve', strict: true, skipLibCheck: true, types: [] }
    const project = makeProject(
      version,
      { 'a.test-d.ts': source, 'b.test-d.ts': source, 'tsconfig.json': JSON.stringify({ compilerOptions }) },
      'vitest run --typecheck',
    )
    const rerun = runInstrumented(project, 'npm test', { files: ['a.test-d.ts'] })
    expect(rerun.statuses).toEqual({ 'a.test-d.ts > number': 'passed', 'a.test-d.ts > string': 'failed' })
    expect(rerun.invocations).toMatchObject([{ isFinished: true }])
  })

  test('does not finish if a test kills its worker', () => {
    const project = makeProject(version, { 'a.test.js': `test('kills', () => process.kill(process.pid, 'SIGKILL'))` })
    const killed = runInstrumented(project, 'node_modules/.bin/vitest run --globals')
    expect(killed).toMatchObject({ exitCode: 1, invocations: [{ isFinished: false }] })
  })

  test('writes no events for a listing', () => {
    const listing = runInstrumented(repo, 'node_modules/.bin/vitest list --filesOnly && node_modules/.bin/vitest -v')
    expect(listing).toMatchObject({ exitCode: 0, invocations: [], problem: null })
  })
})

test.each(['vitest', 'jest'])('finds the owner of a snapshot file of %s', (runner) => {
  const paths = ['src/__snapshots__/a.test.ts.snap', '__snapshots__/a.js.snap', '__snapshots__/page.html', 'a.js.snap']
  expect(paths.map(findAdapter(runner).findSnapshotOwner)).toEqual(['src/a.test.ts', 'a.js', null, null])
})
