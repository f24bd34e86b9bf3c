import { expect, test } from 'vitest'
import { findRelatedTestFiles } from '../../src/diff/related-tests.js'
import { analyzeChange } from '../support/change.js'

const JS_TEST = "\ntest('a', () => expect(f()).toBe(1))"
const GO_TEST = '\nfunc TestA(t *testing.T) { f(t) }'
const WORKSPACE = {
  'packages/core/package.json': '{"name": "@acme/core", "main": "dist/index.js"}',
  'packages/core/src/index.ts': "export * from './fee.js'\nexport * from './tax.js'",
  'packages/core/src/fee.ts': 'export const fee = 1',
  'packages/core/src/tax.ts': 'export const tax = 1',
  'packages/core/test/fee.test.ts': `import '../src/fee.js'${JS_TEST}`,
  'packages/core/test/tax.test.ts': `import '../src/tax.js'${JS_TEST}`,
  'packages/core/test/built.test.ts': `import '../dist/index.js'${JS_TEST}`,
  'packages/app/package.json': '{"name": "app"}',
  'packages/app/main.ts': "import '@acme/core'",
  'packages/app/route.ts': 'export default 1',
  'packages/app/main.test.ts': `spawn('node main.ts')${JS_TEST}`,
}
const findRelated = async (before, after) => findRelatedTestFiles(await analyzeChange(before, after))

test('selects a file that only calls a shared suite', async () => {
  const files = {
    'a.js': '1',
    'test/shared.js': `import '../a.js'${JS_TEST}`,
    'checks/list.js': "import '../test/shared.js'",
  }
  expect(await findRelated(files, { 'a.js': '2' })).toContain('checks/list.js')
})

test('cannot select for a Markdown file in a directory that the code names', async () => {
  const files = { 'src/a.js': 'read(`./prompts/${name}.md`)', 'test/a.test.js': `import '../src/a.js'${JS_TEST}` }
  expect(await findRelated(files, { 'src/prompts/greeting.md': 'a' })).toBeNull()
  expect(await findRelated(files, { 'src/prompts/README.md': 'a', 'notes/plan.md': 'a' })).toEqual([])
})

test('follows an import of a module that is named like a settings file', async () => {
  const files = {
    'src/a.js': 'export const f = 1',
    'src/config.js': "export { f } from './a.js'",
    'test/a.test.js': `import { f } from '../src/a.js'${JS_TEST}`,
    'test/b.test.js': `import { f } from '../src/config.js'${JS_TEST}`,
  }
  expect(await findRelated(files, { 'src/a.js': 'export const f = 2' })).toContain('test/b.test.js')
})

test('selects the importers of a source file through package names, build output and scripts', async () => {
  expect(await findRelated(WORKSPACE, { 'packages/core/src/fee.ts': 'export const fee = read()' })).toEqual([
    'packages/app/main.test.ts',
    'packages/app/main.ts',
    'packages/core/src/fee.ts',
    'packages/core/src/index.ts',
    'packages/core/test/built.test.ts',
    'packages/core/test/fee.test.ts',
  ])
})

test('selects the owner of a snapshot, and nothing for documentation', async () => {
  const snapshot = { 'packages/core/test/__snapshots__/tax.test.ts.snap': '// 1' }
  expect(await findRelated(WORKSPACE, { ...snapshot, 'README.md': 'a' })).toEqual(['packages/core/test/tax.test.ts'])
  expect(await findRelated(WORKSPACE, { 'docs/a.md': 'a' })).toEqual([])
})

test.each(['package-lock.json', 'requirements.txt', 'packages/core/rates.json', 'a.rb', 'packages/app/route.ts'])(
  'returns null when %s changes',
  async (path) => expect(await findRelated(WORKSPACE, { [path]: '2' })).toBeNull(),
)

test('returns null when a setup file imports the changed file', async () => {
  const files = { 'a.py': 'a = 1', 'conftest.py': 'import a', 'test_a.py': 'import a\ndef test_a():\n    assert a' }
  expect(await findRelated(files, { 'a.py': 'a = 2' })).toBeNull()
})

test.each([
  ["style = 'prompt.invalid'", false],
  ["import_module(name, 'lib.data')", false],
  ["import_module(f'.v{n}', package=__package__)", false],
  ["import_module(f'..{name}', __package__)", true],
  ["import_module(name, 'lib')", true],
  ['import_module(name)', true],
  ["patch('lib.prompt.ask')", true],
])('`%s` in the package lib.data may load lib.prompt: %s', async (code, isLoaded) => {
  const renderTest = (module) => `import ${module}\ndef test_a():\n    assert lib`
  const files = {
    'lib/__init__.py': '',
    'lib/prompt.py': 'a = 1',
    'lib/data/__init__.py': code,
    'lib/data/v1.py': 'a = 1',
    'tests/test_prompt.py': renderTest('lib.prompt'),
    'tests/test_data.py': renderTest('lib.data'),
  }
  const related = await findRelated(files, { 'lib/prompt.py': 'a = 2' })
  expect(related.includes('tests/test_data.py')).toBe(isLoaded)
  if (code.startsWith('import_module'))
    expect(await findRelated(files, { 'lib/data/v1.py': 'a = 2' })).toContain('tests/test_data.py')
})

