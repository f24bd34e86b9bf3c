import { expect, test } from 'vitest'
import { listChangedTestKeys } from '../../../src/diff/harness/package-json.js'

test.each([
  ['eslint test/**/*.js lib/clean/*.js', []],
  ['npm run clean', ['clean']],
  ['run-s "cl*"', ['clean']],
])('with the test script %j, a change to `clean` gives %j', (script, expected) => {
  const createManifest = (clean) => JSON.stringify({ scripts: { test: script, clean } })
  expect(listChangedTestKeys(createManifest('rm a'), createManifest('rm b'), ['npm', 'test'])).toEqual(expected)
})
