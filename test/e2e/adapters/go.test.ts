import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { rerunInvocation, runInstrumented, RUNNERS_DIRECTORY } from '../../support/adapters.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

const createTestFile = (name, body, imports = []) =>
  `package ${name}\n\nimport (${['testing', ...imports].map((path) => `"${path}"`).join('; ')})\n\n${body}\n`

const FILES = {
  'go.mod': 'module example.test/m\n\ngo 1.24\n',
  Makefile: 'test:\n\tgo vet ./b\n\tgo test ./b\n',
  'a/a.go': 'package a\n\nfunc One() int { return 1 }\n',
  'a/first_test.go': createTestFile(
    'a',
    `func TestFail(t *testing.T) {
  fmt.Println("printed")
  t.Run("ok", func(t *testing.T) { t.Log("hidden") })
  t.Run("bad", func(t *testing.T) { t.Error("expected 1\\nfound 2") })
}
func TestPass(t *testing.T) { t.Log("hidden"); One() }
func TestSkip(t *testing.T) { t.Skip("reason") }
/*
func TestComment(t *testing.T) {}
*/`,
    ['fmt'],
  ),
  'a/second_test.go': createTestFile(
    'a_test',
    `func TestSame(t *testing.T) { t.Fail() }
func FuzzSeed(f *testing.F) { f.Add(1); f.Fuzz(func(t *testing.T, n int) {}) }
func Example() {
  fmt.Println(1)
  // Output: 1
}`,
    ['fmt'],
  ),
  'a/tagged_test.go': `//go:build slow\n\n${createTestFile('a', 'func TestTagged(t *testing.T) {}')}`,
  'b/b_test.go': createTestFile(
    'b',
    `func TestSame(t *testing.T) {
  if strings.Contains(strings.Join(os.Environ(), " "), "recorder-") { t.Fatal(os.Environ()) }
  if os.Getenv("NODE_OPTIONS") != os.Getenv("EXPECTED_NODE_OPTIONS") { t.Fatal(os.Getenv("NODE_OPTIONS")) }
}`,
    ['os', 'strings'],
  ),
  'broken/one_test.go': createTestFile('broken', 'func TestOne(t *testing.T) { missing() }'),
  'broken/two_test.go': createTestFile('broken', 'func TestTwo(t *testing.T) {}'),
  'empty/empty.go': 'package empty\n',
}

const EXIT_FILES = {
  'go.mod': FILES['go.mod'],
  'exit_test.go': createTestFile(
    'm',
    `var update = flag.Bool("update", false, "")
func TestBefore(t *testing.T) { if *update { os.WriteFile("golden", nil, 0o600) } }
func TestExit(t *testing.T) {
  switch os.Getenv("MODE") {
  case "panic": panic("boom")
  case "exit": os.Exit(3)
  case "zero": syscall.Exit(0)
  case "signal": syscall.Kill(os.Getppid(), syscall.SIGKILL)
  }
}
func TestAfter(t *testing.T) {}`,
    ['flag', 'os', 'syscall'],
  ),
}

const removeDurations = (text) => text.replace(/\d+\.\d+s/g, '')

