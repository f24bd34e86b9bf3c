import { expect } from 'vitest'
import { linkDependencies } from '../../src/workspace/link-dependencies.js'
import { makeRepo } from './repo.js'
import { createRedirectOptions, listChangeTimes, runBash } from './workspace.js'

const toJson = JSON.stringify

/** Links dependencies, runs `script` in the checkout, and asserts that neither work tree changed. */
export async function runWithLinkedDependencies(repo, script, variables) {
  const options = createRedirectOptions(repo, variables)
  const before = listChangeTimes(repo.dir)
  const result = await linkDependencies(options)
  expect(result.problem).toBeNull()
  const output = runBash(options.checkoutRoot, script, { ...options.env, ...result.env })
  expect(listChangeTimes(repo.dir)).toEqual(before)
  expect(runBash(options.checkoutRoot, 'git status --porcelain')).toBe('')
  return { ...result, ...options, output }
}

export const createPackageFile = (word) => ({ 'packages/own/index.js': `module.exports = '${word}'` })

/** A monorepo that depends on two tarballs, of which `plugin` loads the monorepo's own package. */
function createMonorepo(install, range) {
  const repo = makeRepo({
    'package.json': toJson({
      private: true,
      ...(range.startsWith('file:') ? {} : { workspaces: ['packages/*'] }),
      dependencies: { own: range, dep: 'file:dep.tgz', plugin: 'file:plugin.tgz' },
    }),
    ...(range.startsWith('workspace:') ? { 'pnpm-workspace.yaml': 'packages: [packages/*]' } : {}),
    'packages/own/package.json': toJson({ name: 'own', version: '1.0.0', bin: 'cli.js' }),
    'packages/own/cli.js': "#!/usr/bin/env node\nconsole.log(require('./index.js'))",
    ...createPackageFile('committed'),
  })
  for (const [name, value] of Object.entries({ dep: "'dep'", plugin: "require('own')" })) {
    const peerDependencies = name === 'plugin' ? { own: '*' } : {}
    const manifest = toJson({ name, version: '1.0.0', peerDependencies })
    repo.write({ 'package/package.json': manifest, 'package/index.js': `module.exports = ${value}` })
    runBash(repo.dir, `tar czf ${name}.tgz package; rm -r package; chmod +x packages/own/cli.js`)
  }
  repo.commit()
  runBash(repo.dir, install)
  repo.write({ ...createPackageFile('uncommitted'), 'node_modules/.cache/result': 'old', 'dist/built.js': 'old' })
  return repo
}

const USE_PACKAGES = `
node -p "['own', 'dep', 'plugin'].map(require).join(' ')"
node_modules/.bin/own
test ! -e node_modules/.cache -a ! -e dist
mkdir node_modules/.cache node_modules/.vite; echo new > node_modules/.cache/result`

/**
 * Installs a monorepo with the command `install`, and asserts that a checkout loads its own code and writes to private
 * copies of the packages. `range` is the version range of the monorepo's own package.
 */
export async function expectMonorepoLinked(install, range) {
  const script = `${USE_PACKAGES}; echo edited > node_modules/dep/index.js`
  const { output } = await runWithLinkedDependencies(createMonorepo(install, range), script)
  expect(output).toBe('committed dep committed\ncommitted')
}
