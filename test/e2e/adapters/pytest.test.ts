import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { pytest } from '../../../src/runners/pytest.js'
import { rerunInvocation, runInstrumented } from '../../support/adapters.js'
import { createPythonEnv, IS_ENV_CLEAN } from '../../support/python-runners.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

const SNAPSHOT_PATH = 'tests/__snapshots__/test_b.ambr'
const PROJECT = {
  '.gitignore': '__pycache__\n.pytest_cache\n.coverage*\n',
  'pytest.ini': '[pytest]\npythonpath = .\ntestpaths = tests rates.py\naddopts = --doctest-modules\nmarkers = slow\n',
  'rates.py': 'def get_fee():\n    """\n    >>> get_fee()\n    4\n    """\n    return 4\n',
  'excluded/test_c.py': 'def test_excluded(): pass\n',
  'tests/test_empty.py': '',
  'tests/test_optional.py': 'import pytest\npytest.importorskip("absent_module")\n',
  'tests/test_a.py': `import os, sys, unittest, pytest
def test_same(): pass
def test_fail(): assert 1 == 2
def test_env(): assert ${IS_ENV_CLEAN}
def test_nested(tmp_path):
    (tmp_path / 'test_inner.py').write_text('def test_inner(): pass')
    assert pytest.main([str(tmp_path), '-p', 'no:cacheprovider']) == 0
@pytest.mark.skip
def test_skip(): pass
@pytest.mark.xfail
def test_xfail(): assert False
@pytest.mark.xfail
def test_xpass(): pass
@pytest.mark.xfail(strict=True)
def test_strict(): pass
@pytest.mark.slow
def test_slow(): pass
def test_subtests(subtests):
    for value in (1, 2, 3):
        with subtests.test(value=value): assert value == 1
attempts = []
@pytest.mark.flaky(reruns=1)
def test_retry():
    attempts.append(1)
    assert len(attempts) == 2
@pytest.fixture
def resource():
    yield
    raise OSError('teardown')
def test_teardown(resource): pass
class TestGroup:
    @pytest.mark.parametrize('value', ['a::b', 'c'])
    def test_case(self, value): assert value == 'c'
class Legacy(unittest.TestCase):
    def test_subtests(self):
        for value in (1, 2):
            with self.subTest(value): self.assertEqual(value, 2)
`,
  'tests/test_b.py': 'def test_snapshot(snapshot): assert snapshot == 2\ndef test_same(): pass\n',
  [SNAPSHOT_PATH]: '# serializer version: 1\n# name: test_snapshot\n  1\n# ---\n',
}
const B_STATUSES = { 'tests/test_b.py > test_snapshot': 'failed', 'tests/test_b.py > test_same': 'passed' }
const STATUSES = {
  ' > rates.get_fee': 'passed',
  'tests/test_optional.py': 'skipped',
  'tests/test_a.py > test_same': 'passed',
  'tests/test_a.py > test_fail': 'failed',
  'tests/test_a.py > test_env': 'passed',
  'tests/test_a.py > test_nested': 'passed',
  'tests/test_a.py > test_skip': 'skipped',
  'tests/test_a.py > test_xfail': 'skipped',
  'tests/test_a.py > test_xpass': 'passed',
  'tests/test_a.py > test_strict': 'failed',
  'tests/test_a.py > test_slow': 'skipped',
  'tests/test_a.py > test_subtests': 'failed',
  'tests/test_a.py > test_retry': 'passed',
  'tests/test_a.py > test_teardown': 'failed',
  'tests/test_a.py > TestGroup > test_case[a::b]': 'failed',
  'tests/test_a.py > TestGroup > test_case[c]': 'passed',
  'tests/test_a.py > Legacy > test_subtests': 'failed',
  ...B_STATUSES,
}

