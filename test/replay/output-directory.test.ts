import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { computeDocumentDigest } from '../../src/receipt/digest.js'
import { prepareOutputDirectory, removePreviousReceipts, writeOutputFiles } from '../../src/replay/output-directory.js'
import { makeTempDir } from '../support/repo.js'

const RECEIPT = { schema: 'replay-receipt/v1', digest: computeDocumentDigest({ schema: 'replay-receipt/v1' }) }
const SUMMARY = '## ✅ Cleared\n\nDefault policy. Receipt: `sha256:000000000000`.\n'

function createDirectory(files) {
  const directory = makeTempDir()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true })
    writeFileSync(join(directory, name), content)
  }
  return directory
}

const readFiles = (directory, names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(directory, name), 'utf8')]))

test("keeps the user's files in numbered directories, and removes a replay's", () => {
  const files = { '12/receipt.json': '{"order":12}', '12/summary.md': 'Notes', '12/stdout.log': 'x', '2/notes': 'x' }
  const directory = createDirectory(files)
  for (const name of ['1', '2']) writeOutputFiles(join(directory, name), RECEIPT, SUMMARY, { 'stdout.log': 'ok' })
  prepareOutputDirectory(directory, makeTempDir())
  expect(readdirSync(directory, { recursive: true, encoding: 'utf8' }).toSorted()).toEqual(
    ['12', '2', ...Object.keys(files)].toSorted(),
  )
})

test.each([
  [{ 'receipt.json': '{"order":12}', 'summary.md': 'Notes' }, 1],
  [{ 'summary.md': 'Notes', 'stdout.log': 'output' }, 1],
  [{ 'receipt.json': '{"tool":"replay-receipt/v1"}' }, 1],
  [{ 'stdout.log/notes': 'Notes' }, 1],
  [{ '2/summary.md': 'Notes' }, 2],
])('refuses to overwrite %j with the output of %i claims', (files, claimCount) => {
  const directory = createDirectory(files)
  expect(() => prepareOutputDirectory(directory, makeTempDir(), claimCount)).toThrow('that no replay wrote')
  removePreviousReceipts(directory)
  expect(readFiles(directory, Object.keys(files))).toEqual(files)
})

test('keeps a log that the user wrote after the replay', () => {
  const directory = makeTempDir()
  writeOutputFiles(directory, RECEIPT, SUMMARY, {})
  utimesSync(join(directory, 'receipt.json'), 1, 1)
  writeFileSync(join(directory, 'stdout.log'), 'Notes')
  removePreviousReceipts(directory)
  expect(readdirSync(directory)).toEqual(['stdout.log'])
})

test('renames the files that the tests wrote under the names of output files', () => {
  const directory = createDirectory({ 'summary.md': 'Coverage', 'summary.backup-1.md': 'Old', 'stdout.log/a': 'Log' })
  const renamed = []
  for (let count = 0; count < 2; count++)
    writeOutputFiles(directory, RECEIPT, SUMMARY, { 'stdout.log': 'ok' }, (name) => renamed.push(name))
  const expected = { 'summary.backup-1.md': 'Old', 'summary.backup-2.md': 'Coverage', 'stdout.backup-1.log/a': 'Log' }
  expect(readFiles(directory, Object.keys(expected))).toEqual(expected)
  expect(renamed).toEqual(['summary.md', 'stdout.log'])
})

test.each([
  ['summary.md', (text) => `${text}Notes\n`],
  ['summary.md', (text) => text.replace('Default', 'Notes')],
  ['receipt.json', (text) => text.replace('{', '{"notes":1,')],
])('keeps a %s that the user edited, on every later run', (name, editText) => {
  const directory = makeTempDir()
  writeOutputFiles(directory, RECEIPT, SUMMARY, {})
  const expected = { [name]: editText(readFileSync(join(directory, name), 'utf8')) }
  writeFileSync(join(directory, name), expected[name])
  for (let count = 0; count < 2; count++) {
    expect(() => prepareOutputDirectory(directory, makeTempDir())).toThrow(name)
    removePreviousReceipts(directory)
  }
  expect(readFiles(directory, [name])).toEqual(expected)
})
