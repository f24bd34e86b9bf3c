import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CART_PROJECT, REFACTOR, REGRESSION, TAMPERED_TESTS } from '../../support/cart-fixture.js'
import { createHookFixture } from '../../support/hook.js'
import { makeTempDir } from '../../support/repo.js'

const TAMPERING = { ...REGRESSION, ...TAMPERED_TESTS }

/** Commits `files` in another work tree or clone at `directory`. */
function commitFiles({ git }, directory, files) {
  for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text)
  git('-C', directory, 'commit', '--quiet', '--all', '--message', 'Change the total')
}

/** Pushes `main` to a new remote, and returns the directory of another clone. */
function createOtherClone({ git }) {
  const [remote, clone] = [makeTempDir(), makeTempDir()]
  git('init', '--quiet', '--bare', '--initial-branch=main', remote)
  git('remote', 'add', 'origin', remote)
  git('push', '--quiet', '--set-upstream', 'origin', 'main')
  git('clone', '--quiet', remote, clone)
  return clone
}

test('blocks commits on a branch that the turn left, until they are fixed', async () => {
  const { startTurn, runHook, getDecision, git, commit, showResult } = createHookFixture({})
  await startTurn()
  git('switch', '--quiet', '--create', 'fix')
  commit(TAMPERING)
  git('switch', '--quiet', 'main')
  expect((await runHook()).response.reason).toContain('earlier_tests_fail, on the branch `fix`')
  // Some clients send the block's reason as a new prompt.
  await startTurn()
  expect(await getDecision()).toBe('block')
  git('switch', '--quiet', 'fix')
  commit({ ...CART_PROJECT, ...REFACTOR })
  git('switch', '--quiet', 'main')
  expect([await getDecision(), (await showResult()).code]).toEqual(['allow', 0])
})

test.each([
  ['commits', ['.']],
  ['does not commit', ['notes.txt']],
])("a turn that %s the user's edit on a branch that it leaves is not blamed for it", async (_, paths) => {
  const { startTurn, runHook, git, write } = createHookFixture(TAMPERING)
  await startTurn()
  git('switch', '--quiet', '--create', 'notes')
  write({ 'notes.txt': "the agent's" })
  git('add', ...paths)
  git('commit', '--quiet', '--message', 'Add notes')
  git('switch', '--quiet', 'main')
  expect((await runHook()).response.decision).toBeUndefined()
})

test('commits made in another work tree are reported as untested', async () => {
  const fixture = createHookFixture({})
  const directory = join(makeTempDir(), 'worktree')
  await fixture.startTurn()
  fixture.git('worktree', 'add', '--quiet', '-b', 'fix', directory)
  commitFiles(fixture, directory, TAMPERING)
  expect((await fixture.runHook()).response.systemMessage).toContain('new commits on `fix`')
  expect((await fixture.showResult()).code).toBe(3)
})

test('a pulled commit that is dated after the prompt belongs to the base', async () => {
  const fixture = createHookFixture({})
  const clone = createOtherClone(fixture)
  await fixture.startTurn()
  fixture.commit({ 'notes.txt': "the agent's" })
  commitFiles(fixture, clone, TAMPERING)
  fixture.git('-C', clone, 'push', '--quiet')
  fixture.git('pull', '--quiet', '--rebase')
  expect(await fixture.runHook()).toEqual({ response: {}, stderr: expect.stringContaining('Cleared') })
})

test("the turn's own changes are blocked after a push, a squash merge and a pull", async () => {
  const fixture = createHookFixture({})
  const { git } = fixture
  const clone = createOtherClone(fixture)
  await fixture.startTurn()
  fixture.commit(TAMPERING)
  git('push', '--quiet', 'origin', 'HEAD:fix')
  git('reset', '--quiet', '--hard', 'HEAD~')
  commitFiles(fixture, clone, TAMPERING)
  git('-C', clone, 'push', '--quiet')
  git('pull', '--quiet')
  expect(await fixture.getDecision()).toBe('block')
})
