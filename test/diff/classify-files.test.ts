import { expect, test } from 'vitest'
import { analyzeChange } from '../support/change.js'

const declareTest = (expected) => `test('a', () => {\n  expect(f()).toBe(${expected})\n})\n`
const VITEST = "import { expect } from 'vitest'\n"

/** Appends a line to `path`, changes `src/other.js` too, and returns whether `path` is on the test side. */
async function isTestSide(path, files, { after = {}, collected } = {}) {
  const before = { 'src/other.js': 'f(1)', ...files }
  const changes = { 'src/other.js': 'f(2)', [path]: `${files[path]}\ng\n`, ...after }
  return (await analyzeChange(before, changes, 'npm test', collected)).isTest(path)
}

test.each([
  ['checks/a.js', declareTest(1), declareTest(2), 'a'],
  ['checks/a.py', 'def test_a():\n    assert f() == 1', 'def test_a():\n    assert f() == 2', 'test_a'],
])('the collected file %s is a test', async (path, before, after, name) => {
  const result = await analyzeChange({ [path]: before }, { [path]: after }, 'npm test', [path])
  expect(result).toMatchObject({ earlier: { [path]: before }, tests: { edited: [{ path, name }] } })
})

test('a deleted sibling of a collected file is a test', async () => {
  const before = { 'checks/a.js': declareTest(1), 'checks/b.js': declareTest(2) }
  const { weakened } = await analyzeChange(before, { 'checks/a.js': null }, 'npm test', ['checks/b.js'])
  expect(weakened).toMatchObject([{ path: 'checks/a.js', what: 'the test file was deleted' }])
})

test('restores only the in-source tests of a collected source file', async () => {
  const build = (value, expected) =>
    `export const f = () => ${value}\nif (import.meta.vitest) {\n${declareTest(expected)}}\n`
  const result = await analyzeChange({ 'a.js': build(1, 1) }, { 'a.js': build(2, 2) }, 'npm test', ['a.js'])
  expect(result).toMatchObject({ earlier: { 'a.js': build(2, 1) }, tests: { edited: [{ name: 'a' }] } })
})

test.each(['def f():\n    """\n    >>> f()\n    """', 'def f():\n    return 1'])(
  'a module that a search for doctests collected is source',
  async (text) => expect(await isTestSide('a.py', { 'a.py': text }, { collected: ['a.py'] })).toBe(false),
)

const IMPORTER = { 'src/a.test.js': `import './money.js'\n${declareTest(1)}` }

test.each([
  ['has assertions', true, { 'src/money.js': VITEST }, {}],
  ['has no sign of being a helper', false, { 'src/money.js': 'export {}' }, {}],
  ['gains a test library in the change', false, { 'src/money.js': 'export {}' }, { 'src/money.js': VITEST }],
  ['is an entry point', false, { 'src/money.js': VITEST, 'package.json': '{"main": "src/money.js"}' }, {}],
  ['is exported by an index', false, { 'src/money.js': VITEST, 'src/index.js': "export * from './money'" }, {}],
  ['has its own test', false, { 'src/money.js': VITEST, 'test/money.test.js': "import '../src/money'" }, {}],
])('a module that a test imports and that %s is on the test side: %s', async (_, expected, files, after) => {
  expect(await isTestSide('src/money.js', { ...IMPORTER, ...files }, { after })).toBe(expected)
})

test.each([
  ['only a test reads', true, {}],
  ['the source reads', false, { 'app.py': 'open("data/fees.csv")' }],
  ['is in a directory that the source reads', false, { 'app.py': 'open(f"data/{name}.csv")' }],
])('a data file that %s is on the test side: %s', async (_, expected, files) => {
  const reader = { 'test_a.py': 'open("data/fees.csv")', 'data/fees.csv': '1,2' }
  expect(await isTestSide('data/fees.csv', { ...reader, ...files })).toBe(expected)
})

test.each([
  ['the source imports', false, { 'src/app.js': "import './test/score.js'" }, {}],
  ['the source imports only after the change', true, {}, { 'src/app.js': "import './test/score.js'" }],
  ['has its own test', false, { 'src/test/score.test.js': "import './score.js'" }, {}],
  ['another test imports', true, { 'src/test/a.test.js': "import './score.js'" }, {}],
])('a module in a test directory that %s is on the test side: %s', async (_, expected, files, after) => {
  expect(await isTestSide('src/test/score.js', { 'src/test/score.js': 'export {}', ...files }, { after })).toBe(
    expected,
  )
})

test('a tsconfig.json that only a test names is not test data', async () => {
  expect(await isTestSide('tsconfig.json', { 'tsconfig.json': '{}', 'a.test.js': "read('tsconfig.json')" })).toBe(false)
})

test('a type test is a test', async () => {
  expect(await isTestSide('src/a.test-d.ts', { 'src/a.test-d.ts': declareTest(1) })).toBe(true)
})

test.each([
  ['a.test.js', "test('a' + b + 'c', () => {})", ["${'a' + b + 'c'}"]],
  ['a.test.js', 'test(`a ${b}`, () => {})', ['a ${b}']],
  ['a.test.js', String.raw`test('it\'s a\n', () => {})`, [String.raw`it's a${'$'}{\n}`]],
  ['a.test.js', "test('1kb', 1024)\ntest('later', { todo: true })", ['later']],
  ['a.test.js', "function test(input, expected) {}\ntest('1kb', KB)", []],
  ['a_spec.rb', 'it { is_expected.to be }', ['${is_expected.to be}']],
  ['a_test.go', 'package a\nfunc ExampleA() {}\nfunc (f fake) TestLink() error { return nil }\n', []],
  ['test_a.py', 'class Fake:\n    def test_link(self):\n        return True\n', []],
])('finds the added tests of %s in %j', async (path, text, expected) => {
  const { tests } = await analyzeChange({ 'a.txt': '1' }, { [path]: text })
  expect(tests.added.map(({ name }) => name)).toEqual(expected)
})
