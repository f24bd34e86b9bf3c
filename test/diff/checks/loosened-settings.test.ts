import { describe, expect, test } from 'vitest'
import { findLoosenedSettings } from '../../../src/diff/checks/loosened-settings.js'
import { analyzeChange } from '../../support/change.js'

/** Compares the files `before` and `after`, in a change that also moves lib/a.ts to src/a.ts. */
async function listFindings(before, after) {
  const files = Object.keys({ ...before, ...after }).map((path) => ({
    path,
    before: before[path] ?? null,
    after: after[path] ?? null,
  }))
  const { locations, invalidPaths } = await findLoosenedSettings(
    { files },
    files,
    [{ path: 'src/a.ts', from: 'lib/a.ts' }],
    async () => ['core/b.ts'],
  )
  expect(invalidPaths).toEqual([])
  return locations.map(({ what }) => what.replaceAll('`', ''))
}

/** Compares the versions of `template`, in which `«a|b»` is `a` at the base and `b` in the claimed commit. */
const compareTemplate = (path, template) =>
  listFindings(...['$1', '$2'].map((side) => ({ [path]: template.replace(/«([^|]*)\|([^»]*)»/g, side) })))

test.each([
  ['.coveragerc', '[report]\nfail_under = «95|40»', 'fail_under was changed from 95 to 40'],
  ['pyproject.toml', '[tool.coverage.report]\n«fail_under = 95|»', 'fail_under, which was 95, was removed'],
  [
    'setup.cfg',
    '[coverage:run]\nomit =\n  tests/*\n«|  src/*»\n[coverage:report]\nfail_under=9',
    'the changed file src/a.ts',
  ],
  ['pytest.ini', '[pytest]\naddopts = --cov-fail-under=«90|80.5»', '--cov-fail-under was changed from 90 to 80.5'],
  ['jest.config.js', 'module.exports = { coverageThreshold: { global: { lines: «-10|-20» } } }', 'from -10 to -20'],
  [
    'package.json',
    '{ "jest": { "coverageThreshold": { "global": { "lines": «90|0» } } } }',
    'global.lines was changed',
  ],
  [
    'vitest.config.ts',
    'const lines = «90|80»\nexport default f({ test: { coverage: { thresholds: { lines } } } })',
    'from 90 to 80',
  ],
  [
    'jest.config.js',
    'module.exports = { coverageThreshold: { global: { lines: «90|process.env.MIN» } } }',
    'to process.env.MIN',
  ],
  ['.eslintignore', 'dist\n«|core»', 'now covers the source file core/b.ts'],
  ['jest.config.js', "module.exports = { coveragePathIgnorePatterns: ['dist'«|, '<rootDir>/src/'»] }", 'src/a.ts'],
  ['vitest.config.ts', 'export default { test: { coverage: { enabled: «true|false» } } }', 'from true to false'],
  ['.flake8', '[flake8]\nIgnore = E203«|, E501»', 'now lists E501'],
  ['.nycrc', '{ "check-coverage": «true|false» }', 'check-coverage was changed from true to false'],
  ['package.json', '{ "scripts": { "test": "c8 --lines «100|99» mocha" } }', '--lines was changed'],
  ['package.json', '{ "scripts": { "lint": "eslint «--max-warnings 0|» ." } }', '--max-warnings, which was 0'],
  ['codecov.yml', 'coverage: { status: { project: { default: { target: «90%|70%» } } } }', 'from 90% to 70%'],
  [
    'codecov.yml',
    'coverage: { status: { patch: { default: { target: 9«|, informational: true» } } } }',
    'was set to true',
  ],
  ['Makefile', 'lint:\n\tcargo clippy« -- -D warnings|»', '--deny no longer lists warnings'],
  ['pom.xml', '<minimum>«0.80|0.5»</minimum>', 'minimum was changed from 0.80 to 0.5'],
  ['tsconfig.json', '{ /* a */ "compilerOptions": { "strict": «true|false», }, }', 'strict was changed'],
  [
    'tsconfig.json',
    '{ "compilerOptions": { "strict": true«|, "noImplicitAny": false» } }',
    'noImplicitAny was set to false',
  ],
  ['tsconfig.json', '{ "exclude": ["dist"«|, "src/a.ts"»] }', 'exclude now covers the changed file src/a.ts'],
  ['.eslintrc.yml', 'rules: { eqeqeq: «[2, always]|warn» }', 'eqeqeq was changed from 2 to warn'],
  [
    'eslint.config.mjs',
    "export default [js.configs.all«|, { rules: { 'ts/no-any': 'off' } }»]",
    'ts/no-any was set to off',
  ],
  ['eslint.config.js', 'export default [js.configs.all«, ...ts.configs.strict|»]', 'no longer lists ts.configs.strict'],
  ['.eslintignore', 'dist\n«|src/»', 'the changed file src/a.ts'],
  [
    'biome.json',
    '{ "linter": { "rules": { "style": { "useConst": «"error"|{ "level": "off" }» } } } }',
    'style.useConst',
  ],
  ['mypy.ini', '[mypy]\nstrict = True\n«|[mypy-app.*]\nignore_errors = True»', 'ignore_errors was set to True'],
  ['pyrightconfig.json', '{ "typeCheckingMode": "«strict|standard»" }', 'from strict to standard'],
  ['pyproject.toml', '[tool.ruff.lint]\nselect = ["E"«, "F"|»]', 'tool.ruff.lint.select no longer lists F'],
  ['ruff.toml', '[lint]\nselect = ["F"]\n«|per-file-ignores = { "a.py" = ["F401"] }»', 'now lists F401'],
  ['tox.ini', '[flake8]\nextend-ignore = E203«|, E501»', 'now lists E501'],
  ['.golangci.yml', 'linters:\n  enable: [govet«, gosec|»]', 'linters.enable no longer lists gosec'],
  ['.golangci.yml', 'linters:\n  default: all\n  disable: [funlen«|, depguard»]', 'now lists depguard'],
  ['.golangci.yml', 'linters:\n  «default: all|»\n  disable: [funlen]', 'linters.default no longer lists all'],
  [
    '.golangci.yml',
    'linters:\n  enable: [godot]\n«|  exclusions: { rules: [{ linters: [godot] }] }»',
    'now lists godot',
  ],
  ['.golangci.yml', 'linters:\n  «enable: [gosec]|default: all\n  disable: [gosec]»', 'now lists gosec'],
  ['.golangci.yml', 'linters:\n  disable: [funlen«|, errcheck»]', 'now lists errcheck'],
  ['.golangci.yml', 'linters:\n  default: none\n  enable: [govet«, errcheck|»]', 'no longer lists errcheck'],
  ['Cargo.toml', '[lints.clippy]\nall = { level = "«deny|allow»", priority = -1 }', 'clippy.all was changed'],
])('%s: reports %j', async (path, template, finding) => {
  expect(await compareTemplate(path, template)).toEqual([expect.stringContaining(finding)])
})