describe.each(['latest', 'previous'])('pytest, %s version', (version) => {
  const env = createPythonEnv(version)
  const command = 'pytest -q --tb=no -m "not slow"'
  let repo, run
  beforeAll(() => {
    repo = makeRepo(PROJECT)
    run = runInstrumented(repo, command, { env })
  })

  it('reports each test once, and the collected files', () => {
    expect(run.problem).toBeNull()
    expect(run.statuses).toEqual(STATUSES)
    expect(run.results).toHaveLength(Object.keys(STATUSES).length)
    expect(run.invocations).toMatchObject([{ runner: 'pytest', isFinished: true, isSharded: false }])
    expect(run.invocations[0].files).toEqual(['a', 'b', 'empty', 'optional'].map((name) => `tests/test_${name}.py`))
    const findResult = (name) => run.results.find(({ id }) => id.name[0] === name)
    expect(findResult('test_fail')).toMatchObject({ line: 3, message: 'AssertionError: assert 1 == 2' })
    expect(findResult('test_subtests').subtestCount).toBe(3)
    expect(findResult('test_retry').isRetried).toBe(true)
  })

  it('leaves the output, the exit code and the project unchanged', () => {
    const plain = spawnSync('bash', ['-c', command], { cwd: repo.dir, env: createIsolatedEnv(env), encoding: 'utf8' })
    const removeTimes = (text) => text.replaceAll(/ in [\d.]+s.*/g, '')
    expect(removeTimes(run.stdout)).toBe(removeTimes(plain.stdout))
    expect([run.exitCode, run.stderr]).toEqual([plain.status, plain.stderr])
    expect(repo.git('status', '--porcelain')).toBe('')
  })

  it('reports the same results from xdist workers, and selects files in them', () => {
    const parallel = runInstrumented(repo, `python -m ${command} -n 2`, { env })
    expect(parallel.statuses).toEqual(STATUSES)
    expect(parallel.results).toHaveLength(run.results.length)
    expect(parallel.invocations).toMatchObject([{ isFinished: true }])
    expect(rerunInvocation(repo, parallel.invocations[0], ['tests/test_b.py']).statuses).toEqual(B_STATUSES)
  })

  it('runs a selection without bail, snapshot updates, shards or a stop at a load error', () => {
    const broken = makeRepo({ ...PROJECT, 'tests/test_0.py': 'import absent_module\n', 'tests/test_1.py': 'def (' })
    const files = ['tests/test_0.py', 'tests/test_b.py', 'tests/test_absent.py']
    const selected = runInstrumented(broken, 'pytest -x --snapshot-update --splits 2 --group 1', { env, files })
    expect(selected.statuses).toEqual({ 'tests/test_0.py': 'errored', ...B_STATUSES })
    expect(selected.results[0].message).toBe("ModuleNotFoundError: No module named 'absent_module'")
    expect(selected.invocations[0].files).toContain('tests/test_1.py')
    expect(readFileSync(join(broken.dir, SNAPSHOT_PATH), 'utf8')).toBe(PROJECT[SNAPSHOT_PATH])
  })

  it.each(['', '-n 2'])('leaves out the skipped tests of a selection, with the options %j', (options) => {
    const selection = { files: ['tests/test_b.py'], skippedTests: [['test_snapshot']] }
    const selected = runInstrumented(repo, `pytest ${options}`, { env, ...selection })
    expect(selected.statuses).toEqual({ 'tests/test_b.py > test_same': 'passed' })
    expect(selected.invocations).toMatchObject([{ isFinished: true }])
  })

  it('exits 0 for an empty selection, despite a threshold and a node id', () => {
    const partial = 'pytest --cov=. --cov-fail-under=100 tests/test_a.py::test_fail'
    const empty = runInstrumented(repo, partial, { env, files: [] })
    expect(empty).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: true }] })
    expect(empty.stdout).not.toContain('coverage')
  })

  it('writes no end after an early exit, and no events for a listing', () => {
    const exiting = makeRepo({
      'test_a.py': 'import os\ndef test_exit(): os._exit(0)\n',
      'test_b.py': 'import pytest\ndef test_exit(): pytest.exit("done", returncode=0)\n',
    })
    const commands = 'pytest test_a.py && pytest test_b.py && pytest --co && pytest --version'
    const { exitCode, invocations } = runInstrumented(exiting, commands, { env })
    expect([exitCode, ...invocations.map(({ isFinished }) => isFinished)]).toEqual([0, false, false])
  })
})

