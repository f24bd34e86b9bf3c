import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTemporaryObjectStore } from '../../src/git/temporary-object-store.js'
import { openLocalSource } from '../../src/git/local-source.js'
import { checkOutCommit } from '../../src/workspace/check-out.js'
import { readWorkTreeState } from '../../src/workspace/uncommitted.js'
import { snapshotWorkTree } from '../../src/workspace/work-tree-snapshot.js'
import { makeRepo, makeTempDir } from '../support/repo.js'
import { createGit, runBash, canRunScript } from '../support/workspace.js'

const FILES = { a: 'a', b: 'b', 'far/c': 'c', 'near/d': 'd', '.gitignore': '*.log' }
const NO_IDENTITY = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
const git = createGit('.', NO_IDENTITY)

async function takeSnapshot(cwd) {
  const objectStore = await createTemporaryObjectStore(git.with({ cwd }), makeTempDir())
  return { objectStore, ...(await snapshotWorkTree(git.with({ cwd }), objectStore)) }
}

/** Takes a snapshot, checks it out, and asserts that nothing under `readOnlyRoot` changed. */
async function checkOutSnapshot(root, readOnlyRoot = root) {
  const listChecksums = () => runBash(readOnlyRoot, 'find . -type f -exec cksum {} + | sort')
  const [before, tempDirectory] = [listChecksums(), makeTempDir()]
  const { objectStore, ...snapshot } = await takeSnapshot(root)
  const source = await openLocalSource(git, { address: root, objectStore, tempDirectory, stallMs: 5000 })
  expect(await source.findCommit(snapshot.commit)).toEqual({ commit: 'found', sha: snapshot.commit })
  const dir = await checkOutCommit(git, source, snapshot.commit, tempDirectory, {
    workTree: { root, snapshot: { objectStore, ...snapshot } },
  })
  expect(listChecksums()).toBe(before)
  const changes = () =>
    runBash(dir, 'git -c core.quotePath=false diff --name-status --no-renames HEAD~ HEAD').split(/\s+/).join(' ')
  return { ...snapshot, dir, changes }
}

test.each([
  ['staged, edited and new files', 'echo 1 > a; git add a; echo 2 > b; touch é x.log', 'M a M b A é'],
  ['an edit that is staged and then undone', 'echo 1 > a; git add a; printf a > a', ''],
  ['removals and renames', 'rm a; git mv b e', 'D a D b A e'],
  ['force-added and intent-to-add files', 'touch x.log y; git add -f x.log; git add -N y', 'A x.log A y'],
  ['a file removed only from the index', 'git rm -q --cached a', ''],
  ['file and directory type changes', 'rm -r a far; mkdir a; touch a/x; ln -s near far', 'D a A a/x A far D far/c'],
  ['a mode change', 'chmod +x a', 'M a'],
  [
    'files that git config would hide',
    'git config status.showUntrackedFiles no; git config commit.gpgSign true; touch e',
    'A e',
  ],
  ['a nested repository, by excluding it', 'git init -q inner; touch inner/x', ''],
  ['a split index', 'git update-index --split-index; echo 1 > a', 'M a'],
  ['a sparse checkout', 'git sparse-checkout set near; echo 1 > near/d; mkdir new; touch new/e', 'M near/d A new/e'],
  ['a sparse index', 'git sparse-checkout set --sparse-index near; mkdir far; touch far/e', 'A far/e'],
])('a snapshot handles %s', async (_, script, expected) => {
  const repo = makeRepo(FILES)
  runBash(repo.dir, script)
  const { changes, head, isClean } = await checkOutSnapshot(repo.dir)
  expect([changes(), head, isClean]).toEqual([expected, repo.head(), expected === ''])
})

