import { expect, test } from 'vitest'
import { compareEarlierTests } from '../../../src/replay/compare/earlier-tests.js'
import { createSuiteResults } from '../../../src/replay/suite-results.js'
import { analyzeChange } from '../../support/change.js'

/** Lists the lost tests after `path` changes from `before`, whose tests pass, to `after`, whose tests are `names`. */
async function listLostTests({ path, before, earlierNames }, after, names) {
  const createResult = (name) => ({
    id: { file: path, name: [name] },
    status: name.includes('skipped') ? 'skipped' : 'passed',
  })
  const diff = await analyzeChange({ [path]: before }, { [path]: after }, 'npm test', [path])
  const suite = createSuiteResults([{ files: [path], results: names.map(createResult) }], [path])
  const input = { diff, suite, earlier: earlierNames.map(createResult), control: [], blocked: [], affected: null }
  return compareEarlierTests(input).lost.entries.map(({ name }) => name)
}

const renderJs = (name, input, expected) =>
  `it('${name}', () => {\n  expect(fee(${input}, 'USD')).toBe(${expected})\n})\n`
const JS = {
  path: 'a.test.js',
  before: renderJs('zero', 0, 0) + renderJs('one', 1, 2) + renderJs('two', 2, 4),
  earlierNames: ['zero', 'one', 'two'],
}
const ROWS = '[[0, 0], [1, 2], [2, 4]]'
const CHECK = "expect(fee(amount, 'USD')).toBe(expected)"
const renderTable = (rows, check = CHECK) => `it.each(${rows})('fee of %s', (amount, expected) => {\n  ${check}\n})\n`
const CASES = ['fee of 0', 'fee of 1', 'fee of 2']

test.each([
  ['a table', renderTable(ROWS), CASES, []],
  ['a table in a constant', `const rows = ${ROWS}\n${renderTable('rows')}`, CASES, []],
  [
    'a loop of tests',
    `for (const [amount, expected] of ${ROWS}) {\nit(\`fee of \${amount}\`, () => {${CHECK}})\n}`,
    CASES,
    [],
  ],
  ['a loop in one test', `it('fees', () => {\nfor (const [amount, expected] of ${ROWS}) ${CHECK}\n})`, ['fees'], []],
  [
    'one test that has their bodies',
    `it('fees', () => {\n${JS.before.replace(/^(it|\}).*\n/gm, '')}})\n`,
    ['fees'],
    [],
  ],
  [
    'one test that has two of their bodies in comments',
    `it('zero', () => {\n${JS.before.replace(/^(it|\}).*\n/gm, '').replace(/expect\(fee\([12]/g, '// $&')}})\n`,
    ['zero'],
    ['one', 'two'],
  ],
  ['a table that lacks a row', renderTable('[[0, 0], [1, 2]]'), CASES.slice(0, 2), ['two']],
  ['a table with a row in a comment', renderTable('[[1, 2], [2, 4] /* [0, 0] */]'), CASES.slice(1), ['zero']],
  [
    'a table with another matcher',
    renderTable(ROWS, "expect(fee(amount, 'USD')).toBeDefined()"),
    CASES,
    JS.earlierNames,
  ],
  ['a table for another function', renderTable(ROWS, CHECK.replace('fee', 'tax')), CASES, JS.earlierNames],
  ['a table with a skipped row', renderTable(ROWS), ['fee of 0', 'fee of 1', 'fee of skipped'], JS.earlierNames],
  ['a table that does not run', renderTable(ROWS), [], JS.earlierNames],
])('replacing JavaScript tests with %s', async (_, after, names, expected) => {
  expect(await listLostTests(JS, after, names)).toEqual(expected)
})

test('merging Python tests into a parametrized test loses none', async () => {
  const renderTest = (name, input, expected) =>
    `def ${name}():\n    result = fee(${input})\n    assert result == ${expected}\n`
  const before = renderTest('test_one', 1, 2) + renderTest('test_two', 2, 4)
  const after =
    "@pytest.mark.parametrize('n, expected', [(1, 2), (2, 4)])\ndef test_fee(n, expected):\n    assert fee(n) == expected\n"
  const project = { path: 'test_a.py', before, earlierNames: ['test_one', 'test_two'] }
  expect(await listLostTests(project, after, ['test_fee[1-2]', 'test_fee[2-4]'])).toEqual([])
})