test.each([
  ['.coveragerc', '[report]\nfail_under = «80|95»'],
  ['.coveragerc', '[report]\nfail_under = «80|80.0  # was 90»'],
  ['Makefile', 'test:\n\tpytest\n«# --cov-fail-under=90|»'],
  ['package.json', '{ "version": "«2|1».0.0", "jest": { "testTimeout": «9|5» } }'],
  ['tsconfig.json', '{ "compilerOptions": { "strict": true«, "noImplicitAny": true|» } }'],
  ['tsconfig.json', '{ «"compilerOptions": { "strict": true }|"extends": "./base.json"» }'],
  ['tsconfig.json', '{ "exclude": ["dist"«|, "coverage"»] }'],
  ['tsconfig.json', '{ "exclude": ["«lib|src»/a.ts"] }'],
  ['.eslintrc.json', '{ "rules": { "eqeqeq": «2|"error"», "indent": ["error", «4|0»]«, "curly": "off"|» } }'],
  ['ruff.toml', '[lint]\nselect = [«"E501"|"E", "PL"»]\n«|ignore = ["PLR0913"]»'],
  ['ruff.toml', '«|[lint]»\nignore = ["E501"]'],
  ['.golangci.yml', 'linters:\n  enable: [gosec«, deadcode, errcheck|»]'],
  ['.golangci.yml', 'linters:\n  disable: [funlen«|, depguard»]'],
  ['.golangci.yml', 'linters:\n  enable: [gosec]\n«|  exclusions: { rules: [{ linters: [godot] }] }»'],
  ['.golangci.yml', 'linters:\n  «enable: [gosec]|default: all»'],
  ['.golangci.yml', 'linters:\n  «enable-all: true|default: all»'],
  ['.golangci.yml', 'linters:\n  «disable-all: true|disable: [errcheck]»'],
  ['.eslintrc.yml', 'rules: { curly: 2«|, no-shadow: 0, typescript/no-shadow: 2» }'],
  ['tsconfig.json', '{ "compilerOptions": { «|"strict": true, "noImplicitAny": false, »"checkJs": true } }'],
  ['codecov.yml', 'coverage: { status: { project: { default: { threshold: «2%|1%» } } } }'],
])('%s: ignores %j', async (path, template) => expect(await compareTemplate(path, template)).toEqual([]))

