import { expect, test } from 'vitest'
import { replayAction, startFakeServices, startFakeServicesWithoutUploads } from '../../support/action.js'
import { listFiredRules } from '../../support/cli.js'
import { commitToRef } from '../../support/events.js'
import { makeRepo } from '../../support/repo.js'

test.each([
  { digits: 40, filter: true },
  { digits: 40, filter: false },
  { digits: 7, filter: true },
  { digits: 7, filter: false },
])(
  'resolves a $digits-digit SHA of an older commit on another branch (server filters: $filter)',
  async ({ digits, filter }) => {
    const hub = await startFakeServicesWithoutUploads(makeRepo({ 'check.sh': 'exit 1\n' }), { filter })
    const sha = commitToRef(hub.repo, { 'check.sh': 'echo mended\n' })
    hub.repo.git('branch', '--force', 'topic', hub.repo.git('commit-tree', '-p', sha, '-m', 'Undo', 'main^{tree}'))
    const { receipt } = await replayAction(hub, { sha: sha.slice(0, digits) })
    expect(receipt).toMatchObject({ verdict: 'cleared', claim: { sha }, tree: { head: sha } })
  },
)

test.each([
  ['sha_not_found', '0123456789abcdef0123456789abcdef01234567'],
  ['sha_not_found', '0123456'],
  ['sha_not_pinned', 'main'],
])('%s refuses %s', async (rule, sha) => {
  const { receipt } = await replayAction(await startFakeServicesWithoutUploads(), { sha })
  expect(receipt).toMatchObject({ verdict: 'refused', run: null })
  expect(listFiredRules(receipt, 'hold')).toEqual([rule])
})

test.each([
  ['is not listening', (hub) => hub.git.close()],
  ['drops the connection', (hub) => (hub.git.fault = 'drop')],
])('a server that %s is inconclusive, not a missing commit', async (_, breakServer) => {
  const hub = await startFakeServices()
  await breakServer(hub)
  const step = await replayAction(hub)
  expect(step.code).not.toBe(0)
  expect(step.receipt).toMatchObject({ verdict: 'inconclusive', run: null })
  expect(listFiredRules(step.receipt)).toContain('fetch_failed')
  expect(listFiredRules(step.receipt)).not.toContain('sha_not_found')
  expect(hub.store.artifacts).toHaveLength(1)
})

test('a missing program is inconclusive, and the finding suggests `setup`', async () => {
  const { receipt } = await replayAction(await startFakeServicesWithoutUploads(), { command: 'no-such-runner --all' })
  expect(receipt.verdict).toBe('inconclusive')
  expect(JSON.stringify(receipt.findings.find(({ rule }) => rule === 'command_not_found'))).toContain('setup')
})

test('a command that needs tags fails with a hint, and passes with `history`', async () => {
  const hub = await startFakeServicesWithoutUploads(
    makeRepo({ 'check.sh': 'git describe --tags && git log -1 origin/main~' }),
  )
  hub.repo.git('tag', 'v1')
  const sha = hub.repo.commit({ 'notes.txt': 'x' })
  const { receipt } = await replayAction(hub, { sha })
  expect(receipt.findings.find(({ rule }) => rule === 'command_failed').remedy).toContain('set `history`')
  expect((await replayAction(hub, { sha, history: 'true' })).receipt.verdict).toBe('cleared')
})
