import { expect, test } from 'vitest'
import { analyzeChange } from '../../support/change.js'

const declareFunction = (name, value) => `export function ${name}(text) {\n  return ${value}\n}\n`
const buildTest = (name, expected, specifier = './a.js') =>
  `import { ${name} } from '${specifier}'\ntest('make', () => {\n  expect(${name}('make')).toBe(${expected})\n})\n`
const [STRICT, LENIENT] = ['JSON.parse(text)', 'text.split(",").map(Number)']

async function readEarlierTest(source, claimedSource, name) {
  const before = { 'a.js': source, 'a.test.js': buildTest('make', 1) }
  return (await analyzeChange(before, { 'a.js': claimedSource, 'a.test.js': buildTest(name, 2) })).earlier['a.test.js']
}

test('renames a function in the earlier test, and keeps its strings and expected values', async () => {
  const earlier = await readEarlierTest(declareFunction('make', STRICT), declareFunction('create', STRICT), 'create')
  expect(earlier).toBe(buildTest('create', 1))
})

test.each([
  ['keeps both', declareFunction('make', STRICT) + declareFunction('split', LENIENT), 'split'],
  ['deletes the old one', declareFunction('split', LENIENT), 'split'],
  ['deletes the old one and renames the other', declareFunction('create', LENIENT), 'create'],
])('a swap to an existing function is no rename if the source %s', async (_, claimedSource, name) => {
  const source = declareFunction('make', STRICT) + declareFunction('split', LENIENT)
  expect(await readEarlierTest(source, claimedSource, name)).toBe(buildTest('make', 1))
})

test('leaves another member of the same name', async () => {
  const buildSource = (name) => `package a\nfunc (b Box) ${name}() int { return b.n }\n`
  const buildGoTest = (name, expected) =>
    `package a\nfunc TestA(t *testing.T) {\n\tcheck(t, box.${name}()+file.Size(), ${expected})\n}\n`
  const before = { 'a.go': buildSource('Size'), 'a_test.go': buildGoTest('Size', 1) }
  const { earlier } = await analyzeChange(before, { 'a.go': buildSource('Len'), 'a_test.go': buildGoTest('Len', 2) })
  expect(earlier).toEqual({ 'a_test.go': buildGoTest('Len', 1) })
})

const buildPythonTest = (statement, call) => (expected) =>
  `${statement}\ndef test_a():\n    assert ${call}() == ${expected}\n`

test.each([
  ['a.js', 'lib/b.js', 'a.test.js', (n) => buildTest('make', n), (n) => buildTest('make', n, './lib/b.js')],
  ['src/a.ts', 'src/x/a.ts', 't/a.test.ts', (n) => buildTest('f', n, '@/a'), (n) => buildTest('f', n, '@/x/a')],
  [
    'store.py',
    'depot.py',
    'test_a.py',
    buildPythonTest('import store', 'store.f'),
    buildPythonTest('import depot', 'depot.f'),
  ],
  [
    'p/a.py',
    'p/q/a.py',
    'test_a.py',
    buildPythonTest('from p.a import f', 'f'),
    buildPythonTest('from p.q.a import f', 'f'),
  ],
])('follows the move of %s to %s', async (from, to, path, buildBefore, buildAfter) => {
  const before = { [from]: 'value = 1\n', [path]: buildBefore(1) }
  const { earlier } = await analyzeChange(before, { [from]: null, [to]: 'value = 1\n', [path]: buildAfter(2) })
  expect(earlier).toEqual({ [path]: buildAfter(1) })
})
