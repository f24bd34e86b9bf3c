import { expect, test } from 'vitest'
import { findTestsNotRun } from '../../../src/replay/compare/added-tests.js'
import { createSuiteResults } from '../../../src/replay/suite-results.js'
import { analyzeChange } from '../../support/change.js'

const createResult = (file, name, fields = {}) => ({
  id: { file, name: name.split(' > ') },
  status: 'passed',
  ...fields,
})

/** Lists the names of the tests that need a look, given the `results` of the claim's run. */
async function listNotRun(before, after, results) {
  const files = [...new Set(results.map(({ id }) => id.file))]
  const suite = createSuiteResults([{ files, results }], Object.keys({ ...before, ...after }))
  const entries = findTestsNotRun(await analyzeChange(before, after, 'npm test', files), suite)
  return entries.filter(({ is_note }) => !is_note).map(({ name }) => name)
}

const declareJs = (title, body = '') => `it(\`${title}\`, () => {\n  assert(f())\n  ${body}\n})\n`
const declarePython = (name, value = 1) => `def ${name}():\n    assert f() == ${value}\n`
const declareClass = (name) => `class ${name}:\n    def test_a(self):\n        assert f()\n`
const [JS, PYTHON] = [declareJs('a'), declarePython('test_a')]
const declareGo = (name) => `func ${name}(t *testing.T) {\n\tif !f() {\n\t\tt.Fail()\n\t}\n}\n`
const [GO, RUST] = [`package a\n${declareGo('TestA')}`, '#[test]\nfn a() {\n    assert!(f());\n}\n']
const TABLE = `${JS}for (const row of rows) {\n${declareJs('mean ${row.xs} items')}}`

test.each([
  ['a.test.js', JS, declareJs('a', declareJs('b')), ['a'], ['a > b']],
  ['a.test.js', JS, JS + declareJs('b'), ['web > a (web)', 'web > b (web)'], []],
  ['a.test.js', declareJs('b (empty)'), declareJs('b (empty)') + declareJs('b'), ['b (empty)'], ['b']],
  ['a.test.js', JS, TABLE, ['a'], ['mean ${row.xs} items']],
  ['a.test.js', JS, TABLE, ['a', 'mean 2 items'], []],
  ['a.test.js', JS, `${JS}function register() {\n${declareJs('costs $2')}}`, ['a'], ['costs $2']],
  ['a_test.go', GO, GO + declareGo('testB'), ['TestA'], ['testB']],
  ['a_test.go', GO, `${GO}${declareGo('testB')}var cases = []func(*testing.T){testB}\n`, ['TestA'], []],
  ['tests/a.rs', RUST, `${RUST}#[allow(dead_code)]\nfn b() {\n    assert!(g());\n}\n`, ['a'], ['b']],
  ['test_a.py', PYTHON, declarePython('test_a', 2) + PYTHON, ['test_a'], ['test_a']],
  ['test_a.py', PYTHON, `${PYTHON}    def test_b():\n        assert g()\n`, ['test_a'], ['test_a > test_b']],
  ['test_a.py', PYTHON, `${PYTHON}    def test_b():\n        assert g()\n    run(test_b)\n`, ['test_a'], []],
  [
    'test_a.py',
    declareClass('TestA'),
    declareClass('TestA') + declareClass('TestB'),
    ['TestA > test_a'],
    ['TestB > test_a'],
  ],
])('%s: from %j to %j with results %j, %j did not run', async (path, before, after, names, expected) => {
  const results = names.map((name) => createResult(path, name))
  expect(await listNotRun({ [path]: before }, { [path]: after }, results)).toEqual(expected)
})

test('finds the results of a collected shared suite in its importers', async () => {
  const createSuite = (tests) => ({ 'test/shared.js': `export function check() {\n${tests}}` })
  const before = {
    ...createSuite(JS),
    'test/a.test.js': "import { check } from './shared.js'\ndescribe('list', check)",
  }
  const results = [createResult('test/shared.js', 'test/shared.js'), createResult('test/a.test.js', 'list > b')]
  expect(await listNotRun(before, createSuite(JS + declareJs('b')), results)).toEqual([])
})

test('reports a test in a file that the runner ignores by its name, unless a test imports it', async () => {
  const after = { 'tests/checks.py': declarePython('test_b') }
  const results = [createResult('tests/test_a.py', 'test_a')]
  expect(await listNotRun({ 'tests/test_a.py': PYTHON }, after, results)).toEqual(['test_b'])
  expect(await listNotRun({ 'tests/test_a.py': `from checks import *\n${PYTHON}` }, after, results)).toEqual([])
})

test.each([
  ['xfail', ['test_b']],
  ['skipif(WINDOWS)', []],
])('beside a platform skip, a test marked %s gives %j', async (mark, expected) => {
  const before = { 'test_a.py': `@pytest.mark.skipif(WINDOWS)\n${PYTHON}` }
  const after = { 'test_b.py': `@pytest.mark.${mark}\n${declarePython('test_b')}` }
  const results = ['test_a', 'test_b'].map((name) => createResult(`${name}.py`, name, { status: 'skipped' }))
  expect(await listNotRun(before, after, results)).toEqual(expected)
})

test.each([
  [undefined, ['TestA']],
  [1, []],
])('a Go test with a skipped subtest and subtestCount %s gives %j', async (subtestCount, expected) => {
  const after = {
    'a_test.go': 'package a\nfunc TestA(t *testing.T) {\n\tt.Run("b", func(t *testing.T) { t.Skip() })\n}\n',
  }
  expect(
    await listNotRun({ 'a.go': 'package a' }, after, [createResult('a_test.go', 'TestA', { subtestCount })]),
  ).toEqual(expected)
})
