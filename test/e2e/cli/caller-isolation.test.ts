import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, runReplay, sha256 } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const MODIFY_REPO_SCRIPT = `cat a.txt
echo changed > a.txt
git config user.name Modifier
git commit --quiet --all --message Modify
git tag modified
git gc --quiet --prune=now`

/** Maps every file under `dir`, including `.git`, to its hash. */
const hashFiles = (dir) =>
  Object.fromEntries(
    readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(dir, name)).isFile())
      .map((name) => [name, sha256(readFileSync(join(dir, name)))]),
  )

test.each([
  ['a shell', () => ({})],
  ['a git hook', (dir) => ({ GIT_DIR: `${dir}/.git`, GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${dir}/.git/index` })],
])("from %s, the caller's tree, index, HEAD and config are neither used nor changed", async (_name, createEnv) => {
  const repo = makeRepo({ 'check.sh': MODIFY_REPO_SCRIPT, 'a.txt': 'committed\n' })
  repo.write({ 'a.txt': 'staged\n' })
  repo.git('add', 'a.txt')
  repo.write({ 'a.txt': 'unstaged\n', 'notes.txt': 'untracked\n' })
  const before = hashFiles(repo.dir)
  const { read } = await runReplay(repo, CHECK, {}, { env: createEnv(repo.dir) })
  expect(read('stdout.log')).toBe('committed\n')
  expect(hashFiles(repo.dir)).toEqual(before)
})

test('runs from a subdirectory of the repository', async () => {
  const repo = makeRepo({ 'check.sh': 'echo checked', 'docs/a.md': 'a' })
  expect((await runReplay(repo, CHECK, {}, { cwd: join(repo.dir, 'docs') })).code).toBe(0)
})

test('writes output outside the work tree by default, so a second run has the same outcome', async () => {
  const repo = makeRepo()
  const tempDirectory = makeTempDir()
  const replayOnce = () => runReplay(repo, CHECK, { out: undefined, json: true }, { env: { TMPDIR: tempDirectory } })
  const runs = [await replayOnce(), await replayOnce()]
  const [first, second] = runs.map(({ stdout }) => JSON.parse(stdout))
  expect([first.verdict, second.verdict, second.outcome_digest]).toEqual(['cleared', 'cleared', first.outcome_digest])
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('')
  const directories = Object.keys(hashFiles(tempDirectory))
    .filter((name) => name.endsWith('receipt.json'))
    .map((name) => dirname(join(tempDirectory, name)))
  expect(directories).toHaveLength(2)
  expect(directories.filter((directory) => runs[0].stderr.includes(directory))).toHaveLength(1)
})

test.each([{}, { 'in-place': true }])(
  'an output directory inside the work tree does not change the outcome (%j)',
  async (flags) => {
    const repo = makeRepo()
    const out = join(repo.dir, 'reports/replay')
    const first = await runReplay(repo, CHECK, { out, ...flags })
    expect(existsSync(first.path)).toBe(true)
    const second = await runReplay(repo, CHECK, { out, ...flags })
    expect(second.receipt).toMatchObject({ verdict: 'cleared', outcome_digest: first.receipt.outcome_digest })
  },
)
