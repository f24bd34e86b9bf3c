import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DEFAULT_SHELL_FACTS } from '../../src/model/shell-facts.js'
import { analyseCommand } from '../../src/shell/analyse.js'

const entries = readFileSync(new URL('real-commands.txt', import.meta.url), 'utf8')
  .replace(/^#.*\n/gm, '')
  .trim()
  .split(/\n+(?=\S)/)
  .map((entry) => entry.replaceAll('\n  ', '\n'))
const flagged = entries.filter((entry) => entry.startsWith('? ')).map((entry) => entry.slice(2))
const plain = entries.filter((entry) => !entry.startsWith('? '))

test('the corpus has at least 200 commands, and at most 2% are flagged', () => {
  expect(new Set(entries).size).toBeGreaterThanOrEqual(200)
  expect(flagged.length).toBeLessThanOrEqual(entries.length * 0.02)
})

test.each(plain)('no finding: %j', (command) => expect(analyseCommand(command, '.')).toEqual(DEFAULT_SHELL_FACTS))

test.each(flagged)('flagged, not refused: %j', (command) => {
  expect(analyseCommand(command, '.')).toEqual({
    ...DEFAULT_SHELL_FACTS,
    mask: expect.objectContaining({ doubtful: true }),
  })
})
