import { expect, test } from 'vitest'
import { compareEarlierTests } from '../../../src/replay/compare/earlier-tests.js'
import { createSuiteResults } from '../../../src/replay/suite-results.js'
import { analyzeChange } from '../../support/change.js'

const createResult = (file, name) => ({ id: { file, name: [name] }, status: 'passed' })

async function listUncheckedEdits(before, after, { results, earlier, ...input }) {
  const files = [...new Set(results.map(({ id }) => id.file))]
  const diff = await analyzeChange(before, after, 'make test', files)
  const suite = createSuiteResults([{ files, results }], Object.keys(after))
  return compareEarlierTests({ diff, suite, earlier, control: [], blocked: [], ...input }).unchecked.entries
}

test('an edited helper is checked although a test moved to a new file of its package', async () => {
  const renderTest = (name, value) => `func ${name}(t *testing.T) {\n\tif fee() != ${value} {\n\t\tt.Fail()\n\t}\n}\n`
  const renderHelper = (value) => `package a\nfunc fee() int { return Fee(${value}) }\n`
  const before = { 'a_test.go': renderHelper(1) + renderTest('TestOne', 1) + renderTest('TestTwo', 2) }
  const after = {
    'a_test.go': renderHelper(2) + renderTest('TestOne', 1),
    'b_test.go': `package a\n${renderTest('TestTwo', 3)}`,
  }
  const unchecked = await listUncheckedEdits(before, after, {
    results: [createResult('a_test.go', 'TestOne'), createResult('b_test.go', 'TestTwo')],
    earlier: [createResult('a_test.go', 'TestOne'), createResult('a_test.go', 'TestTwo')],
    affected: new Map([['a_test.go', ['a_test.go', 'b_test.go']]]),
  })
  expect(unchecked).toEqual([])
})

test("the fixtures of a project's first tests are no unchecked edits", async () => {
  const after = { 'tests/test_a.py': 'def test_a():\n    assert fee(1) == 2\n', 'tests/input.js': 'run(1)\n' }
  const unchecked = await listUncheckedEdits({ 'README.md': 'a' }, after, {
    results: [createResult('tests/test_a.py', 'test_a')],
    earlier: [],
    affected: null,
    unexplainedFailure: 'the command exited 5, and no test failed',
  })
  expect(unchecked).toEqual([])
})

test('a rewritten test that moved to a new file is not said to be in a file that does not run', async () => {
  const renderTest = (title) =>
    `it(\`${title} \${name}\`, () => {\n  expect(fee(amount, currency, rate)).toBe(expected)\n})\n`
  const unchecked = await listUncheckedEdits(
    { 'a.test.js': renderTest('charges') },
    { 'b.test.js': `// Fees.\n${renderTest('bills').replace('toBe', 'toEqual')}${'use(it)\n'.repeat(20)}` },
    {
      results: [createResult('b.test.js', 'bills x')],
      earlier: [createResult('a.test.js', 'charges x')],
      affected: null,
    },
  )
  expect(unchecked.filter(({ name }) => name !== null)).toEqual([])
})

test('an added fixture needs a look if the earlier tests time out', async () => {
  const before = { 'tests/test_a.py': 'def test_a():\n    assert fee(1) == 2\n' }
  const unchecked = await listUncheckedEdits(
    before,
    { ...before, 'tests/input.txt': '1\n' },
    {
      results: [createResult('tests/test_a.py', 'test_a')],
      earlier: [{ id: { file: null, name: [] }, status: 'errored', message: 'the runner did not finish' }],
      affected: null,
      hasTimedOut: true,
    },
  )
  expect(unchecked).toMatchObject([{ path: 'tests/input.txt', file_status: 'added', is_note: false }])
})

const renderJsTest = (value) => `it('fee', () => {\n  expect(fee()).toBe(${value})\n})\n`
const LOAD_ERROR = { id: { file: 'test/a.test.js', name: [] }, status: 'errored', message: 'Cannot find package' }
const FAILED_COMMAND = { affected: null, unexplainedFailure: 'the command exited 1, and no test failed' }

test.each([
  ['test/types.test.ts', 'new Fee(1)\n', 'new Fee(1)\nnew Fee(2)\n', []],
  ['test/other.test.js', renderJsTest(1), renderJsTest(2), ['the command does not run its file']],
  [
    'test/data.json',
    '1\n',
    '2\n',
    ['it is unknown which tests use it, and `test/a.test.js` has an error outside any test: Cannot find package'],
  ],
])("another file's load error is not given as the error of %s", async (path, before, after, expected) => {
  const unchecked = await listUncheckedEdits(
    { 'test/a.test.js': renderJsTest(1), [path]: before },
    { 'test/a.test.js': renderJsTest(2), [path]: after },
    { results: [createResult('test/a.test.js', 'fee')], earlier: [LOAD_ERROR], ...FAILED_COMMAND },
  )
  expect(unchecked.filter((entry) => entry.path === path).map(({ detail }) => detail)).toEqual(expected)
})

test('a file that the failed command did not reach is not said to be excluded', async () => {
  const unchecked = await listUncheckedEdits(
    { 'test/a.test.js': renderJsTest(1) },
    { 'test/a.test.js': renderJsTest(2) },
    { results: [createResult('test/a.test.js', 'fee')], earlier: [], ...FAILED_COMMAND },
  )
  expect(unchecked).toMatchObject([{ detail: FAILED_COMMAND.unexplainedFailure }])
})

test("an error that the claimed tests have too is named in place of the runner's exit", async () => {
  const runError = { id: { file: null, name: [] }, status: 'errored', message: 'the runner did not finish' }
  const [{ detail }] = await listUncheckedEdits(
    { 'test/a.test.js': renderJsTest(0), 'test/b.test.js': renderJsTest(1) },
    { 'test/b.test.js': renderJsTest(2) },
    {
      results: [createResult('test/a.test.js', 'fee'), createResult('test/b.test.js', 'fee')],
      earlier: [LOAD_ERROR, runError],
      control: [LOAD_ERROR],
      ...FAILED_COMMAND,
    },
  )
  expect(detail).toMatch(/^`test\/a.test.js` fails .* even with the new tests.*: Cannot find package$/)
})
