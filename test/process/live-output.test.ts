import { expect, test } from 'vitest'
import { escapeProblemMatchers } from '../../src/process/live-output.js'

test.each([
  ['./a_test.go:5:2: undefined: Total', './a_test.go:5:2 undefined: Total'],
  ['a_test.go: no such file', 'a_test.go no such file'],
  ['a.ts(1,2): error TS2304: No name', 'a.ts(1,2) error TS2304: No name'],
  ['a.ts:1:2 - error TS2304: No name', 'a.ts:1:2 error TS2304: No name'],
  ['A.java:7: error: no symbol', 'A.java:7 error: no symbol'],
  ['Receipt: /tmp/receipt.json', 'Receipt: /tmp/receipt.json'],
])('escapes %s', (line, expected) => {
  expect(escapeProblemMatchers(line)).toBe(expected)
})
