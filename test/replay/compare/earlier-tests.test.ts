import { expect, test } from 'vitest'
import { compareEarlierTests } from '../../../src/replay/compare/earlier-tests.js'
import { createSuiteResults } from '../../../src/replay/suite-results.js'
import { analyzeChange } from '../../support/change.js'

const [TEST_PATH, FIXTURE_PATH] = ['test/a.test.js', 'test/fixtures/rows.json']
const EXIT_MESSAGE = 'the command exited 1, and no test failed'

test.each([
  [
    [{ id: { file: TEST_PATH, name: [] }, status: 'errored', message: 'SyntaxError: Unexpected combinator' }],
    'an error outside any test: SyntaxError: Unexpected combinator',
  ],
  [[], EXIT_MESSAGE],
])(
  'after the whole command fails with the results %j, an edited fixture is unchecked: %s',
  async (earlier, expected) => {
    const tests = { [TEST_PATH]: "it('a', () => check(readRows()))\n" }
    const diff = await analyzeChange(
      { ...tests, [FIXTURE_PATH]: '[1]\n' },
      { ...tests, [FIXTURE_PATH]: '[2]\n' },
      'npm test',
      [TEST_PATH],
    )
    const results = [{ id: { file: TEST_PATH, name: ['a'] }, status: 'passed' }]
    const suite = createSuiteResults([{ files: [TEST_PATH], results }], [TEST_PATH, FIXTURE_PATH])
    const input = { diff, suite, earlier, control: results, blocked: [], affected: null }
    const { unchecked } = compareEarlierTests({ ...input, unexplainedFailure: EXIT_MESSAGE })
    expect(unchecked.entries).toMatchObject([{ path: FIXTURE_PATH, detail: expect.stringContaining(expected) }])
  },
)

test.each([
  ['@pytest.mark.xfail(strict=True)\n', '[XPASS(strict)] ', 0],
  ['@pytest.mark.xfail(raises=KeyError)\n', 'assert 3 == 2', 1],
  ['@pytest.mark.slow\n', '[XPASS(strict)] ', 1],
])('removing %j from a test that fails with %j gives %i failures', async (marker, message, expected) => {
  const [path, code] = ['test_a.py', 'def test_a():\n    assert fee(1) == 2\n']
  const diff = await analyzeChange({ [path]: marker + code }, { [path]: code }, 'pytest', [path])
  const results = [{ id: { file: path, name: ['test_a'] }, status: 'passed' }]
  const suite = createSuiteResults([{ files: [path], results }], [path])
  const earlier = [{ ...results[0], status: 'failed', message }]
  const comparison = compareEarlierTests({ diff, suite, earlier, control: results, blocked: [], affected: null })
  expect([comparison.failed.count, comparison.unchecked.count]).toEqual([expected, 0])
})

test('a helper of a test that fails by its own edit is not named as what makes it pass', async () => {
  const renderFile = (value) =>
    `const check = (a, b) => expect(a).toBeCloseTo(b, ${value})\nit('a', () => {\n  check(fee(), ${value})\n})\n`
  const diff = await analyzeChange({ [TEST_PATH]: renderFile(1) }, { [TEST_PATH]: renderFile(2) }, 'npm test', [
    TEST_PATH,
  ])
  const results = [{ id: { file: TEST_PATH, name: ['a'] }, status: 'passed' }]
  const suite = createSuiteResults([{ files: [TEST_PATH], results }], [TEST_PATH])
  const earlier = [{ ...results[0], status: 'failed' }]
  const { causes } = compareEarlierTests({ diff, suite, earlier, control: results, blocked: [], affected: null })
  expect(causes.entries).toMatchObject([{ line: 1, detail: 'the failing tests hide whether it matters' }])
})
