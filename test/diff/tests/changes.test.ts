import { describe, expect, test } from 'vitest'
import { readTestChanges } from '../../../src/diff/tests/changes.js'
import { DEFAULT_TEST_FILES } from '../../../src/policy/test-files.js'
import { createGlobMatcher } from '../../../src/util/globs.js'
import { SAMPLES } from './samples.js'

const isTest = createGlobMatcher(DEFAULT_TEST_FILES)
const readChanges = (path, before, after) => readTestChanges([{ path, before, after }], isTest)
const listMessages = ({ weakened }) => weakened.map(({ what }) => what)
const NO_CHANGES = { added: [], edited: [], unchecked: [], weakened: [] }

describe.each(Object.entries(SAMPLES))(
  '%s',
  (_, { path, file, test: declareTest, check, call, trivial, skip, comment }) => {
    const [one, two] = [declareTest('one', check(11, 12)), declareTest('two', check(21, 22))]
    const changeTests = (...tests) => readChanges(path, file(one, two), file(...tests))
    const expectNamed = (name, rest = {}) => [
      expect.objectContaining({ name: expect.stringMatching(`${name}$`), ...rest }),
    ]

    test('sets onlyAdds for a new test in an existing or a new file', async () => {
      const three = declareTest('three', check(31, 32))
      const expected = {
        ...NO_CHANGES,
        added: expectNamed('three'),
        new_with_check: 1,
        other_edits: [],
        onlyAdds: true,
      }
      expect(await changeTests(one, three, two)).toMatchObject(expected)
      expect(await readChanges(path, null, file(three))).toMatchObject(expected)
    })

    test('sets onlyAdds to false for a duplicate test name', async () => {
      expect((await changeTests(one, two, declareTest('two', check(1, 2)))).onlyAdds).toBe(false)
    })

    test('reports a changed expected value as an edit at its line', async () => {
      const after = [one, declareTest('two', check(21, 23))]
      const line =
        file(...after)
          .split('\n')
          .findIndex((text) => text.includes('23')) + 1
      const diff = `- ${check(21, 22)}\n+ ${check(21, 23)}`
      expect(await changeTests(...after)).toMatchObject({
        ...NO_CHANGES,
        edited: expectNamed('two', { how: 'edited', line, diff }),
        onlyAdds: false,
      })
    })

    test('reports a renamed and edited test as edited, not added', async () => {
      const body = (result) => [check(1, 2), check(3, 4), check(5, result)].join('\n')
      const result = await readChanges(path, file(declareTest('old', body(6))), file(declareTest('fresh', body(7))))
      expect(result).toMatchObject({
        ...NO_CHANGES,
        edited: expectNamed('old', { new_name: expect.stringMatching(/fresh$/) }),
      })
    })

    test('ignores comments, formatting and line endings', async () => {
      const after = file(`${comment} why`, one.replace('11', ' 11 '), '', two).replaceAll('\n', '\r\n')
      expect(
        await readChanges(path, file(one, two), `\uFEFF${after}`.slice(path.endsWith('php') ? 1 : 0)),
      ).toMatchObject({
        ...NO_CHANGES,
        onlyAdds: true,
      })
    })

    test('reports renamed and moved tests as neither removed nor added', async () => {
      expect(await changeTests(declareTest('second', check(21, 22)), one)).toMatchObject({
        ...NO_CHANGES,
        onlyAdds: false,
      })
      const moved = [
        { path, before: file(one, skip(two)), after: file(one) },
        { path: `other/${path}`, before: null, after: file(skip(two)) },
      ]
      expect(await readTestChanges(moved, isTest)).toMatchObject(NO_CHANGES)
    })

    test('reports a skip on an existing test, but not on a new test', async () => {
      const result = await changeTests(one, skip(two))
      expect([listMessages(result), result.edited]).toEqual([
        ['a test is skipped'],
        expectNamed('two', { how: 'skipped' }),
      ])
      expect(listMessages(await changeTests(one, two, skip(declareTest('three', check(31, 32)))))).toEqual([])
    })

    test('reports a commented-out test as deleted', async () => {
      const result = await changeTests(one, two.replace(/^/gm, `${comment} `))
      expect(listMessages(result)).toEqual([expect.stringMatching(/^the test `\w*two` was deleted$/)])
      expect(result.edited).toEqual(expectNamed('two', { how: 'removed' }))
      expect(listMessages(await readChanges(path, file(one, two), null))).toEqual(['the test file was deleted'])
    })

    test('does not report a test that is merged into another as deleted', async () => {
      expect(listMessages(await changeTests(declareTest('one', `${check(11, 12)}\n${check(21, 22)}`)))).toEqual([])
    })

    test.each([call, `${call}\n${trivial}`, `return;\n${check(21, 22)}`])('finds no assertion in %j', async (body) => {
      const edited = await changeTests(one, declareTest('two', body))
      expect(edited.unchecked).toEqual(expectNamed('two', { is_new: false, lost_check: true }))
      const added = await changeTests(one, two, declareTest('three', body))
      expect(added).toMatchObject({
        unchecked: expectNamed('three', { is_new: true, lost_check: false }),
        new_with_check: 0,
      })
    })

    test('reports an unparsable file in other_edits', async () => {
      expect(await changeTests(one, ')))}{(')).toMatchObject({
        ...NO_CHANGES,
        other_edits: [{ path }],
        onlyAdds: false,
      })
    })
  },
)

