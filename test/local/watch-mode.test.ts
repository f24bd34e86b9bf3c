import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needsCiVariable, toSingleRunCommand } from '../../src/local/watch-mode.js'
import { makeRepo } from '../support/repo.js'

const createManifest = (scripts) => JSON.stringify({ scripts })
const createVitest = (version) => ({ 'node_modules/vitest/package.json': JSON.stringify({ version }) })

test.each([
  ['react-scripts test', {}, true],
  ['npm run lint && npm run unit', {}, true],
  ['node scripts/test.js', { 'scripts/test.js': "if (!process.env.CI) argv.push('--watch')" }, true],
  ['./test.sh', { 'test.sh': '[ -n "$CI" ] || flags=--watch' }, true],
  ['pnpm -r test', { 'app/package.json': createManifest({ test: 'react-scripts test' }) }, true],
  ['vitest', createVitest('0.34.6'), true],
  ['vitest', createVitest('4.0.0'), false],
  ['vitest run', createVitest('0.34.6'), false],
  ['react-scripts test --watchAll=false', {}, false],
  ['node check.js', { 'check.js': 'if (process.env.CI) skip()' }, false],
  ['jest', {}, false],
])('the test script %j with %j needs CI: %s', (script, extraFiles, expected) => {
  const files = { 'package.json': createManifest({ test: script, unit: 'kcd-scripts test' }), ...extraFiles }
  const { dir } = makeRepo(files)
  expect(needsCiVariable('npm test', dir, () => Object.keys(files).map((path) => join(dir, path)))).toBe(expected)
})

function resolveCommand(script, command, canExtend) {
  const { dir } = makeRepo({ 'package.json': createManifest({ test: script, dev: 'jest --watch' }) })
  return toSingleRunCommand(command, dir, canExtend)
}

test.each([
  ['jest --watch', 'npm test', 'npm test -- --watch=false --watchAll=false'],
  ['tsc && vitest --watch', 'pnpm test', 'pnpm test --run'],
  ['jest --watchAll', 'npm test -- --watchAll=false', 'npm test -- --watchAll=false'],
  ['jest -w 2', 'npm test', 'npm test'],
  ['jest --watchman', 'npm test', 'npm test'],
  ['node cli.js --watch', 'npm test', 'npm test'],
])('the test script %j, detected as %j, runs as %j', (script, command, expected) => {
  expect(resolveCommand(script, command, true)).toBe(expected)
})

test.each([
  ['jest --watch', false],
  ['mocha --watch', true],
  ['mocha -w', true],
  ['ava test -w', true],
  ['node --test --watch', true],
  ['npm run dev', true],
])('rejects the test script %j, whose watch flag cannot be overridden', (script, canExtend) => {
  expect(() => resolveCommand(script, 'npm test', canExtend)).toThrow(/-w(atch)?` runs in watch mode.*default_command/)
})
