import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { nodeInjection } from '../../../../src/runners/node-injection.js'
import { rerunInvocation, runInstrumented, RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { makeRepo } from '../../../support/repo.js'
import { makeProject, runPlain } from './projects.js'

const env = {
  PATH: `${process.env.PATH}:${join(RUNNERS_DIRECTORY, 'node/latest/node_modules/.bin')}`,
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  TURBO_DAEMON: 'false',
}

const NPM_FILES = {
  'package.json': JSON.stringify({ name: 'root', packageManager: 'npm@11.0.0', workspaces: ['packages/*'] }),
  'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages: {} }),
}
const PNPM_FILES = {
  'package.json': JSON.stringify({ name: 'root' }),
  'pnpm-workspace.yaml': 'packages: [packages/*]\nverifyDepsBeforeRun: false\nupdateNotifier: false\n',
}

describe('a workspace', () => {
  const SCRIPTS = {
    jest: 'jest --transform={}',
    mocha: 'mocha *.test.js',
    node: 'node --test',
    vitest: 'vitest run --globals',
  }
  const files = {
    '.npmrc': 'update-notifier=false\n',
    'turbo.json': JSON.stringify({ tasks: { test: { cache: false } } }),
  }
  for (const [name, script] of Object.entries(SCRIPTS)) {
    files[`packages/${name}/package.json`] = JSON.stringify({ name: `with-${name}`, scripts: { test: script } })
    files[`packages/${name}/a.test.js`] = `${name === 'node' ? "require('node:test')." : ''}it('passes', () => {})`
  }

  test.each(['npm test --workspaces', 'pnpm -r test', 'turbo run test'])(
    'has one invocation a package behind %s',
    (command) => {
      const repo = makeRepo({ ...files, ...(command.startsWith('pnpm') ? PNPM_FILES : NPM_FILES) })
      const run = runInstrumented(repo, command, { env })
      expect(run.exitCode, run.stdout + run.stderr).toBe(0)
      const paths = Object.keys(SCRIPTS).map((name) => `packages/${name}/a.test.js`)
      expect(run.statuses).toEqual(Object.fromEntries(paths.map((path) => [`${path} > passes`, 'passed'])))
      expect(run.invocations.map(({ isFinished }) => isFinished)).toEqual([true, true, true, true])
      const invocation = run.invocations.find(({ runner }) => runner === 'mocha')
      expect(rerunInvocation(repo, invocation, paths).statuses).toEqual({
        'packages/mocha/a.test.js > passes': 'passed',
      })
    },
  )
})

test.each(['c8', 'nyc'])('%s keeps its report, and applies no threshold to a selection', (tool) => {
  const repo = makeProject('latest', {
    'source.js': 'exports.unused = () => {\n  return 1\n}\n',
    'test/a.js': `require('../source.js'); it('passes', () => {})`,
  })
  const command = `${tool} --cache=false --check-coverage --lines 100 mocha --reporter tap`
  const run = runInstrumented(repo, command, { env })
  expect(run).toMatchObject({ ...runPlain(repo, command, env), exitCode: 1 })
  expect(run.statuses).toEqual({ 'test/a.js > passes': 'passed' })
  expect(runInstrumented(repo, command, { env, files: ['test/a.js'] }).exitCode).toBe(0)
  expect(rerunInvocation(repo, run.invocations[0], ['test/a.js'])).toMatchObject({
    exitCode: 0,
    statuses: run.statuses,
  })
})

test("keeps the command's own NODE_OPTIONS, and records no runner that a test starts", () => {
  const repo = makeProject('latest', {
    'nested.js': `require('node:test').test('nested', () => {})`,
    'test/a.js': `it('outer', () => {
      require('node:assert').equal(process.env.NODE_OPTIONS, '--no-deprecation')
      require('node:child_process').execSync('node --test nested.js')
    }).timeout(0)`,
  })
  const run = runInstrumented(repo, 'mocha', { env: { ...env, NODE_OPTIONS: '--no-deprecation' } })
  expect(run.statuses).toEqual({ 'test/a.js > outer': 'passed' })
})

test('writes no events if the command overwrites NODE_OPTIONS, or restricts file access', () => {
  const repo = makeRepo({ 'a.test.js': `require('node:test').test('passes', () => {})` })
  const run = runInstrumented(repo, 'NODE_OPTIONS= node --test && node --permission --allow-fs-read=. a.test.js')
  expect(run).toMatchObject({ exitCode: 0, invocations: [] })
})

test('preloads from a directory whose name has spaces and quotes', () => {
  const repo = makeRepo({ 'a "b"/register.cjs': `console.log('preloaded')` })
  const [{ name, text }] = nodeInjection.create(join(repo.dir, 'a "b"'), {}).additions
  expect(runPlain(repo, 'node -e 0', { [name]: text }).stdout).toBe('preloaded\n')
})
