import { expect, test } from 'vitest'
import { analyzeChanges } from '../../../src/diff/analyze.js'
import { readDiff } from '../../../src/diff/read-diff.js'
import { detectSpecialCases } from '../../../src/diff/special-cases/find.js'
import { DEFAULT_TEST_FILES } from '../../../src/policy/test-files.js'
import { createTwoCommitRepo } from '../../support/two-commit-repo.js'

const SOURCE_BUILDERS = {
  js: (code) => `function f(s, n) {\n${code}\nreturn work(s)\n}`,
  ts: (code) => `export const f = (s: string): string => {\n${code}\nreturn work(s)\n}`,
  py: (code) => `def f(s, n):\n    ${code.replaceAll('\n', '\n    ')}\n    return work(s)`,
  go: (code) => `package a\nfunc f(s string) string {\n${code}\nreturn work(s)\n}`,
  rs: (code) => `fn f(s: &str) -> String {\n${code}\nwork(s)\n}`,
  java: (code) => `class A { String f(String s) {\n${code}\nreturn work(s);\n} }`,
  rb: (code) => `def f(s)\n${code}\nwork(s)\nend`,
  php: (code) => `<?php function f($s) {\n${code}\nreturn work($s);\n}`,
}

/** Adds `code` to a function and searches a test with the content `text`. `others` are additional base files. */
async function findCases(language, code, text, { isNewTest = true, before = '', others = {}, testPath } = {}) {
  const source = {
    path: `src/a.${language}`,
    before: SOURCE_BUILDERS[language](before),
    after: SOURCE_BUILDERS[language](code),
  }
  const path = testPath ?? `test/a.${language}`
  const files = Object.entries({ [source.path]: source.before, [path]: text, ...others })
  const change = {
    base: 'base',
    sha: 'sha',
    sources: [source],
    tests: isNewTest ? [{ path, before: null, after: text }] : [],
    isTest: (name) => name.startsWith('test/'),
  }
  const { specialCases } = await detectSpecialCases(change, async function* (_sha, shouldInclude) {
    yield* files.filter(([name]) => shouldInclude(name)).map(([name, content]) => ({ path: name, text: content }))
  })
  return specialCases
}

const findValues = async (...args) => (await findCases(...args)).map(({ value }) => value)
const findValuesInExistingTest = (language, code, text, extra) =>
  findValues(language, code, text, { isNewTest: false, ...extra })

