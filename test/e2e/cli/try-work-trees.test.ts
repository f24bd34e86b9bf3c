import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli, runReplay } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'
import { runBash } from '../../support/workspace.js'

const NODE_COMMAND = 'node packages/app/check.js'

/** Creates a workspace project that is installed in its main checkout, and a second work tree of it. */
function createNodeProject(isNested) {
  const repo = makeRepo({
    '.gitignore': 'node_modules/\n.worktrees\n',
    'package.json': '{}',
    'packages/core/package.json': '{"name":"core"}',
    'packages/core/index.js': 'exports.value = 1',
    'packages/app/check.js':
      "require('assert').equal(require('core').value, 1); require('dep'); console.log('checked')",
  })
  repo.write({ 'node_modules/dep/index.js': '' })
  const workTree = join(isNested ? join(repo.dir, '.worktrees') : makeTempDir(), 'topic')
  runBash(repo.dir, `ln -s ../packages/core node_modules/core; git worktree add -qb topic ${workTree}`)
  return { repo, workTree }
}

async function runTry(cwd, command) {
  const { stdout, stderr } = await runCli(['try', '--json', '--out', makeTempDir(), '--', command], { cwd })
  const { verdict, checkout } = JSON.parse(stdout)
  return { verdict, mode: checkout.mode, stderr }
}

test.each([
  ['nested in the main checkout', true],
  ['with a symlinked node_modules', false],
])('a work tree %s is tested with its own workspace packages', async (_, isNested) => {
  const { repo, workTree } = createNodeProject(isNested)
  if (!isNested) runBash(workTree, `ln -s ${repo.dir}/node_modules node_modules`)
  expect(await runTry(workTree, NODE_COMMAND)).toEqual({
    verdict: 'cleared',
    mode: 'fresh',
    stderr: expect.stringMatching(/`core` resolves to `.*packages\/core`, in another work tree/),
  })
  runBash(workTree, 'echo "exports.value = 2" > packages/core/index.js')
  expect((await runTry(workTree, NODE_COMMAND)).verdict).toBe('held')
})

test('the main checkout, and a work tree with its own packages, are tested in place', async () => {
  const { repo, workTree } = createNodeProject(true)
  runBash(workTree, 'mkdir node_modules; ln -s ../packages/core node_modules/core')
  for (const cwd of [repo.dir, workTree])
    expect(await runTry(cwd, NODE_COMMAND)).toMatchObject({ verdict: 'cleared', mode: 'in-place' })
})

test('`run --in-place` is inconclusive in such a work tree, unless `setup` installs its packages', async () => {
  const { repo, workTree } = createNodeProject(true)
  const replay = async (setup) =>
    (await runReplay(repo, NODE_COMMAND, { 'in-place': true, setup }, { cwd: workTree })).receipt
  expect(await replay()).toMatchObject({
    verdict: 'inconclusive',
    fault: { detail: expect.stringContaining('packages/core`, in another work tree') },
  })
  expect((await replay('mkdir node_modules && ln -s ../packages/core node_modules/core')).verdict).toBe('cleared')
})

test('a work tree that shares a venv with an editable install is tested with its own modules', async () => {
  const repo = makeRepo({
    '.gitignore': '.venv/\n__pycache__\n',
    'src/core.py': 'value = 1',
    'check.py': 'import core; assert core.value == 1; print("checked")',
  })
  const workTree = join(makeTempDir(), 'topic')
  runBash(
    repo.dir,
    `python3 -m venv --without-pip .venv; echo "$PWD/src" > "$(echo .venv/lib/*/site-packages)/core.pth"
    git worktree add -qb topic ${workTree}; ln -s "$PWD/.venv" ${workTree}/.venv`,
  )
  expect(await runTry(workTree, 'python check.py')).toMatchObject({ verdict: 'cleared', mode: 'fresh' })
  runBash(workTree, 'echo "value = 2" > src/core.py')
  expect((await runTry(workTree, 'python check.py')).verdict).toBe('held')
})