test('a snapshot during a merge has the current files and both parents', async () => {
  const repo = makeRepo(FILES)
  repo.git('branch', 'feature')
  const theirs = repo.commit({ a: 'theirs', b: null })
  repo.git('checkout', '--quiet', 'feature')
  const ours = repo.commit({ a: 'ours', b: 'ours' })
  runBash(repo.dir, 'git merge main || true; echo resolved > a; rm b')
  const { dir, changes } = await checkOutSnapshot(repo.dir)
  expect([changes(), runBash(dir, 'cat a; git log -1 --format=%P')]).toEqual(['M a D b', `resolved\n${ours} ${theirs}`])
})

test('takes a snapshot in a linked work tree, and before the first commit', async () => {
  const repo = makeRepo(FILES)
  runBash(repo.dir, 'echo 1 > a; git worktree add -q linked; echo 2 > linked/b; git init -q new; echo 3 > new/x')
  expect((await checkOutSnapshot(join(repo.dir, 'linked'), repo.dir)).changes()).toBe('M b')
  const { dir, head } = await checkOutSnapshot(join(repo.dir, 'new'))
  expect([head, runBash(dir, 'cat x')]).toEqual([null, '3'])
})

test.runIf(canRunScript('git lfs version'))("does not write an edited LFS file to the user's LFS store", async () => {
  const repo = makeRepo(FILES)
  runBash(
    repo.dir,
    'git lfs install --local; git lfs track big; echo 1 > big; git add -A; git commit -qm Big; echo 2 > big',
  )
  expect((await checkOutSnapshot(repo.dir)).changes()).toBe('M big')
})

test('the snapshot commit and fingerprint change only with content or HEAD', async () => {
  const repo = makeRepo(FILES)
  const runAndIdentify = async (script) => {
    runBash(repo.dir, script)
    return [(await takeSnapshot(repo.dir)).commit, (await readWorkTreeState(git, repo.dir)).fingerprint]
  }
  const seen = []
  const steps = ['true', 'echo 1 > a', 'echo 2 > a', 'chmod +x a', 'ln -s a e', 'ln -sf b e', 'rm b']
  for (const script of [...steps, 'git commit -q --allow-empty -m Empty']) seen.push(await runAndIdentify(script))
  expect(new Set(seen.flat()).size).toBe(2 * seen.length)
  expect(await runAndIdentify('git add --all; touch a x.log')).toEqual(seen.at(-1))
})

test('uncommitted changes in a submodule change the fingerprint', async () => {
  const repo = makeRepo(FILES)
  runBash(
    repo.dir,
    `git -c protocol.file.allow=always submodule -q add ${makeRepo().dir} sub; git commit -qm Sub; echo 1 > sub/x`,
  )
  const before = (await readWorkTreeState(git, repo.dir)).fingerprint
  repo.write({ 'sub/x': '2' })
  expect((await readWorkTreeState(git, repo.dir)).fingerprint).not.toBe(before)
})

test('a checkout gets the unpushed commits and uncommitted files of nested submodules', async () => {
  const [repo, outer] = [makeRepo(FILES), makeRepo(FILES)]
  const addSubmodule = 'git -c protocol.file.allow=always submodule -q'
  runBash(outer.dir, `${addSubmodule} add ${makeRepo(FILES).dir} inner; git commit -qm Inner`)
  runBash(
    repo.dir,
    `${addSubmodule} add ${outer.dir} sub; ${addSubmodule} update --init --recursive; git commit -qm Sub`,
  )
  runBash(repo.dir, 'cd sub; echo 1 > a; git commit -qam Unpushed; echo 2 > new; rm b; echo 3 > inner/a')
  const { dir, changes } = await checkOutSnapshot(repo.dir)
  expect([changes(), runBash(dir, 'cat sub/a sub/new sub/inner/a; test ! -e sub/b')]).toEqual(['M sub', '1\n2\n3'])
})

test('with core.fileMode=false, a checkout gets the execute bits of the work tree', async () => {
  const repo = makeRepo(FILES)
  runBash(repo.dir, 'git config core.fileMode false; touch new; chmod +x a new')
  const { dir, changes } = await checkOutSnapshot(repo.dir)
  expect([changes(), runBash(dir, 'test -x a; test -x new; test ! -x b; git status --short')]).toEqual(['A new', ''])
})