test('selects Go tests by package', async () => {
  const files = {
    'go.mod': 'module example.com/m',
    'a/a.go': 'package a',
    'a/other_test.go': `package a${GO_TEST}`,
    'b/b.go': 'package b\nimport (\n\t"fmt" // (why)\n\tx "example.com/m/a"\n)',
    'b/b_test.go': `package b${GO_TEST}`,
    'c/c_test.go': `package c${GO_TEST}`,
  }
  expect(await findRelated(files, { 'a/a.go': 'package a\nvar A = 1' })).toEqual([
    'a/a.go',
    'a/other_test.go',
    'b/b.go',
    'b/b_test.go',
  ])
})

test('selects Rust tests by crate', async () => {
  const inline = '\n#[test]\nfn works() { assert!(f()) }'
  const files = {
    'a/Cargo.toml': '[package]\nname = "a-core"',
    'a/src/lib.rs': `mod fee;${inline}`,
    'a/src/fee.rs': 'fn f() {}',
    'b/Cargo.toml': '[package]\nname = "b"',
    'b/tests/b.rs': `use a_core::f;${inline}`,
    'c/Cargo.toml': '[package]\nname = "c"',
    'c/src/lib.rs': inline,
  }
  expect(await findRelated(files, { 'a/src/fee.rs': 'fn g() {}' })).toEqual([
    'a/src/fee.rs',
    'a/src/lib.rs',
    'b/tests/b.rs',
  ])
})

const listRelatedTests = async (files, path, search, replacement) =>
  (await findRelated(files, { [path]: files[path].replace(search, replacement) }))
    .flatMap((file) => /^tests\/(?:test_)?([a-z]+)/.exec(file)?.[1] ?? [])
    .join(' ')

const renderJsTest = (imports, call) => `${imports}\ntest('a', () => expect(${call}).toBe(1))`
const JS_LIBRARY = {
  'src/index.ts': "export * from './fee.js'\nexport { default as getTax } from './tax.js'\nexport * from './extra.js'",
  'src/fee.ts':
    'const RATE = 1\nexport const getFee = () => RATE\nexport function getRefund() { return 0 }\nexport function getUnused() {}',
  'src/tax.ts': "import type { Fee } from './fee.js'\nexport default function (fee: Fee) { return 1 }",
  'src/extra.ts': 'export const getExtra = () => 1',
  'tests/extra.test.ts': renderJsTest("import { getExtra } from '../src/index.js'", 'getExtra()'),
  'tests/fee.test.ts': renderJsTest("import { getFee as f } from '../src/index.js'", 'f()'),
  'tests/refund.test.ts': renderJsTest("import * as lib from '../src/index.js'", 'lib.getRefund()'),
  'tests/tax.test.ts': renderJsTest("import getTax from '../src/tax.js'", 'getTax()'),
}

test.each([
  ['RATE = 1', 'RATE = 2', 'fee'],
  ['return 0', 'return getFee()', 'refund'],
  ['RATE = 1', 'RATE = readRate()', 'extra fee refund'],
  ['const RATE = 1', "import './extra.js'\nconst RATE = 2", 'extra fee refund'],
  ['export function getUnused() {}', '', 'extra fee refund'],
  ['return 0 }', 'return 0', 'extra fee refund'],
  ['getUnused() {}', 'getUnused() { return 1 }', 'extra fee refund tax'],
])('replacing `%s` with `%s` in a re-exported module relates: %s', async (search, replacement, expected) => {
  expect(await listRelatedTests(JS_LIBRARY, 'src/fee.ts', search, replacement)).toBe(expected)
})

test.each([
  ["import { getFee } from './fee.js'\nexport const getExtra = () => getFee()", 'extra fee'],
  ["import { getFee } from './fee.js'\nexport const getExtra = () => 1, a = 1\nexport const b = { getFee }", 'fee'],
  ["import * as fee from './fee.js'\nexport const getExtra = () => fee.getRefund()", 'fee'],
  ["import * as fee from './fee.js'\nexport const getExtra = (name) => fee[name]()", 'extra fee'],
  ["import * as fee from './fee.js'\nexport const getExtra = () => call({ ...fee })", 'extra fee'],
  ["import * as getExtra from './fee.js'\nexport { getExtra }", 'extra fee'],
  ["export * as getExtra from './fee.js'", 'extra fee'],
  ["export const getExtra = () => import('./fee.js')", 'extra fee'],
  ['export const getExtra = (name) => import(`./${name}.js`)', 'extra fee'],
  ["import { getFee } from './fee.js'\nregister(getFee)\nexport const getExtra = 1", 'extra fee refund'],
  ["import { getFee } from './fee.js'\nconst route = app.get('/', () => getFee())", 'extra fee refund'],
  ["import { getFee } from './fee.js'\nexport class A { static fee = getFee() }", 'extra fee refund'],
  ["import { getFee } from './fee.js'\n@Route()\nexport class A { get() { getFee() } }", 'extra fee refund'],
  ["import { getFee } from './fee.js'\nexport class A extends B { get(): number { getFee() } }", 'fee'],
  ["const { getFee } = require('./fee.js')", 'extra fee refund'],
])('a change of `getFee` passes through `%s` to: %s', async (code, expected) => {
  const files = { ...JS_LIBRARY, 'src/extra.ts': code }
  expect(await listRelatedTests(files, 'src/fee.ts', 'RATE = 1', 'RATE = 2')).toBe(expected)
})