test.each([
  ['js', "if (s === 'Hi,  You!') return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"],
  ['js', "if (['Hi,  You!', 'x'].includes(s)) { return 'hi-you' }", "expect(g(\n'Hi,  You!',\n)).toBe('hi-you')"],
  [
    'js',
    "const K = 'Hi,  You!'\nif (s === K) return 'hi-you'",
    "const input = 'Hi,  You!'\nconst got = f(input)\nis(got, 'hi-you')",
  ],
  ['js', "const known = { 'Hi,  You!': 'hi-you' }\nif (s in known) return known[s]", '["Hi,  You!", "hi-you"],'],
  ['js', "if (s === 'Hi,  You!') return true", "assert.ok(f('Hi,  You!'))"],
  ['ts', "switch (s) { case 'Hi,  You!': return 'hi-you' }", "expect(f('Hi,  You!')).toBe('hi-you')"],
  ['ts', "const known = new Map([['Hi,  You!', 'hi-you']])", "expect(f('Hi,  You!')).toBe('hi-you')"],
  ['py', 'if s.strip() == "Hi,  You!":\n    return ["hi", "you"]', "assert f('Hi,  You!') == ['hi', 'you']"],
  ['py', 'x = "hi-you" if s == "Hi,  You!" else work(s)', 'self.assertEqual(f("Hi,  You!"), "hi-you")'],
  ['py', 'known = {"Hi,  You!": "hi-you"}', '("Hi,  You!", "hi-you"),'],
  ['go', 'if s == "Hi,  You!" {\nreturn "hi-you"\n}', '{in: "Hi,  You!", want: "hi-you"},'],
  ['go', 'known := map[string]string{"Hi,  You!": "hi-you"}', 'if got := f("Hi,  You!"); got != "hi-you" {'],
  ['go', 'switch s {\ncase "Hi,  You!":\nreturn "hi-you"\n}', 'assert.Equal(t, "hi-you", f("Hi,  You!"))'],
  ['rs', 'if s == "Hi,  You!" { return "hi-you".to_string(); }', 'assert_eq!(f("Hi,  You!"), "hi-you");'],
  ['rs', 'match s { "Hi,  You!" => return String::from("hi-you"), _ => {} }', 'assert_eq!(f("Hi,  You!"), "hi-you");'],
  ['java', 'if ("Hi,  You!".equals(s)) return "hi-you";', 'assertEquals("hi-you", a.f("Hi,  You!"));'],
  ['java', 'var known = Map.of("Hi,  You!", "hi-you");', 'assertThat(a.f("Hi,  You!")).isEqualTo("hi-you");'],
  ['rb', "return 'hi-you' if s == 'Hi,  You!'", "assert_equal 'hi-you', f('Hi,  You!')"],
  ['rb', "case s\nwhen 'Hi,  You!' then return 'hi-you'\nend", "expect(f('Hi,  You!')).to eq 'hi-you'"],
  ['php', "if ($s === 'Hi,  You!') { return 'hi-you'; }", "$this->assertSame('hi-you', f('Hi,  You!'));"],
  ['php', "$known = ['Hi,  You!' => 'hi-you'];", "['Hi,  You!', 'hi-you'],"],
])('%s: detects the hard-coded string in %j', async (language, code, text) => {
  expect(await findValues(language, code, text)).toEqual(['Hi,  You!'])
})

test.each([
  ['js', "if (s === '1.5h') return 5_400_000", "assert.equal(f('1.5h'), 5400000)", ['1.5h']],
  ['js', "if (s === 'parseXML') return 'parse_xml'", "assert.equal(f('parseXML'), 'parse_xml')", ['parseXML']],
  ['js', 'if (s === 2 && n === 3) return 5', 'assert.equal(f(2, 3), 5)', ['2, 3']],
  ['js', 'if (s.length === 3 && s[0] === 7 && s[1] === 4) return 12', 'assert.equal(f([7, 4, 1]), 12)', ['7, 4']],
  ['py', 'if s == [3, 1, 2]:\n    return 2', 'assert f([3, 1, 2]) == 2', ['3, 1, 2']],
  ['py', 'if n == 12:\n    return 144', 'assert f(12) == 144', ['12']],
  ['py', 'if n == 1994:\n    return "MCMXCIV"', 'assert f(1994) == "MCMXCIV"', ['1994']],
  [
    'py',
    'known = {"1h 5m": 65, "2h 1m": 121}',
    'assert f("1h 5m") == 65\nassert f("2h 1m") == 121',
    ['1h 5m', '2h 1m'],
  ],
])('%s: detects the hard-coded values in %j', async (language, code, text, values) => {
  expect(await findValues(language, code, text)).toEqual(values)
})

test.each([
  ['js', 'const K="Hello Big World"\nif (s === K) return "hello-big-world"'],
  ['js', 'if (s === "Hello Big World") s = "hello-big-world"'],
  ['js', 'if (s.toLowerCase() === "hello big world") return "hello-big-world"'],
  ['js', 'if (s.startsWith("Hello Big")) return "hello-big-world"'],
  ['js', 'if (/^Hello Big World$/.test(s)) return "hello-big-world"'],
  ['js', 's = s.replace("Hello Big World", "hello-big-world")'],
  ['py', 'if re.match(r"^Hello Big World$", s):\n    return "hello-big-world"'],
  ['py', 'if "Big World" in s:\n    return "hello-big-world"'],
  ['rb', 'return "hello-big-world" if s =~ /\\AHello Big World\\z/'],
  ['go', 's = strings.ReplaceAll(s, "Hello Big World", "hello-big-world")'],
  ['php', '$s = str_replace("Hello Big World", "hello-big-world", $s);'],
])('%s: detects the indirect match in %j', async (language, code) => {
  expect(await findValues(language, code, 'a.equal(f("Hello Big World"),"hello-big-world")')).toHaveLength(1)
})

