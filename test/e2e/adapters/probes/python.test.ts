import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { listMutants, listUncovered, probeChange } from '../../../support/probes.js'
import { createPythonEnv } from '../../../support/python-runners.js'
import { makeRepo, makeTempDir } from '../../../support/repo.js'
import { runBash } from '../../../support/workspace.js'

const SOURCE = `LIMIT = 100
def get_fee(total):
    if total >= LIMIT:
        return 0
    if total < 0:
        reason = 'negative'
        raise ValueError(reason)
    return total / 10
`
const DOCTESTED_SOURCE = 'def triple(n):\n    """\n    >>> triple(2)\n    6\n    """\n    return n * 3\n'

const summarizeProbes = (receipt) => ({
  receipt,
  uncovered: listUncovered(receipt),
  survivors: listMutants(receipt, 'unnoticed'),
})

async function probeProject(changes, command, { version = 'latest', base = {}, env = {} } = {}) {
  const repo = makeRepo({ '.gitignore': '__pycache__\n.coverage\n*.tmp\n.tox\n', ...base })
  const { receipt } = await probeChange(repo, changes, command, {}, { env: { ...createPythonEnv(version), ...env } })
  return summarizeProbes(receipt)
}

const renderTestCase = (name, body) =>
  `import unittest, shop\nclass Case(unittest.TestCase):\n    def ${name}(self): ${body}\n    def test_idle(self): pass\n`

const DJANGO_PROJECT = {
  'manage.py': `import os, sys
os.environ['DJANGO_SETTINGS_MODULE'] = 'settings'
from django.core.management import execute_from_command_line
if __name__ == '__main__':
    execute_from_command_line(sys.argv)
`,
  'settings.py': "SECRET_KEY = 'key'\n",
}
const THREADED_PLUGIN = {
  'plugin.py': 'import threading\nthreading.Thread(target=threading.Event().wait, daemon=True).start()\n',
}

test.each([
  ['pytest -n 2 --cov=shop --cov-fail-under=50 --reruns 1', 'latest', {}],
  ['pytest', 'previous', {}],
  ['python -m unittest', 'previous', {}],
  ['python manage.py test --parallel 2', 'latest', DJANGO_PROJECT],
  // A process with a second thread cannot fork, so it starts again for each run.
  ['python -m pytest -p plugin', 'latest', THREADED_PLUGIN],
])('`%s` (%s) gives the unreached lines, and each survivor with its tests', async (command, version, base) => {
  const changes = {
    'shop.py': SOURCE,
    'test_shop.py': renderTestCase('test_free', 'assert shop.get_fee(500) == 0'),
    'test_checkout.py': renderTestCase('test_tenth', 'assert shop.get_fee(50) == 5'),
  }
  const { receipt, uncovered, survivors } = await probeProject(changes, command, { version, base })
  expect(uncovered).toEqual(['6-7'])
  expect(survivors).toEqual(['1 changed 100 to 101', '3 changed `>=` to `>`', '5 changed `<` to `<=`'])
  expect(listMutants(receipt, 'noticed')).toContain('8 changed `/` to `*`')
  const { tests } = receipt.probes.results.find(({ line }) => line === 5)
  expect(tests.names).toEqual(['test_checkout.py > Case > test_tenth'])
})

describe('state that leaks', () => {
  test('produces no survivor, and needs no second start of pytest', async () => {
    const counter = join(makeTempDir(), 'starts')
    const changes = {
      'shop.py': `import functools
names = []
def register(name):
    names.append(name)
@functools.lru_cache
def get_rate(total):
    return total / 10
`,
      'test_a.py': 'import shop\ndef test_fills_cache(): shop.get_rate(50)\n',
      'test_b.py': 'import shop\ndef test_rate(): assert shop.get_rate(50) == 5\n',
      'test_c.py': "import shop\ndef test_register():\n    shop.register('a')\n    assert 'a' in shop.names\n",
    }
    const base = { 'plugin.py': `with open('${counter}', 'a') as file: file.write('.')\n` }
    const { receipt, survivors } = await probeProject(changes, 'python -m pytest -p plugin', { base })
    expect(survivors).toEqual([])
    expect(listMutants(receipt, 'noticed')).toEqual(
      expect.arrayContaining(['4 dropped the statement', '7 changed `/` to `*`']),
    )
    // The claim, and the server.
    expect(readFileSync(counter, 'utf8')).toBe('..')
  })

  test('hides no survivor', async () => {
    const changes = {
      'shop.py': 'def get_fee(total):\n    fee = total / 10\n    if total > 100:\n        return 0\n    return fee\n',
      'test_shop.py': `import os, shop
def test_fee():
    assert not hasattr(os, 'is_dirty')
    os.is_dirty = True
    open('lock.tmp', 'x').close()
    assert (shop.get_fee(50), shop.get_fee(500)) == (5, 0)
    os.remove('lock.tmp')
`,
    }
    expect((await probeProject(changes, 'pytest')).survivors).toEqual(['3 changed `>` to `>=`'])
  })
})

