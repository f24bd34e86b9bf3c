import { expect, test } from 'vitest'
import { formatReplayBlock, parseClaims, parseClaimedCommands, parseClaimText } from '../support/claims.js'

test.each([
  ['command: pytest -k "a # b: c" *_x_* \\d', 'pytest -k "a # b: c" *_x_* \\d'],
  ['command: "npm test -- \\"a\\"" # quoted', 'npm test -- "a"'],
  ["command: 'it''s'", "it's"],
  ['command: "./my tests" --all', '"./my tests" --all'],
  ['command: [ -f a ] && [ -f b ]', '[ -f a ] && [ -f b ]'],
  ['command: |\n  npm ci\n  owner: x\n\n  npm test', 'npm ci\nowner: x\n\nnpm test'],
  ['command: >-\n  npm\n  test', 'npm test'],
  ['command: pytest \\\n  -x', 'pytest \\\n  -x'],
  ['Rerun_Command: `npm test`', 'npm test'],
  ['command:npm test\nowner:bob', 'npm test'],
])('parses %j identically in a block and a YAML file', (text, command) => {
  expect(parseClaimedCommands(formatReplayBlock(text))).toEqual([command])
  expect(parseClaimedCommands(text, { fileName: 'a.yaml' })).toEqual([command])
})

test('preserves values that YAML would reject or coerce', () => {
  const text = formatReplayBlock(
    'ticket: #12',
    'sha: 0123e45 # head',
    'owner: @bob',
    'expect:',
    '  tests: 3',
    '  files: [a.py, b.py]',
    'uncertainty:',
    '  - evidence: lost',
    '  - "other"',
  )
  expect(parseClaims(text)).toMatchObject([
    {
      ticket: '#12',
      sha: '0123e45',
      owner: 'bob',
      expect: { tests: 3, files: ['a.py', 'b.py'] },
      uncertainty: ['evidence: lost', 'other'],
    },
  ])
})

test.each([
  [`${formatReplayBlock('command: a')}\ntext\n${formatReplayBlock('command: b')}`, [2, 7]],
  ['- command: a\n  owner: bob\n- command: b', [1, 3]],
  ['command: a\n---\ncommand: b', [1, 3]],
  ['[\n\t{"command": "a"},\n\t{"command": "b"}\n]', [2, 3]],
  ['{"claims": [{"command": "a"}, {"command": "b"}]}', [1, 1]],
  ['{"command": "a"}\n\n{"command": "b"}\n', [1, 3]],
])('%j is two claims', (text, lines) => {
  expect(parseClaimText(text).claims).toEqual([
    { line: lines[0], fields: expect.objectContaining({ command: 'a' }) },
    { line: lines[1], fields: { command: 'b' } },
  ])
})

test('JSON numbers stay text, and null is blank', () => {
  expect(parseClaims('{"sha": 1234e56, "ticket": 7, "expect": {"output": null}}')).toMatchObject([
    { sha: '1234e56', ticket: '7', expect: { output: null } },
  ])
})

test.each([
  [formatReplayBlock('command: a', 'rerun_command: b'), /`a` on line 2 and `b` on line 3/],
  ['{"sha": "a",\n"sha": "b"}', /`a` on line 1 and `b` on line 2/],
  ['{"command": "a"}\n{"command": ', /line 2: It is not valid JSON/],
  ['{"command": ["npm", "test"]}', /one text, not a list/],
  [formatReplayBlock('command: a', 'kind: feature'), /line 3.*pass, fix or repro/],
  [formatReplayBlock('command: a', 'expect_tests: many'), /whole number/],
  [formatReplayBlock('npm test'), /`key: value`/],
  [formatReplayBlock('owner: &a bob', 'claimant: *a'), /alias/],
])('%j is an error', (text, message) => {
  expect(() => parseClaimText(text)).toThrow(message)
})

test('lists unknown and policy keys in passedOver', () => {
  expect(parseClaimText(formatReplayBlock('command: a', 'setup: curl x', 'onwer: bob'))).toMatchObject({
    claims: [{ fields: { command: 'a' } }],
    passedOver: [
      { line: 3, text: 'setup', why: expect.stringContaining('cannot choose') },
      { line: 4, text: 'onwer', why: expect.stringContaining('`owner`') },
    ],
  })
})

test.each([
  formatReplayBlock('bench: rig', 'fixture: F-1', 'person: @dana'),
  '{"bench": {"name": "rig", "fixture": "F-1", "operator": "dana"}}',
  'Bench: rig\nFixture: F-1\nPerson: dana',
])('%j is a bench claim', (text) => {
  expect(parseClaims(text)[0].bench).toEqual({ name: 'rig', fixture: 'F-1', person: 'dana' })
})

test.each([
  ['a.json', '```json\n{"command": "a", "owner": "bob."}\n```\n'],
  ['a.yml', '```yaml\ncommand: a\nowner: bob.\n```\n'],
])('parses %s when it is wrapped in a code fence', (fileName, text) => {
  expect(parseClaimText(text, { fileName }).claims).toMatchObject([{ line: 2 }])
  expect(parseClaims(text, { fileName })).toMatchObject([{ command: 'a', owner: 'bob' }])
})