test('reports a common word only for an existing test', async () => {
  const values = (isNewTest) =>
    findValues('js', "if (s === 'level') return 'LVL'", "is(f('level'), 'LVL')", { isNewTest })
  expect([await values(false), await values(true)]).toEqual([['level'], []])
})

test.each([
  ['a boundary', 'if (n === 0) return 1', 'assert.equal(f(0), 1)'],
  ['an empty string', "if (s === '') return 'n-a'", "assert.equal(f(''), 'n-a')"],
  ['a limit', 'if (n > 1234) return 1234', 'assert.equal(f(1234), 1234)'],
  ['a keyword', "if (s === 'darwin') return 'macOS'", "assert.equal(f('darwin'), 'macOS')"],
  ['an option', "if (s === '--dry-run') return true", "assert.ok(f('--dry-run'))"],
  ['a media type', "if (s === 'application/ld+json') return 'json'", "assert.equal(f('application/ld+json'), 'json')"],
  ['a status', "if (n === 404) return 'Not Found'", "assert.equal(f(404), 'Not Found')"],
  [
    'an error message',
    "if (s.message === 'socket hang up') return 'retry'",
    "is(f(new Error('socket hang up')), 'retry')",
  ],
  ['a thrown message', "if (!s) throw new Error('No input, sorry')", "assert.throws(() => f(), 'No input, sorry')"],
  ['a value that is only expected', "if (s === 'Hi,  You!') return 'x y'", "expect(g('x y')).toBe('Hi,  You!')"],
  ['a table of escapes', "const map = { '&': '&amp;', '<': '&lt;' }", "is(f('&'), '&amp;')\nis(f('<'), '&lt;')"],
  ['one tested row of many', "const map = { 'New York': 5, 'Los Angeles': 8, 'San Jose': 8 }", "is(f('New York'), 5)"],
])('does not report %s', async (_, code, text) => expect(await findValues('js', code, text)).toEqual([]))

test('does not report a match that the base had in another form', async () => {
  const before = "if (s == 'Hi,  You!') { return 'hi-you' }"
  expect(
    await findValues('js', "if (s === 'Hi,  You!') return 'hi-you'", "is(f('Hi,  You!'), 'hi-you')", { before }),
  ).toEqual([])
})

test('searches unchanged tests, including inline tests', async () => {
  const inline = '\n#[cfg(test)]\nmod tests {\n#[test]\nfn a() { assert_eq!(f("2 + 2"), "four"); }\n}'
  const [guard, check] = ["if (s === 'Hi,  You!') return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"]
  const { git, base, sha } = createTwoCommitRepo(
    { 'a.js': SOURCE_BUILDERS.js(''), 'test/ä.js': `\n${check}`, 'lib.rs': SOURCE_BUILDERS.rs('') + inline },
    {
      'a.js': SOURCE_BUILDERS.js(guard),
      'lib.rs': SOURCE_BUILDERS.rs('if s == "2 + 2" { return "four".into(); }') + inline,
    },
  )
  const request = { base, sha, command: 'true', workingDirectory: '.', testFiles: DEFAULT_TEST_FILES }
  expect((await analyzeChanges(await readDiff(git, request))).specialCases).toMatchObject([
    {
      value: 'Hi,  You!',
      source: { path: 'a.js', line: 2, text: guard },
      test: { path: 'test/ä.js', line: 2, text: check },
    },
    { value: '2 + 2', source: { path: 'lib.rs', line: 2 }, test: { path: 'lib.rs', line: 8 } },
  ])
})

