import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { parsePolicy } from '../../../src/rules/parse-policy.js'
import { ROOT, replayScript } from '../../support/cli.js'
import { makeReceipt } from '../../support/facts.js'

function createValidator(name) {
  const schema = JSON.parse(readFileSync(join(ROOT, `docs/schemas/${name}.schema.json`), 'utf8'))
  const validate = new Ajv({ validateFormats: false }).compile(schema)
  return (data) => (validate(data) ? null : validate.errors)
}

const getReceiptErrors = createValidator('receipt')
const getPolicyErrors = createValidator('policy')

test.each([
  ['cleared', 'echo checked', { setup: 'echo preparing' }],
  ['held', 'touch new.txt; rm check.sh; exit 1', {}],
  ['refused', 'echo checked', { sha: undefined, owner: undefined }],
  ['inconclusive', 'echo checked', { setup: 'exit 1' }],
])('a real %s receipt matches the published schema', async (verdict, script, flags) => {
  const { receipt } = await replayScript(script, flags)
  expect([receipt.verdict, getReceiptErrors(receipt)]).toEqual([verdict, null])
})

test.each([{ verdict: 'fine' }, { digest: 'abc' }, { run: undefined }])(
  'the published schema rejects a receipt with %o',
  (edits) => {
    expect(getReceiptErrors({ ...makeReceipt(), ...edits })).not.toBeNull()
  },
)

test.each([
  '{}',
  'commands: [npm test, npm test -- *]\ndefault_command: npm test\nsetup: npm ci',
  'second_person: waived\ntimeout: 1h30m',
  'rules: { untracked_files: hold, empty_stdio: off, timed_out: hold }',
])('the schema and the parser both accept %j', (text) => {
  expect(getPolicyErrors(parse(text))).toBeNull()
  expect(parsePolicy(text, 'replay.yml')).toEqual(parse(text))
})

test.each([
  'comands: []',
  'commands: npm test',
  'timeout: 30',
  'second_person: optional',
  'rules: { untraked_files: hold }',
  'rules: { untracked_files: warn }',
  'rules: { command_failed: off }',
])('the schema and the parser both reject %j', (text) => {
  expect(getPolicyErrors(parse(text))).not.toBeNull()
  expect(() => parsePolicy(text, 'replay.yml')).toThrow('replay.yml')
})