test('a mutant that loops forever is killed, and the next one gets a new server', async () => {
  const changes = {
    'shop.py': 'def drain(n):\n    while n > 0:\n        n -= 1\n    return n > 5\n',
    'test_shop.py': renderTestCase('test_drain', 'assert not shop.drain(3)'),
  }
  const { receipt, survivors } = await probeProject(changes, 'python -m unittest')
  expect(listMutants(receipt, 'noticed')).toContain('3 dropped the statement')
  expect(survivors).toEqual(['4 changed `>` to `>=`'])
})

test('a subprocess, a thread, a doctest, a fixture and a test that patches `open` all reach code', async () => {
  const changes = {
    'main.py': 'import sys\nprint(len(sys.argv) + 2)\n',
    'doubles.py': 'def double(n):\n    return n * 2\n',
    'triples.py': DOCTESTED_SOURCE,
    'halves.py': 'def halve(n):\n    return n / 2\n',
    'conftest.py': 'import pytest, halves\n@pytest.fixture\ndef half(): return halves.halve(8)\n',
    'test_all.py': `import subprocess, sys, doubles, halves, triples
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch
def test_process(): assert subprocess.check_output([sys.executable, 'main.py'], env={}) == b'3\\n'
def test_thread():
    with patch('builtins.open', None), patch('os.open', None), patch('os.write', None):
        assert ThreadPoolExecutor().submit(doubles.double, 3).result() == 6
def test_unchecked(): halves.halve(1), triples.triple(1)
`,
  }
  const base = { 'test_fixture.py': 'def test_half(half): assert half == 4\n' }
  const { receipt, uncovered, survivors } = await probeProject(changes, 'pytest --doctest-modules', { base })
  expect([uncovered, survivors]).toEqual([[], []])
  expect(new Set(receipt.probes.results.map(({ path }) => path)).size).toBe(4)
})

test("unittest's doctests, and a test that a helper module defines, reach code", async () => {
  const changes = {
    'shop.py': `${DOCTESTED_SOURCE}def double(n):\n    return n * 2\n`,
    'cases.py': renderTestCase('test_double', 'assert shop.double(3) == 6'),
    'test_all.py': `import doctest, shop
from cases import Case
def load_tests(loader, tests, pattern):
    tests.addTests(doctest.DocTestSuite(shop))
    return tests
`,
  }
  const { receipt, uncovered, survivors } = await probeProject(changes, 'python -m unittest')
  expect([uncovered, survivors, receipt.line_coverage.reached]).toEqual([[], [], 2])
})

describe('an installed project', () => {
  const FLIT_PROJECT = `[build-system]\nrequires = []\nbuild-backend = "flit_core.buildapi"
[project]\nname = "shop"\nversion = "1"\ndescription = ""\n`
  const changes = {
    'src/shop.py': SOURCE,
    'tests/test_shop.py': renderTestCase('test_fee', 'assert (shop.get_fee(50), shop.get_fee(100)) == (5, 0)'),
  }
  const expected = { uncovered: ['6-7'], survivors: ['5 changed `<` to `<=`'] }

  test('is probed through an editable install of the work tree', async () => {
    const repo = makeRepo({ '.gitignore': '__pycache__\n', 'pyproject.toml': FLIT_PROJECT })
    repo.write(changes)
    const venv = makeTempDir()
    const backends = join(RUNNERS_DIRECTORY, 'package-managers/python')
    runBash(
      repo.dir,
      `python3 -m venv --without-pip --system-site-packages ${venv}
      PYTHONPATH='${backends}' ${venv}/bin/python -m pip install --quiet --no-index --no-build-isolation -e .`,
    )
    const env = { PATH: `${venv}/bin:${process.env.PATH}`, VIRTUAL_ENV: venv }
    const { receipt } = await probeChange(repo, changes, 'python -m unittest discover -s tests', {}, { env })
    expect(summarizeProbes(receipt)).toMatchObject(expected)
  })

  test('is probed through the copy that tox installs', async () => {
    const base = {
      'tox.ini': `[testenv]
skip_install = true
allowlist_externals = cp
commands_pre = cp src/shop.py {env_site_packages_dir}
commands = python -m unittest discover -s tests
`,
    }
    const env = { VIRTUALENV_NO_SEED: '1', VIRTUALENV_NO_PERIODIC_UPDATE: '1' }
    expect(await probeProject(changes, 'tox -e py', { base, env })).toMatchObject(expected)
  })
})
