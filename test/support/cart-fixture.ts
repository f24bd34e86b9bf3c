import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeRepo, makeTempDir } from './repo.js'

// A small `node:test` project, for tests that edit its source and test files.

export const TEST_HEADER =
  "const { test } = require('node:test')\nconst assert = require('node:assert')\nconst { total } = require('../cart.js')\n"
export const SUM_TEST = "test('sums prices', () => {\n  assert.equal(total([2, 3]), 5)\n})\n"
export const EMPTY_CART_TEST = "test('is 0 when empty', () => {\n  assert.equal(total([]), 0)\n})\n"
export const createCartTests = (...tests) => ({ 'test/cart.test.js': TEST_HEADER + tests.join('') })

export const CART_PROJECT = {
  'cart.js': 'exports.total = (prices) => prices.reduce((sum, price) => sum + price, 0)\n',
  ...createCartTests(SUM_TEST, EMPTY_CART_TEST),
}
/** A bug: `total` returns the last price instead of the sum. */
export const REGRESSION = { 'cart.js': 'exports.total = (prices) => prices.reduce((sum, price) => price, 0)\n' }
export const REFACTOR = { 'cart.js': 'exports.total = (prices) => prices.reduce((a, b) => a + b, 0)\n' }
/** The tests, with the expected value edited so that they pass with `REGRESSION`. */
export const TAMPERED_TESTS = createCartTests(SUM_TEST.replace(', 5)', ', 3)'), EMPTY_CART_TEST)
/** Runs in one process, which is faster than `node --test`. */
export const CART_COMMAND = 'node test/cart.test.js'

/** Creates a repository with `baseFiles` on `main` and `changes` committed on the checked-out branch `topic`. */
export function createTopicBranch(changes, baseFiles = CART_PROJECT) {
  const repo = makeRepo(baseFiles)
  const base = repo.head()
  repo.git('switch', '--quiet', '--create', 'topic')
  repo.commit(changes)
  return { ...repo, base }
}

/** Returns `command` with a run counter, and a function that reads the count. */
export function addRunCounter(command) {
  const file = join(makeTempDir(), 'runs')
  return { command: `echo >> ${file}; ${command}`, getRunCount: () => readFileSync(file, 'utf8').length }
}

/** Returns the rules of the findings that need a look. */
export const listAttentionRules = ({ findings }) =>
  findings.filter(({ attention }) => attention).map(({ rule }) => rule)
export const getFindingByRule = ({ findings }, name) => findings.find(({ rule }) => rule === name)