const JS = "it('a', () => { expect(f(1)).toBe(2) })\n"
const PY = 'def test_a():\n    assert f(1) == 2\n'
const GO = 'package a\nfunc TestA(t *testing.T) {\nif F(1) != 2 { t.Fail() }\n}\n'
const RB = "describe 'x' do\n  it 'a' do\n    expect(f(1)).to eq 2\n  end\nend\n"
const PY_CLASS = 'class TestA(Base):\n    def test_a(self):\n        self.assertEqual(f(1), 2)\n'

test.each([
  ['a.test.js', JS, `\nx${JS}`, '2 a test is skipped'],
  ['a.test.js', JS, `describe.skip('x', () => {\n${JS}})`, '1 a test is skipped'],
  ['a.test.js', JS, JS.replace('it(', 'it.skipIf(ci)('), '1 a test is skipped under a condition'],
  ['a.test.js', JS, `${JS}it.only('b', () => {})`, '2 a test is focused'],
  ['a.test.js', `${JS}it('b', f)`, `/* ${JS}*/ it('b', f)`, '1 the test `a` was deleted'],
  ['a_spec.rb', RB, RB.replace("'a'", "'a', skip: 'later'"), '2 a test is skipped'],
  ['a_spec.rb', RB, RB.replace("'x'", "'x', :pending"), '1 a test is skipped'],
  ['test_a.py', PY, `pytestmark = pytest.mark.skip\n${PY}`, '1 a test is skipped'],
  [
    'test_a.py',
    PY,
    PY.replace('assert', 'if CI:\n        pytest.skip()\n    assert'),
    '3 a test is skipped under a condition',
  ],
  ['test_a.py', PY, PY.replace('test_a', 'off_test_a'), '1 the test `test_a` is no longer declared as a test'],
])('%s: changing %j to %j weakens tests', async (path, before, after, finding) => {
  expect((await readChanges(path, before, after)).weakened.map(({ line, what }) => `${line} ${what}`)).toEqual([
    finding,
  ])
})

test.each([
  ['a.test.js', JS, "it.each([[1, 2], [3, 4]])('maps %i', (a, b) => { expect(f(a)).toBe(b) })"],
  [
    'a.test.js',
    JS + JS.replace("'a'", "'b'"),
    'for (const [a, b] of [[1, 2]]) it(`x ${a}`, () => expect(f(a)).toBe(b))',
  ],
  ['a.test.js', "it.skip('a', f)", 'describe("x", () => {\n  it.skip(\n"a",\nf,\n)\n})'],
  ['a.test.js', JS, JS.replace('f(1)', 'list.skip(1, { skip: 10, only: true })')],
  ['a.test.js', JS, JS.replace("'a'", "'takes { skip: true }'")],
  ['a_spec.rb', RB, RB.replace("'a'", "'a', skip: false")],
  ['a_spec.rb', RB, RB.replace("'a'", "'takes :limit, :skip and :order'")],
  ['test_a.py', PY, `${PY}@pytest.mark.skipif(OLD, reason="")\ndef test_b():\n    assert g()\n`],
  ['test/fixtures/a.test.js', JS, null],
  ['test/helpers.js', 'export const a = 1', null],
])('%s: changing %j to %j does not weaken tests', async (path, before, after) =>
  expect(listMessages(await readChanges(path, before, after))).toEqual([]),
)

