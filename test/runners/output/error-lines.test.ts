import { expect, test } from 'vitest'
import { hasReportedFailure } from '../../../src/model/test-facts.js'
import { combineResults } from '../../../src/runners/output/combine.js'
import { findUndeclaredName } from '../../../src/runners/output/error-lines.js'
import { parseOutput } from '../parse-output.js'

const formatJestFailure = (details) => `${details}\nTest Suites: 1 failed, 1 total\nTests:       1 failed, 1 total\n`

test.each([
  ['TypeError: cart.total is not a function', ['a']],
  ["Error: Cannot find module './cart.js'", ['a']],
  ["AssertionError: expected 'x is not a function' to equal 'empty'", []],
  ["TypeError: Cannot read properties of undefined (reading 'total')", []],
  ["AttributeError: 'NoneType' object has no attribute 'total'", []],
  ['2 is not 3\n  console.log\n    TypeError: cart.total is not a function', []],
  ['TypeError: cart.total is not a function\n  ● a\n    2 is not 3', []],
])('a test that fails with %j makes %j unloadable', (message, expected) => {
  expect(
    parseOutput({ command: 'jest', stderr: formatJestFailure(`  ● a\n    ${message}`), exit: 1 }).unloadable,
  ).toEqual(expected)
})

test('a failure before an uncaught throw is kept', () => {
  const stdout = 'TAP version 13\nnot ok 1 adds\n'
  expect(parseOutput({ command: 'node t.js', stdout, stderr: 'RangeError: too far\n', exit: 1 })).toMatchObject({
    counts: { passed: null, failed: 1 },
    failing: ['adds'],
    errors: ['RangeError: too far'],
  })
})

test.each([
  ['AssertionError: 2 != 3', 1, []],
  ["ImportError: cannot import name 'total'", 0, []],
  ["ImportError: cannot import name 'total'", 1, ["ImportError: cannot import name 'total'"]],
])('a plain script that prints %j and exits %i has the errors %j, and no failed test', (stderr, exit, expected) => {
  const { tests, test_report } = combineResults(parseOutput({ command: './check', stderr, exit }), {
    results: null,
    problems: [],
  })
  expect([test_report.errors.names, hasReportedFailure(tests, test_report)]).toEqual([expected, false])
})

test.each([
  ["ImportError: cannot import name 'total' from 'cart'", 'total'],
  ['./cart_test.go:4:2: undefined: cart.Total', 'Total'],
  ['./cart_test.go:4:2: box.Total undefined (type *Box has no field or method Total)', 'Total'],
  ['error[E0425]: cannot find function `total` in this scope', 'total'],
  ["Error: Cannot find module '../dist/total.js'", undefined],
])('%j reports the undeclared name %j', (message, expected) => {
  expect(findUndeclaredName(message)).toBe(expected)
})
