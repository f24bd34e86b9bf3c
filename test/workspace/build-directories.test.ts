import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isolateConfiguredBuilds } from '../../src/workspace/build-directories.js'
import { makeRepo, makeTempDir } from '../support/repo.js'
import { createRedirectOptions, runBash } from '../support/workspace.js'

const CRATE = { 'Cargo.toml': '[package]\nname = "own"\nversion = "1.0.0"\nedition = "2021"', 'src/lib.rs': '' }

test.each([
  ['project', '.cargo/config.toml'],
  ['ancestor', '../.cargo/config'],
  ['user', '$CARGO_HOME/config.toml'],
])("replaces cargo's target-dir in the %s configuration", async (scope, path) => {
  const [shared, repo] = [
    makeTempDir(),
    makeRepo({ ...CRATE, ...(scope === 'project' && { '.cargo/config.toml': '' }) }),
  ]
  const options = createRedirectOptions(repo, { CARGO_HOME: makeTempDir() })
  const { checkoutRoot } = options
  runBash(checkoutRoot, `mkdir -p $(dirname ${path}); echo 'build.target-dir = "${shared}"' > ${path}`, options.env)
  const { env, problem } = await isolateConfiguredBuilds(options)
  expect([env, problem]).toEqual([{ CARGO_TARGET_DIR: `${checkoutRoot}/.git/cargo_target_dir` }, null])
})

test('keeps build directories that are inside the checkout', async () => {
  const repo = makeRepo({
    ...CRATE,
    '.cargo/config.toml': '[build]\ntarget-dir = "out"\nbuild-dir = "{workspace-root}/build"',
    Makefile: 'PREFIX = /usr/local\nBUILD_DIR = $(CURDIR)/build\nOUT = $(PWD)/out\nOUTPUT = /dev/null',
    'CMakePresets.json': '{ "binaryDir": "${sourceDir}/build" }',
  })
  const options = createRedirectOptions(repo, { CARGO_HOME: makeTempDir(), PWD: repo.dir })
  expect(await isolateConfiguredBuilds(options)).toEqual({ env: {}, problem: null })
})

test("replaces a Makefile's build directory, and reports one that another file names", async () => {
  const shared = makeTempDir()
  const repo = makeRepo({ Makefile: `OUT := ${shared}\n$(OUT)/a:\n\t@mkdir -p $(OUT); echo built | tee $@\n` })
  const options = createRedirectOptions(repo)
  const { env } = await isolateConfiguredBuilds(options)
  expect([runBash(options.checkoutRoot, 'make', { ...options.env, ...env }), readdirSync(shared)]).toEqual([
    'built',
    [],
  ])
  repo.commit({ 'check.sh': `cat ${shared}/a` })
  expect((await isolateConfiguredBuilds(createRedirectOptions(repo))).problem).toMatch(/`Makefile` builds into/)
})

test('reports a shared build directory that no variable overrides', async () => {
  const repo = makeRepo({ 'CMakePresets.json': '{ "binaryDir": "$env{HOME}/build" }' })
  expect((await isolateConfiguredBuilds(createRedirectOptions(repo))).problem).toMatch(
    /`CMakePresets.json` builds into/,
  )
})

test('replaces a build directory that derives from another variable, and keeps an installation directory', async () => {
  const repo = makeRepo({
    Makefile: 'CACHE = /var/cache/a\nBUILD_DIR = $(CACHE)/build\nTARGET_DIR = /opt/a\ninstall:\n\tcp a $(TARGET_DIR)\n',
    'start.sh': '/opt/a/a',
  })
  const options = createRedirectOptions(repo)
  expect(await isolateConfiguredBuilds(options)).toEqual({
    env: { MAKEFLAGS: ` BUILD_DIR=${options.checkoutRoot}/.git/make_build_dir` },
    problem: null,
  })
})
