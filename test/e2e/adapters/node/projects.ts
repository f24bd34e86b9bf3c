import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { RUNNERS_DIRECTORY } from '../../../support/adapters.js'
import { createIsolatedEnv, makeRepo } from '../../../support/repo.js'

/** Creates a package that has the `latest` or `previous` runners installed. */
export function makeProject(version, files, testScript = 'true') {
  const repo = makeRepo({
    '.gitignore': 'node_modules\ncoverage\n',
    '.npmrc': 'update-notifier=false\n',
    'package.json': JSON.stringify({ name: 'project', scripts: { test: testScript } }),
    ...files,
  })
  symlinkSync(join(RUNNERS_DIRECTORY, 'node', version, 'node_modules'), join(repo.dir, 'node_modules'))
  return repo
}

/** Runs `command` without the adapters. */
export function runPlain(repo, command, env = {}) {
  const options = { cwd: repo.dir, env: createIsolatedEnv(env), encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync('bash', ['-c', command], options)
  return { exitCode: status, stdout, stderr }
}

/** Returns the first line of the message of the result `file > suite > name`. */
export const findMessage = ({ results }, key) =>
  results.find(({ id }) => [id.file, ...id.name].join(' > ') === key)?.message?.split('\n')[0]
