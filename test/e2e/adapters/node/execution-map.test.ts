import { join } from 'node:path'
import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { createMappedProject } from '../../../support/execution-map.js'
import { makeTempDir } from '../../../support/repo.js'

const SOURCE = `const RATE = 2
function double(value) { return value * RATE }
function doubleAll(values) { return values.map(double) }
function computeLimit() { return 10 }
let limit
function getLimit() { return (limit ??= computeLimit()) }
function format(value) { return 'outer ' + value }
function formatTwice(value) {
  const format = (text) => 'inner ' + text
  return format(format(value))
}
class Box { size() { return 1 } }
class Bag { size() { return 2 } }
function greet() { return 'hello' }
`
const EXPORTS = '{ doubleAll, getLimit, format, formatTwice, Box, Bag, greet }'
const ASSERTIONS = {
  callback: 'assert.equal(lib.doubleAll([1])[0], 2)',
  cacheWriter: 'assert.ok(lib.getLimit())',
  cacheReader: 'assert.equal(lib.getLimit(), 10)',
  collision: "assert.equal(lib.formatTwice(1) + new lib.Bag().size(), 'inner inner 12')",
}

function createProject({ command, version, isModule, header = '', assertions = ASSERTIONS, extraFiles }) {
  const imports = isModule
    ? "import assert from 'node:assert'\nimport * as lib from '../lib.js'"
    : "const assert = require('node:assert')\nconst lib = require('../lib.js')"
  const toTestFile = ([name, code]) => [
    `test/${name}.test.js`,
    `${imports}\n${header}\ntest('${name}', async () => { ${code} })\n`,
  ]
  return createMappedProject({
    files: {
      '.gitignore': 'node_modules\n.env\n',
      'package.json': JSON.stringify({ name: 'project', type: isModule ? 'module' : 'commonjs' }),
      'lib.js': `${SOURCE}${isModule ? 'export' : 'module.exports ='} ${EXPORTS}`,
      ...Object.fromEntries(Object.entries({ fastest: 'assert.ok(lib)', ...assertions }).map(toTestFile)),
      ...extraFiles,
    },
    // Other tests write into the runners' directory. A link to it would make those writes discard the map.
    command: version ? join(RUNNERS_DIRECTORY, 'node', version, 'node_modules/.bin/') + command : command,
    sourcePath: 'lib.js',
    statement: 'Math.random()',
  })
}

const NODE_TEST = { command: 'node --test', header: "const { test } = require('node:test')" }
const VITEST = { command: 'vitest run --globals', isModule: true }

describe.each([
  ['node --test', NODE_TEST],
  ['node --test with ES modules', { ...NODE_TEST, isModule: true, header: "import { test } from 'node:test'" }],
  ['the latest vitest', { ...VITEST, version: 'latest' }],
  ['the previous vitest with threads', { ...VITEST, command: `${VITEST.command} --pool=threads`, version: 'previous' }],
  ['the latest jest in band', { command: 'jest --runInBand', version: 'latest' }],
  ['the previous jest with workers', { command: 'jest -w 2 --no-cache', version: 'previous' }],
])('under %s', (_, options) => {
  test('the hook runs the test files that execute a changed function', async () => {
    const { runTurn, editSource } = await createProject(options)
    const turn = await runTurn(() => editSource('return 10', 'return 11'))
    expect(turn).toMatchObject({ decision: 'block', testFiles: ['cacheReader', 'cacheWriter', 'fastest'] })
  })
})

test.each([
  ['without isolation', { ...VITEST, command: `${VITEST.command} --no-isolate --maxWorkers=1` }],
  [
    'with a global setup',
    {
      ...VITEST,
      extraFiles: {
        'vitest.config.js': "export default { test: { globalSetup: 'start.js' } }",
        'start.js': 'export default () => {}',
      },
    },
  ],
])('under vitest %s, the hook omits no related file', async (_, options) => {
  const { runTurn, editSource } = await createProject({ ...options, version: 'latest' })
  expect((await runTurn(() => editSource("'hello'", "'hi'"))).testFiles).toHaveLength(5)
})

describe('with an execution map, the hook', () => {
  let project
  beforeAll(async () => void (project = await createProject(NODE_TEST)))
  beforeEach(() => project.resetProject())

  test('says what it left out', async () => {
    const turn = await project.runTurn(() => project.editSource('value * RATE', 'RATE * value'))
    expect(turn).toMatchObject({ decision: 'allow', testFiles: ['callback', 'fastest'] })
    expect(turn.message).toMatch(/only 2 test files .* Left out: 3 test files that passed earlier/)
  })

  test.each([
    ['a callback', 'value * RATE', 'value', 'callback'],
    ['a top-level constant', 'RATE = 2', 'RATE = 3', 'callback'],
    ['a nested function whose name collides', "'inner '", "'in '", 'collision'],
    ['a method whose name collides', 'return 2', 'return 3', 'collision'],
    ['the syntax of a function that no test calls', "return 'hello'", 'let a; let a', 'fastest'],
  ])('blocks a turn that breaks %s', async (_, before, after, testFile) => {
    const turn = await project.runTurn(() => project.editSource(before, after))
    expect(turn).toMatchObject({ decision: 'block', testFiles: expect.arrayContaining([testFile]) })
    project.editSource("'outer '", "'out '")
    expect(await project.getDecision()).toBe('block')
  })

  test.each([
    ['an edit between two turns', () => {}],
    [
      'a switch to another branch',
      () => {
        project.git('checkout', '--quiet', '-B', 'other')
        project.commit({}, 'Call greet')
      },
    ],
  ])('follows a call that %s has added', async (_, finishEdit) => {
    project.editSource('value * RATE', "value * RATE + greet().indexOf('h')")
    finishEdit()
    const turn = await project.runTurn(() => project.editSource("'hello'", "'oh'"))
    expect(turn).toMatchObject({ decision: 'block', testFiles: ['callback', 'fastest'] })
  })

  test.each([
    ['a data file', { 'test/rates.json': '{}' }],
    ['an ignored file', { '.env': 'RATE=2' }],
  ])('omits no related file after the user has written %s', async (_, files) => {
    project.write(files)
    expect((await project.runTurn(() => project.editSource("'hello'", "'hi'"))).testFiles).toHaveLength(5)
    project.git('clean', '-fdxq')
  })
})

