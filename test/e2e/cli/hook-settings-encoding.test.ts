import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const PATH = '.claude/settings.json'
const SETTINGS = '{\n  "note": "René"\n}\n'

test.each([
  ['Windows-1252', Buffer.from(SETTINGS, 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${SETTINGS}`, 'utf16le')],
])('`init --hooks` refuses %s settings, and writes no file', async (_, bytes) => {
  const { dir } = makeRepo({ [PATH]: bytes })
  const { code, stderr } = await runCli(['init', '--hooks', 'gemini,claude'], { cwd: dir })
  expect(code).not.toBe(0)
  expect(stderr).toContain(`${PATH} is not UTF-8 text`)
  expect([readFileSync(join(dir, PATH)), existsSync(join(dir, '.gemini'))]).toEqual([bytes, false])
})

test('`init --hooks` keeps a UTF-8 byte order mark', async () => {
  const { dir } = makeRepo({ [PATH]: `\uFEFF${SETTINGS}` })
  await runCli(['init', '--hooks', 'claude'], { cwd: dir })
  expect(readFileSync(join(dir, PATH), 'utf8')).toMatch(/^\uFEFF\{\n {2}"note": "René",.*replay-receipt hook/s)
})
