import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCli, runReplay, replayScript, sha256 } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const SECRET = 'QZJXKVWQZJXKVWQZJXKVWQZJ'
const env = { DEPLOY_API_KEY: SECRET }
const readOutputFiles = ({ out, read }) => readdirSync(out).map(read).join('\n')

test("GitHub's tokens and the runner's variables reach neither the set-up nor the command", async () => {
  const names = ['GITHUB_TOKEN', 'GH_TOKEN', 'INPUT_TOKEN', 'INPUT_OWNER', 'ACTIONS_RUNTIME_TOKEN']
  names.push('GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY')
  const withheld = Object.fromEntries(names.map((name) => [name, `withheld-value-of-${name}`]))
  const result = await replayScript('env', { setup: 'env' }, { env: { ...withheld, PLAIN: 'plain-value' } })
  expect(result.read('stdout.log')).toContain('PLAIN=plain-value')
  for (const name of names) expect(result.stdout + result.stderr + readOutputFiles(result)).not.toContain(`${name}=`)
  expect(readOutputFiles(result)).not.toContain('withheld-value')
})

test.each(['NPM_TOKEN', 'DB_PASSWORD', 'AWS_SECRET_ACCESS_KEY'])(
  '%s is passed to the command, and redacted from every stored file',
  async (name) => {
    const result = await replayScript(`echo "is $${name}"; env >&2`, { setup: 'env' }, { env: { [name]: SECRET } })
    expect(result.receipt.run.stdout.sha256).toBe(sha256(`is ${SECRET}\n`))
    expect(result.read('stdout.log')).toBe('is ***\n')
    expect(readOutputFiles(result)).not.toContain(SECRET)
  },
)

test('a secret split across writes is redacted, and the receipt still verifies', async () => {
  const script = 'printf "a ${DEPLOY_API_KEY:0:9}"; sleep 0.1; printf "${DEPLOY_API_KEY:9} b"'
  const { read, path } = await replayScript(script, {}, { env })
  expect(read('stdout.log')).toBe('a *** b')
  expect((await runCli(['verify', path])).code).toBe(0)
})

test('preserves output that ends with a prefix of a secret', async () => {
  const { read } = await replayScript('printf "ends in QZJ"', {}, { env })
  expect(read('stdout.log')).toBe('ends in QZJ')
})

test('leaves no partial secret at the truncation point of a log', async () => {
  // The output contains only secrets, so any truncation point is inside one.
  const { read } = await replayScript('yes "$DEPLOY_API_KEY" | head -n 1000000', {}, { env })
  const log = read('stdout.log')
  expect(log.length).toBeLessThan('***\n'.length * 1_000_000)
  expect(log.match(/[QZJXKVW]+/)?.[0]).toBeUndefined()
  expect(read('summary.md')).not.toMatch(/[QZJXKVW]{3}/)
})

test('a secret stays out of the receipt when it names a file, or a failed set-up prints it', async () => {
  const named = await replayScript('touch "$DEPLOY_API_KEY"; echo checked', {}, { env })
  const printed = await replayScript('echo checked', { setup: 'echo "$DEPLOY_API_KEY" >&2; exit 1' }, { env })
  expect(readOutputFiles(named) + readOutputFiles(printed)).not.toContain(SECRET)
})

test('does not redact short values of variables with secret-like names', async () => {
  const { read } = await replayScript('echo 1 passed: true', {}, { env: { USE_TOKEN: '1', HAS_SECRET: 'true' } })
  expect(read('stdout.log')).toBe('1 passed: true\n')
})

test('does not redact a project key from the command, and the receipt verifies', async () => {
  const repo = makeRepo({ 'payments-service2/check.sh': 'echo checked' })
  const command = 'cd payments-service2 && sh check.sh'
  const { path } = await runReplay(repo, command, {}, { env: { SONAR_PROJECT_KEY: 'payments-service2' } })
  expect((await runCli(['verify', path, '--command', command])).code).toBe(0)
})

test("in place, an ignored `.env` file's secret is in no output, and the receipt names the file", async () => {
  const repo = makeRepo({ '.gitignore': '.env\n', 'check.sh': 'cat .env; exit 1' })
  repo.write({ '.env': `API_TOKEN=${SECRET}\nPORT=3000\n` })
  const result = await runReplay(repo, 'sh check.sh', { 'in-place': true })
  expect(result.stdout).toContain('API_TOKEN=***\nPORT=3000\n')
  expect(result.stdout + result.stderr + readOutputFiles(result)).not.toContain(SECRET)
  expect(result.receipt.env_files.names).toEqual(['.env'])
})

test('redacts the `.env` files that a fresh checkout tracks, or that its set-up writes', async () => {
  const repo = makeRepo({ '.env.test': `API_TOKEN=${SECRET}\n`, 'check.sh': 'cat .env.test .env' })
  const { read, receipt } = await runReplay(repo, 'sh check.sh', { setup: 'echo "DB_PASSWORD=pw-$RANDOM-$$" >.env' })
  expect([read('stdout.log'), receipt.env_files]).toEqual(['API_TOKEN=***\nDB_PASSWORD=***\n', undefined])
})