test.each([
  ['{1, 2}, {2, 4}, {5, 10}', []],
  ['{1, 2}, {2, 4}', ['TestFive']],
])('merging Go tests into the rows %s loses %j', async (rows, expected) => {
  const renderTest = (name, input, fee) =>
    `func ${name}(t *testing.T) {\n\tif got := Fee(${input}); got != ${fee} {\n\t\tt.Errorf("wrong fee for ${name}: %d", got)\n\t}\n}\n`
  const before = `package a\n${renderTest('TestOne', 1, 2)}${renderTest('TestTwo', 2, 4)}${renderTest('TestFive', 5, 10)}`
  const after = `package a\nfunc TestFee(t *testing.T) {\n\tfor _, row := range []struct{ in, out int }{${rows}} {\n\t\tif actual := Fee(row.in); actual != row.out {\n\t\t\tt.Fatal(actual)\n\t\t}\n\t}\n}\n`
  const project = { path: 'a_test.go', before, earlierNames: ['TestOne', 'TestTwo', 'TestFive'] }
  expect(await listLostTests(project, after, ['TestFee'])).toEqual(expected)
})

test.each([
  ['runs there', ['zero', 'one'], []],
  ['does not run there', ['zero'], ['one']],
])('a test that moves to an existing file, and %s', async (_, targetNames, expected) => {
  const [zero, one, two] = [renderJs('zero', 0, 0), renderJs('one', 1, 2), renderJs('two', 2, 4)]
  const files = ['a.test.js', 'b.test.js']
  const createResults = (file, names) => names.map((name) => ({ id: { file, name: [name] }, status: 'passed' }))
  const diff = await analyzeChange(
    { 'a.test.js': one + two, 'b.test.js': zero },
    { 'a.test.js': two, 'b.test.js': zero + one },
    'npm test',
    files,
  )
  const results = [...createResults('a.test.js', ['two']), ...createResults('b.test.js', targetNames)]
  const suite = createSuiteResults([{ files, results }], files)
  const earlier = createResults('a.test.js', ['one', 'two'])
  const { lost } = compareEarlierTests({ diff, suite, earlier, control: [], blocked: [], affected: null })
  expect(lost.entries.map(({ name }) => name)).toEqual(expected)
})

/** Lists the lost cases after `fixtures` move or go, given the case names of a pytest file on both sides. */
async function listLostCases(fixtures, addedTest, earlierNames, names) {
  const path = 'tests/test_a.py'
  const renderTest = (name) =>
    `@pytest.mark.parametrize('path', list_${name}())\ndef test_${name}(path):\n    assert run(path)\n`
  const createResults = (list) => list.map((name) => ({ id: { file: path, name: [name] }, status: 'passed' }))
  const before = { ...fixtures.before, [path]: renderTest('basic') }
  const after = { ...fixtures.after, [path]: renderTest('basic') + (addedTest ? renderTest(addedTest) : '') }
  const diff = await analyzeChange(before, after, 'pytest', [path])
  const suite = createSuiteResults([{ files: [path], results: createResults(names) }], [path])
  const input = { diff, suite, earlier: createResults(earlierNames), control: [], blocked: [], affected: null }
  return compareEarlierTests(input).lost.entries.map(({ name }) => name)
}

const EARLIER_CASES = ['test_basic[array.txt-path0]', 'test_basic[loop.txt-path1]', 'test_basic[throw.txt-path2]']
const SHIFTED_CASES = ['test_basic[loop.txt-path0]', 'test_basic[throw.txt-path1]']

test('names the case that went when the indexes of the others shift', async () => {
  const fixtures = { before: { 'tests/basic/array.txt': '[1]\n' }, after: { 'tests/basic/array.txt': null } }
  expect(await listLostCases(fixtures, null, EARLIER_CASES, SHIFTED_CASES)).toEqual([EARLIER_CASES[0]])
})

test.each([
  ['test_compat[array.txt-path0]', []],
  ['test_compat[other.txt-path0]', [EARLIER_CASES[0]]],
])('a case whose fixture moves, beside the new case %s, loses %j', async (name, expected) => {
  const fixtures = {
    before: { 'tests/basic/array.txt': '[1]\n' },
    after: { 'tests/basic/array.txt': null, 'tests/compat/array.txt': '[1]\n' },
  }
  expect(await listLostCases(fixtures, 'compat', EARLIER_CASES, [...SHIFTED_CASES, name])).toEqual(expected)
})
