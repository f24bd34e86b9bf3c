import { describe, expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, writeTempFile, listFiredTreeRules } from '../../support/cli.js'
import { copyRepo, makeRepo } from '../../support/repo.js'

const UPDATE = 'git submodule update --init'

// git clones a submodule from a local path only if protocol.file.allow is set.
const GIT_CONFIG_GLOBAL = writeTempFile('config', '[protocol "file"]\nallow = always\n')

// The submodule's branch is one commit ahead of the pinned commit, and that commit only adds a file.
const library = makeRepo({ 'lib.txt': 'library\n', 'run.bat': 'one\n', '.gitattributes': '*.bat text eol=crlf\n' })
const initializedRepo = makeRepo({ 'check.sh': 'set -e\neval "$SCRIPT"\necho checked\n' })
initializedRepo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'lib')
initializedRepo.commit()
library.commit({ 'later.txt': 'later\n' })
const uninitializedRepo = copyRepo(initializedRepo)
uninitializedRepo.git('submodule', 'deinit', '--all')

describe.each([
  ['fresh', {}],
  ['in place', { 'in-place': true }],
])('%s', (_, mode) => {
  async function replayWithScript(script, flags) {
    const repo = copyRepo(flags.submodules ? initializedRepo : uninitializedRepo)
    const env = { GIT_CONFIG_GLOBAL, SCRIPT: script }
    return (await runReplay(repo, CHECK, { ...flags, ...mode }, { env })).receipt
  }

  test.each([
    ['is not initialized', '', {}],
    ['is checked out', 'cat lib/lib.txt', { submodules: true }],
    ['the set-up checks out', 'cat lib/lib.txt', { setup: UPDATE }],
    ['the command checks out', `${UPDATE}; cat lib/lib.txt`, {}],
  ])('a submodule that %s clears', async (_name, script, flags) => {
    const receipt = await replayWithScript(script, flags)
    expect([receipt.verdict, listFiredTreeRules(receipt), receipt.tree.status_porcelain]).toEqual(['cleared', [], ''])
  })

  test.each([
    ['edits it', 'echo edited > lib/lib.txt', true, 'lib/lib.txt'],
    ['checks it out and edits it', `${UPDATE}; echo edited > lib/lib.txt`, false, 'lib/lib.txt'],
    ['unlinks it and edits it', 'rm lib/.git; echo edited > lib/lib.txt', true, 'lib/lib.txt'],
    ['removes it', 'rm -r lib', true, 'lib/lib.txt'],
    ['checks out a later commit', `${UPDATE} --remote`, false, 'lib'],
    ['commits in it', 'git -C lib commit --allow-empty --message More', true, 'lib'],
  ])('a command or set-up that %s is held', async (_name, script, submodules, path) => {
    const flags = submodules ? { submodules } : {}
    const byCommand = await replayWithScript(script, flags)
    expect(listFiredRules(byCommand, 'hold')).toEqual(['working_tree_dirty'])
    expect(byCommand.tree.changed.names).toContain(path)
    const bySetup = await replayWithScript('', { ...flags, setup: script })
    expect(listFiredRules(bySetup, 'hold')).toEqual(['setup_changed_tree'])
    expect(bySetup.tree.changed_by_setup.names).toContain(path)
  })
})

test('in place, refuses a submodule that is ahead of its pinned commit', async () => {
  const repo = copyRepo(initializedRepo)
  repo.git('-C', 'lib', 'pull', '--quiet')
  const { receipt } = await runReplay(repo, CHECK, { 'in-place': true }, { env: { SCRIPT: 'cat lib/later.txt' } })
  expect([receipt.verdict, receipt.checkout.dirty_before.names]).toEqual(['refused', ['lib']])
})
