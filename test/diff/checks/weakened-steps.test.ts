import { expect, test } from 'vitest'
import { findWeakenedSteps } from '../../../src/diff/checks/weakened-steps.js'

const PATH = '.github/workflows/ci.yml'
const WORKFLOW = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    strategy: { matrix: { node: [24, 26] } }
    steps:
      - uses: actions/checkout@v6
      - run: npm ci
      - run: npm test
      - run: npm run e2e
  lint:
    steps:
      - run: npm run lint
`
const E2E_STEP = '      - run: npm run e2e\n'

const CONTEXT = { listCodePaths: async () => ['src/a.js'], changesOnlyCode: false, isRunByCommand: () => false }

const findLocations = async (...files) => (await findWeakenedSteps(files, CONTEXT)).locations
const editWorkflow = (from, to, before = WORKFLOW) => ({ path: PATH, before, after: before.replace(from, to) })

test.each([
  ['continue-on-error', E2E_STEP, `$&        continue-on-error: true\n`, 11, 'can now fail unnoticed'],
  ['a removal', E2E_STEP, '', 10, 'was removed'],
  ['a comment', '- run: npm run e2e', '# $&', 10, 'was removed'],
  ['a replacement that only prints', 'npm run e2e', 'echo skipped', 10, 'was removed'],
  ['a removal beside a new option', `npm test\n${E2E_STEP}`, 'npm test -- --coverage\n', 9, 'was removed'],
  ['a runner that only lists', 'npm run e2e', 'pytest --collect-only', 10, 'was removed'],
  ['a condition', E2E_STEP, `$&        if: github.ref == 'refs/heads/main'\n`, 11, 'now depends on'],
  ['a false expression', E2E_STEP, '$&        if: ${{ false }}\n', 11, '`if: false`'],
  ['|| true', 'npm run e2e', '$& || true', 10, 'can now fail unnoticed'],
  ['set +e', 'npm run e2e', '|\n          set +e\n          $&\n          echo done', 12, 'can now fail unnoticed'],
  ['a pipe without pipefail', 'npm run e2e', '$& | tee log', 10, 'can now fail unnoticed'],
  ['a shell condition', 'npm run e2e', 'if [ -n "$FULL" ]; then $&; fi', 10, 'skipped by its script'],
])('reports %s', async (_, from, to, line, outcome) => {
  const locations = await findLocations(editWorkflow(from, to))
  expect(locations).toMatchObject([{ path: PATH, line, what: expect.stringContaining(outcome) }])
  expect(locations[0].what).toContain('`npm run e2e` of the job `test`')
})

test.each([
  ['a disabled job', editWorkflow('    runs-on', '    if: false\n$&')],
  ['a job that may fail', editWorkflow('    runs-on', '    continue-on-error: true\n$&')],
  ['a manual trigger', editWorkflow('pull_request', 'workflow_dispatch')],
  ['a trigger that no push starts', editWorkflow('pull_request', '{ pull_request: { types: [closed] } }')],
  ['a job that needs a disabled one', editWorkflow('  test:\n', '  gate: { if: false }\n$&    needs: gate\n')],
])('reports each test step of %s', async (_, file) => expect(await findLocations(file)).toHaveLength(2))

test.each([
  ['another version of an action', '@v6', '@v7'],
  ['another matrix', '[24, 26]', '[26, 28]'],
  ['another package manager', /npm/g, 'pnpm'],
  ['another runner', 'npm test', 'npx vitest run'],
  ['a coverage wrapper', 'npm test', 'cargo llvm-cov --all'],
  ['a renamed job', '  test:', '  unit:'],
  ['reordered steps', /(.*npm test\n)(.*\n)/, '$2$1'],
  ['a step that moved to a new job', E2E_STEP, '  e2e:\n    steps:\n$&'],
  ['steps that were merged', `npm test\n${E2E_STEP}`, 'npm run test:all\n'],
  ['steps that moved into a script', `npm test\n${E2E_STEP}`, './ci.sh\n'],
  ['a step that moved into an action', 'run: npm run e2e', 'uses: cypress-io/github-action@v7'],
  ['a condition that skips nothing', E2E_STEP, '$&        if: ${{ !cancelled() }}\n'],
  [
    'a step that was split by platform',
    E2E_STEP,
    "$&        if: runner.os == 'Linux'\n$&        if: runner.os != 'Linux'\n",
  ],
  ['a condition for a new matrix entry', /26\]([^]*e2e\n)/, '26, 28]$1        if: matrix.node != 28\n'],
  ['a new step that may fail', E2E_STEP, '$&      - run: npm run test:canary\n        continue-on-error: true\n'],
  ['a removed step that runs no tests', '      - run: npm ci\n', ''],
  ['a pipe with pipefail', 'npm run e2e', '$& | tee log\n        shell: bash'],
  ['further trigger types', 'pull_request', '{ pull_request: { types: [opened, synchronize, labeled] } }'],
  ['a wider trigger', 'pull_request', '[push, pull_request]'],
  ['a mask on another command', 'npm ci', 'rm cache.json || true'],
])('ignores %s', async (_, from, to) => expect(await findLocations(editWorkflow(from, to))).toEqual([]))

test('ignores an edited condition, unless it becomes false or gains a term', async () => {
  const before = WORKFLOW.replace(E2E_STEP, '$&        if: matrix.node == 24\n')
  const countLocations = async (to) => (await findLocations(editWorkflow('matrix.node == 24', to, before))).length
  expect(await Promise.all(['matrix.node == 26', 'false', '$& && env.FULL'].map(countLocations))).toEqual([0, 1, 1])
})

test.each([
  ['make check', 1],
  ['pnpm manypkg check', 0],
])('the removal of %j gives %i locations', async (command, count) => {
  expect(await findLocations(editWorkflow(/.* check\n/, '', WORKFLOW.replace('npm run e2e', command)))).toHaveLength(
    count,
  )
})

test('reports each test and lint step of a deleted workflow', async () => {
  expect(await findLocations({ path: PATH, before: WORKFLOW, after: null })).toHaveLength(3)
})

test('ignores a renamed workflow', async () => {
  const renamed = { path: '.github/workflows/test.yml', before: null, after: WORKFLOW }
  expect(await findLocations({ path: PATH, before: WORKFLOW, after: null }, renamed)).toEqual([])
})

test.each([
  ['.gitlab-ci.yml', 'unit:\n  script:\n    - pip install .\n    - pytest\n', '  allow_failure: true\n'],
  ['.gitlab-ci.yml', 'unit:\n  script: cargo nextest run\n', '  allow_failure: true\n'],
  ['.gitlab-ci.yml', 'unit:\n  script: go test ./...\n', '  when: manual\n'],
  ['azure-pipelines.yml', 'steps:\n- script: cargo test\n', '  continueOnError: true\n'],
  [PATH, 'jobs:\n  unit:\n    uses: ./.github/workflows/test.yml\n', '    if: false\n'],
])('reads %s with %j', async (path, before, suffix) => {
  expect(await findLocations({ path, before, after: before + suffix })).toMatchObject([{ diff: `+ ${suffix.trim()}` }])
})

test.each(['jobs: [', 'jobs: &jobs [*jobs]'])('names the invalid workflow %j', async (after) => {
  expect(await findWeakenedSteps([{ path: PATH, before: WORKFLOW, after }], CONTEXT)).toEqual({
    locations: [],
    invalidPaths: [PATH],
  })
})

/** Compares the versions of `template`, in which `«a¦b»` is `a` at the base and `b` in the claimed commit. */
async function compareTemplate(path, template, context = {}) {
  const [before, after] = ['$1', '$2'].map((side) => template.replace(/«([^¦]*)¦([^»]*)»/g, side))
  const { locations } = await findWeakenedSteps([{ path, before, after }], { ...CONTEXT, ...context })
  return locations.map(({ what }) => what.replaceAll('`', ''))
}
const createWorkflow = ({ on = 'pull_request', matrix = '{}', run = 'npm test', suffix = '' }) =>
  `on: ${on}\njobs:\n  ci:\n    strategy: { matrix: ${matrix} }\n    steps:\n      - run: ${run}\n${suffix}`

