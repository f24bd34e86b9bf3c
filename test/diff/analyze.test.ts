import { expect, test } from 'vitest'
import { analyzeChange } from '../support/change.js'

const TEST = "it('a', () => expect(f(1)).toBe(2))"

test('builds no base overlay when the diff only adds tests', async () => {
  const result = await analyzeChange({ 'a.js': '1', 'a.test.js': TEST }, { 'a.js': '2', 'b.test.js': TEST })
  expect(result).toMatchObject({ earlier: null, claimed: { 'b.test.js': TEST }, tests: { code_changed: true } })
})

test('reports no code change for documentation, comments and manifests', async () => {
  const added = { 'a.test.js': "test('works', () => assert(f(1)))" }
  const result = await analyzeChange(
    { 'a.js': 'f(1)', 'package.json': '{"version":"1"}' },
    { 'a.js': '// Why.\nf(1);', 'package.json': '{"version":"2"}', 'README.md': 'Hello', ...added },
  )
  expect(result).toMatchObject({ earlier: null, claimed: added, harness: [], tests: { code_changed: false } })
})

test('the base overlay restores snapshots and removes new settings', async () => {
  const added = { 'conftest.py': 'collect_ignore = ["a"]', 'test/mocha.opts': '-g fast' }
  const result = await analyzeChange({ 'src/a.snap': 'old' }, { 'src/a.snap': 'new', ...added })
  expect(result.earlier).toEqual({ 'src/a.snap': 'old', 'conftest.py': null, 'test/mocha.opts': null })
  expect(result.harness.map(({ path }) => path)).toEqual(Object.keys(added))
  expect(result.tests.other_edits).toContainEqual(
    expect.objectContaining({ path: 'src/a.snap', line: 1, diff: '- old\n+ new', loses: true }),
  )
})

test.each([
  ['a.test.js', 'a.checks.js', TEST],
  ['tests/test_a.py', 'tests/a.py', 'def test_a():\n    assert f()'],
])('restores %s when it is renamed to %s', async (from, to, text) => {
  const result = await analyzeChange({ [from]: text }, { [from]: null, [to]: text })
  expect(result.earlier[from]).toBe(text)
  expect(result.weakened).toEqual([{ path: to, line: 1, what: expect.stringContaining('was renamed') }])
})

test('reports nothing when a test file and a test title are renamed', async () => {
  const text = `${TEST}\nit('b', () => expect(g('some', 'long', 'input')).toBe(3))\n`
  const result = await analyzeChange(
    { 'a.test.js': text },
    { 'a.test.js': null, 'b.test.js': text.replace("'a'", "'c'") },
  )
  expect(result).toMatchObject({ weakened: [], tests: { added: [], edited: [] } })
})

const createRustSource = (code, ...checks) =>
  `fn f() -> u8 { ${code} }\n#[cfg(test)]\nmod tests {\n${checks.map((value, index) => `#[test]\nfn t${index}() { assert_eq!(super::f(), ${value}); }\n`).join('')}}\n`

test('swaps Rust inline tests in both overlays', async () => {
  const edited = await analyzeChange({ 'src/lib.rs': createRustSource(1, 1) }, { 'src/lib.rs': createRustSource(2, 2) })
  expect([edited.earlier, edited.claimed]).toEqual([
    { 'src/lib.rs': createRustSource(2, 1) },
    { 'src/lib.rs': createRustSource(1, 2) },
  ])
  expect(edited.tests.edited).toMatchObject([{ name: 'tests > t0', line: 5 }])

  const added = await analyzeChange({ 'src/lib.rs': 'fn f() -> u8 { 1 }' }, { 'src/lib.rs': createRustSource(2, 2) })
  expect(added).toMatchObject({
    earlier: null,
    claimed: { 'src/lib.rs': createRustSource(1, 2) },
    tests: { code_changed: true },
  })
})

const createPackageFiles = (test) => ({ 'package.json': JSON.stringify({ scripts: { test } }) })

