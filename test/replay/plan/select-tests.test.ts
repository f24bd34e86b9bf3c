import { expect, test } from 'vitest'
import { areEarlierTestsUnbuilt } from '../../../src/replay/plan/select-tests.js'

const FILES = new Set(['test/a.test.js'])

test.each([
  ['a collected file imports', ['test/a.test.js'], true],
  ['nothing imports or names', [], true],
  ['only a build entry point imports', ['build/entry.js'], false],
  ['may be loaded in another way', null, false],
])('for a test-side file that %s (%j), the earlier tests are unbuilt: %s', (_, dependents, expected) => {
  const diff = {
    testFilePaths: new Set(),
    harness: [],
    dependents: new Map([['test/types.ts', dependents]]),
    earlierTests: { files: [{ path: 'test/types.ts' }] },
  }
  expect(areEarlierTestsUnbuilt(diff, { files: FILES, trackedPaths: FILES })).toBe(expected)
})
