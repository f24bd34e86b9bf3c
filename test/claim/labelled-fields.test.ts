import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { ISSUE_FORM, PULL_REQUEST_TEMPLATE } from '../../src/claim/templates.js'
import { parseClaims, parseClaimedCommands, parseClaimText } from '../support/claims.js'

const COMMAND = String.raw`pytest tests/**/*_a_*.py -k "__x__ and *y*" --grep '\#1 \d+ &amp; [a](b)' # <b>`

test.each([
  'Command: @',
  'CLAIMED COMMAND:@',
  '**Command:** @',
  '**Command**: @',
  '__Claimed command (exact):__ @',
  '**Command: @**',
  '* **Command** [as run]: `@`',
  '1. Command: `@` (12 passed)',
  '### Command: @',
  'Command:\n    @',
  'Command:\n\n\t@\n\nThanks',
  'Command:\n`@`',
  '- Command:\n  @\n- Owner: bob',
  '- Command:\n  ```sh\n  @\n  ```',
  'Command:\n\n~~~\n@\n~~~',
  'Command: @\n---',
  'Command: @ <!-- as you ran it -->',
  '<details>\nCommand: @\n</details>',
  '\ufeffClaimed\u00a0command:\u00a0@\r\n\r\n',
  '```\nCommand: @\nOwner: bob\n```',
  '    Command: @\n    Owner: bob',
  '### Claimed command\n\n```shell\n@\n```',
])('preserves the command in the layout %j', (layout) => {
  expect(parseClaimedCommands(layout.replace('@', () => COMMAND))).toEqual([COMMAND])
})

test.each([
  ['Command:\n    npm ci\n\n    # then\n    npm test\nOwner: bob', 'npm ci\n\n# then\nnpm test'],
  ['Command: pytest \\\n  -x\nOwner: bob', 'pytest \\\n  -x'],
  ['Command: npm ci &&\nnpm test', 'npm ci &&\nnpm test'],
  ['Command: test `pwd` = /a', 'test `pwd` = /a'],
  ["Command: grep '<!-- x -->' a.html", "grep '<!-- x -->' a.html"],
  ['Command: npm test\nIt passes here.', 'npm test'],
  ['Command:\nI forget which.\nOwner: bob', null],
])('%j has the command %j', (text, command) => {
  expect(parseClaimedCommands(text)).toEqual([command])
})

test('strips markup and remarks from names, and parses files and a count from the expected signal', () => {
  const text = `Ticket: [T-7](https://example.invalid/7)
Commit: [ABCDEF1](https://example.invalid/c) (main)
Command: npm test
Expected signal: 1,204 passed in tests/test_a.py::test_x and \`src/b.spec.ts\`, fixing src/b.ts.
Claimant: **copilot[bot]**
Owner: @bob (reviewer)
Desk lead: carol
Evidence: see the screenshot
Status: approved`
  expect(parseClaims(text)).toEqual([
    {
      ticket: 'T-7',
      sha: 'abcdef1',
      command: 'npm test',
      claimant: 'copilot[bot]',
      owner: 'bob',
      lead: 'carol',
      kind: 'pass',
      base: null,
      expect: { tests: null, files: ['tests/test_a.py', 'src/b.spec.ts'], output: null },
      stated_passes: 1204,
      ignored: ['status'],
    },
  ])
})

test.each(['____', '<sha>', 'TODO', '_No response_', '`<sha>`', '\\_\\_\\_', '<!-- here -->'])(
  '%s is blank',
  (blank) => {
    expect(parseClaims(`SHA: ${blank}\nCommand: npm test`)[0].sha).toBeNull()
  },
)

test.each([
  '<!--\nCommand: npm test\n-->',
  'Text <!-- and\nCommand: npm test\n--> more',
  '<!-- never closed\n\n```replay\ncommand: npm test\n```',
  `<!--\n${'\n'.repeat(1000)}Command: npm test\n-->`,
  '> Command: npm test',
  '> ```replay\n> command: npm test\n> ```',
  '````markdown\n```replay\ncommand: npm test\n```\n````',
  '```\nCommand: npm test\nexit 0\n```',
  'Ticket: T-1\nTicket: T-2\nCommit: tidy up',
  'SHA: ____\nCommand: TODO',
  PULL_REQUEST_TEMPLATE,
])('finds no claim in text %#', (text) => {
  expect(parseClaimText(text)).toMatchObject({ claims: [], explicit: false })
})

test('rejects conflicting values for a field with both line numbers, and accepts equal duplicates', () => {
  expect(() => parseClaimText('SHA: abcdef1\nCommand: a\n\nCommit: abcdef2')).toThrow(
    /`abcdef1` on line 1 and `abcdef2` on line 4/,
  )
  expect(parseClaims('SHA: abcdef1\nCommand: a\nCommit: ABCDEF1\nOwner: TODO\nOwner: bob')[0].owner).toBe('bob')
})

test('two commands in backticks are not run as substitutions', () => {
  expect(() => parseClaimText('Command: `npm ci` && `npm test`')).toThrow(/line 1/)
})

test('reports the line number of a claim at the end of a long document', () => {
  const { claims } = parseClaimText(
    `${'- item\n'.repeat(1000)}\n\`\`\`\n${'log\n'.repeat(1000)}\`\`\`\nCommand: npm test`,
  )
  expect(claims).toEqual([{ line: 2004, fields: { command: 'npm test' } }])
})

test('every field of the shipped issue form is read', () => {
  const answers = {
    sha: 'abcdef1',
    command: '```shell\nnpm test\n```',
    kind: 'fix',
    signal: '3 passed',
    claimant: 'alice',
    owner: '@bob',
  }
  const renderForm = (getAnswer) =>
    parse(ISSUE_FORM)
      .body.map(({ id, attributes }) => `### ${attributes.label}\n\n${getAnswer(id)}`)
      .join('\n\n')
  expect(parseClaims(renderForm((id) => answers[id]))).toMatchObject([
    { sha: 'abcdef1', command: 'npm test', kind: 'fix', stated_passes: 3, claimant: 'alice', owner: 'bob' },
  ])
  expect(parseClaims(renderForm(() => '_No response_'))).toEqual([])
})
