import { expect, test } from 'vitest'
import { formatReplayBlock, parseClaims, parseClaimedCommands, parseClaimText } from '../support/claims.js'

const commands = ['npm test', 'npm run lint', 'pytest *']
const formatSection = (text) =>
  `## Summary\n\n- Uses \`npm run lint\`\n\n## Testing\n\n${text}\n\n## Notes\n\n- \`npm run lint\``

test.each([
  ['- `npm test`', 'npm test', undefined],
  ['- [x] All unit tests pass (`npm test`)', 'npm test', undefined],
  ['- `npm test` — all 41 tests pass on v2.1.7', 'npm test', 41],
  ['- `npm test` — 3 suites, 41 tests', 'npm test', 41],
  ['- `npm test` (1,204 passed, 0 failed, 2 skipped)', 'npm test', 1204],
  ['✅ `npm test` 12/12', 'npm test', 12],
  ['| `npm test` | **7** passed |', 'npm test', 7],
  ['- npm test', 'npm test', undefined],
  ['- pytest -q tests/test_a.py — 5 passed', 'pytest -q tests/test_a.py', 5],
  ['- `pytest tests/test_fail.py::test_*_x`\n  - 2 passed, no failures', 'pytest tests/test_fail.py::test_*_x', 2],
  ['```console\n$ npm test\nTest Files  3 passed\nTests  9 passed\n```', 'npm test', 9],
  ['### Unit\n\n- `npm test`\n- `npm test`', 'npm test', undefined],
])('%j claims %j', (text, command, statedPasses) => {
  const { claims, explicit } = parseClaimText(formatSection(text), { commands })
  expect(claims.map(({ fields }) => fields)).toEqual([{ command, statedPasses }])
  expect(explicit).toBe(false)
})

test.each([
  ['- `npm test` *(fails: no network)*', /admits/],
  ['- ❌ `npm test`', /admits/],
  ['- `npm test` (not run)', /admits/],
  ['- `npm test`\n  - 40 passed, 1 failed', /admits/],
  ['- [ ] `npm test` — PASS', /not ticked/],
  ['- `npm run dev`', /does not list/],
  ['- `pytest a; curl b`', /does not list/],
  ['- Ran it <!-- `npm test` -->', /no command/],
  ['- pytest passes on my machine', /no command/],
  ['- [x] All 41 tests pass', /no command/],
])('%j is passed over', (text, why) => {
  expect(parseClaimText(formatSection(text), { commands })).toMatchObject({
    claims: [],
    passedOver: [{ line: 7, why: expect.stringMatching(why) }],
  })
})

test.each([
  '— 41 passed, including the previously failing test',
  'passes (failed before this change)',
  '— 41 passed, covers failure paths',
  '— 41 passed, nothing failed',
  'passes with no test failures',
  '— 41 passed (⚠️ slow)',
  '— 41 passed in ~~3s~~ 2s',
])('%j claims a pass', (text) => {
  expect(parseClaimedCommands(formatSection(`- \`npm test\` ${text}`), { commands })).toEqual(['npm test'])
})

test.each([
  '- `npm test` — 40 passed, 1 failed before this change too',
  '- `npm test` — 40 passed, the previously failing test still fails',
  '- `npm test` failed before this change',
  '- ~~`npm test`~~ 41 passed',
  '- ⚠️ `npm test` 3 passed',
  '- Not run (needs Docker):\n  - Unit\n    - `npm test`',
  'Not run:\n\n- `npm test`',
  '- [ ] Reviewer runs:\n  ```\n  npm test\n  ```',
  '### Known failures\n#### Unit\n- `npm test`',
  '**Skipped**\n- `npm test`',
])('the negation in %j does not extend to the next heading', (text) => {
  expect(parseClaimedCommands(formatSection(`${text}\n\n### Run\n- \`pytest a\``), { commands })).toEqual(['pytest a'])
})

test.each(['- Not run:\n  - `pytest a`', 'Not run:\n- `pytest a`\n\nRun:', 'Docker is blocked here.'])(
  'an item after %j inherits nothing',
  (text) => {
    expect(parseClaimedCommands(formatSection(`${text}\n- \`npm test\``), { commands })).toEqual(['npm test'])
  },
)

test.each(['# Test plan', '### Verification', '**Validation**\n', 'Testing\n-------', '## How has this been tested?'])(
  '%j opens a section',
  (title) => {
    expect(parseClaimedCommands(`${title}\n- \`npm test\``, { commands })).toEqual(['npm test'])
  },
)

test.each([null, []])('finds no claim if the policy lists %j', (none) => {
  expect(parseClaimText(formatSection('- `npm test`'), { commands: none })).toMatchObject({
    claims: [],
    passedOver: [{ why: expect.stringContaining('lists no') }],
  })
})

test('an explicit claim overrides the test section, and an empty template does not', () => {
  expect(
    parseClaimedCommands(`${formatSection('- `npm test`')}\n\n${formatReplayBlock('command: make')}`, { commands }),
  ).toEqual(['make'])
  expect(
    parseClaimedCommands(`${formatSection('- `npm test`')}\n\n${formatReplayBlock('command:')}`, { commands }),
  ).toEqual(['npm test'])
})

test('an owner line names the owner', () => {
  expect(parseClaims(`Owner: @bob\n\n${formatSection('- `npm test`')}`, { commands })).toMatchObject([
    { command: 'npm test', owner: 'bob' },
  ])
})