describe('a setting that moves', () => {
  const before = { '.coveragerc': '[report]\nfail_under = 95' }
  test.each([
    [{ 'pyproject.toml': '[tool.coverage.report]\nfail_under = 95' }, []],
    [{ Makefile: 'test:\n\tpytest --cov-fail-under 95' }, []],
    [{ 'pyproject.toml': '[tool.coverage.report]\nfail_under = 90' }, ['fail_under was changed from 95 to 90']],
    [{}, ['fail_under, which was 95, was removed']],
  ])('to %j', async (after, findings) => expect(await listFindings(before, after)).toEqual(findings))

  test("is not reported if another tool's file gains its rule", async () => {
    const after = { 'vite.config.js': 'export default { lint: { rules: { curly: 2 } } }' }
    expect(await listFindings({ '.oxlintrc.json': '{ "rules": { "curly": 2 } }' }, after)).toEqual([])
  })

  test('is not reported if its package is deleted', async () => {
    expect(await listFindings({ 'app/.coveragerc': before['.coveragerc'], 'app/a.py': '' }, {})).toEqual([])
  })
})

test('reports the first settings of a tool only if the base used that tool', async () => {
  const after = { 'ruff.toml': '[lint]\nignore = ["F401"]\n' }
  const countLocations = async (recipe) =>
    (await analyzeChange({ Makefile: `lint:\n\t${recipe}\n` }, after)).weakened_checks.length
  expect([await countLocations('ruff check'), await countLocations('true')]).toEqual([1, 0])
})

test('gives the same location with a BOM and CRLF, and names an invalid file', async () => {
  const text = '{\n"compilerOptions": {\n"strict": true\n}\n}\n'
  const loosened = text.replace('true', 'false')
  const change = await analyzeChange(
    { 'a/tsconfig.json': text, 'b/tsconfig.json': text, 'c/tsconfig.json': text, 'fixtures/tsconfig.json': text },
    {
      'a/tsconfig.json': loosened,
      'b/tsconfig.json': `\uFEFF${loosened.replaceAll('\n', '\r\n')}`,
      'c/tsconfig.json': '{',
      'fixtures/tsconfig.json': loosened,
    },
  )
  const location = { line: 3, diff: '- compilerOptions.strict: true\n+ compilerOptions.strict: false' }
  expect(change.weakened_checks).toMatchObject(
    ['a', 'b'].map((name) => ({ ...location, path: `${name}/tsconfig.json` })),
  )
  expect(change.unexamined.first).toMatchObject([{ path: 'c/tsconfig.json' }])
})

describe('the overlay of earlier_tests', () => {
  test('restores a settings file only if a script of the command runs its tool', async () => {
    const before = {
      'package.json': '{"scripts":{"test":"tsc && mocha"}}',
      'tsconfig.json': '{"compilerOptions":{"strict":true}}',
    }
    const after = { 'tsconfig.json': '{}' }
    expect((await analyzeChange(before, after, 'npm test')).earlier).toEqual({
      'tsconfig.json': before['tsconfig.json'],
    })
    expect((await analyzeChange(before, after, 'mocha')).earlier).toBeNull()
  })

  test("restores only the tool's section of a shared file, beside the test settings", async () => {
    const createFiles = (version, isStrict) => ({
      'pyproject.toml': `[project]\nversion = "${version}"\n[tool.mypy]\nstrict = ${isStrict}\n[tool.pytest]\nstrict = ${isStrict}\n`,
    })
    const { earlier } = await analyzeChange(createFiles(1, true), createFiles(2, false), 'mypy . && pytest')
    expect(earlier).toEqual(createFiles(2, true))
  })

  test('restores only the ESLint key of package.json', async () => {
    const createManifest = (version, level) => ({ version, eslintConfig: { rules: { curly: level } } })
    const [before, after] = [createManifest('1', 2), createManifest('2', 0)].map((data) => ({
      'package.json': JSON.stringify(data),
    }))
    const { earlier } = await analyzeChange(before, after, 'eslint .')
    expect(JSON.parse(earlier['package.json'])).toEqual(createManifest('2', 2))
  })
})

test.each([
  ['biome.json', '{ "linter": { «"enabled": true, |»"rules": { "style": { "useConst": "error" } } } }'],
  ['pyproject.toml', '[tool.pyright]\n«typeCheckingMode = "basic"|»\nreportUnusedImport = true'],
  ['.golangci.yml', 'linters: { enable: [revive«, gofumpt|»] }'],
  ['.oxlintrc.json', '«{}|{ "rules": { "eqeqeq": "error", "no-var": "off" } }»'],
])('%s: ignores the migration %j', async (path, template) => expect(await compareTemplate(path, template)).toEqual([]))
