import { fromMarkdown } from 'mdast-util-from-markdown'
import { expect, test } from 'vitest'
import { CHECK, runCli, runReplay, replayScript } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const MARKUP = [
  '```',
  '`````',
  '</details></pre></code>',
  '# INJECTED heading',
  '<img src=INJECTED>',
  '[INJECTED](https://example.invalid/INJECTED) ![INJECTED](x) **INJECTED** | `',
].join('\n')

const flattenNodes = (node) => [node, ...(node.children ?? []).flatMap(flattenNodes)]

/** Returns the nodes in which the injected text was parsed as markup. */
const findInjectedMarkup = (markdown) =>
  flattenNodes(fromMarkdown(markdown)).filter((node) => {
    if (node.type === 'html') return node.value.includes('<img')
    if (node.type === 'link' || node.type === 'image') return JSON.stringify(node).includes('INJECTED')
    return ['heading', 'strong'].includes(node.type) && node.children[0]?.value?.startsWith('INJECTED')
  })

test('escapes command output in the summary', async () => {
  const { read } = await runReplay(makeRepo({ 'markup.txt': MARKUP }), 'cat markup.txt; exit 1')
  expect(read('summary.md')).toContain('INJECTED')
  expect(findInjectedMarkup(read('summary.md'))).toEqual([])
})

test('escapes claim text and file names in the summary', async () => {
  const repo = makeRepo({ 'check.sh': 'touch "\\`<img src=INJECTED>" "**INJECTED**"; echo checked' })
  const { read, receipt } = await runReplay(repo, `${CHECK} '\n${MARKUP}'`, { ticket: MARKUP, claimant: MARKUP })
  expect(receipt.claim.command).toContain(MARKUP)
  expect(findInjectedMarkup(read('summary.md'))).toEqual([])
})

test('escapes terminal control sequences in claim text', async () => {
  const text = 'x\u001b[2J\u001b]0;title\u0007\r\u009b2J\u202e'
  const run = await replayScript('echo checked', { ticket: text, sha: text, command: `${CHECK} '${text}'` })
  const verified = await runCli(['verify', run.path])
  expect(run.receipt.verdict).toBe('refused')
  expect(run.stdout + run.stderr + verified.stdout + verified.stderr).not.toMatch(/[\u001b\u0007\r\u009b\u202e]/)
})

test('escapes terminal control sequences in output, but preserves them in the log', async () => {
  const { stdout, stderr, read } = await replayScript(String.raw`printf 'a\033[2J\033]0;title\007b\n'; exit 1`)
  expect(read('stdout.log')).toBe('a\u001b[2J\u001b]0;title\u0007b\n')
  for (const view of [stdout + stderr, read('summary.md')]) expect(view).not.toMatch(/\u001b\[2J|\u001b\]/)
})

test('in a workflow step, disables workflow commands in the output', async () => {
  const script = 'echo "::error::injected"; echo "##[error]injected"'
  const { stdout, read } = await replayScript(script, {}, { env: { GITHUB_ACTIONS: 'true' } })
  expect(read('stdout.log')).toBe('::error::injected\n##[error]injected\n')
  const unguardedOutput = stdout.replace(/^::stop-commands::(.+)$[^]*?^::\1::$/gm, '')
  expect(unguardedOutput).not.toMatch(/^\s*::error::injected|##\[error\]injected/m)
})