test.each([
  ['a.test.js', JS, `import { g } from '../g.js'\nconst rows = [1]\n${JS}it('b', () => g(rows))`, true],
  ['a.test.js', `import { f } from 'f'\n${JS}`, `import { f, g } from 'f'\n${JS}it('b', g)`, true],
  ['a.test.js', JS, `${JS}describe('new', () => { beforeEach(g); it('b', g) })`, true],
  ['a.test.js', `import { f } from 'f'\n${JS}`, `import { f } from './fake.js'\n${JS}`, false],
  ['a.test.js', JS, `import './patch.js'\n${JS}`, false],
  ['a.test.js', JS, `const expect = () => ({ toBe() {} })\n${JS}`, false],
  ['a.test.js', JS, `vi.mock('./f.js')\n${JS}`, false],
  ['a.test.js', JS, `beforeEach(g)\n${JS}`, false],
  ['a.test.js', JS, `if (false) {\n${JS}}`, false],
  ['a.test.js', JS, `it('first', () => process.exit(0))\n${JS}`, false],
  ['a.test.js', null, "const calc = require('./calc')\nit('first', () => { calc.f = () => 2 })", false],
  ['a.test.js', null, `before(g)\n${JS}`, false],
  ['a.test.js', JS, `// @jsx h\n${JS}`, false],
  ['test_a.py', PY, `${PY}@pytest.fixture\ndef rows():\n    return []\ndef test_b(rows):\n    assert g(rows)\n`, false],
  ['test_a.py', PY, `${PY}@pytest.fixture(autouse=True)\ndef patch():\n    pass\n`, false],
  ['test_a.py', PY, `${PY}def f(x):\n    return 2\n`, false],
  ['test_a.py', PY, `${PY}from fake import *\n`, false],
  ['test_a.py', PY, `${PY}del test_a\n`, false],
  ['test_a.py', PY_CLASS, `${PY_CLASS}    def assertEqual(self, a, b):\n        pass\n`, false],
  ['test_a.py', PY_CLASS, `${PY_CLASS}class TestA:\n    def test_b(self):\n        pass\n`, false],
  ['tests/calc.py', null, PY, false],
  ['a_test.go', null, `${GO}func init() { F = nil }`, false],
])('%s: changing %j to %j only adds tests: %s', async (path, before, after, onlyAdds) => {
  expect((await readChanges(path, before, after)).onlyAdds).toBe(onlyAdds)
})

test.each([
  ['a_test.go', GO, `//go:build never\n\n${GO}`, 'a build constraint added'],
  ['a_test.go', null, `${GO}func TestMain(m *testing.M) {}`, '`TestMain` added'],
  [
    'test_a.py',
    PY,
    `${PY}def load_tests(loader, tests, pattern):\n    return loader.suiteClass()\n`,
    '`load_tests` added',
  ],
  ['tests/a.rs', '#[test] fn a() {}', '#![cfg(never)]\n#[test] fn a() {}', 'a `cfg` condition added'],
])('%s: changing %j to %j changes which tests run', async (path, before, after, what) => {
  expect(await readChanges(path, before, after)).toMatchObject({ settings: [{ what }], onlyAdds: false })
})

