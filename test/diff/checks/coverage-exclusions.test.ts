import { expect, test } from 'vitest'
import { analyzeChange } from '../../support/change.js'

const THRESHOLD = { 'jest.config.js': 'module.exports = { coverageThreshold: { global: { lines: 100 } } }\n' }
const FUNCTION = '/* istanbul ignore next */\nexport function fee(n) {\n  return n * 2\n}\n'

test.each([
  ['a function under a threshold', THRESHOLD, FUNCTION, 1],
  ['a function without a threshold', {}, FUNCTION, 0],
  ['a defensive check', THRESHOLD, "/* istanbul ignore next */\nif (!rate) throw new Error('no rate')\n", 0],
])('excluding %s from coverage', async (_, settings, code, expected) => {
  const { weakenedChecks } = await analyzeChange({ ...settings, 'src/a.js': '\n' }, { 'src/a.js': code })
  expect(weakenedChecks).toHaveLength(expected)
})