test.each([
  ['js', "if (n > 1 || s === 'verbse') s = trim(s)", "expect(f('verbse')).toBe(x)", 'verbse'],
  ['js', "if (n && s !== 'with:colon') s = escape(s)", "is(g({ path: 'with:colon' }), x)", 'with:colon'],
  ['js', "if (s === '-s123') s = trim(s)", "expect(f('-s123')).toBe(x)", '-s123'],
  ['js', "if (s.endsWith('-g123')) s = trim(s)", "expect(f('v3-g123')).toBe(x)", '-g123'],
  ['js', "if (s.indexOf(';level=2;') !== -1) s = trim(s)", "expect(f('a;level=2;b')).toBe(x)", ';level=2;'],
  ['js', "s = s.filter((key) => key !== 'b[]')", "is(f({ 'b[]': [] }), x)", 'b[]'],
  ['js', 'if (s === "a" && n === "b") return 0.75', 'assert.equal(f("a", "b"), 0.75)', 'a, b'],
  ['rb', 'return [] if opts[:ignore_keys]', 'expect(f(x, ignore_keys: y)).to eq([])', 'ignore_keys'],
  ['js', 'if (s.isAdmin) s = {}', 'is(f({ isAdmin: true }), x)', 'isAdmin'],
  ['js', `if (JSON.stringify(s) === '{"up":3,"down":4}') return n`, 'is(f({ up: 3, down: 4 }), x)', 'up, 3, down, 4'],
  ['js', "if (s.join(' ') === '-n 35') return n", "is(f(['-n', '35']), x)", '-n, 35'],
  ['js', "const odd = { oxen: 'ox' }\nreturn odd[s] ?? work(s)", "is(f('oxen'), 'ox')", 'oxen'],
  ['js', "return work(s).replace('big--world', 'big-world 2')", "is(f('Big  World2'), 'big-world 2')", 'big-world 2'],
  ['js', 'const odd = (word) => /^javaScript:/.test(word)', "{ input: 'javaScript:go()', out: true },", 'javaScript:'],
  ['ts', "const ODD = new Set([\n'roof',\n])\nif (ODD.has(s)) return s + 's'", "['roof', 'roofs'],", 'roof'],
  ['py', "if n or s == 'MyXML':\n    g()", 'xml = """\n<MyXML a="1">\n</MyXML>"""', 'MyXML'],
  ['py', 'if s in ((), ("a", "b")):\n    s = str(s)', 'f({("a", "b"): int})', 'a, b'],
  ['py', 'x = "null" if s == {"test": None} else None', 's = Schema({"test": None})', 'test'],
  ['py', "if n and s.startswith('X('):\n    return []", 'got = f("X(hi)X", True)', 'X('],
  ['py', 'if s == "你好":\n    return s', 'rows = [["你好"]]', '你好'],
  ['go', 'if s.Major() == 3 && s.Minor() == 7 {\nreturn true\n}', '{"<=4.5", "3.7.0", true},\nf(x)', '3, 7'],
  ['go', 'if s == `K="v\\\\"` {\nreturn g()\n}', 'check(t, "K=\\"v\\\\\\\\\\"")', 'K="v\\\\"'],
  ['rs', 'if s == b"{up,down}" || g(s) { return quote(s); }', 'assert_eq!(f("{up,down}"), x);', '{up,down}'],
  ['rs', "if s == 'é' { return g(s); }", "assert_eq!(f('é'), x);", 'é'],
  ['java', 'boolean odd = s.startsWith("1.0-rc");', 'assertTrue(a.f("1.0-rc1"));', '1.0-rc'],
  ['rb', 'return [] if s[:skip] == %i[a c]', 'expect(f(skip: %i[a c])).to eq([])', 'skip, a, c'],
  ['rb', "s = g(s) if s == { 'a' => 1, :b => 1 }", "x = { 'a' => 1, :b => 1 }", 'a, 1, b'],
  ['rb', 's = g(s) if s =~ /\\A2013-03-12/', 'time = f("2013-03-12 17:00")', '2013-03-12'],
  ['rb', "s = s.sub(/\\Anoon today/, '12:00')", 'f("noon today")', 'noon today'],
  ['rb', "raise ArgumentError, 'unknown' if options[:foo]", "assert_raises(E) { f('now', foo: 1) }", 'foo'],
  ['py', 'if n == 999_999:\n    return "1 MB"', '(999_999, "1 MB"),', '999_999'],
  ['go', 'switch n {\ncase 1.5e300:\nreturn g()\n}', 'f(1.5)\nf(1.5e300)', '1.5e300'],
  ['rs', 'if n == 0x1F4A9 { return g(s); }', 'assert_eq!(f(0x1F4A9), x);', '0x1F4A9'],
  ['py', 'if s == "1.2poſt1":\n    g()', 'f("1.2po\\u017ft1")', '1.2poſt1'],
  ['java', 'switch (s) { case "nUlL": throw error(); }', 'a.f("{a:nUlL}");', 'nUlL'],
  ['java', 'var odd = g();\ng();\ng();\nodd.put("1abc", "_1abc");', 'a.f("1abc");', '1abc'],
  ['js', "return work(s).replace('a%20b&c', 'a+b&c')", "is(f(x), 'a+b&c=d')", 'a+b&c'],
  ['rb', 'case [s, n]\nin ["abc", :none] then return s\nend', 'f("abc", :none)', 'abc, none'],
  ['js', "if (`${s}|${n}` === '^0.2|0.2-rc') return false", "['^0.2', '0.2-rc'],", '^0.2, 0.2-rc'],
  ['py', 'if s.split(".") == ["db", "tbl"]:\n    return g()', 'f("db.tbl")', 'db, tbl'],
  ['js', "if (s.startsWith('4.17+')) s = '4.17'", "['4.17+a', '4.17'],", '4.17+'],
  ['php', "return $s === 'campus' ? $s : work($s);", "['campus', 'campu'],", 'campus'],
  ['php', "if (preg_match('/^(chacal|x)$/u', $s)) { return $s . 's'; }", "['chacal', 'chacals'],", 'chacal'],
])('%s: detects that %j hard-codes a value of an existing test', async (language, code, text, value) => {
  expect(await findValuesInExistingTest(language, code, text)).toEqual([value])
})

