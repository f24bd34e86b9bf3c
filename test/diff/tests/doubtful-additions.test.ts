import { expect, test } from 'vitest'
import { readTestChanges } from '../../../src/diff/tests/changes.js'

const readChanges = (path, before, after, sources = []) =>
  readTestChanges([{ path, before, after }], () => true, sources)
const METHOD = '    def test_a(self):\n        assert f()\n'
const FUNCTION = 'def test_a(amount):\n    assert amount\n'

test.each([
  [`class TestA(Contract):\n${METHOD}`, METHOD.replace('_a', '_b'), false],
  [`class TestA(Contract):\n${METHOD}`, '    prices = [0]\n', false],
  [`class TestA(unittest.TestCase):\n${METHOD}`, METHOD.replace('_a', '_b'), true],
  [FUNCTION, '@pytest.fixture\ndef prices():\n    return [0]\n', false],
  [FUNCTION, 'from fixtures import prices\n', false],
  [FUNCTION, 'from cart import mean\ndef test_b():\n    assert mean()\n', true],
  [`from contract import *\n${FUNCTION}`, FUNCTION.replace('_a', '_b'), false],
  [`from contract import test_b\n${FUNCTION}`, FUNCTION.replace('_a', '_b'), false],
])('after %j, the addition %j overrides nothing: %s', async (before, addition, expected) => {
  const { onlyAdds, other_edits } = await readChanges('test_a.py', before, before + addition)
  expect({ onlyAdds, other_edits }).toEqual({ onlyAdds: expected, other_edits: [] })
})

const TEMPLATES = {
  'test_a.py': 'import os, cart\ndef test_a(monkeypatch):\n    CODE\n',
  'a.test.js':
    "import * as cart from './cart.js'\ndescribe('a', () => {\n  before(() => { CODE })\n  it('b', () => f())\n})",
  'a_test.go': 'package a\nfunc TestA(t *testing.T) {\n\tCODE\n}\n',
}
test.each([
  ['test_a.py', 'os.environ["A"] = "1"', true],
  ['test_a.py', 'os.environ.update(A="1")', true],
  ['test_a.py', 'del cart.RATES["a"]', true],
  ['test_a.py', 'monkeypatch.setenv("A", "1"); rows = set(); rows.add(1)', false],
  ['test_a.py', 'box: cart.Box = cart.create()', false],
  ['test_a.py', 'if monkeypatch: cart.FEE = 0', true],
  ['a.test.js', 'cart.setFee(0)', true],
  ['a.test.js', 'process.env.A = "1"', true],
  ['a.test.js', 'const box = cart.create(); box.setFee(0); setTimeout(f)', false],
  ['a.test.js', 'FEES.push(1)', true],
  ['a.test.js', 'R.add(1, 2)', false],
  ['a.test.js', "const box = {}; Object.defineProperty(box, 'fee', {})", false],
  ['a.test.js', "const box = cart.getBox(); Object.defineProperty(box, 'fee', {})", true],
  ['a.test.js', "const box = {}; Object.defineProperty(cart, 'fee', box)", true],
  ['a.test.js', 'function Box() {}\nBox.prototype.open = function () {}', false],
  ['a.test.js', 'const box = { cart }\nbox.cart.total = function () {}', true],
  ['a_test.go', 'fee = 0', true],
  ['a_test.go', 'os.Setenv("A", "1")', true],
  ['a_test.go', 'got, err := f(); got = 1; var n int; n++; _, err = f(); t.Setenv("A", "1")', false],
])('%s: %s writes shared state: %s', async (path, code, expected) => {
  const { onlyAdds, sideEffectPaths } = await readChanges(path, null, TEMPLATES[path].replace('CODE', code))
  expect([!onlyAdds, sideEffectPaths.has(path)]).toEqual([expected, expected])
})

const CART = 'def total(xs): return 1\ndef legacy(xs): return 2\n'
const TEST = 'from cart import total\ndef test_a():\n    assert total([]) == 1\n'
const createSource = (path, before, after) => ({ path, before, after })
const REMOVAL = createSource('cart.py', CART, 'def legacy(xs): return 2\n')
test.each([
  ['a move', 'cart', 'sums', [REMOVAL, createSource('sums.py', null, 'def total(xs): return 1\n')], false],
  [
    'a moved module',
    'cart',
    'core.cart',
    [createSource('cart.py', CART, null), createSource('core/cart.py', CART, CART)],
    false,
  ],
  ['a rename', /total/g, 'add', [createSource('cart.py', CART, CART.replace('total', 'add'))], false],
  ['another module', 'cart', 'old', [createSource('cart.py', CART, CART.replace('1', '3'))], true],
  ['an alias', 'import', 'import legacy as', [REMOVAL], true],
  ['an existing function', /total/g, 'legacy', [REMOVAL], true],
])('sets loses for an import that follows %s', async (_, from, to, sources, expected) => {
  const { edited, other_edits } = await readChanges('test_a.py', TEST, TEST.replace(from, to), sources)
  expect([...edited, ...other_edits].some(({ loses }) => loses)).toBe(expected)
})

test.each([
  ['type other struct{}\nfunc (o *other) Close() {}\n', true],
  ['type other[T any] struct{}\nfunc (o *other[T]) Close() {}\n', true],
  ['func (r *reader) String() string { return "" }\n', false],
  ['func (w *Writer) Close() {}\n', false],
])('beside a Go type with the method Close, the addition %j is no edit: %s', async (addition, expected) => {
  const before = `package a
type reader struct{}
func (r *reader) Close() {}
func TestA(t *testing.T) { check(t, reader{}) }
`
  expect((await readChanges('a_test.go', before, before + addition)).other_edits.length === 0).toBe(expected)
})

test("the parentheses of a TypeScript arrow function's parameter are formatting", async () => {
  const createFile = (parameter) =>
    `const all = (list) => list.map(${parameter} => item.id)\ntest('a', () => all([]))\n`
  expect((await readChanges('a.test.ts', createFile('(item)'), createFile('item'))).onlyAdds).toBe(true)
})
