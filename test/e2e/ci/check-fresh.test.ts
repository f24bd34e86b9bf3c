import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

test.each([
  ['passes when the bundle is unchanged', 'echo old > dist/index.js', 0],
  ['fails on a changed file', 'echo new > dist/index.js', 1],
  ['fails on a new file', 'mkdir -p docs/schemas && touch docs/schemas/new.json', 1],
  ['fails when the bundle script fails', 'exit 1', 1],
])('%s', (_, bundle, status) => {
  const { dir } = makeRepo({
    '.ci/check-fresh': readFileSync(join(ROOT, '.ci/check-fresh')),
    'package.json': JSON.stringify({ scripts: { bundle } }),
    'dist/index.js': 'old\n',
  })
  const env = createIsolatedEnv({ npm_config_update_notifier: 'false' })
  expect(spawnSync('bash', ['.ci/check-fresh'], { cwd: dir, env }).status).toBe(status)
})
