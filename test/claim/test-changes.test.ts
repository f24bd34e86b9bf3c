import { expect, test } from 'vitest'
import { mayHaveField } from '../../src/claim/labels.js'
import { formatReplayBlock, parseClaims, parseClaimText } from '../support/claims.js'

const REASON = 'Totals now round half up.'
const parseReasons = (text, options) => parseClaims(text, options).map((claim) => claim.test_changes)

test.each([
  formatReplayBlock('command: make', `test_changes: ${REASON}`),
  `command: make\ntest_changes: ${REASON}`,
  JSON.stringify({ command: 'make', test_changes: REASON }),
  `- **Command:** make\n- **Test changes:** ${REASON}\n- Reviewed by nobody`,
  `### Claimed command\n\nmake\n\n### Test changes\n\n${REASON}\n\n### Owner\n\nbob`,
  `\`\`\`\nCommand: make\nOwner: bob\nTest changes: ${REASON}\n\`\`\``,
  `## Testing\n- \`make\`\n\nTest changes: ${REASON}\n\nThanks.`,
])('parses test_changes from %j', (text) => {
  expect(parseReasons(text, { commands: ['make'] })).toEqual([REASON])
})

test.each([
  ['Test changes: Totals now\nround half up.', 'Totals now\nround half up.'],
  ['## Test changes\n\n- One total\n### Snapshots\n- Two more\n\n## Notes\nNo.', 'One total\nTwo more'],
  [`**Test changes**\n\n${REASON}\n\n**Notes**\n\nMore.`, REASON],
  [
    `## Test changes\n_Explain why tests changed._\n\n${REASON}\n\nFixes #7\n\n🤖 Generated with [Claude Code](a)`,
    REASON,
  ],
  [formatReplayBlock('command:', `test_changes: ${REASON}`), REASON],
  ['TEST CHANGES: See [the rule](a "hidden")<!-- hidden -->', 'See the rule'],
  ['Test changes: No tests were removed, but one total changed.', 'No tests were removed, but one total changed.'],
])('%j has no claim, and has the test_changes %j', (text, testChanges) => {
  expect(parseClaimText(text)).toEqual({ claims: [], explicit: false, passedOver: [], documentFields: { testChanges } })
})

test('applies document-level test_changes to every claim that has none', () => {
  const blocks =
    formatReplayBlock('command: a') +
    formatReplayBlock('command: b', 'test_changes: Mine.') +
    formatReplayBlock('command: c', 'test_changes: none')
  expect(parseReasons(`${blocks}\nTest changes: ${REASON}`)).toEqual([REASON, 'Mine.', REASON])
})

test.each([
  '',
  'none',
  'None.',
  '**N/A**',
  'n/a - docs only',
  '(none)',
  'No',
  'yes',
  'No test changes.',
  'No existing tests were changed',
  '_No response_',
  'TODO',
  '-',
  '<why>',
  '[reason]',
  '&nbsp;',
  'Describe why tests changed.',
  'Why did they change?',
  'If you changed a test, say why.',
  '<!-- They had to. -->',
  '"<!-- They had to. -->"',
  '<a title="They had to."></a>',
  '![They had to.](a.png)',
])('%j declares nothing', (text) => {
  expect(parseClaimText(`Test changes: ${text}`).documentFields).toBeUndefined()
  expect(parseClaimText(`## Test changes\n\n${text}\n\n## Notes\n\nMore.`).documentFields).toBeUndefined()
})

test.each([
  '<!--\n@\n-->',
  '> @',
  '```\n@\n```',
  'a <a title="\n@\n">b</a>',
  '<blockquote>\n\n@\n\n</blockquote>',
  '## Test changes\n- [ ] I changed tests',
])('%j declares nothing', (layout) => {
  expect(parseClaimText(layout.replace('@', `Test changes: ${REASON}`)).documentFields).toBeUndefined()
})

test('a "Test changes" heading does not turn a "Command" heading into a claim', () => {
  expect(parseClaimText(`## Command\n\nAdds one.\n\n## Test changes\n\n${REASON}`).claims).toEqual([])
})

test.each([
  ['**Test changes:** totals round down', true],
  ['{"test_changes": "why"}', true],
  ['TEST-CHANGES\n\nwhy', true],
  ['I changed a test.', false],
])('whether %j may declare test changes is %s', (text, expected) => {
  expect(mayHaveField(text, ['testChanges'])).toBe(expected)
})
