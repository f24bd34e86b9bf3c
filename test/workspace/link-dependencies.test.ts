import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { linkDependencies } from '../../src/workspace/link-dependencies.js'
import { createPackageFile, expectMonorepoLinked, runWithLinkedDependencies } from '../support/linked-dependencies.js'
import { makeRepo } from '../support/repo.js'
import { listChangeTimes, runBash, createRedirectOptions, canRunScript } from '../support/workspace.js'

test("an npm workspace loads the checkout's code, and writes to private copies of the packages", async () => {
  await expectMonorepoLinked('npm install --offline --no-audit --no-update-notifier --cache .git/cache', '*')
})

test('links node_modules at any depth, except where it is committed', async () => {
  const repo = makeRepo({ 'apps/web/a.js': '', 'fixtures/node_modules/kept/a.js': '', 'b/node_modules/.gitkeep': '' })
  repo.write({
    'apps/web/node_modules/@scope/dep/index.js': "console.log('deep')",
    'b/node_modules/dep/index.js': '',
    'fixtures/node_modules/added/a.js': '',
  })
  const { output, linked, checkoutRoot } = await runWithLinkedDependencies(
    repo,
    `cd apps/web; node -e "require('@scope/dep')"`,
  )
  expect([output, linked]).toEqual(['deep', ['apps/web/node_modules', 'b/node_modules']])
  expect(lstatSync(join(checkoutRoot, 'apps/web/node_modules/@scope')).isDirectory()).toBe(true)
  expect(existsSync(join(checkoutRoot, 'fixtures/node_modules/added'))).toBe(false)
})

test("reports that Plug'n'Play dependencies cannot be linked", async () => {
  const repo = makeRepo()
  repo.write({ '.pnp.cjs': '' })
  expect((await linkDependencies(createRedirectOptions(repo))).problem).toMatch(/Plug'n'Play.*`setup`/)
})

test.runIf(canRunScript('python3 -c "import venv"'))(
  "a venv's programs import from the checkout, and do not modify the workspace",
  async () => {
    const repo = makeRepo({ 'src/own.py': "word = 'committed'" })
    const site = runBash(repo.dir, 'python3 -m venv --without-pip .venv; echo .venv/lib/*/site-packages')
    repo.write({
      [`${site}/dep/__init__.py`]: 'from own import word',
      [`${site}/own.pth`]: join(repo.dir, 'src'),
      '.venv/bin/tool': `#!${repo.dir}/.venv/bin/python\nimport dep; print(dep.word)`,
      'src/own.py': "word = 'uncommitted'",
    })
    runBash(repo.dir, 'chmod +x .venv/bin/tool')
    const script = `tool; PYTHONPATH=tests .venv/bin/tool; . .venv/bin/activate; test $VIRTUAL_ENV = $PWD/.venv
touch $(python -c "import sysconfig; print(sysconfig.get_path('purelib'))")/installed.py
python -IB -c "import dep; open(dep.__file__, 'w')"`
    const active = { PATH: `${repo.dir}/.venv/bin:${process.env.PATH}` }
    const { output, linked } = await runWithLinkedDependencies(repo, script, active)
    expect([output, linked]).toEqual(['committed\ncommitted', ['.venv']])
  },
)

test('writes through no symlink to ignored data or to a linked package', async () => {
  const [repo, outside] = [makeRepo({ '.gitignore': '/storage\n/.yalc\nnode_modules\n' }), makeRepo()]
  outside.write({
    'packages/sibling/package.json': '{}',
    'packages/sibling/index.js': "module.exports = require('hoisted')",
    'node_modules/hoisted/index.js': "module.exports = 'hoisted'",
    'store/node_modules/stored/index.js': "module.exports = require('peer')",
    'store/node_modules/peer/index.js': "module.exports = 'peer'",
  })
  repo.write({ 'storage/rows': 'row\n', '.yalc/local/index.js': "module.exports = 'local'" })
  runBash(
    repo.dir,
    `ln -s $PWD/storage data; ln -s $PWD/storage/rows rows; ln -s $PWD/storage/new new; mkdir node_modules
    ln -s ../.yalc/local ${outside.dir}/{packages/sibling,store/node_modules/stored} node_modules`,
  )
  repo.commit()
  const before = listChangeTimes(outside.dir)
  const script = `cat data/rows; node -p "['local', 'sibling', 'stored'].map(require).join(' ')"
for path in data/rows rows new node_modules/{local,sibling,stored}/index.js; do echo edited > $path; done`
  expect((await runWithLinkedDependencies(repo, script)).output).toBe('row\nlocal hoisted peer')
  expect(listChangeTimes(outside.dir)).toEqual(before)
})

test.each([
  ['no node_modules', ':'],
  ['only a cache in node_modules', 'mkdir -p node_modules/.vite'],
  ['other packages in node_modules', 'mkdir -p node_modules/other'],
  [
    'a committed link to node_modules',
    'ln -s $(cd ../..; pwd)/node_modules .; git add -f node_modules; git commit -qm Link',
  ],
])("a nested work tree with %s loads its own code through the main one's packages", async (_, script) => {
  const main = makeRepo({
    '.gitignore': 'node_modules/\n.worktrees\n',
    'package.json': '{}',
    ...createPackageFile('main'),
  })
  main.write({ 'node_modules/dep/index.js': "console.log(require('own'))" })
  runBash(main.dir, 'ln -s ../packages/own node_modules; git worktree add -q .worktrees/topic')
  const dir = join(main.dir, '.worktrees/topic')
  runBash(dir, `sed -i.bak s/main/topic/ packages/own/index.js; git commit -qam Topic; ${script}`)
  const before = listChangeTimes(join(main.dir, 'node_modules'))
  const nested = { dir, git: (...args) => runBash(dir, `git ${args.join(' ')}`) }
  const command = `node -e "require('dep'); fs.writeFileSync(require.resolve('dep'), '')"`
  expect((await runWithLinkedDependencies(nested, command)).output).toBe('topic')
  expect(listChangeTimes(join(main.dir, 'node_modules'))).toEqual(before)
})
