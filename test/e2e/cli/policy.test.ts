import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, writeTempFile } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const POLICY = '.github/replay.yml'
const STRICT = 'commands:\n  - npm test\n'
const LOOSE = `commands:\n  - ${CHECK}\n`

const makePolicyRepo = (policy, script = 'echo checked') => makeRepo({ 'check.sh': script, [POLICY]: policy })

/** Creates a repository with a strict policy on `defaultBranch`, and a checked-out branch that loosens it. */
function makeLoosenedPolicyRepo(defaultBranch) {
  const repo = makePolicyRepo(STRICT)
  repo.git('branch', '--move', defaultBranch)
  repo.git('checkout', '-b', 'topic')
  repo.commit({ [POLICY]: LOOSE })
  return repo
}

async function expectNotAllowed(repo, flags) {
  const { receipt } = await runReplay(repo, CHECK, flags)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['command_not_allowed']])
  expect(JSON.stringify(receipt.policy)).toContain('npm test')
}

test.each(['main', 'master'])('the policy comes from %s, never from the claimed commit', (branch) =>
  expectNotAllowed(makeLoosenedPolicyRepo(branch)),
)

test('in place, the policy also comes from the default branch', () =>
  expectNotAllowed(makeLoosenedPolicyRepo('main'), { 'in-place': true }))

test('origin/HEAD takes precedence over a local main', async () => {
  const repo = makeLoosenedPolicyRepo('trunk')
  repo.git('update-ref', 'refs/remotes/origin/trunk', 'trunk')
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk')
  repo.git('branch', 'main', 'topic')
  await expectNotAllowed(repo)
})

test('a tag named main does not shadow the branch', async () => {
  const repo = makeLoosenedPolicyRepo('main')
  repo.git('tag', 'main')
  await expectNotAllowed(repo)
})

test("for a URL, the policy comes from the remote's default branch", async () => {
  const repo = makeLoosenedPolicyRepo('trunk')
  const sha = repo.head()
  repo.git('checkout', 'trunk')
  const { receipt } = await runReplay(repo, CHECK, { sha, repo: pathToFileURL(repo.dir).href }, { cwd: makeTempDir() })
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_not_allowed'])
})

test("--policy overrides the repository's policy file", async () => {
  const { receipt } = await runReplay(makePolicyRepo(STRICT), CHECK, { policy: writeTempFile('replay.yml', LOOSE) })
  expect(receipt.verdict).toBe('cleared')
})

test("--setup overrides the policy's setup, and is recorded in the receipt", async () => {
  const repo = makePolicyRepo('setup: echo by-policy > made.txt\n', 'cat made.txt')
  expect((await runReplay(repo, CHECK)).read('stdout.log')).toBe('by-policy\n')
  const { read, receipt } = await runReplay(repo, CHECK, { setup: 'echo by-flag > made.txt' })
  expect(read('stdout.log')).toBe('by-flag\n')
  expect(JSON.stringify(receipt.policy)).toContain('by-flag')
})

test('the policy raises a flag to a hold', async () => {
  const { receipt } = await runReplay(
    makePolicyRepo('rules:\n  untracked_files: hold\n', 'echo new | tee new.txt'),
    CHECK,
  )
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['held', ['untracked_files']])
})

test('a solo maintainer can waive the second person, and the summary says so', async () => {
  const { receipt, read } = await runReplay(makePolicyRepo('second_person: waived\n'), CHECK, { owner: 'alice' })
  expect(receipt.verdict).toBe('cleared')
  expect(listFiredRules(receipt, 'flag')).toContain('self_replay')
  expect(read('summary.md')).toMatch(/waive/i)
})
