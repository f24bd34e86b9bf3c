import { posix } from 'node:path'
import { getValue, getString, type ProjectDirectory } from '../project-directory.js'
import { isPlainName, toArgumentPatterns, type Ecosystem, type Project } from '../project.js'
import { findPinnedVersion, getNewestVersion, listVersionWarnings, selectVersion, toMinorVersion } from '../versions.js'
import { detectPackageManager, listRequirementsFiles } from './python-managers.js'

/** Not the newest release, which often lacks wheels for pinned dependencies. */
const DEFAULT_VERSION = '3.12'
/** The oldest release that a runner of `selectRunner` can install. */
const OLDEST_VERSION = '3.8'
const CANDIDATE_VERSIONS = [DEFAULT_VERSION, '3.13', '3.14', '3.11', '3.10', '3.15', '3.9', OLDEST_VERSION]
const TEST_FILE = /(^|\/)(test_[^/]*|tests?|[^/]*_test)\.py$/
const CONFIG_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'Pipfile']
const MAX_TEST_FILES_READ = 30

/** Converts a PEP 440 version specifier to an npm range. */
const toNpmRange = (specifier: string): string =>
  specifier
    .replace(/!=\s*[\d.*]+/g, '')
    .replace(/~=\s*(?=\d+\.\d+\.)/g, '~')
    .replaceAll('~=', '^')
    .replace(/==+/g, '=')
    .replaceAll(',', ' ')

/** Returns the arguments of `python` that run the tests. Defaults to pytest, unless only Django or unittest is used. */
function detectRunnerArguments(directory: ProjectDirectory, tests: string[]): string {
  const settings = [...CONFIG_FILES, ...listRequirementsFiles(directory)].map((name) => directory.readText(name))
  if (
    directory.hasFile('pytest.ini', 'conftest.py', 'tests/conftest.py') ||
    settings.some((text) => text.includes('pytest'))
  )
    return '-m pytest'
  const sources = tests.slice(0, MAX_TEST_FILES_READ).map((path) => directory.readText(path))
  if (sources.some((text) => /^(import|from) pytest|^(async )?def test/m.test(text))) return '-m pytest'
  if (directory.hasFile('manage.py')) return 'manage.py test'
  if (!sources.some((text) => /unittest|TestCase/.test(text))) return '-m pytest'
  // Discovery enters only packages, and takes only files named test*.py.
  const [first = ''] = tests.toSorted((a, b) => a.split('/').length - b.split('/').length)
  const testDirectory = posix.dirname(first)
  const isDiscoverable = directory
    .getDirectory(testDirectory)
    .selfAndAncestors.every(
      (ancestor) => ancestor.path.length <= directory.path.length || ancestor.hasFile('__init__.py'),
    )
  const options = [
    ...(testDirectory === '.' || isDiscoverable || !isPlainName(testDirectory) ? [] : [`-s ${testDirectory}`]),
    ...(posix.basename(first).startsWith('test') ? [] : ["-p '*_test.py'"]),
  ]
  return options.length > 0 ? `-m unittest discover ${options.join(' ')}` : '-m unittest'
}

function listEquivalentCommands(runner: string): string[] {
  const baseArguments = runner.replace(/ discover .*/, '')
  return [...(baseArguments === '-m pytest' ? ['pytest'] : []), `python ${baseArguments}`, `python3 ${baseArguments}`]
}

/** Detects the Python project in `directory`, whether or not it has a manifest. */
export function detectPythonProject(directory: ProjectDirectory): Project {
  const pyproject = directory.readData('pyproject.toml')
  const tests = directory
    .listFilesOutsideSubprojects(/^(pyproject\.toml|setup\.py|manage\.py)$/)
    .filter((path) => TEST_FILE.test(path))
  const runner = detectRunnerArguments(directory, tests)
  const usesPytest = runner === '-m pytest'
  const { name, tools, install, cachePaths, prefix } = detectPackageManager(directory, pyproject, usesPytest)
  const hasTests =
    tests.length > 0 || getValue(pyproject, 'tool', 'pytest') !== undefined || directory.hasFile('pytest.ini')
  const command = prefix && usesPytest ? `${prefix}pytest` : `${prefix}python ${runner}`
  const requested =
    findPinnedVersion(directory, ['.python-version'], ['python']) ??
    getString(pyproject, 'project', 'requires-python') ??
    getString(pyproject, 'tool', 'poetry', 'dependencies', 'python') ??
    /python_requires\s*=\s*['"]?([^'"\n]+)/.exec(directory.readText('setup.py') + directory.readText('setup.cfg'))?.[1]
  const version = requested && selectVersion(toNpmRange(requested), CANDIDATE_VERSIONS)
  // The hosted runners have builds of only a few patch releases.
  const minorVersion = toMinorVersion(version || DEFAULT_VERSION)
  const isTooOld = minorVersion !== '3' && getNewestVersion([minorVersion, OLDEST_VERSION]) !== minorVersion
  return {
    kind: `Python with ${name}`,
    tools,
    install,
    command: hasTests ? command : undefined,
    hasSelectiveProbes: true,
    getLocalCommand: (venv) => (venv ? `${venv}/bin/python ${runner}` : prefix ? command : `python3 ${runner}`),
    allowed: [
      ...toArgumentPatterns(...listEquivalentCommands(runner).map((variant) => prefix + variant)),
      ...(name === 'uv' && usesPytest ? toArgumentPatterns('uv run --frozen pytest', 'uv run --locked pytest') : []),
    ],
    // Always set, because Ubuntu's own Python has packages that pip cannot replace.
    toolchain: { 'python-version': isTooOld ? OLDEST_VERSION : minorVersion },
    cachePaths,
    hasMembers: hasTests,
    warnings: [
      ...listVersionWarnings('Python', requested, version),
      ...(isTooOld
        ? [`The runner cannot install Python ${minorVersion}, so the workflow uses ${OLDEST_VERSION}.`]
        : []),
      ...(name === 'pip' &&
      directory.hasFile('Pipfile', 'environment.yml') &&
      listRequirementsFiles(directory).length === 0
        ? ["Pipenv's and conda's dependencies are not read. Install them in `setup`."]
        : []),
    ],
  }
}

export const python: Ecosystem = {
  manifest: /^(pyproject\.toml|setup\.py|Pipfile|manage\.py|requirements([-_](dev|tests?))?\.txt)$/,
  detect(directory) {
    // A pyproject.toml with only tool settings is not a project; its subdirectories may be.
    const pyproject = directory.readData('pyproject.toml')
    const isDeclared = [['project'], ['build-system'], ['tool', 'poetry'], ['tool', 'uv'], ['tool', 'pytest']].some(
      (keys) => getValue(pyproject, ...keys),
    )
    return isDeclared ||
      directory.hasFile('setup.py', 'Pipfile', 'manage.py') ||
      listRequirementsFiles(directory).length > 0
      ? detectPythonProject(directory)
      : null
  },
}