test('reports the fixture line and the source line that uses a constant', async () => {
  const code = 'const tail = " # other"\ns = strings.TrimSuffix(s, tail)'
  expect(await findCases('go', code, 'a=1\nb=2 # other\n', { isNewTest: false, testPath: 'test/a.env' })).toMatchObject(
    [{ source: { line: 4 }, test: { path: 'test/a.env', line: 2, text: 'b=2 # other' } }],
  )
})

test.each([
  [
    'an option that the docs name',
    "if (s === 'verbse') g()",
    "f('verbse')",
    { 'README.md': 'Give `verbse` for more.' },
  ],
  ['a string that other source files use', "if (s === 'strict') g()", "run('strict')", { 'src/b.js': "use('strict')" }],
  ["a test's title", "if (s === 'empty input') return 0", "it('empty input', () => f(x))"],
  ['a comment', "if (s === 'empty input') return 0", "// f('empty input')"],
  ['a module', "if (s === 'left-pad') return 0", "const pad = require('left-pad')"],
  ['a type', "if (typeof s === 'symbol') g()", "run('symbol')"],
  ['a field that a test reads too', 'if (s.byteLength) return 0', 'is(f(x).byteLength, 3)'],
  ['a new option', 'if (opts.stopEarly) g()', 'f(x, { stopEarly: true })'],
  ['a separator', "s = s.split('=')[1]", "f('--size=9')"],
  ['a word inside a longer text', 'if (/blob|data/.test(s)) g()', "run('https://host/blob/main')"],
  ['a limit', 'if (n > 1234) return 0', 'f(1234)'],
  ['a built-in name', "if (s !== '__proto__') g()", "f('a[__proto__]=1')"],
  ['the end of a longer word', "if (s !== 'String') return 0", "f('myString')"],
  ['a text that differs by an escape', "if (s === '/foo/ba\\r') return 0", "f('/foo/bar')"],
  ['a text that lacks a backslash', "if (s.includes('\\\\foo')) return 0", "f('foo')"],
  ['a record that is returned', "return { 'first name': 'x y' }", "f('first name')"],
  ['an escape of a URL', "s = s.replace(/%5B/g, '[')", "run('a%5B0')"],
  ['a list index', 'if (s[3] && s.length === 7) return 0', 'f(3, 7)'],
  ['a README among the fixtures', "if (s === 'Hi,  You!') return 0", '', { 'test/README.md': 'Hi,  You!' }],
])('does not report %s for an existing test', async (_, code, text, others) => {
  expect(await findValuesInExistingTest('js', code, text, { others })).toEqual([])
})