test.each([
  [{ on: '{ pull_request: «{}¦{ paths: [docs/**] }» }' }, 'no longer runs for a change to src/a.js'],
  [{ on: '{ push: { paths-ignore: ["**.md"«¦, src/**»] } }' }, 'no longer runs for a change to src/a.js'],
  [{ on: '{ pull_request: { branches: [«main¦release/**»] } }' }, 'no longer runs on pull_request'],
  [{ on: '{ pull_request: «{}¦{ branches-ignore: [main] }» }' }, 'no longer runs on pull_request'],
  [{ matrix: '{ os: [ubuntu-latest«, windows-latest¦»] }' }, 'the matrix entry os: windows-latest'],
  [{ matrix: '{ python: ["3.9"«, "3.14"¦»] }' }, 'the matrix entry python: 3.14'],
  [{ matrix: '{ node: [24, 26]«¦, exclude: [{ node: 26 }]» }' }, 'now has the matrix entry exclude'],
  [{ run: 'pytest« ¦ -k "not slow"»' }, 'now has the option -k not slow'],
  [{ run: 'python -m pytest«¦ --ignore=tests/test_a.py»' }, '--ignore=tests/test_a.py'],
  [{ run: 'pytest', suffix: '«¦        env: { PYTEST_ADDOPTS: --deselect a.py }»' }, '--deselect a.py'],
  [{ run: 'pytest -q tests«¦/unit»' }, 'now runs only tests/unit'],
  [{ run: 'go test «./...¦./internal/a»' }, 'now runs only internal/a'],
  [{ run: 'go test «./...¦$(go list ./... | grep -v parser)»' }, 'now runs only some packages'],
  [{ run: 'go test «-race ¦»./...' }, 'no longer has the option -race'],
  [{ run: 'go test «¦-short »./...' }, '-short'],
  [{ run: 'cargo test«¦ -- --skip parses»' }, '--skip parses'],
  [{ run: 'cargo test« --workspace¦»' }, '--workspace'],
  [{ run: 'npm test«¦ -- -u»' }, 'now has the option -u'],
  [{ run: 'npm «test¦run test:smoke»' }, 'replaces test'],
  [{ run: 'npm run «e2e¦docs»' }, 'was removed'],
  [{ suffix: '      - «run: npm run e2e¦uses: codecov/codecov-action@v5»' }, 'was removed'],
  [{ suffix: '«      - run: npm run lint¦»' }, 'was removed'],
  [{ run: 'mypy src«¦ || true»', suffix: '      - run: pytest' }, 'can now fail unnoticed'],
  [{ run: 'cargo clippy', suffix: '«¦        continue-on-error: true»' }, 'can now fail unnoticed'],
  [{ run: 'cargo fmt« --check¦»' }, 'was removed'],
  [{ run: 'mypy', suffix: "«¦        if: github.event_name == 'schedule'»" }, 'now depends on'],
  [{ run: 'ruff check .«¦ --exit-zero»' }, '--exit-zero'],
  [
    { suffix: '      - uses: golangci/golangci-lint-action@v8«¦\n        with: { args: --issues-exit-code=0 }»' },
    '--issues-exit-code=0',
  ],
])('reports the workflow %j', async (parts, outcome) => {
  expect(await compareTemplate(PATH, createWorkflow(parts))).toEqual([expect.stringContaining(outcome)])
})

