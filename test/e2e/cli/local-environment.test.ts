import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listChangeTimes, runBash, canRunScript } from '../../support/workspace.js'
import { CHECK, runCli, listFiredRules, getFindingMessage, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

test.runIf(canRunScript('python3 -c "import venv"'))(
  'tests the claimed commit despite an editable install',
  async () => {
    const repo = makeRepo({
      'src/own.py': 'two = 3',
      'check.sh': 'python -c "import own; assert own.two == 2; print(1)"',
      '.gitignore': '__pycache__',
    })
    const broken = repo.head()
    repo.commit({ 'src/own.py': 'two = 2' })
    const venv = makeTempDir()
    runBash(venv, `python3 -m venv --without-pip .; cd lib/*/site-packages; echo ${repo.dir}/src > own.pth`)
    const options = { env: { PATH: `${venv}/bin:${process.env.PATH}` } }
    const brokenRun = await runReplay(repo, CHECK, { sha: broken }, options)
    expect(listFiredRules(brokenRun.receipt, 'hold')).toEqual(['command_failed'])
    expect(brokenRun.stderr).toContain('pointed at the checkout: own.pth')
    expect((await runReplay(repo, CHECK, { kind: 'fix', base: broken }, options)).receipt.verdict).toBe('cleared')

    repo.write({ 'src/fast.so': '' })
    const { receipt } = await runReplay(repo, CHECK, {}, options)
    expect(receipt.verdict).toBe('inconclusive')
    expect(getFindingMessage(receipt, 'replay_failed')).toContain('own.pth')
  },
)

test("in place, the base runs with the workspace's packages and a separate build directory", async () => {
  const check = `node -e "require('dep')(require('own'))"; echo "$CARGO_TARGET_DIR"`
  const repo = makeRepo({
    'own/index.js': 'module.exports = 3',
    'check.sh': `set -e; ${check}`,
    '.gitignore': 'node_modules',
  })
  const base = repo.head()
  repo.commit({ 'own/index.js': 'module.exports = 2' })
  repo.write({
    'node_modules/dep/index.js':
      'module.exports = (n) => console.log(n, process.env.CARGO_TARGET_DIR) || process.exit(n - 2)',
  })
  runBash(repo.dir, 'ln -s ../own node_modules')
  const before = listChangeTimes(join(repo.dir, 'node_modules'))
  const shared = makeTempDir()
  const flags = { kind: 'fix', base, 'in-place': true }
  const { receipt, read } = await runReplay(repo, CHECK, flags, { env: { CARGO_TARGET_DIR: shared } })
  expect(receipt.verdict).toBe('cleared')
  expect(read('stdout.log')).toContain(`2 ${shared}`)
  expect(read('base-stdout.log')).toMatch(/^3 .*cargo_target_dir$/m)
  expect(listChangeTimes(join(repo.dir, 'node_modules'))).toEqual(before)
})

test('with a URL, redirects variables that point into the local clone', async () => {
  const repo = makeRepo({ 'check.sh': 'cat "$RUBYLIB/word"', 'lib/word': 'committed' })
  repo.write({ 'lib/word': 'uncommitted' })
  const { read } = await runReplay(repo, CHECK, { repo: `file://${repo.dir}` }, { env: { RUBYLIB: `${repo.dir}/lib` } })
  expect(read('stdout.log')).toBe('committed')
})

const POLICY = { '.github/replay.yml': 'commands: [npm test]\n', 'check.sh': 'echo checked' }

function cloneRepo(origin, flags) {
  const dir = makeTempDir()
  origin.git('config', 'uploadpack.allowFilter', 'true')
  runBash(dir, `git clone --quiet ${flags} file://${origin.dir} .`)
  return { dir, head: () => runBash(dir, 'git rev-parse HEAD') }
}

test('the policy is found on a default branch named trunk', async () => {
  const repo = makeRepo(POLICY)
  runBash(repo.dir, 'git branch -m trunk; git checkout -qb feature')
  repo.commit({ '.github/replay.yml': null })
  expect(listFiredRules((await runReplay(repo, CHECK)).receipt, 'hold')).toEqual(['command_not_allowed'])
})

test('reports policy_unread for a clone without its default branch, and the remedy works', async () => {
  const origin = makeRepo(POLICY)
  runBash(origin.dir, 'git branch -m stable; git branch feature')
  const clone = cloneRepo(origin, '--depth 1 -b feature')
  const finding = (await runReplay(clone, CHECK)).receipt.findings.find(({ rule }) => rule === 'policy_unread')
  expect(finding.attention).toBe(true)
  runBash(clone.dir, /`(.*?)`/.exec(finding.remedy)[1])
  expect(listFiredRules((await runReplay(clone, CHECK)).receipt, 'hold')).toEqual(['command_not_allowed'])
})

test.each(['blob:none', 'tree:0'])(
  'a clone with the filter %s replays a commit that was never checked out',
  async (filter) => {
    const origin = makeRepo({
      'check.sh': 'cat lib/a; grep -q good lib/a',
      'lib/a': 'bad',
      '.github/replay.yml': 'timeout: 1m',
    })
    const base = origin.head()
    const sha = origin.commit({ 'lib/a': 'good' })
    origin.commit({ 'lib/a': 'later' })
    const clone = cloneRepo(origin, `--filter=${filter} --sparse`)
    const before = runBash(clone.dir, 'find .git -type f | sort; cat .git/config')
    const { receipt } = await runReplay(clone, CHECK, { sha, base, kind: 'fix' })
    expect(receipt).toMatchObject({ verdict: 'cleared', policy: { timeout: '1m' } })
    expect(runBash(clone.dir, 'find .git -type f | sort; cat .git/config')).toBe(before)
  },
)

test('a sparse checkout is replayed in full, can be claimed, and is reported in place', async () => {
  const repo = makeRepo({ 'check.sh': 'cat far/a', 'far/a': 'a', 'near/b': 'b' })
  repo.git('sparse-checkout', 'set', 'near')
  const fresh = await runReplay(repo, CHECK)
  expect([fresh.code, fresh.stderr]).toEqual([0, expect.not.stringContaining('uncommitted')])
  expect((await runCli(['claim', '--command', CHECK], { cwd: repo.dir })).code).toBe(0)
  const { receipt } = await runReplay(repo, CHECK, { 'in-place': true })
  expect(listFiredRules(receipt, 'hold')).toEqual(['replay_failed'])
  expect(getFindingMessage(receipt, 'replay_failed')).toMatch(/sparse checkout, without `far\/a`/)
})

test("does not list the remote's pull request refs", async () => {
  const repo = makeRepo()
  const base = repo.head()
  repo.git('tag', '-am', 'First', 'v1')
  repo.git('update-ref', 'refs/pull/1/head', base)
  repo.commit({ 'notes.txt': 'x' })
  const trace = join(makeTempDir(), 'packets')
  const { receipt } = await runReplay(
    repo,
    CHECK,
    { repo: `file://${repo.dir}`, base: 'v1' },
    { env: { GIT_TRACE_PACKET: trace } },
  )
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { base }, policy: { source: { ref: 'main' } } })
  expect(readFileSync(trace, 'latin1')).toContain('refs/heads/main')
  expect(readFileSync(trace, 'latin1')).not.toContain('refs/pull')
})

test('run lists the uncommitted changes that a replay of HEAD excludes', async () => {
  const repo = makeRepo()
  const previousSha = repo.head()
  repo.commit({ 'a.txt': 'a' })
  repo.write({ 'a.txt': 'edited', 'new.txt': '' })
  const { stderr } = await runReplay(repo, CHECK, { out: join(repo.dir, 'out') })
  expect(stderr).toMatch(/uncommitted `a.txt`(,| and) `new.txt`\..*`replay-receipt try`/)
  expect((await runReplay(repo, CHECK, { sha: previousSha })).stderr).not.toContain('uncommitted')
})
