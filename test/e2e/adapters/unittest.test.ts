import { spawnSync } from 'node:child_process'
import { beforeAll, describe, expect, it } from 'vitest'
import { rerunInvocation, runInstrumented } from '../../support/adapters.js'
import { createPythonEnv, IS_ENV_CLEAN } from '../../support/python-runners.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

const PROJECT = {
  '.gitignore': '__pycache__\n',
  'tests/__init__.py': '',
  'tests/test_0.py': 'def (\n',
  'tests/test_empty.py': '',
  'tests/test_a.py': `import os, sys, unittest
class Case(unittest.TestCase):
    def test_same(self): pass
    def test_env(self): assert ${IS_ENV_CLEAN}
    def test_fail(self): self.assertEqual(1, 2)
    def test_nested(self): unittest.TextTestRunner().run(unittest.TestSuite([Case('test_fail')]))
    @unittest.skip('reason')
    def test_skip(self): pass
    @unittest.expectedFailure
    def test_expected_failure(self): assert False
    @unittest.expectedFailure
    def test_unexpected_success(self): pass
    def test_subtests(self):
        for value in (1, 2, 3):
            with self.subTest(value): self.assertEqual(value, 1)
class Skipped(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest('reason')
    def test_same(self): pass
class Broken(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError('no database')
    def test_same(self): pass
`,
  'tests/test_b.py': `import unittest
class Case(unittest.TestCase):
    def test_fail(self): assert False
    def test_same(self): pass
if __name__ == '__main__': unittest.main()
`,
}
const B_STATUSES = { 'tests/test_b.py > Case > test_fail': 'failed', 'tests/test_b.py > Case > test_same': 'passed' }

const DJANGO_PROJECT = {
  'manage.py': `import os, sys
if __name__ == '__main__':
    os.environ['DJANGO_SETTINGS_MODULE'] = 'settings'
    from django.core.management import execute_from_command_line
    execute_from_command_line(sys.argv)
`,
  'settings.py': "SECRET_KEY = 'key'\nDATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}\n",
  'tests/__init__.py': '',
  'tests/test_b.py': PROJECT['tests/test_b.py'],
  'tests/test_a.py': `import os, sys
from django.test import TestCase, tag
class Case(TestCase):
    def test_env(self): assert ${IS_ENV_CLEAN}
    @tag('slow')
    def test_slow(self): pass
    def test_subtests(self):
        for value in (1, 2):
            with self.subTest(value): self.assertEqual(value, 1)
`,
}

describe.each(['latest', 'previous'])('unittest, %s version', (version) => {
  const env = createPythonEnv(version)
  let repo, run
  beforeAll(() => {
    repo = makeRepo(PROJECT)
    run = runInstrumented(repo, 'python -W ignore -m unittest', { env })
  })

  it('reports each test once, and the collected files', () => {
    expect(run.statuses).toEqual({
      'tests/test_0.py': 'errored',
      'tests/test_a.py': 'errored',
      'tests/test_a.py > Case > test_same': 'passed',
      'tests/test_a.py > Case > test_env': 'passed',
      'tests/test_a.py > Case > test_fail': 'failed',
      'tests/test_a.py > Case > test_nested': 'passed',
      'tests/test_a.py > Case > test_skip': 'skipped',
      'tests/test_a.py > Case > test_expected_failure': 'skipped',
      'tests/test_a.py > Case > test_unexpected_success': 'failed',
      'tests/test_a.py > Case > test_subtests': 'failed',
      'tests/test_a.py > Skipped > test_same': 'skipped',
      ...B_STATUSES,
    })
    expect(run.results).toHaveLength(13)
    expect(run.results.slice(0, 2).map(({ message }) => message.split(':')[0])).toEqual(['SyntaxError', 'OSError'])
    expect(run.results).toContainEqual(expect.objectContaining({ subtestCount: 3, message: 'AssertionError: 2 != 1' }))
    expect(run.invocations).toMatchObject([{ runner: 'unittest', isFinished: true }])
    expect(run.invocations[0].argv.slice(1)).toEqual(['-W', 'ignore', '-m', 'unittest'])
    expect(run.invocations[0].files).toEqual(['0', 'a', 'b', 'empty'].map((name) => `tests/test_${name}.py`))
  })

  it('leaves the exit code and the summary unchanged', () => {
    const plain = spawnSync('python', ['-m', 'unittest'], { cwd: repo.dir, env: createIsolatedEnv(env) })
    const getSummary = (stderr) => String(stderr).split('\n').at(-2)
    expect([run.exitCode, getSummary(run.stderr)]).toEqual([plain.status, getSummary(plain.stderr)])
  })

  it('runs a selection, and exits 0 if it is empty', () => {
    expect(rerunInvocation(repo, run.invocations[0], ['tests/test_b.py']).statuses).toEqual(B_STATUSES)
    expect(rerunInvocation(repo, run.invocations[0], [])).toMatchObject({ exitCode: 0, results: [] })
  })

  it('selects among named modules, without a stop at a failure or a syntax error', () => {
    const command = 'python -m unittest -f tests.test_0 tests.test_a.Case tests/test_b.py'
    const { statuses } = runInstrumented(repo, command, { env, files: ['tests/test_0.py', 'tests/test_b.py'] })
    expect(statuses).toEqual({ 'tests/test_0.py': 'errored', ...B_STATUSES })
  })

  it('records a test file that runs as a script, with the tests that -k deselects', () => {
    const { statuses } = runInstrumented(repo, 'python tests/test_b.py -k same', { env })
    expect(statuses).toEqual({ ...B_STATUSES, 'tests/test_b.py > Case > test_fail': 'skipped' })
  })

  it('writes no end after an early exit, and no events for --help', () => {
    const exiting = makeRepo({
      'test_a.py': 'import os, unittest\nclass Case(unittest.TestCase):\n    def test_exit(self): os._exit(0)\n',
    })
    const result = runInstrumented(exiting, 'python -m unittest && python -m unittest --help', { env })
    expect(result).toMatchObject({ exitCode: 0, invocations: [{ isFinished: false }] })
  })

  it("records Django's parallel runner, and selects files in it", () => {
    const site = makeRepo(DJANGO_PROJECT)
    const parallel = runInstrumented(site, 'python manage.py test --parallel 2 --exclude-tag slow', { env })
    expect(parallel.statuses).toEqual({
      'tests/test_a.py > Case > test_env': 'passed',
      'tests/test_a.py > Case > test_slow': 'skipped',
      'tests/test_a.py > Case > test_subtests': 'failed',
      ...B_STATUSES,
    })
    expect(parallel).toMatchObject({ exitCode: 1, invocations: [{ isFinished: true }] })
    const [invocation] = parallel.invocations
    const argv = [...invocation.argv, '--failfast']
    expect(rerunInvocation(site, { ...invocation, argv }, ['tests/test_b.py']).statuses).toEqual(B_STATUSES)
  })
})
