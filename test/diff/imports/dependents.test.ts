import { expect, test } from 'vitest'
import { analyzeChange } from '../../support/change.js'

const JS_TEST = "\ntest('a', () => expect(f()).toBe(1))"
const PYTHON_TEST = '\ndef test_a():\n    assert f() == 1'

async function findDependents(path, files) {
  const { dependents } = await analyzeChange({ [path]: 'a = 1', ...files }, { [path]: 'a = 2' })
  return dependents.get(path)
}

test('follows imports through index files and aliases, and ignores a file with the same name', async () => {
  const dependents = await findDependents('test/support/money.ts', {
    'tsconfig.json': '{"compilerOptions": {"paths": {"@support": ["test/support"]}}}',
    'test/support/index.ts': "export * from './money.js'",
    'test/a.test.ts': `import {\n  f,\n} from './support'${JS_TEST}`,
    'test/b.test.ts': `const { f } = await import('@support')${JS_TEST}`,
    'test/c.test.ts': `import { f } from '../src/money.js'${JS_TEST}`,
    'src/money.ts': '// See test/support/money.ts.\nexport const f = () => 1',
  })
  expect(dependents).toEqual(['test/a.test.ts', 'test/b.test.ts', 'test/support/index.ts'])
})

test('resolves absolute, relative and parenthesized Python imports', async () => {
  const dependents = await findDependents('tests/util.py', {
    'tests/test_a.py': `from . import (\n    other,  # (why)\n    util,\n)${PYTHON_TEST}`,
    'tests/test_b.py': `import os, tests.util as u${PYTHON_TEST}`,
    'tests/test_c.py': `from util import f${PYTHON_TEST}`,
    'tests/test_d.py': `from app.util import f${PYTHON_TEST}`,
  })
  expect(dependents).toEqual(['tests/test_a.py', 'tests/test_b.py', 'tests/test_c.py'])
})

test.each([
  ['test/setup.js', { 'vite.config.js': "export default { test: { setupFiles: ['./test/setup'] } }" }],
  ['test/db.js', { 'package.json': '{"scripts": {"test": "mocha -r test/env"}}', 'test/env.js': "require('./db')" }],
  ['tests/db.py', { 'conftest.py': 'pytest_plugins = ["tests.db"]' }],
  ['tests/db.py', { 'tests/conftest.py': 'from .db import *' }],
  ['test/fixtures/a.js', { 'test/a.test.js': `import './fixtures/a.js'${JS_TEST}` }],
  ['test/a.json', {}],
  ['spec/support/a.rb', {}],
])('returns null for %s, which may be loaded without an import', async (path, files) => {
  expect(await findDependents(path, files)).toBeNull()
})