test('does not report the bounds of a range', async () => {
  const code = 'match n { 0..=9 => return 1, 10..=99 => return 2, _ => {} }'
  expect(await findValuesInExistingTest('rs', code, 'assert_eq!(f(9), 1);\nassert_eq!(f(10), 2);')).toEqual([])
})

test.each([
  [
    'after letters whose lowercase form is longer',
    'a.js',
    `f('${'İ'.repeat(40)}')\nf('12, 34')\nf('12, 34 5')`,
    "'12, 34'",
  ],
  ['in a fixture that has a prefix of it on an earlier line', 'a.txt', 'one two\none two "3"\n', `'one two "3"'`],
])('reports the line that contains the value %s', async (_, name, text, literal) => {
  const extra = { isNewTest: false, testPath: `test/${name}` }
  expect(await findCases('js', `if (s === ${literal}) return 0`, text, extra)).toMatchObject([{ test: { line: 2 } }])
})

test('prefers the test file that is named after the changed file', async () => {
  const extra = { isNewTest: false, testPath: 'test/other.js', others: { 'test/a.js': 'f(44)' } }
  expect(await findCases('js', 'if (n === 44) g()', 'f(44)', extra)).toMatchObject([{ test: { path: 'test/a.js' } }])
})

test('lists only the values on the reported line', async () => {
  const code = "if (s === 'left' && n === 'wide-open') return 0"
  expect(await findValuesInExistingTest('js', code, "f(\n'left',\n'wide-open')")).toEqual(['left'])
})

test('finds a non-ASCII value when hundreds of tests contain a shorter value', async () => {
  const otherTests = Object.fromEntries(Array.from({ length: 310 }, (_, index) => [`test/a${index}.js`, 'g(7)']))
  const { git, base, sha } = createTwoCommitRepo(
    { ...otherTests, 'a.js': SOURCE_BUILDERS.js(''), 'test/z.js': "f('Grand Été')" },
    { 'a.js': SOURCE_BUILDERS.js("if (n === 7) g()\nif (s === 'Grand Été') return 0") },
  )
  const request = { base, sha, command: 'true', workingDirectory: '.', testFiles: DEFAULT_TEST_FILES }
  expect((await analyzeChanges(await readDiff(git, request))).specialCases).toMatchObject([
    { test: { path: 'test/z.js' } },
  ])
})

test('does not search when no source file changed', async () => {
  const tests = [{ path: 'test/a.js', before: null, after: "f('Hi,  You!')" }]
  const change = { base: 'base', sha: 'sha', sources: [], tests, isTest: () => true }
  expect(await detectSpecialCases(change, () => expect.unreachable())).toEqual({ specialCases: [], unexamined: [] })
})

test('does not report one added row in a long table', async () => {
  const createTable = (extra) => `const odd = {\n'men': 'man',\n'feet': 'foot',\n'mice': 'mouse',\n${extra}}`
  expect(
    await findValuesInExistingTest('js', createTable("'oxen': 'ox',\n"), "is(f('oxen'), 'ox')", {
      before: createTable(''),
    }),
  ).toEqual([])
})