test.each([
  ['npm test', createPackageFiles('bash scripts/ci.sh'), 'scripts/ci.sh'],
  ['npm test', createPackageFiles('mocha --config config/unit.json'), 'config/unit.json'],
  ['npm test', createPackageFiles('node --env-file=.env.test --test'), '.env.test'],
  ['mocha', { '.mocharc.json': '{"require": "./tools/setup.js"}' }, 'tools/setup.js'],
  ['make test', { Makefile: 'include config.mk\ntest:\n\t$(T)\n' }, 'config.mk'],
  ['bash ci.sh', { 'ci.sh': 'bash tools/unit.sh' }, 'tools/unit.sh'],
])('`%s` with %j references %s, which is restored', async (command, files, path) => {
  const result = await analyzeChange({ ...files, [path]: 'all' }, { [path]: 'some' }, command)
  expect([result.earlier, result.harness]).toMatchObject([{ [path]: 'all' }, [{ path }]])
})

test.each(['src/check.js', 'scripts/build.js', 'index.js', 'src/spec/parse.js'])(
  'treats %s as source even when a test script references it',
  async (path) => {
    const result = await analyzeChange(
      { ...createPackageFiles(`node ${path} && mocha`), [path]: 'f(1)' },
      { [path]: 'f(2)' },
    )
    expect(result).toMatchObject({ earlier: null, harness: [], tests: { code_changed: true } })
  },
)

test.each([
  [
    'm.py',
    (code, sum) => `def add(a, b):\n    """Adds.\n\n    >>> add(1, 2)\n    ${sum}\n    """\n    return ${code}\n`,
  ],
  [
    'src/lib.rs',
    (code, sum) =>
      `/// \`\`\`\n/// assert_eq!(m::add(1, 2), ${sum});\n/// \`\`\`\npub fn add(a: i32, b: i32) -> i32 { ${code} }\n`,
  ],
])('restores a doctest in %s over the claimed code', async (path, file) => {
  expect((await analyzeChange({ [path]: file('a + b', 3) }, { [path]: file('a * b', 2) })).earlier).toEqual({
    [path]: file('a * b', 3),
  })
  expect((await analyzeChange({ [path]: file('a + b', 3) }, { [path]: file('b + a', 3) })).earlier).toBeNull()
})

test('builds a base overlay when a new test does not restore a mock', async () => {
  const leak = 'def test_a():\n    patch("m.mul", return_value=6).start()\n    assert f()\n'
  expect((await analyzeChange({ 'm.py': 'a = 1' }, { 'tests/test_a.py': leak })).earlier).toEqual({
    'tests/test_a.py': null,
  })
})

test('reverts narrowed workspaces and a new go.mod above existing tests', async () => {
  const createManifest = (glob) => JSON.stringify({ workspaces: [glob] })
  const { earlier } = await analyzeChange(
    { 'package.json': createManifest('p/*'), 'old/a_test.go': 'package a' },
    { 'package.json': createManifest('p/a'), 'old/go.mod': 'module a', 'fresh/go.mod': 'module b' },
  )
  expect(Object.keys(earlier)).toEqual(['old/go.mod', 'package.json'])
  expect(JSON.parse(earlier['package.json']).workspaces).toEqual(['p/*'])
})

test('restores both a doctest and an inline test of one file', async () => {
  const files = (code, sum) => ({
    'lib.rs': `/// \`\`\`\n/// assert_eq!(f(), ${sum});\n/// \`\`\`\n${createRustSource(code, sum)}`,
  })
  expect((await analyzeChange(files(6, 6), files(7, 7))).earlier).toEqual(files(7, 6))
})

test.each([
  ['pytest', '[tox]\nenvlist = py312\n[pytest]\n', 0],
  ['pytest', '[tox]\n[pytest]\naddopts = -k fast\n', 1],
  ['tox', '[tox]\nenvlist = py312\n[pytest]\n', 1],
])('with %s, the tox.ini %j yields %i harness changes', async (command, after, count) => {
  expect((await analyzeChange({ 'tox.ini': '[tox]\n[pytest]\n' }, { 'tox.ini': after }, command)).harness).toHaveLength(
    count,
  )
})
