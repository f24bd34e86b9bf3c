import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { replayAction, startFakeServicesWithoutUploads, TOKEN } from '../../support/action.js'
import { listFiredRules, listFiredTreeRules } from '../../support/cli.js'
import { startGitServer } from '../../support/git-server.js'
import { makeRepo } from '../../support/repo.js'

const getStdoutLog = (hub) => String(hub.store.artifacts[0].files['stdout.log'])

describe('submodules', () => {
  const makeLibrary = () => makeRepo({ 'lib.txt': 'from the library\n' })

  function createSuperproject(library, url) {
    const repo = makeRepo({ 'check.sh': 'cat lib/lib.txt\n' })
    mkdirSync(join(repo.dir, 'lib'))
    repo.git('update-index', '--add', '--cacheinfo', `160000,${library.head()},lib`)
    repo.commit({ '.gitmodules': `[submodule "lib"]\n\tpath = lib\n\turl = ${url}\n` })
    return repo
  }

  function startPrivateHub() {
    const library = makeLibrary()
    const repo = createSuperproject(library, '../lib.git')
    library.commit({ 'lib.txt': 'newer than the commit that is pinned\n' })
    return startFakeServicesWithoutUploads(repo, { token: TOKEN, others: { 'acme/lib': library } })
  }

  test('are not checked out by default', async () => {
    const { receipt } = await replayAction(await startPrivateHub())
    expect(listFiredRules(receipt, 'hold')).toEqual(['command_failed'])
    expect(listFiredTreeRules(receipt)).toEqual([])
  })

  test('are fetched with the token, at their pinned commit', async () => {
    const hub = await startPrivateHub()
    const { receipt } = await replayAction(hub, { submodules: true, upload: true })
    expect(receipt.verdict).toBe('cleared')
    expect(listFiredTreeRules(receipt)).toEqual([])
    expect(getStdoutLog(hub)).toBe('from the library\n')
  })

  test('are part of the tree: an edit inside one is held', async () => {
    const command = 'bash check.sh; echo edited >> lib/lib.txt'
    const { receipt } = await replayAction(await startPrivateHub(), { submodules: true, command })
    expect(listFiredRules(receipt, 'hold')).toEqual(['working_tree_dirty'])
  })

  test('on another server are not sent the token', async () => {
    const library = makeLibrary()
    const elsewhere = await startGitServer({ 'other/lib': library })
    const hub = await startFakeServicesWithoutUploads(createSuperproject(library, `${elsewhere.origin}/other/lib`), {
      token: TOKEN,
    })
    const { receipt } = await replayAction(hub, { submodules: true })
    expect(receipt.verdict).toBe('cleared')
    expect(elsewhere.requests.filter(({ authorization }) => authorization)).toEqual([])
  })

  test('that cannot be fetched are inconclusive', async () => {
    const { receipt } = await replayAction(
      await startFakeServicesWithoutUploads(createSuperproject(makeLibrary(), '../gone.git')),
      {
        submodules: true,
      },
    )
    expect(receipt).toMatchObject({ verdict: 'inconclusive', run: null })
    expect(listFiredRules(receipt)).toContain('fetch_failed')
  })
})

describe.skipIf(spawnSync('git', ['lfs', 'version']).status !== 0)('LFS (needs git-lfs)', () => {
  test.each([
    [true, 'the large content\n'],
    [false, 'version https://git-lfs'],
  ])('`lfs: %s` clears with no tree finding', async (lfs, content) => {
    const repo = makeRepo({ 'check.sh': 'cat data.bin\n' })
    repo.git('lfs', 'install', '--local')
    repo.commit({ '.gitattributes': '*.bin filter=lfs -text\n', 'data.bin': 'the large content\n' })
    const hub = await startFakeServicesWithoutUploads(repo, { token: TOKEN })
    // git-lfs would ask DNS about a *.localhost name, so it gets the numeric address, for which uploads are off.
    const env = { GITHUB_SERVER_URL: hub.git.origin }
    const step = await replayAction(hub, { lfs }, { env })
    expect(step.receipt.verdict).toBe('cleared')
    expect(listFiredTreeRules(step.receipt)).toEqual([])
    expect(step.stdout).toContain(content)
  })
})
