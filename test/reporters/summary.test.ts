import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { expect, test } from 'vitest'
import { renderSummary } from '../../src/reporters/summary.js'
import { NOT_RUN, SHA, makeReceipt, makeList } from '../support/facts.js'
import { assertProperty } from '../support/property.js'

const renderTestSummary = (changes, log = 'ok\n') =>
  renderSummary(makeReceipt(changes), { 'stdout.log': Buffer.from(log) })
const flattenNodes = (node) => [node, ...(node.children ?? []).flatMap(flattenNodes)]

test.each([
  ['Cleared', {}, 'npm test'],
  ['Held', { run: { exit_code: 3 } }, 'exited 3'],
  ['Refused', { ...NOT_RUN, claim: { owner: 'alice' } }, 'alice'],
  ['Inconclusive', { ...NOT_RUN, fault: { kind: 'fetch_failed', detail: 'No answer.' } }, 'No answer.'],
])('a %s summary starts with the verdict and its reason, and ends with the disclaimer', (verdict, changes, reason) => {
  const blocks = renderTestSummary(changes).split('\n\n')
  expect(blocks[0]).toContain(verdict)
  expect(blocks[1]).toContain(reason)
  expect(blocks.at(-1)).toContain('does not show')
})

test('prints the remedy after each finding', () => {
  const summary = renderTestSummary({ tree: { untracked: makeList('a.txt') } })
  expect(summary).toMatch(/`untracked_files`.*`a.txt`.*\n.*`.gitignore`/)
})

test('prints the log tail in a details element, without colour codes', () => {
  const summary = renderTestSummary({}, `first\n${'middle\n'.repeat(500)}\u001b[32mlast\u001b[0m\n`)
  expect(summary).toMatch(/<details>[^]*\nlast\n[^]*<\/details>/)
  expect(summary).not.toContain('first')
})

test('bash parses the rerun command into the original arguments', () => {
  const command = `npm test -- -t 'it'"'"'s' "$HOME" \\\n  --bail`
  const tree = fromMarkdown(renderTestSummary({ claim: { command } }))
  const line = flattenNodes(tree).find((node) => node.lang === 'sh').value
  const printed = execFileSync('bash', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
  expect(printed.split('\0').slice(0, 6)).toEqual(['replay-receipt', 'run', '--sha', SHA, '--command', command])
})

test('stays below 256 KiB for very large inputs', () => {
  const huge = '`\u0001'.repeat(150_000)
  const changes = { claim: { ticket: huge, command: huge, owner: huge }, tree: { changed: makeList(huge, huge) } }
  expect(Buffer.byteLength(renderTestSummary(changes, huge))).toBeLessThan(256 * 1024)
})

test('renders user text only inside code spans and code blocks', async () => {
  const fragments = ['`', '```', '\n', '\r', ' ', '\\', '|', '*', '<b>', '</details>', '[a](b)', '# ', '@INJECTED']
  const text = fc.array(fc.constantFrom(...fragments)).map((list) => `${list.join('')}INJECTED${list.join('')}`)
  await assertProperty(text, (injected) => {
    const changes = { claim: { ticket: injected, claimant: injected }, tree: { untracked: makeList(injected) } }
    for (const node of flattenNodes(fromMarkdown(renderTestSummary(changes, injected)))) {
      if (node.value?.includes('INJECTED')) expect(['code', 'inlineCode']).toContain(node.type)
    }
  })
})
