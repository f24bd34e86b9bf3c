import { expect, test } from 'vitest'
import { requireLoopbackOnly } from './isolation.js'

const formatInterfaceTable = (...names) =>
  ['Inter-|   Receive', ' face |bytes', ...names.map((name) => `  ${name}: 0`)].join('\n')

test('allows act when loopback is the only interface', () => {
  expect(() => requireLoopbackOnly(formatInterfaceTable('lo'))).not.toThrow()
})

test.each([[['lo', 'eth0']], [['eth0']], [[]]])('rejects the interfaces %j', (names) => {
  expect(() => requireLoopbackOnly(formatInterfaceTable(...names))).toThrow('npm run test:workflows')
})
