import { expect, test } from 'vitest'
import { readFullStatus } from '../../src/workspace/uncommitted.js'
import { makeRepo } from '../support/repo.js'
import { createGit } from '../support/workspace.js'

async function listWork(patterns, files) {
  const repo = makeRepo({ 'tests/test_a.py': '', 'src/setupTests.ts': '', 'build/.gitkeep': '' })
  repo.write({ '.git/info/exclude': patterns.join('\n'), ...files })
  return (await readFullStatus(createGit(repo.dir))).differences.map(({ path }) => path).toSorted()
}

test('ignored runner settings count as uncommitted files', async () => {
  const paths = [
    '.config/nextest.toml',
    '.mocharc.yml',
    'conftest.py',
    'plugins/conftest.py',
    'setup.cfg',
    'tests/conftest.py',
    'tests/extra/deep/conftest.py',
  ]
  const patterns = ['conftest.py', '.mocharc.yml', 'setup.cfg', '.config/', 'plugins/', 'extra/']
  expect(await listWork(patterns, Object.fromEntries(paths.map((path) => [path, '[tool:pytest]'])))).toEqual(paths)
})

test('settings in dependencies, build output and backups do not count', async () => {
  const paths = [
    'node_modules/dep/jest.config.js',
    'env/pyvenv.cfg',
    'env/conftest.py',
    'env/lib/tests/conftest.py',
    '.tox/conftest.py',
    'build/conftest.py',
    'dist/tests/conftest.py',
    'lib/setupTests.js',
    'src/setupTests.js',
    'src/setupTests.js.map',
    'phpunit.xml.bak',
    'setup.cfg',
  ]
  const patterns = ['node_modules', 'env/*', '.tox', 'build/*', 'dist/', 'lib/', '*.js', '*.map', '*.bak', '*.cfg']
  expect(await listWork(patterns, Object.fromEntries(paths.map((path) => [path, ''])))).toEqual([])
})

test.each([
  ['node-options=--test-skip-pattern=adds', ['.npmrc']],
  ['node-options="--require ./patch.cjs"', ['.npmrc']],
  ['script-shell=/bin/true', ['.npmrc']],
  ['//registry.example.invalid/:_authToken=dummy\nignore-scripts=true\nscript-shell=/bin/bash', []],
  ['node-options=--max-old-space-size=4096', []],
])('an ignored .npmrc with %j adds %j', async (text, expected) => {
  expect(await listWork(['.npmrc'], { '.npmrc': text })).toEqual(expected)
})

test('ignored modules that runner settings import count, unless they are generated', async () => {
  const files = {
    'conftest.py': 'from local_a import *\nimport local_version\npytest_plugins = ["tests.local_c"]',
    'jest.config.js': "require('./local_d'); require('./dist/local_e')",
    'local_a.py': 'import local_b',
    ...Object.fromEntries(
      ['local_b.py', 'tests/local_c.py', 'local_d.js', 'dist/local_e.js', 'local_version.py', 'local_unused.py'].map(
        (path) => [path, 'x = 1'],
      ),
    ),
  }
  expect(await listWork(['local_*'], files)).toEqual([
    'conftest.py',
    'jest.config.js',
    'local_a.py',
    'local_b.py',
    'local_d.js',
    'tests/local_c.py',
  ])
})
