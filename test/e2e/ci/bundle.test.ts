import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HASH_FILE, hashInputs } from '../../../.ci/bundle-inputs.mjs'
import { runCli, ROOT } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const readProjectFile = (...path) => readFileSync(join(ROOT, ...path), 'utf8')

test('dist/ was built from the current source', () => {
  const recorded = existsSync(join(ROOT, HASH_FILE)) ? readProjectFile(HASH_FILE) : 'no record'
  expect(recorded, 'dist/ is stale. Run `npm run bundle`, and commit what it writes').toBe(hashInputs(ROOT))
})

test.each([
  ['an edited source file', { 'src/a/b.ts': 'edited' }, true],
  ['a renamed source file', { 'src/a/b.ts': null, 'src/a/c.ts': '' }, true],
  ['another version of a library', { 'package-lock.json': '{}' }, true],
  ['an edited bundle script', { '.ci/bundle.mjs': '' }, true],
  ["a test, a doc or an editor's backup", { 'test/a.ts': '', 'README.md': '', 'src/a/b.ts~': '' }, false],
])('detects whether %s makes dist/ stale', (_, changes, isStale) => {
  const { dir, write } = makeRepo({ 'src/a/b.ts': '' })
  const before = hashInputs(dir)
  write(changes)
  expect(hashInputs(dir) !== before).toBe(isStale)
})

test('the bundles include the licence of each package that the source imports', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'))
  const code = sources.map((file) => readProjectFile('src', file)).join('')
  const imported = [...code.matchAll(/(?:^import (?!type )[\w\s{},*]*|\bimport\()'((?:@[\w-]+\/)?[\w-]+)[/']/gm)]
  const names = new Set(imported.map(([, name]) => name))
  const listed = ['action', 'cli'].flatMap((program) => readProjectFile('dist', program, 'licenses.txt').split('\n'))
  expect(names).toContain('valibot')
  expect([...names].filter((name) => !listed.includes(name))).toEqual([])
})

test.each([
  'canonicalize',
  'csv-stringify',
  'micromark',
  'picomatch',
  'saxes',
  'unbash',
  'valibot',
  'xmlchars',
  'yaml',
])('the CLI includes the licence of %s', (name) => {
  expect(readProjectFile('dist/cli/licenses.txt')).toContain(`${name}\nVersion `)
})

test("the bundle's version matches package.json", async () => {
  const { version } = JSON.parse(readProjectFile('package.json'))
  expect((await runCli(['--version'])).stdout).toBe(`${version}\n`)
})
