import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Git } from '../../src/git/git.js'
import { SecretCollector } from '../../src/replay/secret-collector.js'
import { createIsolatedEnv, makeRepo } from '../support/repo.js'

const createGit = (cwd) => new Git({ cwd, env: createIsolatedEnv(), signal: new AbortController().signal })

test('collects from the `.env` files of ancestor directories, and does not report them as used', async () => {
  const outer = makeRepo({
    '.env': 'API_TOKEN=secret-of-grandparent',
    '.env.example': 'API_TOKEN=secret-of-template',
    'trees/.env.local': 'API_TOKEN=secret-of-parent',
  })
  const nested = makeRepo({ 'a.js': '' }, join(outer.dir, 'trees/topic'))
  const collector = new SecretCollector([], [], createGit)
  await collector.scanUserWorkTree(nested.dir)
  await collector.scanCheckout(nested.dir)
  expect(collector.secrets.filter((secret) => secret.startsWith('secret-of-'))).toEqual([
    'secret-of-grandparent',
    'secret-of-parent',
  ])
  expect(collector.takeExposedPaths()).toEqual([])
})
