import { expect, test } from 'vitest'
import { compareExpectedFiles } from '../../../src/runners/output/expected-files.js'
import { EMPTY_RESULTS } from '../../../src/runners/output/parsed-results.js'
import { listRunnerArguments } from '../../../src/runners/command/runner-arguments.js'
import { TextFinder } from '../../../src/runners/output/text-finder.js'

const tracked = [
  'a/test/x.test.js',
  'b/test/x.test.js',
  'b/test/y.test.js',
  'tests/test_cart.py',
  'src/test/java/shop/CartTest.java',
]

function compareFiles(
  requested,
  { output = {}, report, args = [], tests = { passed: 1, skipped: 0 }, workingDirectory = '.' },
) {
  const evidence = {
    output: { ...EMPTY_RESULTS, ...output },
    report: report && { ...EMPTY_RESULTS, ...report },
    args,
    tests,
  }
  return compareExpectedFiles([requested], evidence, { tracked, root: '/checkout', workingDirectory })
}

test.each([
  ['./b/test/y.test.js', { output: { files: ['test/y.test.js'] } }, 'output'],
  ['y.test.js', { output: { files: ['/checkout/b/test/y.test.js'] } }, 'output'],
  ['b/test/x.test.js', { output: { files: ['test/x.test.js'] }, workingDirectory: 'b' }, 'output'],
  ['b/test', { output: { files: ['b/test/y.test.js'] } }, 'output'],
  ['tests/test_cart.py', { report: { files: ['tests.test_cart.TestCart'] } }, 'report'],
  ['CartTest.java', { report: { files: ['shop.CartTest$Empty'] } }, 'report'],
  ['tests/test_cart.py', { args: ['-q', 'tests/test_cart.py::test_adds'] }, 'argument'],
])('counts %s as executed given %j', (requested, evidence, how) => {
  expect(compareFiles(requested, evidence)).toMatchObject({ missing: [], known_by: [{ how }] })
})

test.each([
  ['a/test/x.test.js', { output: { files: ['b/test/x.test.js'] } }],
  ['a/test/x.test.js', { output: { files: ['test/x.test.js'] } }],
  ['a/test/x.test.js', { output: { files: ['b/test/y.test.js'] }, args: ['a/test/x.test.js'] }],
  ['tests/test_cart.py', { args: ['tests/test_cart.py'], tests: null }],
  ['tests/test_cart.py', { args: ['tests/test_cart.py'], output: { filesWithoutTests: ['tests/test_cart.py'] } }],
  ['tests/test_cart.py', { args: ['tests/test_cart.py', 'b/test/y.test.js'], tests: { passed: 1, skipped: 1 } }],
  ['tests/test_gone.py', { args: ['tests/test_gone.py'] }],
])('reports %s as missing given %j', (requested, evidence) => {
  expect(compareFiles(requested, evidence).missing).toEqual([requested])
})

test.each([
  ['pytest a.py && pytest --collect-only b.py', ['a.py']],
  ['pytest a.py && npx jest --listTests b.test.js', ['a.py']],
  ['node --test --test-shard=2/2 a.test.js b.test.js', []],
  ['npx vitest run --shard 1/2 a.test.js b.test.js', []],
  ['pytest --splits 2 --group 1 a.py b.py', []],
])('lists the possible test arguments of %s as %j', (command, expected) => {
  expect(listRunnerArguments(command)).toEqual(expected)
})

test('lists executed files that were not requested as extra', () => {
  const { extra } = compareFiles('y.test.js', { output: { files: ['b/test/y.test.js', 'a/test/x.test.js'] } })
  expect(extra).toEqual(['a/test/x.test.js'])
})

test('expected output is found across writes and colour codes, but not across streams', () => {
  const isFound = (...writes) => {
    const finder = new TextFinder('Error: é')
    for (const [stream, bytes] of writes) finder.write(stream, Buffer.from(bytes))
    return finder.found
  }
  const bytes = [...Buffer.from('\x1b[31mError\x1b[0m: é')]
  expect(isFound(...bytes.map((byte) => ['stdout', [byte]]))).toBe(true)
  expect(isFound(['stdout', 'Error'], ['stderr', ': é'])).toBe(false)
})
