import { expect, test } from 'vitest'
import { buildClaim } from '../../src/claim/build.js'
import { formatReplayBlock, parseClaims, parseClaimedCommands, parseClaimText } from '../support/claims.js'

const commands = ['npm test', 'npm run lint', 'pytest *']
const formatFence = (...lines) => ['```sh', ...lines, '```', ''].join('\n')
const formatSection = (text) => `## Testing\n\n${text}`

test.each([
  formatFence('cd web/app', 'npm test'),
  formatFence('$ cd web', '$ cd "app/"', '$ npm ci', '$ npm test', '3 passed'),
  formatFence('cd web/app && npm ci', 'npm test'),
  formatFence('pushd web/app && \\', '  npm test'),
  formatFence('cd web/app', 'npm ci') + formatFence('npm test'),
  '- `cd web/app`\n- `npm test`',
  '- cd web/app\n- npm test',
  '- `cd web/app`, then `npm test`',
  '- `npm test` (from `web/app`)',
  '- `npm test` in web/app — 3 passed',
  'In `web/app`:\n- `npm test`',
  '### In the web/app folder\n- `npm test`',
])('claims %j only if the policy lists it with its directory', (text) => {
  const listed = [...commands, 'cd web/app && npm test']
  expect(parseClaimedCommands(formatSection(text), { commands: listed })).toEqual(['cd web/app && npm test'])
  const { claims, passedOver } = parseClaimText(formatSection(text), { commands })
  expect(claims).toEqual([])
  expect(passedOver.at(-1).why).toContain('does not list `cd web/app && npm test`')
})

test.each([
  formatFence('cd "$DIR"', 'npm test'),
  formatFence('cd /tmp', 'npm test'),
  formatFence('docker run image \\', '  npm test'),
])('finds no claim in %j', (text) =>
  expect(parseClaimedCommands(formatSection(text), { commands: [...commands, 'cd * && npm test'] })).toEqual([]),
)

test.each([
  formatFence('npm test', 'cd web'),
  formatFence('cd web', 'npm ci', 'cd ..', 'npm test'),
  formatFence('(cd web && npm ci)', 'npm test'),
  formatFence('cd web', 'pytest a') + formatFence('npm test'),
  '- `cd web && npm ci`\n- `npm test`',
  '- `pytest a` in `web/app`\n- `npm test`',
  '- `npm test` from the root directory',
  '- `npm test` — 3 passed in test/unit',
  '- `npm test` in CI/CD',
  '### In `web/app`\n- `pytest a`\n### Everything\n- `npm test`',
])('%j runs at the root', (text) => {
  expect(parseClaimedCommands(formatSection(text), { commands })).toEqual(['npm test'])
})

const parseCounts = (text) => parseClaims(text, { commands }).map((claim) => claim.stated_passes)

test.each([
  [formatSection('- `npm test` → `47 passed`'), [47]],
  [formatSection('- `npm test`: `Tests: 47 passed, 47 total`'), [47]],
  [formatSection('- `npm test` (`# pass 47`)'), [47]],
  [formatSection('- `npm test` — `47` tests pass'), [47]],
  [formatSection('- `npm test`\n  - `47/47`'), [47]],
  [formatSection('- `npm test` → `46 passed, 1 failed`'), []],
  [formatSection('- `npm test`\n- All 47 tests pass'), [47]],
  [formatSection('- `npm run lint`\n- `npm test`\n\n3 new tests pass.\nAll 47 tests pass.'), [undefined, 47]],
  [`All 47 tests pass.\n\n${formatReplayBlock('command: npm test')}`, [47]],
  [`All 47 tests pass.\n\n${formatReplayBlock('command: npm test', 'stated_passes: 3')}`, [3]],
  [formatSection('- `npm test`\n- `pytest a`\n- All 47 tests pass'), [undefined, undefined]],
  [formatSection('- `npm test`\n- `go test ./...`\n- All 47 tests pass'), [undefined]],
  [formatSection('- `npm run lint`\n- All 47 tests pass'), [undefined]],
  [
    formatSection('- `npm test`\n- [ ] All 47 tests pass\n- 50 tests passed before\n<!-- 60 tests pass -->'),
    [undefined],
  ],
])('%j states the counts %j', (text, counts) => {
  expect(parseCounts(text)).toEqual(counts)
})

test("with no claim, a count is kept for the policy's command", () => {
  expect(parseClaimText('All 47 tests pass.')).toMatchObject({ claims: [], documentFields: { statedPasses: 47 } })
})

test.each(['YOUR_LOGIN', '@your-login', 'CLAIMANT', 'OWNER_LOGIN', 'SECOND_PERSON', '$USER'])(
  'treats the login %s as a placeholder',
  (name) => {
    expect(buildClaim({ claimant: name, owner: name })).toMatchObject({ claimant: null, owner: null })
  },
)

test('treats the placeholder command as blank, but not an upper-case login', () => {
  expect(buildClaim({ command: 'YOUR TEST COMMAND', owner: 'BOB' })).toMatchObject({ command: null, owner: 'BOB' })
})
