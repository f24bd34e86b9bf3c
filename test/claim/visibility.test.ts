import { expect, test } from 'vitest'
import { formatReplayBlock, parseClaimedCommands } from '../support/claims.js'

const LONG = 'a\n'.repeat(700)

test.each([
  '[//]: # (\n@\n)',
  '[a]: b "\n@\n"',
  `[//]: # (\n${LONG}@\n)`,
  '[^unused]: a note\n@',
  '<a title="\n@\n"></a>',
  "See <a title='>\n@\n'>this</a>",
  `- See <a title="\n${LONG}@\n">this</a>`,
  '<div title="\n\n@\n\n<div a="">',
  '<div\n@\n>',
  'See [this](a "\n@\n")',
  '![\n@\n](a.png)',
  'See <?\n@\n?>',
  '<![CDATA[\n@\n]]>',
  '<details>\n<!--\n\n@\n\n<!-- -->\n</details>',
  `<details>\n<!--\n\n${formatReplayBlock('@')}\n<!-- -->`,
  '<blockquote>\n\n@\n\n</blockquote>',
  `<blockquote>\n\n${'a\n\n'.repeat(400)}${formatReplayBlock('@')}\n</blockquote>`,
  '<blockquote><blockquote>\n</blockquote>\n\n@\n\n</blockquote>',
  'She wrote <blockquote>\n@\n\n@\n</blockquote>',
  `> She wrote\n${LONG}@`,
])('ignores hidden or quoted text %#, and parses the text after it', (layout) => {
  const hidden = layout.replaceAll('@', 'Command: hidden')
  expect(parseClaimedCommands(`## Testing\n- \`make\`\n\n${hidden}`, { commands: ['make'] })).toEqual(['make'])
  expect(parseClaimedCommands(`${hidden}\n\nCommand: shown`)).toEqual(['shown'])
})

test.each(['- <a title="`make`">ran</a>', '- [ran](a "`make`")', '<a title="\nmake\n">'])(
  '%j reports no command',
  (line) => {
    expect(parseClaimedCommands(`## Testing\n\n${line}`, { commands: ['make'] })).toEqual([])
  },
)

test.each([
  ['Command:\n  sort <in\n  echo a >out', 'sort <in\necho a >out'],
  [`Command: grep '<a title="x">' a`, `grep '<a title="x">' a`],
  ['Uses `<blockquote>` and `<!--`.\n\nCommand: make', 'make'],
  ['```html\n<blockquote>\n```\nCommand: make', 'make'],
])('does not treat shell syntax or code as markup in %j', (text, command) => {
  expect(parseClaimedCommands(text)).toEqual([command])
})
