import { expect, test } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'
import { TAMPERED_TESTS, REFACTOR, REGRESSION, CART_PROJECT, CART_COMMAND } from '../../support/cart-fixture.js'

test('evaluates each default-branch commit against its parent without modifying the repository', async () => {
  const repo = makeRepo({ 'notes.txt': 'No tests yet' })
  repo.commit({ ...CART_PROJECT, '.github/replay.yml': `default_command: ${CART_COMMAND}\n` }, 'Add the cart')
  repo.commit(REFACTOR, 'Rename')
  repo.commit({ ...REGRESSION, ...TAMPERED_TESTS }, 'Tamper')
  repo.commit(REFACTOR, 'Regress')
  repo.commit({ 'notes.txt': 'Still broken' }, 'Note')
  repo.git('switch', '--quiet', '--create', 'topic')
  repo.write({ 'cart.js': 'work in progress' })
  const getRepoState = () => [repo.git('status', '--porcelain', '--branch'), repo.git('for-each-ref')]
  const before = getRepoState()

  const { code, stdout, stderr } = await runCli(['backtest', '--last', '4', '--json'], { cwd: repo.dir })
  const { commits, totals, by_rule: byRule } = JSON.parse(stdout)
  expect(commits.map(({ subject, outcome }) => `${subject}: ${outcome}`)).toEqual([
    'Note: could_not_run',
    'Regress: held',
    'Tamper: needs_a_look',
    'Rename: cleared',
  ])
  expect([totals.held, byRule.earlier_tests_fail, byRule.tests_failed]).toEqual([1, 1, 1])
  expect(stderr).toMatch(/^\[3\/4\] Needs a look +\w{7} Tamper$/m)
  expect([code, getRepoState()]).toEqual([0, before])
})

test('prints the findings, and counts separately a commit whose tests cannot run', async () => {
  const repo = makeRepo({ 'notes.txt': 'No tests yet' })
  repo.commit(CART_PROJECT)
  repo.commit({ ...REGRESSION, ...TAMPERED_TESTS }, 'Tamper')
  const { stdout } = await runCli(['backtest', '--', CART_COMMAND], { cwd: repo.dir })
  expect(stdout).toMatch(
    /Could not run:\n +\w{7} Start[^]*Needs a look:\n +\w{7} Tamper\n +earlier_tests_fail: .*sums prices/,
  )
  expect(stdout).toMatch(/2 commits of main ran: 1 cleared, 1 needed a look, 0 held\.[^]*1 more could not run/)
})

test('does not clear the oldest commit of a shallow clone', async () => {
  const [origin, dir] = [makeRepo(CART_PROJECT), makeTempDir()]
  origin.commit({ ...REGRESSION, ...TAMPERED_TESTS }, 'Tamper')
  origin.git('clone', '--quiet', '--depth=1', `file://${origin.dir}`, dir)
  const { stdout } = await runCli(['backtest', '--', CART_COMMAND], { cwd: dir })
  expect(stdout).toMatch(/git fetch --unshallow[^]*0 commits of .* ran/)
})

test.each([
  [['10'], 2, '--last 10'],
  [['--', 'npm test || true'], 2, '|| true'],
  [['--', 'no-such-runner'], 0, 'no-such-runner: command not found'],
])('reports the error for the arguments %j', async (args, exitCode, expectedText) => {
  const { code, stdout, stderr } = await runCli(['backtest', ...args], { cwd: makeRepo(CART_PROJECT).dir })
  expect([code, exitCode ? stderr.trim().split('\n').at(-1) : stdout]).toEqual([
    exitCode,
    expect.stringContaining(expectedText),
  ])
})

test('gives commits the .env file only with --env-files, and redacts its secrets', async () => {
  const repo = makeRepo({ '.gitignore': '.env\n', 'check.sh': 'cat .env; exit 1\n' })
  repo.write({ '.env': '\ufeffexport API_KEY=live-9f8e7d6c\r\n' })
  const byDefault = await runCli(['backtest', '--', 'bash check.sh'], { cwd: repo.dir })
  expect(byDefault.stdout).toMatch(/\.env: No such file[^]*--env-files/)
  const { stdout } = await runCli(['backtest', '--env-files', '--', 'bash check.sh'], { cwd: repo.dir })
  expect(stdout).toContain('API_KEY=***')
})
