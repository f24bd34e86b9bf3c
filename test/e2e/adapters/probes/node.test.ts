import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { listMutants, listUncovered, probeChange } from '../../../support/probes.js'
import { makeRepo, makeTempDir } from '../../../support/repo.js'

const SOURCE = `const LIMIT = 100
exports.fee = function (sum) {
  if (sum >= LIMIT) return 0
  if (sum < 0) {
    const reason = 'negative'
    throw new Error(reason)
  }
  return sum / 10
}
`

/** Returns the command and environment of a runner, and a function that writes a test file for it. */
function createRunner(name, version) {
  const modules = join(RUNNERS_DIRECTORY, 'node', version, 'node_modules')
  const header = {
    vitest: "import assert from 'node:assert'\nimport fs from 'node:fs'\nimport * as shop from '../shop.js'\n",
    node: "const { describe, it } = require('node:test')\n",
  }[name]
  const requires =
    "const assert = require('node:assert')\nconst fs = require('node:fs')\nconst shop = require('../shop.js')\n"
  const renderTests = (tests) =>
    `${header ?? ''}${name === 'vitest' ? '' : requires}describe('shop', () => {\n${Object.entries(tests)
      .map(([title, body]) => `  it('${title}', () => {\n    ${String(body)}\n  })\n`)
      .join('')}})\n`
  const command = { vitest: 'vitest run --globals', node: 'node --test' }[name] ?? name
  const toSource = (source) =>
    name === 'vitest' ? source.replace(/exports\.(\w+) = function /g, 'export function $1') : source
  const probe = (source, files) =>
    probeChange(
      makeRepo({ 'package.json': '{}', '.gitignore': 'node_modules\n*.tmp\n' }),
      {
        'shop.js': toSource(source),
        ...Object.fromEntries(
          Object.entries(files).map(([path, tests]) => [`test/${path}.test.js`, renderTests(tests)]),
        ),
      },
      command,
      {},
      { env: { PATH: `${join(modules, '.bin')}:${process.env.PATH}` } },
    )
  return probe
}

describe.each([
  ['vitest', 'latest'],
  ['vitest', 'previous'],
  ['jest', 'latest'],
  ['jest', 'previous'],
  ['mocha', 'latest'],
  ['node', 'latest'],
])('%s, %s', (name, version) => {
  test('reports the unreached lines, and each survivor with the tests that ran it', async () => {
    const counter = join(makeTempDir(), 'runs')
    const { receipt } = await createRunner(name, version)(SOURCE, {
      shop: { 'is free above the limit': 'assert.equal(shop.fee(500), 0)', 'does not call it': 'assert.ok(shop.fee)' },
      checkout: { 'takes a tenth': 'assert.equal(shop.fee(50), 5)' },
      other: { 'only loads it': `fs.appendFileSync('${counter}', '.')` },
    })
    expect(listUncovered(receipt)).toEqual(['5-6'])
    expect(listMutants(receipt, 'unnoticed')).toEqual([
      '1 changed 100 to 101',
      '3 changed `>=` to `>`',
      '4 changed `<` to `<=`',
    ])
    expect(listMutants(receipt, 'noticed')).toContain('8 changed `/` to `*`')
    expect(receipt.probes.results.find(({ line }) => line === 4).tests.names).toEqual([
      'test/checkout.test.js > shop > takes a tenth',
    ])
    // The claim, the coverage, and the mutant of the constant, which every importer reaches.
    expect(readFileSync(counter, 'utf8').length).toBeLessThanOrEqual(4)
  })
})