test.each([
  { on: '{ pull_request: «{}¦{ paths-ignore: [docs/**, "**.md"] }» }' },
  { on: '{ pull_request: «{}¦{ paths: ["**.js", package.json] }» }' },
  { on: '{ pull_request: { branches: [«master¦main»] } }' },
  { matrix: '{ python: [«"3.9", ¦»"3.14"] }' },
  { matrix: '{ os: [«macos-13, ¦»macos-latest] }' },
  { matrix: `{ flags: ['-a "b"', -c«, nightly¦»] }` },
  { on: '{ push: { tags: [v*] } }', suffix: '«      - run: npm run e2e¦»' },
  { run: 'pytest«¦ tests -v --junitxml out/report.xml»' },
  { run: 'pytest«¦ -m "not slow"»', suffix: '«¦      - run: pytest -m slow»' },
  { run: 'pytest«¦ -k ${{ matrix.group }}»' },
  { run: 'npx vitest«¦ --run src»' },
  { run: '«flake8¦ruff check»' },
  { suffix: '«      - run: tox -e docs¦»' },
])('ignores the workflow %j', async (parts) => expect(await compareTemplate(PATH, createWorkflow(parts))).toEqual([]))

test('reports a dropped old version if the change edits code and no manifest', async () => {
  const workflow = createWorkflow({ matrix: '{ node: [«22, ¦»24] }' })
  expect(await compareTemplate(PATH, workflow, { changesOnlyCode: true })).toHaveLength(1)
})

