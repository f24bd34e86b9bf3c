import { describe, expect, test } from 'vitest'
import { summarizeResults, parseOutput } from './parse-output.js'

const summarizeOutput = (command, ...parts) => summarizeResults(parseOutput({ command, stdout: parts.join('') }))

describe('cargo test', () => {
  const complete =
    '\nrunning 1 test\ntest a ... ok\n\n' +
    'test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s\n'
  const stopped = '\nrunning 2 tests\n'

  test('reports a target that exits before its first result as unfinished, in any position', () => {
    expect(summarizeOutput('cargo test', stopped, complete)).toBe('cut')
    expect(summarizeOutput('cargo test', complete, stopped, complete)).toBe('cut')
    expect(summarizeOutput('make test', complete, stopped)).toBe('cut')
  })

  test('ignores the same banner from an unknown program', () => expect(summarizeOutput('make test', stopped)).toBe('?'))
})

describe('go test', () => {
  const formatOkLine = (name) => `ok  \tdemo/${name}\t0.002s\n`
  const formatPassingTest = (name) => `=== RUN   ${name}\n--- PASS: ${name} (0.00s)\nPASS\n`

  test('reports a package that exits during a test as unfinished when others pass', () => {
    const stopped = `=== RUN   TestA\n${formatOkLine('a')}`
    expect(summarizeOutput('go test -v ./...', stopped, formatPassingTest('TestB'), formatOkLine('b'))).toBe('cut')
    expect(summarizeOutput('go test -v ./...', stopped, formatPassingTest('TestA'), formatOkLine('b'))).toBe('cut')
    expect(summarizeOutput('go test -v ./...', formatPassingTest('TestB'), formatOkLine('b'), stopped)).toBe('cut')
  })

  test('counts a test that prints `ok` and then passes', () => {
    const stdout = `=== RUN   TestA\n${formatOkLine('x')}${formatOkLine('y')}--- PASS: TestA (0.00s)\nPASS\n${formatOkLine('a')}`
    expect(summarizeOutput('go test -v ./...', stdout)).toBe('1 0 0')
  })

  test('with -json, a package whose `pass` went to the test that exited is unfinished', () => {
    const formatPassEvent = (Package, Test?) => `${JSON.stringify({ Action: 'pass', Package, Test })}\n`
    const complete = formatPassEvent('b', 'TestB') + formatPassEvent('b')
    expect(summarizeOutput('go test -json ./...', formatPassEvent('a', 'TestA'), complete)).toBe('cut')
    expect(summarizeOutput('go test -json ./...', formatPassEvent('a', 'TestA'), complete, formatPassEvent('a'))).toBe(
      '2 0 0',
    )
  })
})

describe('RSpec', () => {
  const formatSummary = (count) =>
    `\nFinished in 0.01 seconds (files took 0.1 seconds to load)\n${count} examples, 0 failures\n`

  test.each([
    ['..\n', 3],
    ['\n', 1],
    ['..\n\n2 deprecation warnings total\n', 3],
    ['\nRandomized with seed 7\n..\n\nDeprecation Warnings:\n\nOld syntax.\n', 3],
  ])('reports an unfinished run when a counted example has no progress character: %j of %i', (progress, count) => {
    expect(summarizeOutput('rspec', progress, formatSummary(count))).toBe('cut')
  })

  test.each([
    ['...\n', 3],
    ['a.b\n..\n', 3],
    ['..\nprinted.\n', 3],
    ['Thing\n  works\n', 1],
    [`${'.'.repeat(2049)}\n`, 2049],
  ])('accepts the summary when progress characters are complete or may be hidden: case %#', (progress, count) => {
    expect(summarizeOutput('rspec', progress, formatSummary(count))).toBe(`${count} 0 0`)
  })
})
