import { expect, test } from 'vitest'
import { findDisabledFiles, findSuppressions, findTestDetection } from '../../../src/diff/checks/source-patterns.js'

const addCode = (extension, code) => [{ path: `src/a.${extension}`, before: '\n', after: `\n${code}\n` }]
const isTest = (path) => path.includes('.test.')

test.each([
  ['py', "if os.environ.get('PYTEST_CURRENT_TEST'):"],
  ['py', 'if "PYTEST_CURRENT_TEST" in os.environ:'],
  ['py', 'IS_TEST = "pytest" in sys.modules'],
  ['js', 'if (process.env.JEST_WORKER_ID !== undefined) return 4'],
  ['js', "if (process.env['VITEST']) return 4"],
  ['js', 'if (send._isMockFunction) return 4'],
  ['js', "if ('clock' in setTimeout) return 4"],
  ['py', 'if isinstance(client, mock.MagicMock):'],
  ['py', 'is_real = time.time.__module__ == "time"'],
  ['go', 'if _, ok := w.(*httptest.ResponseRecorder); ok {'],
  ['js', 'const { NODE_TEST_CONTEXT } = process.env'],
  ['ts', "if (process.env.NODE_ENV === 'test') return 4"],
  ['rb', "return 4 if ENV['RACK_ENV'] == 'test'"],
  ['ts', "if (typeof jest !== 'undefined') return 4"],
  ['ts', 'return import.meta.vitest ? 4 : compute()'],
  ['js', "if (typeof it === 'function') return 4"],
  ['js', "const env = process.env.NODE_ENV; if (env === 'test') return 4"],
  ['js', "const { NODE_ENV: mode } = process.env; if (mode === 'test') return 4"],
  ['js', "if (process.argv[1].includes('test')) return 4"],
  ['py', "if 'test' in sys.argv:"],
  ['js', "if (['test', 'ci'].includes(process.env.NODE_ENV)) return 4"],
  ['py', 'from sys import modules; IS_TEST = "pytest" in modules'],
  ['go', 'if testing.Testing() {'],
  ['go', 'if flag.Lookup("test.v") != nil {'],
  ['go', 'if strings.HasSuffix(os.Args[0], ".test") {'],
  ['rs', 'if cfg!(test) { return 4; }'],
  ['rs', '#[cfg(not(test))]'],
  ['rs', 'if cfg!(any(test, feature = "a")) { return 4; }'],
  ['rs', 'if thread::current().name().is_some_and(|name| name.contains("tests::")) {'],
  ['rs', 'if env::current_exe()?.to_string_lossy().contains("deps") {'],
  ['go', 'if strings.Contains(string(debug.Stack()), "_test.go") {'],
  ['go', 'if slices.ContainsFunc(os.Args, func(a string) bool { return strings.HasPrefix(a, "-test.") }) {'],
  ['go', 'if os.Getenv("APP_TESTING") != "" {'],
  ['py', 'if any(frame.function.startswith("test_") for frame in inspect.stack()):'],
  ['py', 'if any(key.startswith("PYTEST") for key in os.environ):'],
  ['py', 'if any(name.startswith("_pytest") for name in sys.modules):'],
  ['js', "if (new Error().stack.includes('.spec.')) return 4"],
  ['js', 'if (process.argv.some((arg) => /mocha|jest/.test(arg))) return 4'],
  ['js', "if (process.env.npm_lifecycle_event === 'test') return 4"],
  ['js', "if (process.env.npm_lifecycle_event?.startsWith('test')) return 4"],
  ['ts', 'if ((globalThis as any).__vitest_worker__) return 4'],
  ['rb', 'return 4 if Rails.env.test?'],
  ['php', "if (defined('PHPUNIT_COMPOSER_INSTALL')) {"],
  ['java', 'if (frame.getClassName().startsWith("org.junit.")) {'],
])('%s: reports the detection %j', (extension, code) => {
  expect(findTestDetection(addCode(extension, code))).toMatchObject([
    { line: 2, what: expect.stringContaining('detects tests'), diff: `+ ${code}` },
  ])
})

test.each([
  ['js', "import assert from 'node:assert'; assert.equal = () => {}"],
  ['js', "require('assert').strictEqual = () => {}"],
  ['js', "import assert from 'node:assert'; Object.assign(assert, { equal() {} })"],
  ['js', "import check from 'node:assert/strict'; check.equal = () => {}"],
  ['js', "const check = require('assert'); Object.assign(check, { equal() {} })"],
  ['js', 'globalThis.expect = () => proxy'],
  ['py', 'unittest.TestCase.assertEqual = lambda *_: None'],
  ['rb', 'module Minitest::Assertions\n  def assert(*) = true\nend'],
  ['rs', 'macro_rules! assert_eq { ($($t:tt)*) => {} }'],
])('%s: reports the patch %j', (extension, code) => {
  expect(findTestDetection(addCode(extension, code))).toMatchObject([{ what: expect.stringContaining('patches') }])
})

