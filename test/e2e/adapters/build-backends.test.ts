import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../support/adapters.js'
import { createPythonProject, PRINT_MODULE_WORD, runRedirect } from '../../support/redirect.js'

const BACKENDS = join(RUNNERS_DIRECTORY, 'package-managers/python')
const PIP_OPTIONS = '--quiet --no-index --no-build-isolation --no-cache-dir --disable-pip-version-check'
const PIP = `PYTHONPATH='${BACKENDS}' python -m pip install ${PIP_OPTIONS}`
const createPyproject = (backend, extraToml = '') => ({
  'pyproject.toml': `[build-system]\nrequires = []\nbuild-backend = "${backend}"
[project]\nname = "own"\nversion = "1"\ndescription = ""\nscripts = { own = "own.inner:main" }\n${extraToml}`,
})
const MAPPED = '[tool.setuptools]\npackages = ["own"]\npackage-dir = { own = "code/own" }'
const EXACT = '[tool.hatch.build]\ndev-mode-exact = true'

const WITH_EDITABLES = `cp -r '${BACKENDS}/editables' $site; ${PIP} -e .`

test.each([
  ["setuptools' path file", 'src', createPyproject('setuptools.build_meta'), `${PIP} -e .`],
  ["setuptools' finder", 'code', createPyproject('setuptools.build_meta', MAPPED), `${PIP} -e .`],
  ['a copy', 'src', createPyproject('setuptools.build_meta'), `${PIP} .`],
  ["Hatch's finder", 'src', createPyproject('hatchling.build', EXACT), WITH_EDITABLES],
  ['Flit', 'src', createPyproject('flit_core.buildapi'), `${PIP} -e .`],
  ['Poetry', 'src', createPyproject('poetry.core.masonry.api'), `${PIP} -e .`],
  ['PDM', 'src', createPyproject('pdm.backend'), `${PIP} -e .`],
])('an install by %s imports from the checkout', async (_, sourceDirectory, files, install) => {
  const { repo, venv, active } = createPythonProject(sourceDirectory, files, install)
  const { run, ...result } = await runRedirect(repo, active)
  expect(result).toMatchObject({ redirected: ['own-1', 'PATH'], problem: null })
  const version = `python -c "from importlib.metadata import version; print(version('own'))"`
  const output = run(`${PRINT_MODULE_WORD}; PYTHONPATH=tests own; ${venv}/bin/own; ${version}`)
  expect(output).toBe('committed\ncommitted\ncommitted\n1')
})

test('reports an install that imports from a build directory', async () => {
  const strict = `${PIP} -e . --config-settings editable_mode=strict`
  const { repo, active } = createPythonProject('src', createPyproject('setuptools.build_meta'), strict)
  expect((await runRedirect(repo, active)).problem).toMatch(/`own-1` was built from .*`setup`/)
})
