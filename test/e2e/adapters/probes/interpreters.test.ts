import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { applyMutant } from '../../../../src/mutation/mutant.js'
import { planChange, PROGRAMS } from '../../../support/mutants.js'
import { makeTempDir } from '../../../support/repo.js'

test.each([
  ['node', 'a.js'],
  ['python3', 'a.py'],
  ['ruby', 'a.rb'],
  ['php', 'a.php'],
])('%s runs each mutant that is written to disk', async (interpreter, path) => {
  const cwd = makeTempDir()
  const runProgram = (content) => {
    writeFileSync(join(cwd, path), content)
    const { status, stdout, stderr } = spawnSync(interpreter, [path], { cwd, encoding: 'utf8' })
    return status === 0 ? stdout.trim() : /probe/.test(stdout + stderr) ? 'threw' : 'failed'
  }
  const [{ throwMutant, mutantsByLine }] = (await planChange(path, null, PROGRAMS[path])).functions
  expect([PROGRAMS[path], ...[throwMutant, ...mutantsByLine.flat()].map(applyMutant)].map(runProgram)).toEqual([
    '4',
    'threw',
    '4',
    '2',
    '4',
    '2',
    expect.stringMatching(/^(undefined|None|nil|)$/),
  ])
})
