import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DEFAULT_SHELL_FACTS } from '../../src/model/shell-facts.js'
import { analyseCommand } from '../../src/shell/analyse.js'

const page = readFileSync(new URL('../../docs/claims.md', import.meta.url), 'utf8')

function getOutcome(command) {
  const { mask, leaves_to, runs_nothing } = analyseCommand(command, '.')
  const found = mask ?? leaves_to
  return found?.doubtful ? 'Flagged' : found || runs_nothing ? 'Refused' : null
}

const rows = ['Refused', 'Flagged'].flatMap((heading) => {
  const [table] = page.slice(page.indexOf(`| ${heading} |`)).split('\n\n')
  const cells = table.split('\n').map((row) => row.split(/ ?(?<!\\)\| ?/).map((cell) => cell.replace(/^`|`$|\\/g, '')))
  return cells.slice(2).map(([, command, instead]) => [heading, command, instead])
})

test.each(rows)('%s: %j, but not %j', (heading, command, instead) => {
  expect([getOutcome(command), analyseCommand(instead, '.')]).toEqual([heading, DEFAULT_SHELL_FACTS])
})

test('the example has no finding', () => {
  expect(analyseCommand(/```bash\n([^`]+)```/.exec(page)[1], '.')).toEqual(DEFAULT_SHELL_FACTS)
})
