import { expect, test } from 'vitest'
import { isAgentLogin } from '../../src/model/people.js'
import { formatReplayBlock, parseClaims, parseClaimedCommands, parseClaimText } from '../support/claims.js'

const formatFence = (text, language = 'sh') => `\`\`\`${language}\n${text}\n\`\`\``

test.each([
  ['- Command:\n  - `a`\n  - `b`', 2, 3],
  ['- Command:\n  - a\n  - b', 2, 3],
  ['Command:\n- `a`\n- `b`', 2, 3],
  ['Command:\n  `a`\n  `b`', 2, 3],
  ['Command: `a`\n  `&& b`', 1, 2],
  ['Command: `a`\n`b`', 1, 2],
  ['Command: `a`\n  b', 1, 2],
  [`Command: a\n${formatFence('b')}`, 1, 2],
  [`Command:\n${formatFence('a')}\n${formatFence('b')}`, 2, 5],
  [`### Claimed command\n\n${formatFence('a')}\n${formatFence('b')}`, 3, 6],
  [`### Claimed command\n\n${formatFence('a')}\nThen:\n${formatFence('b', '')}`, 3, 7],
])('rejects the two commands of %j and names both lines', (text, first, second) => {
  expect(() => parseClaimText(text)).toThrow(new RegExp(`\`a\` on line ${first} and \`(&& )?b\` on line ${second}`))
})

test.each(['`a` and then b', '`a` (and also && b)', '`which node` --test'])(
  'rejects %j instead of truncating it',
  (value) => {
    expect(() => parseClaimText(`Command: ${value}`)).toThrow(/line 1/)
  },
)

test.each([
  [formatReplayBlock('command:', '  a', '  b'), 'a\nb'],
  [formatReplayBlock('command: a', '  b', 'owner: bob'), 'a\nb'],
  [formatReplayBlock('command:', '  a #1', '  # then', '  b: c'), 'a #1\n# then\nb: c'],
  [`Command: (run from root)\n${formatFence('a')}`, 'a'],
  [`Command: run this:\n${formatFence('a')}`, 'a'],
  [`Command: (cd x && a)\n${formatFence('2 passed', '')}`, '(cd x && a)'],
  [`### Claimed command\n\nFrom the root:\n\n${formatFence('a')}`, 'a'],
  ['Command: **`a *b*`**', 'a *b*'],
  ['Command: _`a`_ (2 passed)', 'a'],
  [`Command:\n${formatFence('$ a', 'console')}`, 'a'],
  [`Command:\n${formatFence('$ a \\\n  -x\n> output\n$ b\n2 passed', 'console')}`, 'a \\\n  -x\nb'],
  [`Command:\n${formatFence('$ sh <<END\n> a\n> END\nok', 'console')}`, 'sh <<END\na\nEND'],
  [`Command:\n${formatFence('cat <<END\n$ a\nEND')}`, 'cat <<END\n$ a\nEND'],
  ['Command: $SHELL a', '$SHELL a'],
  ['Command:\nsh ok.sh\nOwner: bob', 'sh ok.sh'],
  ['Command:\nCI=1 a\nb .\nIt passes.', 'CI=1 a\nb .'],
  ['- Command:\n  - sh ok.sh', 'sh ok.sh'],
  ['Command: `a` from the repo root', 'a'],
  ['- Command: `a`\n  - 2 passed', 'a'],
])('%j has the command %j', (text, command) => {
  expect(parseClaimedCommands(text)).toEqual([command])
})

test.each([
  'Expected signal:\n- 41 passed\n- test/a.test.js',
  'Expected signal:\n\n- 41 passed\n\n- test/a.test.js\n\nSee test/b.test.js',
  'Expected signal: 41 passed in\ntest/a.test.js\nNote: test/b.test.js is next',
  '- Expected signal: test/a.test.js has 41\n  passed\n- Moved test/b.test.js',
  `Expected signal: 41 passed\n${formatFence('ok test/a.test.js', '')}`,
])('parses the whole expected signal of %j', (text) => {
  expect(parseClaims(`Command: a\n${text}`)).toMatchObject([
    { stated_passes: 41, expect: { files: ['test/a.test.js'] } },
  ])
})

test.each([
  ['@alice, on call', 'alice'],
  ['alice, on call', 'alice'],
  ['Alice Smith (@alice)', 'alice'],
  ['Alice Smith @alice', 'alice'],
  ['bob (standing in for @alice)', 'bob'],
  ['Alice Smith', 'Alice Smith'],
  ['alice@example.invalid', 'alice@example.invalid'],
  ['unassigned', null],
  ['Nobody (yet)', null],
])('the owner %j is %j in a card and a block', (input, owner) => {
  const lines = ['Command: a', `Owner: ${input}`]
  for (const text of [lines.join('\n'), formatReplayBlock(...lines)]) expect(parseClaims(text)[0].owner).toBe(owner)
})

test.each(['Claude Code', 'GitHub Copilot', '@GitHub Copilot', 'Cursor Agent', 'OpenAI Codex', 'claude-code'])(
  '%s is an agent',
  (name) => {
    expect(isAgentLogin(parseClaims(`Command: a\nOwner: ${name}`)[0].owner)).toBe(true)
  },
)

test.each([
  ['`249cfd2` Fix rounding', '249cfd2'],
  ['249cfd2 Fix rounding', '249cfd2'],
  ['249cfd2 or 249cfd3', '249cfd2 or 249cfd3'],
])('the commit %j is %j', (input, sha) => {
  expect(parseClaims(`Commit: ${input}\nCommand: a`)[0].sha).toBe(sha)
})

test.each(['not needed', 'Not required.', 'none (software only)'])('a bench that is %j is blank', (input) => {
  expect(parseClaims(`Command: a\nBench: ${input}`)[0].bench).toBeUndefined()
  expect(parseClaims(`Ticket: T-1\nBench: ${input}`)).toEqual([])
})