test('the hook runs a test file that reads or copies the source, or runs code at exit or in another process or thread', async () => {
  const script = `"require('./' + 'lib')"`
  const runGit = (directory) =>
    `await new Promise((resolve) => require('child_process').execFile('git', ['version'], { cwd: ${directory} }, resolve))`
  const assertions = {
    text: "require('fs').readFileSync(require.resolve('../' + 'lib'))",
    copy: `require('fs').cpSync('.', ${JSON.stringify(makeTempDir())}, { recursive: true, filter: (path) => !path.includes('.git') })`,
    exit: "process.on('exit', () => lib.greet())",
    inlined: "assert.equal(typeof eval(`(${Object.values(lib).at(-1)})()`), 'string')",
    syncChild: `require('child_process').execFileSync(process.execPath, ['-e', ${script}])`,
    child: `await new Promise((resolve) => require('child_process').execFile(process.execPath, ['-e', ${script}], resolve))`,
    thread: `new (require('worker_threads').Worker)(${script}, { eval: true })`,
    projectGit: runGit("'.'"),
    otherGit: runGit("'/'"),
  }
  const { runTurn, editSource } = await createProject({ ...NODE_TEST, assertions })
  const { testFiles } = await runTurn(() => editSource("'hello'", "'hi'"))
  expect(testFiles).toEqual([
    'child',
    'copy',
    'exit',
    'fastest',
    'inlined',
    'projectGit',
    'syncChild',
    'text',
    'thread',
  ])
})

test.each([
  ['omits', 'does not build it', '', 'allow', ['fastest']],
  ['runs', 'builds it', 'cmp -s lib.js dist/lib.js || cp lib.js dist; ', 'block', ['built', 'fastest']],
])(
  'the hook %s a test file that calls a build, if the command %s',
  async (_verb, _case, build, decision, testFiles) => {
    const { runTurn, editSource } = await createProject({
      ...NODE_TEST,
      command: `${build}node --test`,
      assertions: { built: "assert.equal(require('../dist/lib.js').greet(), 'hello')" },
      extraFiles: { '.gitignore': 'dist\n', 'dist/lib.js': `${SOURCE}module.exports = ${EXPORTS}\nMath.random()\n` },
    })
    expect(await runTurn(() => editSource("'hello'", "'hi'"))).toMatchObject({ decision, testFiles })
  },
)

test('the hook omits no file after a Markdown file is added to a directory that the code lists', async () => {
  const { runTurn, write } = await createProject({
    ...NODE_TEST,
    assertions: { prompts: "assert.deepEqual(require('../src/prompts.js'), ['greeting.md'])" },
    extraFiles: {
      'src/prompts.js': "module.exports = require('fs').readdirSync(require('path').join(__dirname, 'templates'))",
      'src/templates/greeting.md': '# Hello',
    },
  })
  await runTurn(() =>
    write({ 'src/prompts.js': "module.exports = require('fs').readdirSync(`${__dirname}/templates`)" }),
  )
  expect((await runTurn(() => write({ 'src/templates/farewell.md': '# Bye' }))).decision).toBe('block')
})

test('the hook runs a test file that connects to a server, if the command has another step', async () => {
  const connect = "require('net').connect(`${__dirname}/server.sock`).on('error', resolve)"
  const assertions = { client: `await new Promise((resolve) => ${connect})`, other: 'lib.getLimit()' }
  const { runTurn, editSource } = await createProject({ ...NODE_TEST, command: 'node lib.js; node --test', assertions })
  expect((await runTurn(() => editSource("'hello'", "'hi'"))).testFiles).toEqual(['client', 'fastest'])
})

test('the tracer calls no mock, and a failure that it causes does not block', async () => {
  const mockCwd = "const cwd = require('node:test').mock.method(process, 'cwd')"
  const assertions = {
    mock: `${mockCwd}; require('fs').readFileSync('package.json'); assert.equal(cwd.mock.callCount(), 0)`,
  }
  const { runTurn, write, getRunCount } = await createProject({ ...NODE_TEST, assertions })
  expect(getRunCount()).toBe(1)
  const check = "require('assert').match(`${require('fs').readFileSync}`, /^function readFileSync/)"
  const turn = await runTurn(() => write({ 'test/new.test.js': `require('node:test')('new', () => ${check})` }))
  expect(turn).toMatchObject({
    decision: 'allow',
    message: expect.stringMatching(/Cleared: .*without tracing/),
    isShown: true,
  })
})

test('the hook runs the omitted files if a file that passed before fails at the base too', async () => {
  const path = JSON.stringify(join(makeTempDir(), 'state'))
  const assertions = {
    first: `require('fs').writeFileSync(${path}, '')`,
    second: `require('fs').rmSync(${path}); assert.equal(lib.greet(), 'hello')`,
  }
  const { runTurn, editSource } = await createProject({
    ...NODE_TEST,
    command: 'node --test --test-concurrency=1',
    assertions,
  })
  expect(await runTurn(() => editSource("'hello'", "'hi'"))).toMatchObject({
    testFiles: ['fastest', 'first', 'second'],
  })
})
