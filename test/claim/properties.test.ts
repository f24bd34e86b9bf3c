import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildClaim } from '../../src/claim/build.js'
import { serializeClaim } from '../../src/claim/write.js'
import { UsageError } from '../../src/util/errors.js'
import { formatReplayBlock, parseClaims, MARK, parseClaimText } from '../support/claims.js'
import { assertProperty } from '../support/property.js'

const SYNTAX = [
  ...'\n\r\t "\'`#*_\\:-|>[]{}&@!%,~\u00a0\ufeff\0'.split(''),
  '```',
  '<!--',
  '-->',
  ': ',
  ' # ',
  'null',
  'a',
  '0123e45',
]
const unit = fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: 'binary', maxLength: 3 }))
const text = fc.string({ unit })
const nonBlankText = text.map((input) => `${input}x1`)
const list = fc.array(nonBlankText, { maxLength: 3 })
const texts = ['ticket', 'sha', 'claimant', 'owner', 'lead', 'base', 'fixture', 'person', ...Object.keys(MARK)]

const claims = fc
  .record(
    {
      ...Object.fromEntries(texts.map((name) => [name, text])),
      command: nonBlankText,
      bench: nonBlankText,
      testChanges: nonBlankText,
      expectOutput: nonBlankText,
      kind: fc.constantFrom('pass', 'fix', 'repro'),
      expectTests: fc.nat(999_999_999),
      statedPasses: fc.nat(9999),
      expectFiles: list,
      uncertainty: list,
      ignored: fc.subarray(['verdict', 'status', 'approved']),
    },
    { requiredKeys: ['command'] },
  )
  .map((fields) => buildClaim(fields))

test('a serialized claim parses back to the same claim', async () => {
  await assertProperty(claims, (claim) =>
    expect(parseClaims(`Prose.\n\n${serializeClaim(claim)}\n\nMore.`)).toEqual([claim]),
  )
})

function parseIgnoringUsageErrors(input, fileName) {
  try {
    parseClaimText(input, { fileName, commands: ['npm *'] })
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
  }
}

const SAMPLES = [
  '- **SHA:** `abcdef1`\n- **Command** (exact):\n\n      npm test\n<!-- a -->\n> b\nOwner: @bob',
  formatReplayBlock('command: |', '  npm test', 'expect:', '  files: [a, b]', 'uncertainty:', '  - a: b'),
  '### Claimed command\n\n```sh\nnpm test\n```\n\n### Owner\n\nbob',
  '## Testing\n- [x] `npm test` — 4 passed\n```\n$ npm test\n```',
  `${JSON.stringify(MARK)}\n{"expect": {"files": ["a"]}}`,
]

test('random and mutated text parses or throws a UsageError', async () => {
  const edits = fc.array(fc.tuple(fc.nat(150), fc.nat(4), text), { maxLength: 5 })
  await assertProperty(fc.tuple(fc.constantFrom('', ...SAMPLES), edits), ([sample, changes]) => {
    const mutated = changes.reduce(
      (all, [offset, deleteCount, inserted]) => all.slice(0, offset) + inserted + all.slice(offset + deleteCount),
      sample,
    )
    for (const fileName of [undefined, 'a.yml', 'a.jsonl']) parseIgnoringUsageErrors(mutated, fileName)
  })
})

test.each(['*a', '[', '`a ``', ' ', '- ', '> ', 'x <!-- ', '- a\n\n  - b\n', '1,', '{}\n', 'Command: a\n', '"'])(
  '%j repeated does not hang the parser',
  (segment) => {
    const started = Date.now()
    const many = segment.repeat(segment.includes('\n') ? 1000 : 100_000 / segment.length)
    for (const start of ['', 'Command: a', '## Testing\nnpm ', '```replay\nowner: a'])
      parseIgnoringUsageErrors(`${start}${many}x`)
    expect(Date.now() - started).toBeLessThan(30_000)
  },
)

test.each([
  ['1 MiB', 'é'.repeat(600_000)],
  ['at most 50', formatReplayBlock('command: a').repeat(51)],
  ['20000 lines', 'a\n'.repeat(20_001)],
  ['40000 backtick runs', '`a` '.repeat(20_001)],
  ['1200 lines', `a <a title="\n${'a\n'.repeat(1300)}`],
  ['40 levels', `${'> '.repeat(41)}a`],
  ['40 levels', `${' '.repeat(200)}- a`],
  ['40 levels', '- * '.repeat(1000)],
  ['4 different lengths', `a \` \`\` \`\`\` \`\`\`\` \`\`\`\`\` ${'a'.repeat(300_000)}`],
  ['too many values', formatReplayBlock(']'.repeat(200_001))],
])('the limit of %s is stated', (limit, input) => {
  expect(() => parseClaimText(input)).toThrow(limit)
})

// Each case would take minutes with quadratic parse time.
test.each([
  ['attributes', `<div ${Array.from({ length: 130_000 }, (_, index) => `a${index}`).join(' ')}>\n\nCommand: a`],
  ['values that agree', `Command: a\nOwner: a${'\u200b'.repeat(300_000)}\n${'Owner: a\n'.repeat(5000)}`],
])('a text with very many %s is read', (_, input) => {
  expect(parseClaims(input)).toMatchObject([{ command: 'a' }])
})