const renderPythonTest = (imports, call) => `${imports}\ndef test_a():\n    assert ${call}`
const PYTHON_LIBRARY = {
  'lib/__init__.py': 'from .fee import get_fee, get_refund\nfrom .extra import *',
  'lib/fee.py': 'RATE = 1\ndef get_fee():\n    return RATE\ndef get_refund():\n    return 0',
  'tests/test_attribute.py': renderPythonTest('import lib', 'lib.fee.RATE'),
  'tests/test_extra.py': renderPythonTest('from lib import get_extra', 'get_extra()'),
  'tests/test_fee.py': renderPythonTest('from lib import get_fee', 'get_fee()'),
  'tests/test_refund.py': renderPythonTest('import lib', 'lib.get_refund()'),
}

test.each([
  ['def get_extra(): pass', 'attribute fee'],
  ['if TYPE_CHECKING:\n    from .fee import get_fee\ndef get_extra(a: "get_fee"): pass', 'attribute fee'],
  ['from .fee import get_fee as get_extra', 'attribute extra fee'],
  ['from . import fee\ndef get_extra():\n    return fee.get_fee()', 'attribute extra fee'],
  ['def get_extra():\n    from .fee import get_fee as f\n    return f()', 'attribute extra fee'],
  ['from .fee import get_fee\n@app.route("/")\ndef show():\n    return get_fee()', 'attribute extra fee refund'],
  ['from .fee import get_fee\nclass A(Model):\n    def f(self): get_fee()', 'attribute extra fee refund'],
  ['from .fee import get_fee\ndef get_extra(name):\n    return globals()[name]()', 'attribute extra fee refund'],
])('a change of `get_fee` passes through `%s` to: %s', async (code, expected) => {
  const files = { ...PYTHON_LIBRARY, 'lib/extra.py': code }
  expect(await listRelatedTests(files, 'lib/fee.py', 'RATE = 1', 'RATE = 2')).toBe(expected)
})

test('relates a test that reads a module as an attribute of its package, after another module has loaded it', async () => {
  const files = { ...PYTHON_LIBRARY, 'lib/__init__.py': '', 'lib/extra.py': 'from .fee import get_refund' }
  files['tests/test_fee.py'] = renderPythonTest('from lib.fee import get_fee', 'get_fee()')
  files['tests/test_attribute.py'] = renderPythonTest('import lib.extra', 'lib.fee.RATE')
  expect(await listRelatedTests(files, 'lib/fee.py', 'RATE = 1', 'RATE = 2')).toBe('attribute fee')
})

test("takes neither a package's name nor a fixture's file name for another package's module", async () => {
  const files = {
    'a/package.json': '{"name": "a"}',
    'a/index.ts': 'run(1)',
    'a/types.ts': 'run(1)',
    'a/a.test.ts': `import './index.js'\nimport './types.js'${JS_TEST}`,
    'b/package.json': '{"name": "b", "dependencies": {"@acme/types": "1"}}',
    'b/index.ts': 'run(1)',
    'b/b.test.ts': `import '@acme/types'\nwriteFixture('index.ts')${JS_TEST}`,
  }
  expect(await findRelated(files, { 'a/index.ts': 'run(2)', 'a/types.ts': 'run(2)' })).not.toContain('b/b.test.ts')
})

test.each([
  ['vitest.config.js', "export default { test: { coverage: { exclude: ['test/tool.js'] } } }", false],
  ['vitest.config.js', "export default { test: { setupFiles: ['test/tool.js'] } }", true],
  ['package.json', '{"scripts": {"bench": "node --expose-gc test/tool.js"}}', false],
  ['package.json', '{"scripts": {"generate": "node test/tool.js", "test": "npm run generate && vitest"}}', true],
  ['package.json', '{"scripts": {"unit": "node --import ./test/tool.js"}}', true],
])('%s with `%s` may load a user of the change for every test: %s', async (path, text, isLoaded) => {
  const files = {
    [path]: text,
    'a.js': '1',
    'test/tool.js': "import '../a.js'",
    'test/a.test.js': `import '../a.js'${JS_TEST}`,
  }
  expect((await findRelated(files, { 'a.js': '2' })) === null).toBe(isLoaded)
})
