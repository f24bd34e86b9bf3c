import { expect, test } from 'vitest'
import { findHarnessChange } from '../../../src/diff/harness/harness.js'
import { DEFAULT_TEST_FILES } from '../../../src/policy/test-files.js'
import { createGlobMatcher } from '../../../src/util/globs.js'

const createManifest = (scripts, rest = {}) => JSON.stringify({ ...rest, scripts }, null, 2)
const COMMAND = { words: ['make', 'test', 'rake', 'ci.sh'], paths: ['make', 'ci.sh'] }
const findChange = (path, before, after) => findHarnessChange({ path, before, after }, COMMAND)

test.each([
  ['pkg/conftest.py', null, 'import pytest', 1],
  ['package.json', createManifest({ test: 'jest' }), createManifest({ test: 'echo ok' }), 3],
  [
    'package.json',
    createManifest({ test: 'npm run a', a: 'jest' }),
    createManifest({ test: 'npm run a', a: 'true' }),
    4,
  ],
  ['pyproject.toml', '[tool.pytest.ini_options]', '[tool.pytest.ini_options]\naddopts = "-k fast"', 2],
  ['.github/replay.yml', 'setup: a', 'setup: b', 1],
  ['Makefile', 'test:\n\tpytest', 'test:\n\t-pytest', 2],
  ['Makefile', 'test:\n\tpytest', '.IGNORE:\ntest:\n\tpytest', 1],
  ['ci.sh', 'pytest', 'exit 0\npytest', 1],
  ['.npmrc', null, 'script-shell=/bin/true', 1],
])('reports a harness change in %s', async (path, before, after, line) => {
  expect((await findChange(path, before, after)).location.line).toBe(line)
})

test.each([
  ['.github/workflows/release.yml', 'a', 'b'],
  ['src/app.py', 'a', 'b'],
])('reports no harness change in %s', async (path, before, after) =>
  expect(await findChange(path, before, after)).toBeNull(),
)

const MIXED = [
  [
    'package.json',
    (dependency, tests) => `${createManifest({ test: tests }, { dependencies: { [dependency]: '1' } })}\n`,
  ],
  [
    'pyproject.toml',
    (dependency, tests) =>
      `[tool.pytest.ini_options]\naddopts = "${tests}"\n\n[project]\ndependencies = ["${dependency}"]\n`,
  ],
  [
    'setup.cfg',
    (dependency, tests) => `[options]\r\ninstall_requires = ${dependency}\r\n[tool:pytest]\r\naddopts = ${tests}\r\n`,
  ],
  [
    'Cargo.toml',
    (dependency, tests) => `[lib]\ntest = ${tests}\n[dependencies]\n${dependency} = "1"\n[[test]]\nname = "${tests}"\n`,
  ],
  [
    'vite.config.ts',
    (dependency, tests) =>
      `const off = ['${tests}']\nexport default { plugins: [${dependency}], test: { exclude: off } }`,
  ],
  [
    'Makefile',
    (dependency, tests) => `ARGS = ${tests}\napp:\n\tcc ${dependency}.c\ntest: app unit\nunit:\n\tpytest $(ARGS)\n`,
  ],
  [
    'pom.xml',
    (dependency, tests) =>
      `<plugin>${dependency}</plugin><plugin><artifactId>maven-surefire-plugin</artifactId>${tests}</plugin>`,
  ],
  [
    'build.gradle',
    (dependency, tests) =>
      `dependencies {\n  api '${dependency}'\n}\ntest {\n  filter {\n    exclude '${tests}'\n  }\n}\n`,
  ],
  [
    'Rakefile',
    (dependency, tests) => `task :${dependency}\nRake::TestTask.new do |t|\n  t.pattern = '${tests}'\nend\n`,
  ],
  ['CMakeLists.txt', (dependency, tests) => `add_library(a ${dependency}.c)\nadd_test(NAME a COMMAND ${tests})\n`],
]

test.each(MIXED)('swaps only the test settings of %s', async (path, file) => {
  const { overlay } = await findChange(path, file('old', 'wide'), file('fresh', 'narrow'))
  expect(overlay).toEqual({ base: file('fresh', 'wide'), claimed: file('old', 'narrow') })
  expect(await findChange(path, file('old', 'wide'), file('fresh', 'wide'))).toBeNull()
})

test('reverts an added test option in vite.config.ts', async () => {
  const after = "export default { test: { exclude: ['a'] }, plugins: [b] }"
  const { overlay } = await findChange('vite.config.ts', 'export default {}', after)
  expect(overlay.base).toBe('export default {  plugins: [b] }')
})

test('the default globs match test files and no source files', () => {
  const isTest = createGlobMatcher(DEFAULT_TEST_FILES)
  const tests = [
    'test.sh',
    'a/b.test.ts',
    'x_test.go',
    'test_a.py',
    'spec/a_spec.rb',
    'src/test/java/A.java',
    'conftest.py',
    'jest.config.js',
    'tests/data/a.json',
    'src/snapshots/a.snap',
  ]
  expect(tests.filter((path) => !isTest(path))).toEqual([])
  expect(['src/latest.js', 'contest.py', 'src/testing.go', 'package.json', 'src/lib.rs'].filter(isTest)).toEqual([])
  expect(createGlobMatcher(['checks/', '!checks/lib/**'])('checks/lib/a.js')).toBe(false)
})

test.each([
  ['npm test', 'test:debug', false],
  ['npx vitest run', 'test', false],
  ['npm test', 'pretest', true],
  ['npm test', 'unit:deep', true],
  ['bash ci.sh', 'test', true],
])('`%s` runs the script %s: %s', async (command, name, isRun) => {
  const scripts = { test: 'npm run all', all: 'run-s unit:*' }
  const file = {
    path: 'package.json',
    before: createManifest(scripts),
    after: createManifest({ ...scripts, [name]: 'true' }),
  }
  expect((await findHarnessChange(file, { words: command.split(' '), paths: [] })) !== null).toBe(isRun)
})

test('reports no harness change for the settings of a new crate', async () => {
  expect(await findChange('fuzz/Cargo.toml', null, '[[bin]]\ntest = false')).toBeNull()
})
