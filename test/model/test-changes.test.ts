import { expect, test } from 'vitest'
import { findEditForTest, findAddedTest } from '../../src/model/test-changes.js'

const makeChanges = (added, edited) => ({ added, edited })

test.each([
  ['tests/test_a.py::TestX::test_y[1-a.py]', 'tests/test_a.py', 'TestX > test_y', true],
  ['tests.test_a.TestX.test_y', 'tests/test_a.py', 'TestX > test_y', true],
  ['test_y (tests.test_a.TestX.test_y)', 'tests/test_a.py', 'TestX > test_y', true],
  ['test_y (tests.test_a.TestX)', 'tests/test_a.py', 'TestX > test_y', true],
  ['test/a.test.js > calc > adds (twice)', 'test/a.test.js', 'calc > adds (twice)', true],
  ['calc › adds', 'a.test.js', 'calc > adds', true],
  ['adds', 'a.test.js', 'calc > adds', true],
  ['calc adds 1 to 2', 'a.test.js', 'calc > adds %i to ${b}', true],
  ['loads index.js', 'a.test.js', 'loads index.js', true],
  ['TestFoo/sub_case', 'a_test.go', 'TestFoo', true],
  ['example.com/pkg.TestFoo', 'a_test.go', 'TestFoo', true],
  ['parse::tests::name', 'src/parse.rs', 'tests > name', true],
  ['com.acme.CalcTest.adds(int)[2]', 'CalcTest.java', 'CalcTest > adds', true],
  ['CalcTest#test_adds', 'calc_test.rb', 'CalcTest > test_adds', true],
  ['Calc#test_0001_adds', 'calc_spec.rb', 'Calc > adds', true],
  ['App\\CalcTest::testAdds with data set #0', 'CalcTest.php', 'CalcTest > testAdds', true],
  ['tests/test_b.py::test_y', 'tests/test_a.py', 'test_y', false],
  ['tests/test_a.py::TestZ::test_y', 'tests/test_a.py', 'TestX > test_y', false],
  ['tests/test_a.py::test_y_twice', 'tests/test_a.py', 'test_y', false],
  ['calc > never adds', 'a.test.js', 'calc > adds', false],
  ['TestFooBar', 'a_test.go', 'TestFoo', false],
])('reported name %j matches the test in %s named %j: %s', (reported, path, name, isSame) => {
  const test = { path, line: 1, name }
  expect(findAddedTest(reported, makeChanges([test], []))).toBe(isSame ? test : null)
  expect(findEditForTest(reported, makeChanges([], [test]))).toBe(isSame ? test : null)
})

test('matches a renamed test by both names, and never as an added test', () => {
  const edit = { path: 'a.js', line: 1, name: 'old', new_name: 'never adds' }
  const tests = makeChanges([{ path: 'a.js', line: 2, name: 'adds' }], [edit])
  expect([findEditForTest('old', tests), findEditForTest('never adds', tests)]).toEqual([edit, edit])
  expect(findAddedTest('never adds', tests)).toBeNull()
})
