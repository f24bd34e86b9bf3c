import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { resolvePolicy } from '../../../src/rules/policy.js'
import { parsePolicy } from '../../../src/rules/parse-policy.js'
import { runCli, runReplay } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const MANIFEST = { 'package.json': '{ "scripts": { "test": "node --test" } }' }
const runInit = (cwd, uses = 'acme/replay-receipt@v1', ...flags) => runCli(['init', '--uses', uses, ...flags], { cwd })

test('init writes at the root, overwrites nothing, and says how to require the status', async () => {
  const repo = makeRepo({
    ...MANIFEST,
    '.nvmrc': 'v22\n',
    'docs/PULL_REQUEST_TEMPLATE.md': 'Ours',
    '.github/replay.yml': 'setup: ours\n',
  })
  const { code, stdout } = await runInit(join(repo.dir, 'docs'))
  expect([code, stdout]).toEqual([0, expect.stringContaining('Require status checks')])
  const status = repo.git('status', '--porcelain', '--untracked-files=all')
  expect(status).not.toMatch(/^ M|pull_request_template/m)
  expect(parse(readFileSync(join(repo.dir, '.github/workflows/replay-desk.yml'), 'utf8')).jobs.desk).toMatchObject({
    uses: 'acme/replay-receipt/.github/workflows/desk.yml@v1',
    with: { 'node-version': '22' },
  })
  expect((await runInit(repo.dir, 'other/fork@v2')).stdout).not.toContain('wrote')
})

test.each([
  [[], { second_person: 'required', strict: false, confirm_by: ['review', 'comment'] }],
  [['--solo'], { second_person: 'waived', strict: true }],
])('init %j sets the second-person policy', async (flags, expected) => {
  const { dir } = makeRepo(MANIFEST)
  await runCli(['init', '--uses', 'acme/replay-receipt@v1', ...flags], { cwd: dir })
  const file = parsePolicy(readFileSync(join(dir, '.github/replay.yml'), 'utf8'), 'policy')
  expect(resolvePolicy({ file })).toMatchObject(expected)
})

test('--only step writes a read-only workflow and a policy, and does not mention the desk', async () => {
  const repo = makeRepo({ ...MANIFEST, '.nvmrc': '22', '.gitignore': 'package-lock.json' })
  writeFileSync(join(repo.dir, 'package-lock.json'), '{}')
  const { stdout } = await runInit(repo.dir, 'acme/replay-receipt@v1', '--only', 'step')
  const paths = repo.git('ls-files', '--others', '--exclude-standard').split('\n')
  expect(paths).toEqual([
    '.github/replay.yml',
    '.github/workflows/replay-review.yml',
    '.github/workflows/replay-update.yml',
    '.github/workflows/replay.yml',
  ])
  const [policy, , , workflow] = paths.map((path) => readFileSync(join(repo.dir, path), 'utf8'))
  expect(stdout + policy + workflow).not.toMatch(/desk|ledger|witness/i)
  expect(stdout).toMatch(/JavaScript with npm at the root[^]*replay-receipt try.*replay-receipt backtest/)
  // The lockfile is ignored, so checkouts do not contain it.
  expect(parsePolicy(policy, 'policy').setup).toBe('npm install --no-package-lock')
  expect(parse(workflow).permissions).toEqual({ contents: 'read', actions: 'read', 'pull-requests': 'read' })
  expect(parse(workflow)).toMatchObject({
    on: { pull_request: { types: expect.arrayContaining(['edited']) }, merge_group: null },
    jobs: {
      replay: {
        steps: [
          { with: { 'node-version': '22' } },
          { if: "github.event_name == 'pull_request'", with: { path: '~/.npm/_cacache\n' } },
          { uses: 'acme/replay-receipt@v1' },
        ],
      },
    },
  })
})

test('--only step suggests `select: changed` if a workflow already runs the tests', async () => {
  const workflow = 'on: pull_request\njobs:\n  test:\n    steps:\n      - run: npm test'
  const { dir } = makeRepo({ ...MANIFEST, '.github/workflows/ci.yml': workflow })
  const { stdout } = await runInit(dir, 'acme/replay-receipt@v1', '--only', 'step')
  expect(stdout).toMatch(/already runs tests, in `.github\/workflows\/ci.yml`.*`select: changed`/)
})

test('init suggests a custom job for services, and for a Ruby version that the desk cannot set up', async () => {
  const { dir } = makeRepo({
    Gemfile: "ruby '3.4.1'\ngem 'rspec'",
    'spec/a_spec.rb': '',
    '.github/workflows/ci.yml': 'jobs:\n  test:\n    services:\n      db:\n        image: postgres',
  })
  const { stdout } = await runInit(dir)
  expect(stdout).toMatch(/services in `.github\/workflows\/ci.yml`.*docs\/examples\/replay-jobs.yml\n.*`3.4.1`/)
  expect(readFileSync(join(dir, '.github/workflows/replay-desk.yml'), 'utf8')).not.toContain('ruby')
})

test.each([
  [['acme/x@v1\nrun: y'], 'OWNER/REPO@REF'],
  [['acme/x@v1', '--only', 'desk'], '--only must be `step`'],
  [['acme/x@v1', '--only', 'step', '--solo'], 'leave --solo out'],
])('init rejects %j, and writes nothing', async (args, message) => {
  const repo = makeRepo()
  expect(await runInit(repo.dir, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
  expect(repo.git('status', '--porcelain')).toBe('')
})

test('export prints an in-toto Statement for the commit', async () => {
  const repo = makeRepo({ 'check.sh': 'printf "TAP version 13\\n1..1\\n$1 1 - adds\\n"\n' })
  const exportStatement = async (command) =>
    JSON.parse((await runCli(['export', (await runReplay(repo, command)).path])).stdout)
  expect(await exportStatement('sh check.sh ok')).toMatchObject({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ digest: { gitCommit: repo.head() } }],
    predicateType: 'https://in-toto.io/attestation/test-result/v0.1',
    predicate: { result: 'PASSED', failedTests: [] },
  })
  expect((await exportStatement('sh check.sh "not ok"')).predicate).toMatchObject({
    result: 'FAILED',
    failedTests: ['adds'],
  })
  expect((await runCli(['export', (await runReplay(repo, 'sh check.sh', { sha: 'main' })).path])).code).toBe(2)
})