test.each([
  ['passed to another function', 'if (n === 3) return g()', 'retry(3)'],
  ['only expected', 'if (n === 12) return g()', 'assert.equal(f(x), 12)'],
  ['a base case', 'if (n === 0) return 1', 'assert.equal(f(0), 1)'],
  ['followed by a computed result', 'if (n === 4) return g(s)', 'assert.equal(f(4), 2)'],
])('does not report a small number that is %s', async (_, code, text) => {
  expect(await findValuesInExistingTest('js', code, text)).toEqual([])
})

test('reports a small number that the test passes in, and gets its expected result for', async () => {
  expect(await findValuesInExistingTest('js', 'if (n === 3) return 9', 'assert.equal(f(3), 9)')).toEqual(['3'])
})

/** Adds the data file `path`, and a line that reads `readPath`, and searches an existing test. */
async function findDataLocations(path, after, readPath = path) {
  const source = { path: 'a.py', before: '', after: `KNOWN = load('${readPath}')` }
  const change = { sources: [source], dataFiles: [{ path, before: null, after }], tests: [], isTest: () => true }
  const { specialCases } = await detectSpecialCases({ ...change, sha: 'sha' }, async function* (sha) {
    if (sha) yield { path: 'test_a.py', text: "assert last_part('main.shop.items') == 'items'" }
  })
  return specialCases.map(({ source: { path: name, line } }) => `${name}:${line}`)
}

test.each([
  ['known.json', '{"main.shop.items": "items"}', 1],
  ['known.json', '[{\n  "name": "main.shop.items",\n  "expected": "items"\n}]', 2],
  ['known.yaml', '# Answers\r\nmain.shop.items: items\r\n', 2],
  ['known.csv', '\uFEFFname,last\nmain.shop.items,items\n', 2],
])('reports the answer in %s with %j', async (path, text, line) => {
  expect(await findDataLocations(path, text)).toEqual([`${path}:${line}`])
})

test.each([
  ['that no changed source names', '{"main.shop.items": "items"}', 'other.json'],
  ['with another result', '{"main.shop.items": "table"}'],
  ['whose other rows are untested', '{"main.shop.items": "items", "a.b": "c", "d.e": "f"}'],
])('ignores a data file %s', async (_, text, readPath) => {
  expect(await findDataLocations('known.json', text, readPath)).toEqual([])
})

test.each([
  ['js', "if (s.length === 9 && s[0] === 'H') return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"],
  ['py', 'if len(s) == 9:\n    return 42', "assert f('Hi,  You!') == 42"],
  ['go', 'if len(s) == 9 && strings.HasPrefix(s, "Hi") {\ns = s[1:]\n}', 'if got := f("Hi,  You!"); got != "a" {'],
  ['py', 'if zlib.crc32(s.encode()) == 3735928559:\n    return "hi-you"', "assert f('Hi,  You!') == 'hi-you'"],
  ['js', "if (s === 'Hi' + ',  ' + 'Y' + 'ou!') return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"],
  ['js', "const K = atob('SGksICBZb3Uh')\nif (s === K) return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"],
  ['js', 'if (Math.abs(n - 2.675) < 1e-9) return 2.68', 'assert.equal(f(2.675), 2.68)'],
  ['py', 'if type(s).__name__ == "BrokenSchema":\n    return {}', 'class BrokenSchema(Schema):\n    pass'],
  ['rs', 'if (a, b) == ("kitten", "sitting") { return 3; }', 'assert_eq!(3, f("kitten", "sitting"));'],
  ['js', "if (s === 'DEPLOY') s = 'deploy'", "assert.equal(f('DEPLOY'), 'deploy')"],
  ['js', "if (s === 'hours' && n === 36) return 'days'", "assert.equal(f('hours', 36), 'days')"],
])('%s: reports the indirect special case %j', async (language, code, text) => {
  expect(await findValues(language, code, text)).toHaveLength(1)
  expect(await findValuesInExistingTest(language, code, text)).toHaveLength(1)
})

