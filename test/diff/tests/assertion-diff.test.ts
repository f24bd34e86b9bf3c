import { describe, expect, test } from 'vitest'
import { readTestChanges } from '../../../src/diff/tests/changes.js'
import { SAMPLES } from './samples.js'

const RENAME = [{ path: 'calc', before: 'add Add', after: 'plus Plus' }]
const readChanges = (path, before, after) => readTestChanges([{ path, before, after }], () => true, RENAME)
async function isWeakened(path, before, after) {
  const { edited, other_edits } = await readChanges(path, before, after)
  const edits = [...edited, ...other_edits]
  return edits.length === 0 ? 'no edit' : edits.some((edit) => edit.loses)
}

describe.each(Object.entries(SAMPLES))('%s', (_, { path, file, test: declareTest, check }) => {
  const applyRename = (text) => text.replace(/\badd\b/g, 'plus').replace(/\bAdd\b/g, 'Plus')
  const [first, second] = [check(11, 12), check(21, 22)]
  const createFile = (...lines) => file(declareTest('one', lines.join('\n')))

  test.each([
    ['a rename', [first, second], false],
    ['a new argument', [check('11, 0', 12), second], false],
    ['another check', [first, check(31, 32), second], false],
    ['another value', [first, check(21, 23)], true],
    ['a sum for a value', [first, check(21, '22 + 1')], true],
    ['a dropped check', [first], true],
    ['an early return', [first, 'return;', second], true],
  ])('reports whether %s weakens assertions', async (_, lines, expected) => {
    expect(await isWeakened(path, createFile(first, second), applyRename(createFile(...lines)))).toBe(expected)
  })

  test('reports a test that is deleted in the same diff as a rename', async () => {
    const [one, two] = [declareTest('one', check('2, 3', 5)), declareTest('two', check('2, 3', 6))]
    expect((await readChanges(path, file(one, two), applyRename(file(one)))).weakened).toHaveLength(1)
  })
})

const JS = "const m = require('../m')\nit('a', () => { const got = m.add(1); expect(got).toEqual([2]) })"
const PY =
  'from m import add\n@pytest.mark.parametrize("a,b", [(1, 2), (3, 4)])\ndef test_a(a, b):\n    assert add(a) == b\n'

test.each([
  ['a.js', JS, "const m = require('../m')", "import * as m from '../m.js'", false],
  ['a.js', JS, '../m', '../legacy', true],
  ['a.js', JS, /got/g, 'sum', false],
  ['a.js', JS, "'a', () => { const got = m.add", "'b', async () => { const got = await m.plus", false],
  ['a.js', JS, 'toEqual', 'toContain', true],
  ['a.js', JS, '.toEqual', '.not.toEqual', true],
  ['a.js', JS, '[2]', '[2, 3]', true],
  ['a.js', JS, 'm.add', 'm.sub.add', true],
  ['a.js', JS, 'const got', 'm.add = () => [2]; const got', true],
  ['a.js', JS, /expect.*\]\)/, 'try { $& } catch {}', true],
  ['a.js', JS, /it\(.*/, 'if (slow) { $& }', true],
  ['a.js', JS, "require('../m')", '{ add: () => [2] }', true],
  ['test_a.py', PY, '(3, 4)', '(3, 4), (5, 6)', false],
  ['test_a.py', PY, ', (3, 4)', '', true],
  ['test_a.py', PY, '== b', '== a', true],
  ['test_a.py', PY, 'from m import add', 'add = pytest.importorskip("m").add', true],
  ['helper.js', 'export const sum = (a) => m.add(a)', 'add', 'plus', false],
  ['helper.js', 'export const same = (a, b) => assert.equal(a, b)', 'a, b)', 'a, a)', true],
  ['a.snap', 'one\n', 'one\n', 'one\ntwo\n', false],
  ['a.snap', 'one\n', 'one', 'two', true],
])('%s: in %j, replacing %s with %j weakens assertions: %s', async (path, before, from, to, expected) => {
  expect(await isWeakened(path, before, before.replace(from, to))).toBe(expected)
})

test('sets onlyAdds to false when a new test does not restore a mock', async () => {
  const onlyAdds = async (line) => (await readChanges('test_a.py', null, `def test_a():\n    ${line}`)).onlyAdds
  expect([await onlyAdds('patch("m.add").start()'), await onlyAdds('with patch("m.add"): f()')]).toEqual([false, true])
})
