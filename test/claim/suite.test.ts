import { expect, test } from 'vitest'
import { buildClaim } from '../../src/claim/build.js'
import { markUnclaimedSuite } from '../../src/claim/suite.js'

test.each([
  ["pytest -k 'double'", 'pytest -k double', true],
  ['pytest -k "not slow"', "pytest -k 'not slow'", true],
  ['pytest -k "not slow"', 'pytest -k not slow', false],
  ['pytest -k "$NAME"', "pytest -k '$NAME'", false],
  ["mocha 'test/*.js'", 'mocha test/*.js', false],
])('the suite %j is run by %j: %s', (suite, command, expected) => {
  const claim = buildClaim({ command, sha: 'a'.repeat(40) })
  const [{ suite_unclaimed: isUnclaimed }] = markUnclaimedSuite([{ claim }], { default_command: suite })
  expect(!isUnclaimed).toBe(expected)
})