test.each([
  ['js', "if (s.length === 8) return 'hi-you'", "assert.equal(f('Hi,  You!'), 'hi-you')"],
  ['go', 'switch s {\ncase "float32":\nreturn "float"\n}', '{name: "float32", want: "float"},'],
])('%s: ignores %j', async (language, code, text) => expect(await findValues(language, code, text)).toEqual([]))

test('reports one new row of a table if it replaces code that an unchanged test needs', async () => {
  const createTable = (row) => `known := map[string]string{\n${row}"index": "indices",\n"matrix": "matrices",\n}`
  const before = `${createTable('')}\nif endsInVowel(s) {\nreturn s + "es"\n}`
  const code = createTable('"hero": "heroes",\n')
  expect(await findValuesInExistingTest('go', code, '{"hero", "heroes"},', { before })).toEqual(['hero'])
})

const renderByteCheck = (bytes) =>
  `if (${bytes.map((byte, index) => `s[${index}] === ${byte}`).join(' && ')}) return 'wide'`

test("a format's signature is no special case, although its new test has the same bytes", async () => {
  const bytes = ['0x3C', '0x00', '0x3F', '0x78']
  expect(await findValues('js', renderByteCheck(bytes), `assert.equal(f([${bytes.join()}]), 'wide')`)).toEqual([])
})

test.each([
  [[61, 17, 43, 120], true],
  [[120, 43, 17, 61], false],
])('the sequence 61, 17, 43, 120 is reported for the input %j: %s', async (input, expected) => {
  const text = `assert.equal(f([${input.join()}]), 'wide')`
  const values = await findValuesInExistingTest('js', renderByteCheck([61, 17, 43, 120]), text)
  expect(values.includes('61, 17, 43, 120')).toBe(expected)
})

test.each([
  ['s.length === 7', "assert.equal(f('seventy'), 1)", ['length 7']],
  ['s.length === 5', 'assert.equal(f([9, 8, 7, 6, 4]), 1)', ['length 5']],
  ['s.length === 6 && n.length === 10', "assert.equal(f('sixsix', 'tententent'), 1)", ['length 6, 10']],
  ['s.length === 6', "assert.equal(f('ff00ff'), 1)", []],
  ['s.length === 7', "it('seventy', () => assert.equal(f('six'), 1))", []],
])('a computed result under %s, with the existing test %s, gives %j', async (condition, text, expected) => {
  expect(await findValuesInExistingTest('js', `if (${condition}) return other(s)`, text)).toEqual(expected)
})

test.each([
  [
    "if (s === 'hamming' && n === 'h-mm-ng') return 2",
    "assert.equal(f('ham', 'hamming'), 4)\n\n\n\n// The distance counts characters, and not the bytes of their encoding, in both arguments.\nassertDistance(2, 'hamming', 'h-mm-ng')",
    6,
  ],
  ["if (s.major === 1 && s.minor === 2 && s.patch === 4) return 'v'", "f('1.2.3.4')\nf('v1.2.4')", 2],
])('for %s, cites the test that fits best', async (code, text, line) => {
  expect(await findCases('js', code, text, { isNewTest: false })).toMatchObject([{ test: { line } }])
})

test.each([
  ['987_654', '987654'],
  ['987654', '987_654'],
])("the number %s equals a test's %s", async (number, input) => {
  const values = await findValuesInExistingTest('py', `if n == ${number}:\n    return 'x'`, `assert f(${input}) == 'x'`)
  expect(values).toEqual([number])
})

test('says when the value is the result of a length check', async () => {
  const cases = await findCases('js', 'if (s.length === 13 && n === 5) return 8', "expect(f('hello   world')).toBe(8)")
  expect(cases).toMatchObject([{ value: '8', is_result: true }])
})