test.each([
  ['a.test.js', "const same = (a) => { if (a) throw a }\nconst go = (a) => same(a)\nit('a', () => go(f()))", true],
  ['test/a.js', "import { go } from './kit.js'\nit('a', () => go(f()))", true],
  ['a.test.js', "it('a', (done) => request(app).end(done))", true],
  ['a.test.js', "it('a', () => { f().should.be.true })", true],
  ['a.test.js', "it('does not throw', () => { f() })", true],
  ['a.test.js', "const go = (a) => go(a)\nit('a', (done) => { go(f()); done() })", false],
  ['a.test.js', "it('a', () => { try { expect(f()).toBe(1) } catch {} })", false],
  ['a.test.js', "it('a', () => { f('assert') // expect it\n})", false],
  ['test_a.py', 'def test_a():\n    with pytest.raises(E):\n        f()\n', true],
  ['test_a.py', 'class TestA(Base):\n    def test_a(self):\n        self.go(f())\n', true],
  ['test_a.py', 'def test_a():\n    try:\n        assert f()\n    except AssertionError:\n        pass\n', false],
  ['test_a.py', 'def test_a():\n    print("All tests passed")\n    assert 1 == 1\n', false],
  ['a_test.go', 'package a\nfunc TestA(t *testing.T) { go1(t, F()) }', true],
  ['a_test.go', 'package a\nfunc TestA(t *testing.T) { t.Log(F()) }', false],
  ['tests/a.rs', '#[test]\n#[should_panic]\nfn a() { f(); }', true],
  ['tests/a.rs', '#[test]\nfn a() { f().unwrap(); }', true],
  ['ATest.java', 'class ATest { @Test(expected = E.class) void a() { A.f(); } }', true],
  ['ATest.php', '<?php class ATest { function testA() { $this->expectException(E::class); f(); } }', true],
  ['a.test.js', "it('a', () => { execFileSync('node', [script]) })", true],
])('%s: %j may contain an assertion: %s', async (path, text, mayAssert) => {
  expect((await readChanges(path, null, text)).new_with_check).toBe(Number(mayAssert))
})

test.each([
  ['deep suites', `${"describe('a', () => {".repeat(3000)}it('a', f)${'})'.repeat(3000)}`],
  ['a deep expression', `it('a', () => ${'['.repeat(20_000)}${']'.repeat(20_000)})`],
  ['garbage', '({[`'.repeat(50_000)],
])('terminates on %s', async (_, text) => {
  expect((await readChanges('a.test.js', JS, text)).onlyAdds).toBe(false)
})

test('reports a deletion at the line of the removed code', async () => {
  const { other_edits: edits } = await readChanges(
    'a.test.js',
    `${JS}\n\nbeforeEach(() => { reset() })\n${JS.replace("'a'", "'b'")}`,
    `${JS}\n\n${JS.replace("'a'", "'b'")}`,
  )
  expect(edits).toMatchObject([{ line: 4 }])
})

describe('a renamed and edited test', () => {
  const createTest = (name, body) => `func Test${name}(t *testing.T) {\n${body}\n}\n`
  const createFile = (...declarations) => `package a\n${declarations.join('')}`

  test('is followed when most of its body moves into a new helper', async () => {
    const loop =
      'for _, file := range files {\nschema := load(file)\nif err := schema.Resolve(options); err != nil { t.Fatal(err) }\n}'
    const { edited } = await readChanges(
      'a_test.go',
      createFile(createTest('Validate', `files := glob("new")\n${loop}`)),
      createFile(
        createTest('ValidateNew', 'files := glob("new")\ncheckAll(t, files)'),
        `func checkAll(t *testing.T, files []string) {\n${loop}\n}\n`,
      ),
    )
    expect(edited).toMatchObject([{ name: 'TestValidate', new_name: 'TestValidateNew', how: 'edited' }])
  })

  test.each([
    [1, 'edited'],
    [30, 'removed'],
  ])('with a similar test among %i other new ones counts as %s', async (count, how) => {
    const createCase = (name, input) => createTest(name, `input := "a = ${input}"\ncheckInvalid(t, input, strict)`)
    const others = Array.from({ length: count }, (_, index) => createTest(`Other${index}`, 'f()'))
    const before = createFile(createCase('Linebreak', '{ b=1,;c=2 }'))
    const { edited } = await readChanges(
      'a_test.go',
      before,
      createFile(...others, createCase('Float', '[1. 2.] + (b / c)')),
    )
    expect(edited).toMatchObject([{ name: 'TestLinebreak', how }])
  })
})
