import { expect, test } from 'vitest'
import { replayAction, runAction, startFakeServicesWithoutUploads } from '../../support/action.js'
import { listFiredRules } from '../../support/cli.js'
import { commitToRef, createPullRequestEvent } from '../../support/events.js'
import { makeRepo } from '../../support/repo.js'

const POLICY = '.github/replay.yml'
const CREATES_UNTRACKED_FILE = 'bash check.sh; touch litter'
const startHubWithPolicy = (policy) =>
  startFakeServicesWithoutUploads(makeRepo({ 'check.sh': 'echo checked\n', [POLICY]: policy }))

test('the claimed commit cannot loosen the policy of the default branch', async () => {
  const hub = await startHubWithPolicy('commands:\n  - npm test\n')
  const sha = commitToRef(hub.repo, { [POLICY]: 'commands:\n  - bash check.sh\n' })
  const { receipt } = await replayAction(hub, { sha })
  expect(receipt.verdict).toBe('refused')
  expect(listFiredRules(receipt, 'hold')).toEqual(['command_not_allowed'])
})

test('ignores a policy that a pull request adds when the default branch has none', async () => {
  const hub = await startFakeServicesWithoutUploads()
  const event = createPullRequestEvent(hub.repo, { [POLICY]: 'second_person: waived\n' })
  const { receipt } = await runAction(hub, { command: 'bash check.sh', owner: 'alice' }, { event })
  expect(receipt.verdict).toBe('refused')
  expect(listFiredRules(receipt, 'hold')).toEqual(['self_replay'])
})

test('applies the current policy to an older commit, whatever the name of the default branch', async () => {
  const hub = await startFakeServicesWithoutUploads()
  const sha = hub.repo.head()
  hub.repo.git('checkout', '--quiet', '-b', 'trunk')
  hub.repo.commit({ [POLICY]: 'rules:\n  untracked_files: hold\n' })
  const { receipt } = await replayAction(hub, { sha, command: CREATES_UNTRACKED_FILE })
  expect(listFiredRules(receipt, 'hold')).toEqual(['untracked_files'])
  expect(hub.git.requests.filter(({ path }) => !/\/(info\/refs|git-upload-pack)$/.test(path))).toEqual([])
})

test('a pull request that states no command gets `default_command`', async () => {
  const hub = await startHubWithPolicy('default_command: bash check.sh\n')
  const { receipt } = await runAction(hub, {}, { event: createPullRequestEvent(hub.repo, { 'new.txt': 'new\n' }) })
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { command: 'bash check.sh' } })
})

test.each([
  ['flag', 'hold', 'held'],
  ['hold', 'flag', 'cleared'],
])('the `rules` input overrides the policy file: %s becomes %s', async (inFile, inline, verdict) => {
  const hub = await startHubWithPolicy(`rules:\n  untracked_files: ${inFile}\n`)
  const { receipt } = await replayAction(hub, { command: CREATES_UNTRACKED_FILE, rules: `untracked_files: ${inline}` })
  expect(receipt.verdict).toBe(verdict)
  expect(listFiredRules(receipt, inline)).toContain('untracked_files')
})

test('the `setup` input overrides the policy file, and is recorded in the receipt', async () => {
  const { receipt } = await replayAction(await startHubWithPolicy('setup: exit 1\n'), { setup: 'echo from the input' })
  expect(receipt.verdict).toBe('cleared')
  expect(JSON.stringify(receipt.policy)).toContain('echo from the input')
})

test.each([
  ['a misspelt inline rule', 'timeout: 5m\n', 'untracked_file: hold', 'untracked_files'],
  ['a fixed rule turned off', 'timeout: 5m\n', 'command_failed: off', 'command_failed'],
  ['a misspelt key in the file', 'comands: [npm test]\n', undefined, 'commands'],
])('%s is a usage error', async (_, policy, rules, named) => {
  const step = await replayAction(await startHubWithPolicy(policy), { rules })
  expect(step.code).not.toBe(0)
  expect(step.errors.join()).toContain(named)
  expect(step.receipt).toBeNull()
})

test('the pull request that adds the policy supplies the set-up and the commands, and nothing else', async () => {
  const hub = await startFakeServicesWithoutUploads()
  const policy = `setup: echo prepared
default_command: bash check.sh
trials: []
second_person: waived
rules:
  tests_weakened: off
`
  const event = createPullRequestEvent(hub.repo, { [POLICY]: policy }, { fork: true })
  const { receipt, summary } = await runAction(hub, {}, { event })
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { command: 'bash check.sh' } })
  expect(receipt.policy).toMatchObject({
    source: { kind: 'pull-request', path: POLICY, commit: event.head },
    setup: 'echo prepared',
    trials: expect.arrayContaining(['earlier_tests']),
    second_person: 'required',
    rules: { tests_weakened: 'flag' },
  })
  expect(summary).toContain("this pull request's own")
})

test.each([
  ['the default branch has a policy', () => startHubWithPolicy('default_command: bash check.sh\n'), {}],
  ['the step names a command', startFakeServicesWithoutUploads, { command: 'bash check.sh' }],
])("a pull request's policy supplies nothing if %s", async (_, startHub, inputs) => {
  const hub = await startHub()
  const event = createPullRequestEvent(hub.repo, { [POLICY]: 'setup: exit 1\ndefault_command: exit 1\n' })
  const { receipt } = await runAction(hub, inputs, { event })
  expect(receipt).toMatchObject({ claim: { command: 'bash check.sh' }, policy: { setup: null } })
})