describe('pytest behind other programs', () => {
  const env = { ...createPythonEnv('latest'), PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' }
  const project = {
    'src/rates.py': '',
    'test_a.py': `import os, sys, rates\ndef test_env(): assert ${IS_ENV_CLEAN} and os.environ['PYTHONPATH'] == 'src'\n`,
    Makefile: 'export PYTHONPATH = src\ntest:\n\tpython -m pytest\n',
    'tox.ini': `[testenv]
skip_install = true
allowlist_externals = *
set_env = PYTHONPATH = src
commands = ${env.PATH.split(':')[0]}/pytest
`,
  }

  it.each(['PYTHONPATH=src pytest', 'make test', 'tox -e py', 'PYTHONPATH=src uv run --offline --no-project pytest'])(
    'records `%s`, which overwrites PYTHONPATH',
    (command) => {
      const repo = makeRepo(project)
      const toolEnv = { ...env, UV_NO_CACHE: '1', VIRTUALENV_NO_SEED: '1', VIRTUALENV_NO_PERIODIC_UPDATE: '1' }
      const run = runInstrumented(repo, command, { env: toolEnv })
      expect(run.statuses).toEqual({ 'test_a.py > test_env': 'passed' })
      expect(rerunInvocation(repo, run.invocations[0], ['test_a.py']).statuses).toEqual(run.statuses)
    },
  )

  it('runs unrecorded if PYTHONPATH is overwritten for a program with a path', () => {
    const command = `PYTHONPATH=src ${env.PATH.split(':')[0]}/pytest`
    const repo = makeRepo({ 'test_a.py': 'def test_pass(): pass\n' })
    expect(runInstrumented(repo, command, { env })).toMatchObject({ exitCode: 0, invocations: [], problem: null })
  })

  it("runs the project's sitecustomize, and keeps the empty entry of `src:$PYTHONPATH`", () => {
    const repo = makeRepo({
      'rates.py': '',
      'src/sitecustomize.py': 'IS_LOADED = True\n',
      'tests/test_a.py': 'import rates, sys\ndef test_site(): assert sys.modules["sitecustomize"].IS_LOADED\n',
    })
    const run = runInstrumented(repo, 'PYTHONPATH=$PYTHONPATH:src pytest', { env })
    expect(run.statuses).toEqual({ 'tests/test_a.py > test_site': 'passed' })
  })

  it('names a conftest.py that does not load', () => {
    const run = runInstrumented(makeRepo({ 'conftest.py': 'raise KeyError(1)\n' }), 'pytest', { env })
    expect(run.results).toEqual([{ id: { file: 'conftest.py', name: [] }, status: 'errored', message: 'KeyError: 1' }])
  })

  it('reports only the tests of a shard', () => {
    const repo = makeRepo({ 'test_a.py': 'def test_first(): pass\ndef test_second(): pass\n' })
    const run = runInstrumented(repo, 'pytest -p pytest_split.plugin --splits 2 --group 2', { env })
    expect(run.statuses).toEqual({ 'test_a.py > test_second': 'passed' })
    expect(run.invocations).toMatchObject([{ isSharded: true, isFinished: true }])
  })
})

it.each([
  [SNAPSHOT_PATH, 'tests/test_b.py'],
  ['__snapshots__/test_b/test_image.png', 'test_b.py'],
  ['src/__snapshots__/a.test.js.snap', null],
])('finds the owner of %s', (path, expected) => {
  expect(pytest.adapter.findSnapshotOwner(path)).toBe(expected)
})
