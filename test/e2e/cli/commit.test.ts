import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, writeTempFile } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const repo = makeRepo({ 'check.sh': 'echo first' })
const first = repo.head()
repo.commit({ 'check.sh': 'echo second' })
repo.git('tag', 'v1')
repo.git('branch', 'deadbeef')
const url = pathToFileURL(repo.dir).href

/** Adds two commits with the same 7-digit SHA prefix, and returns it. The birthday search takes about 20,000 hashes. */
function addCollidingCommits(target) {
  const person = 'Test <test@example.invalid> 1700000000 +0000'
  const header = `tree ${target.git('rev-parse', 'HEAD^{tree}')}\nauthor ${person}\ncommitter ${person}\n\n`
  const seen = new Map()
  for (let count = 0; ; count++) {
    const body = `${header}${count}\n`
    const prefix = createHash('sha1').update(`commit ${body.length}\0${body}`).digest('hex').slice(0, 7)
    if (seen.has(prefix)) {
      for (const [index, commitBody] of [seen.get(prefix), body].entries()) {
        target.git(
          'branch',
          `twin-${index}`,
          target.git('hash-object', '-w', '-t', 'commit', writeTempFile('commit', commitBody)),
        )
      }
      return prefix
    }
    seen.set(prefix, body)
  }
}

test.each([
  ['a full SHA', { sha: first }],
  ['seven digits', { sha: first.slice(0, 7) }],
  ['an uppercase SHA', { sha: first.toUpperCase() }],
  ['a full SHA at a URL', { sha: first, repo: url }],
  ['seven digits at a URL', { sha: first.slice(0, 7), repo: url }],
])('%s is replayed, and recorded in full', async (_name, flags) => {
  const { receipt, read } = await runReplay(repo, CHECK, flags, flags.repo ? { cwd: makeTempDir() } : {})
  expect(receipt).toMatchObject({ verdict: 'cleared', claim: { sha: first }, tree: { head: first } })
  expect(read('stdout.log')).toBe('first\n')
})

test.each(['main', 'v1', 'HEAD', first.slice(0, 6), `${first}~0`, '--help'])(
  'refuses %s as not a pinned commit',
  async (sha) => {
    const { code, receipt } = await runReplay(repo, CHECK, { sha })
    expect([code, listFiredRules(receipt, 'hold')]).toEqual([2, ['sha_not_pinned']])
  },
)

test('the SHA of a tree is refused', async () => {
  const { receipt } = await runReplay(repo, CHECK, { sha: repo.git('rev-parse', 'HEAD^{tree}') })
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['sha_not_pinned']])
})

test('a branch whose name looks like a SHA is not followed', async () => {
  const { receipt } = await runReplay(repo, CHECK, { sha: 'deadbeef' })
  expect(receipt.verdict).toBe('refused')
})

test('an ambiguous SHA is refused', async () => {
  const collidingRepo = makeRepo()
  const { receipt } = await runReplay(collidingRepo, CHECK, { sha: addCollidingCommits(collidingRepo) })
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['sha_not_pinned']])
})

test.each([
  ['an unknown SHA', { sha: 'f'.repeat(40) }],
  ['an unknown SHA at a URL', { sha: 'f'.repeat(40), repo: url }],
])('%s is refused', async (_name, flags) => {
  const { receipt } = await runReplay(repo, CHECK, flags)
  expect([receipt.verdict, listFiredRules(receipt, 'hold')]).toEqual(['refused', ['sha_not_found']])
})

test('an unreachable repository is inconclusive', async () => {
  const { code, receipt } = await runReplay(repo, CHECK, { repo: pathToFileURL(join(makeTempDir(), 'gone')).href })
  expect([code, receipt.verdict, receipt.run]).toEqual([3, 'inconclusive', null])
  expect(listFiredRules(receipt)).toContain('fetch_failed')
})

test('a commit on no branch is replayed from a linked work tree', async () => {
  const dir = join(makeTempDir(), 'linked')
  repo.git('worktree', 'add', '--detach', dir)
  writeFileSync(join(dir, 'check.sh'), 'echo detached')
  repo.git('-C', dir, 'commit', '--all', '--message', 'Detached')
  const { read } = await runReplay(repo, CHECK, { sha: repo.git('-C', dir, 'rev-parse', 'HEAD') }, { cwd: dir })
  expect(read('stdout.log')).toBe('detached\n')
})

test('a shallow clone is replayed', async () => {
  const dir = makeTempDir()
  repo.git('clone', '--depth=1', url, dir)
  expect((await runReplay(repo, CHECK, { repo: dir })).receipt.verdict).toBe('cleared')
})

test('ignores replacement refs', async () => {
  const replacedRepo = makeRepo({ 'check.sh': 'echo broken; exit 1' })
  const sha = replacedRepo.head()
  replacedRepo.git('replace', sha, replacedRepo.commit({ 'check.sh': 'echo checked' }))
  expect((await runReplay(replacedRepo, CHECK, { sha })).receipt.verdict).toBe('held')
})
