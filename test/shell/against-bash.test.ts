import * as fc from 'fast-check'
import { expect } from 'vitest'
import { analyseCommand } from '../../src/shell/analyse.js'
import { assertProperty } from '../support/property.js'
import { runInBash, testWithBash } from './bash.js'

const OTHER_COMMANDS = [
  'true',
  'false',
  'echo',
  'npm ci',
  'rc=$?',
  'rc=1',
  'exit',
  'exit 0',
  'exit $rc',
  '[ $rc = 0 ]',
  'set +e',
]
const WRAPPERS = [
  (a) => `( ${a} )`,
  (a) => `:; ! { ${a}; }`,
  (a) => `out=$( ${a} )`,
  (a) => `echo "$( ${a} )"`,
  (a) => `{ ${a}; } | cat`,
  (a) => `{ ${a}; } & wait $!`,
  (a) => `for i in 1; do ${a}; done`,
  (a) => `f${a.length}() { ${a}; }; f${a.length}`,
  (a, b) => `${a}; ${b}`,
  (a, b) => `${b}; ${a}`,
  (a, b) => `${a} && ${b}`,
  (a, b) => `${a} || ${b}`,
  (a, b) => `${b} && { ${a}; }`,
  (a, b) => `if ${a}; then :; else ${b}; fi`,
  (a, b) => `trap '${b}' EXIT; ${a}`,
]
const layers = fc.array(fc.tuple(fc.constantFrom(...WRAPPERS), fc.constantFrom(...OTHER_COMMANDS)), {
  minLength: 1,
  maxLength: 5,
})
const commands = layers.map((list) => `rc=0; ${list.reduce((inner, [wrap, other]) => wrap(inner, other), 'npm test')}`)

testWithBash('a command has a mask exactly if bash exits 0 when its test fails', async () => {
  await assertProperty(commands, (command) => {
    expect(analyseCommand(command, '.').mask !== null).toBe(runInBash(command, '^npm test') === 0)
  })
})
