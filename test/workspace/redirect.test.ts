import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createPythonProject, PRINT_MODULE_WORD, runRedirect } from '../support/redirect.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../support/repo.js'
import { runBash, canRunScript } from '../support/workspace.js'

test('relocates paths in variables to the checkout, except those of third-party installs', async () => {
  const repo = makeRepo({ 'lib/a.rb': '', 'bin/tool': '' })
  repo.write({ '.tools/bin/x': '', 'env/pyvenv.cfg': '', 'data/big': '' })
  const { dir } = repo
  const { env, checkoutRoot, ...result } = await runRedirect(repo, {
    PATH: `${dir}/bin:${dir}/.tools/bin:${dir}/env/bin:${dir}/target/debug:${dir}-other/bin`,
    RUBYLIB: `lib:${dir}/lib`,
    PERL5LIB: `${dir}/lib/`,
    PROJECT_ROOT: dir,
    DATA: `${dir}/data`,
    HOME: dir,
  })
  expect(env).toEqual({
    PATH: `${checkoutRoot}/bin:${dir}/.tools/bin:${dir}/env/bin:${checkoutRoot}/target/debug:${dir}-other/bin`,
    RUBYLIB: `lib:${checkoutRoot}/lib`,
    PERL5LIB: `${checkoutRoot}/lib`,
    PROJECT_ROOT: checkoutRoot,
  })
  expect(result).toMatchObject({ redirected: ['PATH', 'RUBYLIB', 'PERL5LIB'], problem: null })
})

test('relocates paths in another work tree of the repository, also through a symlink', async () => {
  const repo = makeRepo({ 'lib/a.rb': '' })
  const [linked, alias] = [join(makeTempDir(), 'linked'), join(makeTempDir(), 'alias')]
  repo.git('worktree', 'add', '--quiet', linked)
  symlinkSync(linked, alias)
  const { env, checkoutRoot } = await runRedirect(
    repo,
    { RUBYLIB: `${repo.dir}/lib:${alias}/lib` },
    { sourceRoot: linked },
  )
  expect(env).toEqual({ RUBYLIB: `${checkoutRoot}/lib:${checkoutRoot}/lib` })
})

test('redirects a globally linked package and executable to the checkout', async () => {
  const repo = makeRepo({ 'index.js': "console.log('committed')", 'cli.sh': 'echo committed' })
  runBash(repo.dir, 'chmod +x cli.sh')
  repo.commit()
  repo.write({ 'index.js': "console.log('uncommitted')", 'cli.sh': 'echo uncommitted', 'built.sh': 'echo stale' })
  const global = makeTempDir()
  runBash(global, `mkdir -p bin lib/@me; ln -s ${repo.dir} lib/@me/own; ln -s ../lib/@me/own/{cli,built}.sh bin`)
  runBash(repo.dir, 'chmod +x built.sh')
  const { run } = await runRedirect(repo, { PATH: `${global}/bin:${process.env.PATH}`, NODE_PATH: `${global}/lib` })
  expect(run(`node -e "require('@me/own')"; cli.sh; built.sh || echo unbuilt`)).toBe('committed\ncommitted\nunbuilt')
})

test('reports a committed symlink into the source work tree', async () => {
  const repo = makeRepo({ 'src/a.js': '' })
  symlinkSync('src', join(repo.dir, 'relative'))
  repo.commit()
  expect((await runRedirect(repo)).problem).toBeNull()
  symlinkSync(join(repo.dir, 'src'), join(repo.dir, 'absolute'))
  repo.commit()
  expect((await runRedirect(repo)).problem).toMatch(/`absolute` leads out of the checkout/)
})

test("reports a nested checkout from which Node would load the source work tree's packages", async () => {
  const repo = makeRepo({ 'own/index.js': '' })
  runBash(repo.dir, 'mkdir node_modules; ln -s ../own node_modules; git clone -q . tmp/checkout')
  const { problem } = await runRedirect(repo, {}, { checkoutRoot: join(repo.dir, 'tmp/checkout') })
  expect(problem).toMatch(/`own`.*TMPDIR/)
})