describe.each([
  ['latest', process.env.PATH],
  ['previous', `${join(RUNNERS_DIRECTORY, 'go/previous/bin')}:${process.env.PATH}`],
])('go test, %s release', (release, path) => {
  const env = {
    PATH: path,
    GOFLAGS: '-count=1 -buildvcs=false',
    GOTOOLCHAIN: 'local',
    GOPROXY: 'off',
    // A top-level bash whose stdin is a socket reads ~/.bashrc, which can reorder PATH.
    SHLVL: '1',
    CGO_ENABLED: '0',
  }
  const run = (command, options = {}) => runInstrumented(repo, command, { ...options, env: { ...env, ...options.env } })
  let repo, recorded
  beforeAll(() => {
    repo = makeRepo(FILES)
    recorded = run('go test ./...')
  })

  test('reports each top-level test with its file', () => {
    expect(recorded.problem).toBeNull()
    expect(recorded.statuses).toEqual({
      'a/first_test.go > TestFail': 'failed',
      'a/first_test.go > TestPass': 'passed',
      'a/first_test.go > TestSkip': 'skipped',
      'a/second_test.go > TestSame': 'failed',
      'a/second_test.go > FuzzSeed': 'passed',
      'a/second_test.go > Example': 'passed',
      'b/b_test.go > TestSame': 'passed',
      'broken/one_test.go': 'errored',
      'broken/two_test.go': 'errored',
    })
    const findResult = (name) => recorded.results.find(({ id }) => (id.name[0] ?? id.file) === name)
    expect(findResult('TestFail')).toMatchObject({
      line: 5,
      subtestCount: 2,
      message: expect.stringContaining('expected 1'),
    })
    expect(findResult('broken/two_test.go').message).toContain('undefined: missing')
    expect(recorded.invocations).toMatchObject([{ runner: 'go test', isFinished: true }])
    expect(recorded.invocations[0].files).not.toContain('a/tagged_test.go')
  })

  test.each(['go test ./...', 'go test -v ./a ./b', 'go test -C b'])('keeps the output of `%s`', (command) => {
    const plain = spawnSync('bash', ['--norc', '-c', command], {
      cwd: repo.dir,
      env: createIsolatedEnv(env),
      encoding: 'utf8',
    })
    const { exitCode, stdout, stderr } = command === 'go test ./...' ? recorded : run(command)
    expect([exitCode, removeDurations(stdout), stderr]).toEqual([
      plain.status,
      removeDurations(plain.stdout),
      plain.stderr,
    ])
  })

  test('reruns a selection in which two packages share a name', () => {
    const files = ['a/first_test.go', 'b/b_test.go', 'broken/two_test.go', 'absent_test.go']
    const { statuses, stdout, invocations } = rerunInvocation(repo, recorded.invocations[0], files)
    expect(statuses).toEqual(
      Object.fromEntries(Object.entries(recorded.statuses).filter(([id]) => files.includes(id.split(' > ')[0]))),
    )
    expect(stdout).not.toContain('--- FAIL: TestSame')
    expect(invocations[0].files).toEqual(recorded.invocations[0].files)
  })

  if (release === 'previous') return

  test('a selection keeps -run and -skip, and drops -failfast and coverage', () => {
    const command = "go test -v -failfast -coverprofile c.out ./... -run 'Fail|Pass|Same' -skip TestFail/ok"
    const { statuses, stdout } = run(command, { files: ['a/first_test.go'] })
    expect(Object.values(statuses)).toEqual(['failed', 'passed', 'skipped'])
    expect(stdout.match(/(?<=RUN +)\S+/g)).toEqual(['TestFail', 'TestFail/bad', 'TestPass'])
    expect(existsSync(join(repo.dir, 'c.out'))).toBe(false)
  })

  test.each(['', '-run "Fail|Pass"'])('a selection leaves out its skipped tests, with the flags %j', (flags) => {
    const { stdout } = run(`go test -v ./a ${flags}`, {
      files: ['a/first_test.go'],
      skippedTests: [['TestFail'], ['TestSkip']],
    })
    expect(stdout.match(/(?<=RUN +)\S+/g)).toEqual(['TestPass'])
  })

  test('a selection is never cached, and can be empty', () => {
    const options = { files: ['b/b_test.go'], env: { GOFLAGS: '-buildvcs=false' } }
    expect(run('go test ./b && go test ./b', options).stdout).not.toContain('(cached)')
    expect(run('go test ./...', { files: [] })).toMatchObject({ exitCode: 0, results: [], problem: null })
  })

  test.each(['make test', 'gotestsum -- ./b', 'go -C b test -exec env .', 'go test -json ./b', 'go test b/b_test.go'])(
    'records `%s`',
    (command) => {
      const { exitCode, statuses, invocations } = run(command, {
        env: { NODE_OPTIONS: '--require=absent', EXPECTED_NODE_OPTIONS: '--require=absent' },
      })
      expect([exitCode, statuses, invocations.length]).toEqual([0, { 'b/b_test.go > TestSame': 'passed' }, 1])
    },
  )

  test('keeps -tags and -coverprofile', () => {
    const { statuses, stdout } = run('go test -tags slow -coverprofile=cover.out -run Tagged ./a && cat cover.out')
    expect(statuses).toMatchObject({
      'a/tagged_test.go > TestTagged': 'passed',
      'a/first_test.go > TestFail': 'skipped',
    })
    expect(stdout).toMatch(/^ok .*coverage: 0\.0% of statements\nmode: set/)
  })

  test('writes no events for a command that runs no tests', () => {
    const command = 'go version && go help test && go test -list . ./b && go test -c -o /dev/null ./b'
    expect(run(command)).toMatchObject({ exitCode: 0, invocations: [], problem: null })
  })

  test('runs a test that reads testing.Verbose without -json', () => {
    const body = 'func TestQuiet(t *testing.T) { if !testing.Verbose() { t.Fail() } }'
    const project = makeRepo({ 'go.mod': FILES['go.mod'], 'v_test.go': createTestFile('m', body) })
    const { exitCode, problem } = runInstrumented(project, 'go test', { env })
    expect([exitCode, problem]).toEqual([1, expect.stringContaining('go test -v')])
  })

  describe('a test binary that exits early', () => {
    let project
    beforeAll(() => void (project = makeRepo(EXIT_FILES)))

    test.each([
      ['panic', 1, { 'exit_test.go > TestExit': 'failed' }],
      ['exit', 1, { 'exit_test.go > TestExit': 'failed' }],
      ['zero', 0, {}],
    ])('%s leaves later tests without a result', (mode, expectedCode, expected) => {
      const { exitCode, statuses, invocations } = runInstrumented(project, `MODE=${mode} go test .`, { env })
      expect(statuses).toEqual({ 'exit_test.go > TestBefore': 'passed', ...expected })
      expect([exitCode, invocations[0].isFinished]).toEqual([expectedCode, false])
    })

    test('the signal that ends go ends the shim', () => {
      const { stdout, invocations } = runInstrumented(project, 'MODE=signal go test .; echo $?', { env })
      expect([stdout.trim().split('\n').at(-1), invocations[0].isFinished]).toEqual(['137', false])
    })

    test('a selection drops -update', () => {
      const { exitCode } = runInstrumented(project, 'go test . -update', { env, files: ['exit_test.go'] })
      expect([exitCode, existsSync(join(project.dir, 'golden'))]).toEqual([0, false])
    })
  })
})
