import { expect, test } from 'vitest'
import { readRecordFiles } from '../../src/ledger/record-files.js'
import { decodeText } from '../../src/util/text.js'
import { writeTempFile } from '../support/cli.js'

const TEXT = 'é\r\nb\rc'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('decodes %s and normalizes line endings', (_, bytes) => {
  expect(decodeText(bytes)).toBe('é\nb\nc')
})

test.each([
  ['UTF-16LE without a BOM', Buffer.from('command: a', 'utf16le')],
  ['UTF-16BE without a BOM', Buffer.from('command: a', 'utf16le').swap16()],
])('rejects %s', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow('is not UTF-8 text. Save it as UTF-8.')
})

test('a Latin-1 byte in a comment leaves the other lines readable', () => {
  expect(decodeText(Buffer.from('# é\nstrict: true', 'latin1'))).toBe('# \ufffd\nstrict: true')
})

test('a record file that is not UTF-8 is a rejection and does not abort the other files', () => {
  const path = writeTempFile('receipt.json', Buffer.from('{}', 'utf16le'))
  expect(readRecordFiles([path]).rejections).toEqual([expect.stringContaining('is not UTF-8 text')])
})
