import { expect, test } from 'vitest'
import { readYaml } from '../../src/util/yaml.js'

test.each([
  ['```yaml\nsetup: make\n```\n', 'Line 1 is a Markdown fence'],
  ['setup: make\nstrict:\u00a0true\ntimeout: 1m\n', 'Line 2 has a non-breaking space'],
])('the error for %j names its cause', (text, cause) => {
  expect(() => readYaml(text, 'policy')).toThrow(cause)
})
