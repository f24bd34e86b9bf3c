import { expect, test } from 'vitest'
import { analyzeChange } from '../support/change.js'

const declareTest = (name, body = 'expect(f()).toBe(1)') => `test('${name}', () => {\n  ${body}\n})\n`
const formatSnapshot = (name, value) => `\nexports[\`${name} 1\`] = \`${value}\`;\n`
const listAdditive = async (before, after) => [...(await analyzeChange(before, after)).additivePaths].toSorted()

test('a new test file is additive, with the helper and the fixture that only it uses', async () => {
  const added = {
    'test/b.test.js': `import './helper.js'\n${declareTest('b', "expect(read('fixtures/b.json')).toBe(1)")}`,
    'test/fixtures/b.json': '1',
    'test/helper.js': 'export const one = 1',
  }
  const others = {
    'test/fixtures/unnamed.json': '1',
    'test/__mocks__/fs.js': 'a',
    'test/a.test.js': declareTest('a', 'f()'),
  }
  expect(await listAdditive({ 'test/a.test.js': declareTest('a') }, { ...added, ...others })).toEqual(
    Object.keys(added),
  )
})

test.each(["exists('fixtures/b.json')", "readdirSync('fixtures')"])(
  'a new fixture is not additive if an existing test calls %s',
  async (call) => {
    const added = { 'test/b.test.js': declareTest('b', "read('fixtures/b.json')"), 'test/fixtures/b.json': '1' }
    expect(await listAdditive({ 'test/a.test.js': declareTest('a', call) }, added)).toEqual(['test/b.test.js'])
  },
)

test.each([
  [true, formatSnapshot('a', 1) + formatSnapshot('b', 2)],
  [false, formatSnapshot('a', 3) + formatSnapshot('b', 2)],
  [false, formatSnapshot('a', 1) + formatSnapshot('a', 1).replace('a 1', 'a 2')],
  [false, `${formatSnapshot('a', 1)}delete exports['a 1']`],
])('a snapshot file is additive (%s) only if it gains entries of new tests', async (expected, text) => {
  const path = '__snapshots__/a.test.js.snap'
  const before = { 'a.test.js': declareTest('a'), [path]: formatSnapshot('a', 1) }
  const paths = await listAdditive(before, { 'a.test.js': declareTest('a') + declareTest('b'), [path]: text })
  expect(paths.includes(path)).toBe(expected)
})

test.each([
  [true, declareTest('a'), declareTest('a').replace('test(', 'test.only(')],
  [true, declareTest('a'), declareTest('a') + declareTest('b', "sinon.stub(rates, 'fee')")],
  [true, declareTest('a'), `beforeEach(() => reset())\n${declareTest('a')}`],
  [true, declareTest('a'), declareTest('a', 'process.exit(0)')],
  [false, declareTest('a', "sinon.stub(a, 'b'); expect(1)"), declareTest('a', "sinon.stub(a, 'b'); expect(2)")],
  [false, declareTest('a'), declareTest('a', 'expect(f()).toBe(2)')],
])('sideEffectPaths has the file (%s) for %j changed to %j', async (expected, before, after) => {
  const { sideEffectPaths } = await analyzeChange({ 'a.test.js': before }, { 'a.test.js': after })
  expect(sideEffectPaths.has('a.test.js')).toBe(expected)
})

test('a renamed file is in renames, and not in addedPaths', async () => {
  const after = { 'a.test.js': null, 'b.test.js': declareTest('a'), 'c.js': '1' }
  const { renames, addedPaths, testFilePaths } = await analyzeChange({ 'a.test.js': declareTest('a') }, after)
  expect([[...renames], [...addedPaths]]).toEqual([[['b.test.js', 'a.test.js']], ['c.js']])
  expect(testFilePaths).toEqual(new Set(['a.test.js', 'b.test.js']))
})
