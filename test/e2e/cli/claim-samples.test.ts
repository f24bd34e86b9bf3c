// Runs the samples of docs/claims.md.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli, CLI, listFiredRules, ROOT, writeTempFile } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

const repo = makeRepo({
  'package.json': JSON.stringify({ scripts: { test: 'sh test/run.sh' } }),
  '.npmrc': 'update-notifier=false\n',
  'test/cart.test.js': "test('adds', () => {})\ntest('rounds', () => {})\n",
  'test/run.sh':
    'echo "PASS test/cart.test.js"; echo "Test Suites: 1 passed, 1 total"; echo "Tests:       2 passed, 2 total"\n',
  '.github/replay.yml': 'commands:\n  - npm test\n  - npm run e2e\n  - npm run lint\n  - npm test -- *\n',
})

const markdown = readFileSync(join(ROOT, 'docs/claims.md'), 'utf8').replaceAll('0123e45', repo.head())
const samples = Object.fromEntries(
  [...markdown.matchAll(/<!-- sample: (\S+) -->\n(`+)\w+\n([^]*?\n)\2\n/g)].map(([, name, , text]) => [name, text]),
)

const runSample = (name, ...flags) =>
  runCli(['run', writeTempFile(name, samples[name]), '--json', '--out', makeTempDir(), ...flags], { cwd: repo.dir })
const CLEARED = {
  verdict: 'cleared',
  claim: { sha: repo.head(), command: 'npm test', claimant: 'alice', owner: 'bob' },
}

test.each(['block.md', 'card.md', 'issue.md', 'claim.json', 'claim.yml', 'claims.jsonl'])('%s clears', async (name) => {
  const { code, stdout } = await runSample(name)
  expect([JSON.parse(stdout)].flat()[0]).toMatchObject(CLEARED)
  expect(code).toBe(0)
})

test('the environment variable sample clears', () => {
  const line = `${samples['variables.sh'].trim().replace('replay-receipt', 'node "$0"')} --json --out "$1"`
  const stdout = execFileSync('bash', ['-c', line, CLI, makeTempDir()], {
    cwd: repo.dir,
    env: createIsolatedEnv(),
    stdio: 'pipe',
  })
  expect(JSON.parse(stdout.toString())).toMatchObject(CLEARED)
})

test('the test section gives one claim, and says what it passed over', async () => {
  const { stdout, stderr } = await runSample('section.md', '--sha', repo.head(), '--claimant=alice', '--owner=bob')
  expect(JSON.parse(stdout)).toMatchObject({ ...CLEARED, passed_over: { count: 4 } })
  expect(stderr).toMatch(/Tests +2 passed → 2 passed/)
  expect(stderr).toMatch(/Line 5, .*npm run e2e.*not ticked/)
})

test('the bench check is not replayed', async () => {
  const { code, stdout } = await runSample('bench.md')
  const receipt = JSON.parse(stdout)
  expect([code, receipt.run, listFiredRules(receipt, 'hold')]).toEqual([3, null, ['bench_not_replayed']])
})

test('check prints the documented output', async () => {
  const cwd = dirname(writeTempFile('marks.jsonl', samples['marks.jsonl']))
  expect(await runCli(['check', 'marks.jsonl'], { cwd })).toMatchObject({ code: 1, stdout: samples['check.txt'] })
})