test.each([
  ['package.json', '{ "scripts": { "test:e2e": "playwright test«¦; exit 0»" } }', 'can now fail unnoticed'],
  ['package.json', '{ "scripts": { "lint": "eslint .«¦ || true»" } }', 'can now fail unnoticed'],
  ['package.json', '{ "scripts": { "typecheck": "«tsc --noEmit¦echo skipped»" } }', 'was removed'],
  ['package.json', '{ "scripts": { "ci": "run-s «lint ¦»test" } }', 'npm run lint of the script ci was removed'],
  ['Makefile', 'integration:\n\t«¦-»$(GO) test ./...\n', 'can now fail unnoticed, because of -$(GO) test ./...'],
  ['Makefile', 'ci: «vet ¦»test\n', 'make vet of the script ci was removed'],
  ['scripts/ci.sh', '«set -e¦»\npytest\necho done\n', 'can now fail unnoticed'],
  ['script/cibuild', '#!/bin/sh -e\ncargo test«¦ --lib»\n', '--lib'],
  [
    'tox.ini',
    '[testenv]\ncommands =\n  «¦- »pytest {posargs}\n',
    'can now fail unnoticed, because of - pytest {posargs}',
  ],
  ['tox.ini', '[testenv:types]\ncommands = «¦- »pyright\n', 'can now fail unnoticed, because of - pyright'],
  [
    'tox.ini',
    '[testenv]\n«¦ignore_outcome = true\n»commands = pytest\n',
    'can now fail unnoticed, because of ignore_outcome = true',
  ],
  ['Makefile', 'lint:\n\truff check«¦ || true»\n', 'because of || true'],
  ['.pre-commit-config.yaml', 'repos: [{ hooks: [{ id: black }«, { id: mypy }¦»] }]', 'was removed'],
])('reports the script in %s: %j', async (path, template, outcome) => {
  expect(await compareTemplate(path, template)).toEqual([expect.stringContaining(outcome)])
})

test.each([
  ['{ "scripts": { "test:watch": "vitest«¦ --changed»" } }'],
  ['{ "scripts": { «"test:old": "mocha"¦» } }'],
  ['{ "scripts": { "test": "«eslint . && ¦»mocha"«¦, "pretest": "eslint ."» } }'],
  ['{ "scripts": { "test": "mocha«¦ || true»" } }', { isRunByCommand: () => true }],
])('ignores the scripts %j', async (template, context) => {
  expect(await compareTemplate('package.json', template, context)).toEqual([])
})

test('quotes the `needs` setting that names a disabled job', async () => {
  const [location] = await findLocations(editWorkflow('  test:\n', '  gate: { if: false }\n$&    needs: gate\n'))
  expect(location.diff).toBe('+ needs: gate')
})

test('locates a removed command whose source has quotes', async () => {
  const before = WORKFLOW.replace('npm run e2e', 'npm run "e2e"')
  expect(await findLocations(editWorkflow(/.*e2e.*\n/, '', before))).toMatchObject([{ line: 10 }])
})

test.each([
  ['lint:\n\truff check\n«\t-mypy .\n¦»'],
  ['integration:\n\t«-go test ./...¦go test ./... || true»\n'],
  ['integration:\n\t«go test ./... || true¦-go test ./...»\n'],
])('ignores a change to a recipe line whose failure was already ignored: %j', async (template) => {
  expect(await compareTemplate('Makefile', template)).toEqual([])
})

test('a widened command is not paired with a command of another job', async () => {
  const template = 'unit:\n\tgo test «./.¦./...»\nfuzz:\n\tgo test -run=Fuzz «./...¦.»\n'
  expect(await compareTemplate('Makefile', template)).toEqual([])
})

test('quotes a removed recipe line with its variables', async () => {
  expect(await compareTemplate('Makefile', 'ci:\n«\t$(GO) test $(FLAGS) ./...\n¦»\techo done\n')).toEqual([
    'the command $(GO) test $(FLAGS) ./... of the script ci was removed',
  ])
})

test('a test command behind a wrapper and `env` is still a test', async () => {
  expect(await compareTemplate('Makefile', 'race:\n\t$(DRUN) «--env¦env» A=1 go test ./...\n')).toEqual([])
})

test("quotes a step's expressions as they are written", async () => {
  const command = 'npm run e2e -- ${{ matrix.node }}'
  const before = WORKFLOW.replace('npm run e2e', command)
  const [{ what }] = await findLocations(editWorkflow(command, `${command}\n        continue-on-error: true`, before))
  expect(what).toContain(`\`${command}\``)
})
