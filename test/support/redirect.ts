import { redirectToCheckout } from '../../src/workspace/redirect.js'
import { makeRepo, makeTempDir } from './repo.js'
import { createRedirectOptions, runBash } from './workspace.js'

/** Redirects `variables` to a new checkout of `repo`. The result's `run` runs a script there with the new values. */
export async function runRedirect(repo, variables, changes = {}) {
  const options = { ...createRedirectOptions(repo, variables), ...changes }
  const result = await redirectToCheckout(options)
  return {
    ...result,
    checkoutRoot: options.checkoutRoot,
    run: (script) => runBash(options.checkoutRoot, script, { ...options.env, ...result.env }),
  }
}

export const PRINT_MODULE_WORD = 'python -c "import own.inner as m; print(m.word)"'

/** A project whose work tree differs from its commit, and a venv outside it. */
export function createPythonProject(sourceDirectory, files, install) {
  const createModule = (word) => ({
    [`${sourceDirectory}/own/inner.py`]: `word = '${word}'\nmain = lambda: print(word)`,
  })
  const repo = makeRepo({ [`${sourceDirectory}/own/__init__.py`]: '', ...createModule('committed'), ...files })
  repo.write(createModule('uncommitted'))
  const venv = makeTempDir()
  const site = runBash(venv, 'python3 -m venv --without-pip --system-site-packages .; echo $PWD/lib/*/site-packages')
  runBash(repo.dir, `. ${venv}/bin/activate; site=${site}; ${install}`)
  return { repo, venv, active: { PATH: `${venv}/bin:${process.env.PATH}`, VIRTUAL_ENV: venv } }
}