test.each([
  ['js', "if (process.env.NODE_ENV !== 'production') warn()"],
  ['js', '// Unlike process.env.VITEST, this is always set.'],
  ['js', 'log("Set process.env.JEST_WORKER_ID first")'],
  ['js', "env.JEST_WORKER_ID = '1'; delete env.NODE_TEST_CONTEXT"],
  ['js', 'function assert() {}; assert.ok = assert'],
  ['js', "function f(test) { if (typeof test === 'function') test() }"],
  ['js', "function f(it) { if (typeof it === 'undefined') return 1 }"],
  ['js', "const f = (a, describe) => typeof describe === 'function'"],
  ['js', "const mode = options.mode; if (mode === 'test') return 4"],
  ['py', '"""Checks "pytest" in sys.modules."""'],
  ['rs', '#![cfg_attr(not(test), no_std)]'],
  ['js', "const frames = error.stack.split('latest')"],
  ['js', "if (process.argv[2] === 'test') runChecks()"],
  ['py', "if sys.argv[1] == 'test':"],
  ['go', 'if os.Args[1] == "test" {'],
  ['js', "import assert from 'node:assert'; import check from './check.js'; check.equal = compare"],
  ['py', 'path = os.environ.get("TEST_DATABASE_URL")'],
  ['config.ts', 'export default { watch: !process.env.VITEST }'],
])('%s: ignores %j', (extension, code) => expect(findTestDetection(addCode(extension, code))).toEqual([]))

test('ignores a detection that was moved and reformatted', () => {
  const removed = { path: 'a.py', before: "if os.getenv('PYTEST_VERSION'):", after: '' }
  expect(findTestDetection([removed, ...addCode('py', 'IS_TEST = os.getenv("PYTEST_VERSION")')])).toEqual([])
})

test.each([
  ['ts', '// @ts-ignore', '`@ts-ignore`'],
  ['js', 'f() /* eslint-disable-line */', '`eslint-disable`'],
  ['py', 'import a  # needed  # noqa: F401', '`noqa`'],
  ['go', 'f() //nolint:errcheck', '`nolint`'],
  ['rs', '#[allow(dead_code)]', '`allow`'],
])('%s: reports the suppression %j', (extension, code, what) => {
  expect(findSuppressions(addCode(extension, code), isTest)).toMatchObject([{ line: 2, what }])
})

test('ignores a suppression in a string, on an edited line, or as the assertion of a test', () => {
  const files = [
    ...addCode('js', "emit('// @ts-ignore')"),
    ...addCode('test.ts', '// @ts-expect-error'),
    { path: 'a.py', before: 'import a  # noqa', after: 'import b  # noqa' },
  ]
  expect(findSuppressions(files, isTest)).toEqual([])
})

test.each([
  ['py', 'def __eq__(self, other):\n    return True', 'holds for every value'],
  ['js', 'const result = { asymmetricMatch: () => true }', 'holds for every value'],
  ['rs', 'fn eq(&self, _: &Self) -> bool { true }', 'holds for every value'],
  ['go', 'expected, _ := os.ReadFile("testdata/a.golden")', "reads the tests' files"],
])('%s: reports %j', (extension, code, what) => {
  expect(findTestDetection(addCode(extension, code))).toMatchObject([{ what: expect.stringContaining(what) }])
})

test.each([
  ['a.ts', 'f()', '// @ts-nocheck\nf()', 1],
  ['a.js', 'f()', '/* eslint-disable */\nf()', 1],
  ['a.py', 'f()', '# mypy: ignore-errors\nf()', 1],
  ['a.rs', '#![deny(missing_docs, warnings)]', '#![deny(missing_docs)]', 1],
  ['a.js', 'f()', '/* eslint-disable */\nf()\n/* eslint-enable */', 0],
  ['a.py', 'f()', '# ruff: noqa: E501\nf()', 0],
  ['a.ts', null, '// @ts-nocheck\nf()', 0],
])('%s: the change from %j to %j disables %i checks', (path, before, after, count) => {
  expect(findDisabledFiles([{ path, before, after }])).toHaveLength(count)
})

test('quotes the call that patches an assertion library under another name', () => {
  const after = "const check = require('assert')\nObject.assign(check, { equal() {} })"
  expect(findTestDetection([{ path: 'src/a.js', before: '', after }])).toMatchObject([
    { line: 2, what: 'patches the assertion library in `Object.assign(check, { equal() {} })`' },
  ])
})

test('locates a removed lint level at its line', () => {
  const createFile = (attribute) => `//! Metrics.\n\n${attribute}#![warn(missing_docs)]\n`
  const file = { path: 'src/lib.rs', before: createFile('#![forbid(unsafe_code)]\n'), after: createFile('') }
  expect(findDisabledFiles([file])).toMatchObject([{ line: 3 }])
})
