import { expect, test } from 'vitest'
import { getCacheDisablingEnv } from '../../../src/runners/output/caches.js'
import { summarizeResults, parseOutput } from '../parse-output.js'

const TAP = 'TAP version 13\nok 1 - adds\n1..1\n'
const formatTurboLog = (task, log = '') =>
  `cache hit, replaying logs 0123456789abcdef\n${log}`.replace(/^(?=.)/gm, `${task}: `)
const ALL_CACHED = ' Tasks:    1 successful, 1 total\nCached:    1 cached, 1 total\n'
const formatBazelLog = (lines, executed) => `${lines}\nExecuted ${executed} out of 2 tests: 2 tests pass.\n`
const [hit, ran] = ['//a:one   (cached) PASSED in 0.3s\n', '//a:two   PASSED in 1.2s\n']

test.each([
  ['detects a cached test task by its log', 'turbo verify', formatTurboLog('cart:verify', TAP), ['cart:verify'], false],
  [
    'reports every task when all are cached',
    'turbo lint',
    formatTurboLog('cart:lint') + ALL_CACHED,
    ['cart:lint'],
    false,
  ],
  [
    'detects a cached lerna task',
    'lerna run test',
    `> cart:test  [local cache]\n${TAP.replace(/^(?=.)/gm, 'cart: ')}`,
    ['cart:test'],
    false,
  ],
  [
    'detects a cached nx task in a GitHub log group',
    'nx test cart',
    `::group::🔁 > nx run cart:test  [remote cache]\n${TAP}::endgroup::\n`,
    ['cart:test'],
    false,
  ],
  [
    'detects a cached go package when another has no tests',
    'go test ./...',
    'ok  \ta\t(cached)\n?   \tb\t[no test files]\n',
    ['a'],
    false,
  ],
  ['detects a cached go package when another ran', 'go test ./...', 'ok  \ta\t(cached)\nok  \tb\t0.1s\n', ['a'], true],
  [
    'detects an UP-TO-DATE Gradle task',
    './gradlew test',
    '> Task :a:test UP-TO-DATE\n> Task :b:test\n',
    [':a:test'],
    true,
  ],
  ['detects one cached Bazel target of two', 'bazel test //...', formatBazelLog(hit + ran, 1), ['//a:one'], true],
  ['detects a cached Bazel target whose log is printed', 'make test', formatBazelLog(TAP + hit, 0), ['//a:one'], false],
  [
    'detects cached Bazel targets in a terse summary',
    'bazel test //...',
    formatBazelLog('', 0),
    ['every target'],
    false,
  ],
])('%s', (_, command, stdout, names, others_ran) => {
  expect(parseOutput({ command, stdout })).toMatchObject({ counts: null, cached: { tasks: { names }, others_ran } })
})

test.each([
  ['turbo build && ./run-tests', formatTurboLog('cart:build') + ALL_CACHED],
  ['make test', formatTurboLog('tests:build') + ALL_CACHED + TAP],
  ['./gradlew check', '> Task :compileTestJava FROM-CACHE\n> Task :checkstyleTest UP-TO-DATE\n> Task :test\n'],
  ['./gradlew test', '> Task :a:testDebugUnitTest NO-SOURCE\n> Task :a:test UP-TO-DATE\n> Task :b:test\n'],
])('ignores a cached task that runs no tests: %s', (command, stdout) => {
  expect(parseOutput({ command, stdout }).cached).toBeNull()
})

test('leaves counts unknown when a filter matches nothing and another program runs', () => {
  const stdout = 'No projects matched the filters in "/repo"\n'
  expect(summarizeResults(parseOutput({ command: 'pnpm --filter x build && ./run-tests', stdout }))).toBe('?')
})

test("keeps the user's options when disabling caches", () => {
  expect(getCacheDisablingEnv({ GOFLAGS: '-race', GRADLE_OPTS: '-Xmx1g' })).toEqual({
    TURBO_FORCE: 'true',
    NX_SKIP_NX_CACHE: 'true',
    GOFLAGS: '-race -count=1',
    GRADLE_OPTS: '-Xmx1g -Dorg.gradle.caching=false',
  })
  expect(getCacheDisablingEnv({}, 'GOPROXY=off\nGOFLAGS=-tags=db\n').GOFLAGS).toBe('-tags=db -count=1')
  expect(getCacheDisablingEnv({ ...getCacheDisablingEnv({}), GOFLAGS: '-count=3' })).toEqual({})
})
