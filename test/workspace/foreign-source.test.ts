import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findForeignSource } from '../../src/workspace/foreign-source.js'
import { makeRepo } from '../support/repo.js'

function createWorkTree(files) {
  const repo = makeRepo(files)
  repo.git('worktree', 'add', '--quiet', '--detach', '.worktrees/a')
  const fileList = { listPaths: () => Object.keys(files) }
  const findSource = (command) => findForeignSource(join(repo.dir, '.worktrees/a'), fileList, { PATH: '' }, [command])
  return { repo, findSource }
}

test("finds a command's paths to another work tree's code", async () => {
  const { repo, findSource } = createWorkTree({ 'src/shop.py': '', 'check.sh': '' })
  repo.write({ '.venv/lib/python3.15/site-packages/shop.pth': `${repo.dir}/src` })
  for (const command of [
    `${repo.dir}/.venv/bin/python`,
    '. ../../.venv/bin/activate',
    `PYTHONPATH=a:${repo.dir}/src pytest`,
  ])
    expect((await findSource(command))?.path).toBe(`${repo.dir}/src`)
  for (const command of ['PYTHONPATH=$PWD/src pytest', 'cd src && ../check.sh', 'pytest --env-file ../../.env'])
    expect(await findSource(command)).toBeUndefined()
})

test("finds another work tree's copy of a `file:` dependency, unless this one has its own", async () => {
  const { repo, findSource } = createWorkTree({
    'package.json': '{ "dependencies": { "core": "file:core" } }',
    'core/package.json': '{ "name": "core" }',
  })
  repo.write({ 'node_modules/core/index.js': '' })
  expect(await findSource('npm test')).toEqual({ name: 'core', path: `${repo.dir}/node_modules/core` })
  repo.write({ '.worktrees/a/node_modules/core/index.js': '' })
  expect(await findSource('npm test')).toBeUndefined()
})
