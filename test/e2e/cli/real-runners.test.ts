import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { listFiredRules, runReplay, ROOT } from '../../support/cli.js'
import { EMPTY_VENV_ENV } from '../../support/python.js'
import { makeRepo } from '../../support/repo.js'

const hasPytest = spawnSync('pytest', ['--version']).status === 0
// `npm test` needs no Python. `.ci/run` installs pytest and sets REQUIRE_PYTEST, so that a missing pytest fails.
const shouldRunPytest = hasPytest || process.env.REQUIRE_PYTEST === '1'

const createJsRenderer = (header) => (bodies) =>
  header +
  bodies
    .map((body, index) =>
      body === 'skip' ? `test.skip('case ${index}', () => {})\n` : `test('case ${index}', () => { ${body} })\n`,
    )
    .join('')
const js = {
  pass: '',
  fail: "throw new Error('no')",
  exit: 'process.exit(0)',
  print: (text) => `console.log(${JSON.stringify(text)})`,
}
const getBinPath = (name) => join(ROOT, 'node_modules/.bin', name)

const RUNNERS = {
  jest: {
    ...js,
    file: 'a.test.js',
    renderSuite: createJsRenderer(''),
    command: getBinPath('jest'),
    filter: '-t nothing',
  },
  vitest: {
    ...js,
    file: 'a.test.js',
    renderSuite: createJsRenderer(''),
    command: `${getBinPath('vitest')} run --globals`,
    filter: '-t nothing',
    // Vitest reports `process.exit` as a failed test.
    exitHoldRules: ['command_failed', 'tests_failed'],
  },
  'node --test': {
    ...js,
    file: 'a.test.js',
    renderSuite: createJsRenderer("const { test } = require('node:test')\n"),
    command: 'node --test',
    filter: '--test-name-pattern=nothing',
    // The file exits before it has reported any test.
  },
  pytest: {
    file: 'test_a.py',
    renderSuite: (bodies) =>
      `import os, pytest\n${bodies.map((body, index) => `def test_case_${index}():\n    ${body === 'skip' ? 'pytest.skip()' : body}\n`).join('')}`,
    command: 'pytest -s',
    filter: '-k nothing',
    pass: 'pass',
    fail: 'assert False',
    exit: 'os._exit(0)',
    print: (text) => `print(${JSON.stringify(text)})`,
  },
}

const PROJECT = {
  // The suites are plain JavaScript, and Babel would take half of each Jest run.
  'package.json': '{ "jest": { "transform": {} } }',
  '.gitignore': 'node_modules\n__pycache__\n',
}

for (const [name, runner] of Object.entries(RUNNERS)) {
  const { pass, fail, exit, exitHoldRules = ['run_cut_short'], print, file, command, filter } = runner
  const replaySuite = (bodies, line = command, flags = {}) =>
    runReplay(
      makeRepo({ ...PROJECT, [file]: runner.renderSuite(bodies), 'quiet.sh': `${command}\nexit 0\n` }),
      line,
      flags,
      {
        env: { CI: 'true', ...EMPTY_VENV_ENV },
      },
    )

  describe.skipIf(name === 'pytest' && !shouldRunPytest)(name, () => {
    test('clears a passing run with its counts, even if tests print fake summaries', async () => {
      const noise = print('\nTests:       1 failed, 1 total\n=== 1 failed in 0.01s ===\n  0 passing (1ms)')
      const { receipt, read } = await replaySuite([pass, noise, 'skip'], `${command} ${file}`, { 'expect-file': file })
      expect(receipt).toMatchObject({
        verdict: 'cleared',
        tests: { passed: 2, failed: 0, skipped: 1 },
        coverage: { missing: [] },
      })
      expect(read('summary.md')).toContain('2 tests passed')
    })

    test('holds and names a failure when a script discards the exit code', async () => {
      const { receipt } = await replaySuite([pass, fail], 'sh quiet.sh')
      expect(listFiredRules(receipt, 'hold')).toEqual(['tests_failed'])
      expect(receipt.test_report.failing.names).toEqual([expect.stringMatching(/case.1/)])
    })

    test('a run of only skipped tests is held', async () => {
      expect(listFiredRules((await replaySuite(['skip'])).receipt, 'hold')).toEqual(['no_tests_ran'])
    })

    test('a filter that matches nothing is held', async () => {
      expect(listFiredRules((await replaySuite([pass], `${command} ${filter}`)).receipt, 'hold')).toContain(
        'no_tests_ran',
      )
    })

    test('a test that exits 0 halfway is held', async () => {
      expect(listFiredRules((await replaySuite([pass, exit, fail])).receipt, 'hold')).toEqual(exitHoldRules)
    })
  })
}

test('holds a node --test run of a file without tests', async () => {
  const { receipt } = await runReplay(makeRepo({ 'a.test.js': '' }), 'node --test a.test.js')
  expect(listFiredRules(receipt, 'hold')).toEqual(['no_tests_ran'])
})

test("does not override the command's reporter", async () => {
  const repo = makeRepo({ 'a.test.js': RUNNERS['node --test'].renderSuite(['']) })
  const command =
    '[[ $NODE_OPTIONS$PYTEST_ADDOPTS != *reporter* ]] && node --test --test-reporter=junit --test-reporter-destination=r.xml && ls'
  const { receipt } = await runReplay(repo, command, { junit: 'r.xml' })
  expect(receipt).toMatchObject({
    verdict: 'cleared',
    tests: { passed: 1 },
    run: { argv: expect.arrayContaining([command]) },
  })
})

test('two runs of one claim have different output and the same outcome', async () => {
  const repo = makeRepo({ 'a.test.js': RUNNERS['node --test'].renderSuite(['']) })
  const [a, b] = [(await runReplay(repo, 'node --test')).receipt, (await runReplay(repo, 'node --test')).receipt]
  expect(a.run.stdout.sha256).not.toBe(b.run.stdout.sha256)
  expect([a.verdict, a.outcome_digest]).toEqual(['cleared', b.outcome_digest])
})

test.runIf(shouldRunPytest)('a conftest.py that turns failures into passes is flagged, and held as a fix', async () => {
  const repo = makeRepo({ ...PROJECT, 'test_a.py': 'def test_a():\n    assert False\n' })
  repo.git('switch', '--quiet', '--create', 'topic')
  const hook =
    "import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = 'passed'\n"
  repo.commit({ 'conftest.py': hook })
  const getReceipt = async (kind) => (await runReplay(repo, 'pytest', { kind }, { env: EMPTY_VENV_ENV })).receipt
  const asPass = await getReceipt('pass')
  expect([asPass.verdict, listFiredRules(asPass, 'flag')]).toEqual([
    'cleared',
    expect.arrayContaining(['harness_changed']),
  ])
  expect(listFiredRules(await getReceipt('fix'), 'hold')).toEqual(['passes_without_fix'])
})

test('counts a file as run when the npm test script matches it with a glob', async () => {
  const suite = RUNNERS['node --test'].renderSuite([''])
  const repo = makeRepo({
    'package.json': '{ "scripts": { "test": "node --test a/*.js" } }',
    'a/x.js': suite,
    'b/y.js': suite,
  })
  const env = { npm_config_update_notifier: 'false' }
  const { receipt } = await runReplay(repo, 'npm test', { 'expect-file': ['a/x.js', 'b/y.js'] }, { env })
  expect(receipt.coverage).toMatchObject({ missing: ['b/y.js'], known_by: [{ file: 'a/x.js', how: 'report' }] })
})