describe.runIf(canRunScript('python3 -c "import venv"'))('Python', () => {
  test('an editable install takes precedence over a system module of the same name', async () => {
    const repo = makeRepo({ 'src/pip.py': "print('committed')" })
    const site = "$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')"
    runBash(repo.dir, `python3 -m venv --without-pip --system-site-packages .venv; echo $PWD/src > ${site}/own.pth`)
    const { run } = await runRedirect(repo, { PATH: `${repo.dir}/.venv/bin:${process.env.PATH}` })
    expect(run('python -c "import pip"')).toBe('committed')
  })

  test('a venv that only the command names imports from the checkout, and sitecustomize still runs', async () => {
    const { repo, venv } = createPythonProject('src', {}, 'echo $PWD/src > $site/easy-install.pth; echo > src/new.py')
    const { run } = await runRedirect(repo, { PYTHONPATH: makeRepo({ 'sitecustomize.py': "print('theirs')" }).dir })
    expect(run(`. ${venv}/bin/activate; ${PRINT_MODULE_WORD}`)).toBe('theirs\ncommitted')
    expect(() => run(`${venv}/bin/python -c "import new"`)).toThrow(/No module named 'new'/)
  })

  test.runIf(canRunScript('python3 -c "import site; assert site.ENABLE_USER_SITE"'))(
    'an install outside a venv imports from the checkout when the command overrides PYTHONPATH',
    async () => {
      const repo = makeRepo({ 'src/own.py': "print('committed')" })
      repo.write({ 'src/own.py': "print('uncommitted')" })
      const user = { PYTHONUSERBASE: makeTempDir() }
      runBash(
        repo.dir,
        'site=$(python3 -m site --user-site); mkdir -p $site; echo $PWD/src > $site/own.pth',
        createIsolatedEnv(user),
      )
      expect((await runRedirect(repo, user)).run('PYTHONPATH=tests python3 -c "import own"')).toBe('committed')
    },
  )

  test('reports a command that starts an interpreter by absolute path without the import hook', async () => {
    const { repo, venv, active } = createPythonProject('src', {}, 'echo $PWD/src > $site/own.pth')
    repo.git('stash', '--quiet')
    repo.commit({ Makefile: `VENV = ${venv}\ntest:\n\tsh run.sh $(VENV)`, 'run.sh': '$1/bin/python -I -m unittest' })
    const { checkCommand } = await runRedirect(repo, { ...active, HOME: venv })
    const escaping = [
      `${venv}/bin/python -I -m unittest`,
      `"${venv}/bin/python3" -W error -sE a.py`,
      'PYTHONPATH=tests ~/bin/pytest',
      `. $HOME/bin/activate; export PYTHONPATH=.; pytest`,
      'make test',
    ]
    for (const command of escaping) expect(checkCommand(command), command).toMatch(/`own.pth` in .* was installed from/)
    const redirected = [
      `${venv}/bin/python -m pytest -I`,
      `PYTHONPATH=tests:$PYTHONPATH ${venv}/bin/python a.py`,
      'PYTHONPATH=tests python -I a.py',
      '$VIRTUAL_ENV/bin/python -I a.py',
    ]
    for (const command of redirected) expect(checkCommand(command), command).toBeNull()
  })

  test('a venv that a variable names imports from the checkout with -I', async () => {
    const { repo, venv } = createPythonProject('src', {}, 'echo $PWD/src > $site/own.pth')
    const { run } = await runRedirect(repo, { PYTHON: `${venv}/bin/python` })
    expect(run('$PYTHON -I -c "import own.inner as m; print(m.word)"')).toBe('committed')
  })

  test("copies an install's generated version file, and reports a compiled module", async () => {
    const { repo, active } = createPythonProject('src', {}, 'echo $PWD/src > $site/own.pth')
    repo.write({ 'src/own/_version.py': '# file generated by setuptools-scm\nprint(7)' })
    expect((await runRedirect(repo, active)).run('python -c "import own._version"')).toBe('7')
    repo.write({ 'src/own/fast.abi3.so': '' })
    expect((await runRedirect(repo, active)).problem).toMatch(/`own.pth` was built from/)
  })
})

test("keeps an untracked PATH entry after the checkout's when keepUntrackedPathEntries is set", async () => {
  const repo = makeRepo({ 'lib/a.rb': '' })
  repo.write({ 'tools/linter': '' })
  const { env, checkoutRoot } = await runRedirect(
    repo,
    { PATH: `${repo.dir}/tools` },
    { keepUntrackedPathEntries: true },
  )
  expect(env).toEqual({ PATH: `${checkoutRoot}/tools:${repo.dir}/tools` })
})