describe.each(['vitest', 'jest'])('state that leaks between mutants in %s', (name) => {
  const probe = createRunner(name, 'latest')
  // The `os` module is shared by all test files of one process, in both runners.
  const SHARED = "process.getBuiltinModule('os').constants"

  test('produces no survivor', async () => {
    const source = `exports.open = function (state) {\n  state.isOpen = 'yes'\n}\n`
    const { receipt } = await probe(source, { shop: { opens: `shop.open(${SHARED}); assert.ok(${SHARED}.isOpen)` } })
    expect([listMutants(receipt, 'unnoticed'), listMutants(receipt, 'noticed')]).toEqual([
      [],
      ['2 dropped the statement'],
    ])
  })

  test.each([
    ['in memory', `const state = ${SHARED}; assert.ok(!state.isDirty); state.isDirty = true`, 'state.isDirty = false'],
    ['on disk', "fs.writeFileSync('lock.tmp', '', { flag: 'wx' })", "fs.rmSync('lock.tmp')"],
  ])('hides no survivor %s', async (_, acquire, release) => {
    const source =
      'exports.fee = function (sum) {\n  const fee = sum / 10\n  if (sum > 100) return 0\n  return fee\n}\n'
    const body = `${acquire}; assert.equal(shop.fee(50), 5); assert.equal(shop.fee(500), 0); ${release}`
    const { receipt } = await probe(source, { shop: { charges: body } })
    expect(listMutants(receipt, 'unnoticed')).toEqual(['3 changed `>` to `>=`'])
  })

  test('a test that checks what an earlier test computed kills a mutant, and one that needs it does not', async () => {
    const source =
      'exports.double = function (n) {\n  return n * 3\n}\nexports.isLarge = function (n) {\n  return n > 9\n}\n'
    const { receipt } = await probe(source, {
      shop: {
        computes: 'assert.result = shop.double(2)',
        checks: 'const { result } = assert; delete assert.result; assert.equal(result, 6); assert.ok(shop.isLarge(20))',
      },
    })
    expect(listMutants(receipt, 'unnoticed')).toEqual(['5 changed `>` to `>=`'])
  })
})

test('a mutant that loops forever is killed, and the next one gets a new runner', async () => {
  const source = 'exports.drain = function (n) {\n  while (n > 0) {\n    n -= 1\n  }\n  return n > 5\n}\n'
  const { receipt } = await createRunner('vitest', 'latest')(source, { shop: { drains: 'assert.ok(!shop.drain(3))' } })
  expect(listMutants(receipt, 'noticed')).toContain('3 dropped the statement')
  expect(listMutants(receipt, 'unnoticed')).toEqual(['5 changed `>` to `>=`'])
})

test('a test that reaches the change through a module that nothing imports kills a mutant', async () => {
  const header = "const test = require('node:test')\nconst assert = require('node:assert')\n"
  const { receipt } = await probeChange(
    makeRepo({ 'package.json': '{}', 'routes.js': "exports.total = (n) => require('./fee.js').fee(n)\n" }),
    {
      'fee.js': 'exports.fee = (n) => n * 3\n',
      'test/fee.test.js': `${header}test('runs', () => assert.ok(require('../fee.js').fee(2)))\n`,
      'test/api.test.js': `${header}test('sums', () => assert.equal(require(process.cwd() + '/rou' + 'tes').total(2), 6))\n`,
    },
    'node --test',
  )
  expect(listMutants(receipt, 'unnoticed')).toEqual([])
})

test('a line that only a child process or a computed import reaches is covered', async () => {
  const { receipt } = await probeChange(
    makeRepo({ 'package.json': '{}' }),
    {
      'bin/main.js': 'const count = process.argv.length - 2\nif (count) throw new Error()\n',
      'plugin.js': 'exports.name = () => 3 + 4\n',
      'test/a.test.js':
        "require('node:test')('exits', () => require('node:child_process').execSync(`node bin/${'ma' + 'in'}.js`))\n",
      'test/b.test.js':
        "require('node:test')('loads', () => require('node:assert').equal(require(process.cwd() + '/plu' + 'gin').name(), 7))\n",
    },
    'node --test',
  )
  expect([listUncovered(receipt), listMutants(receipt, 'unnoticed')]).toEqual([[], ['2 forced the condition to false']])
  expect(listMutants(receipt, 'noticed')).toEqual(
    expect.arrayContaining(['1 changed `-` to `+`', '1 changed `+` to `-`']),
  )
})
