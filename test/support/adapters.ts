import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { Instrumentation } from '../../src/process/instrumentation.js'
import { ROOT } from './cli.js'
import { createIsolatedEnv, makeTempDir } from './repo.js'

/** What `.ci/install-runners` installs. */
export const RUNNERS_DIRECTORY = join(ROOT, '.runners')

/**
 * Runs `command` in bash, in the repository `repo`, with the runner adapters. `files` is a selection of test files.
 * `statuses` maps `file > suite > name` to each test's status.
 */
export function runInstrumented(
  repo,
  command,
  { env = {}, cwd = repo.dir, files, skippedTests, ignoresShard = true } = {},
) {
  const baseEnv = createIsolatedEnv(env)
  using instrumentation = new Instrumentation({
    tempDirectory: makeTempDir(),
    root: repo.dir,
    trackedPaths: repo.git('ls-files').split('\n'),
    env: baseEnv,
    selection: files && { files, skippedTests, ignoresShard },
  })
  const options = { cwd, env: { ...baseEnv, ...instrumentation.getVariables() }, encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync('bash', ['--norc', '-c', command], options)
  const { invocations, problem } = instrumentation.readInvocations()
  const results = invocations.flatMap((invocation) => invocation.results)
  const statuses = Object.fromEntries(results.map(({ id, status }) => [[id.file, ...id.name].join(' > '), status]))
  return { exitCode: status, stdout, stderr, invocations, problem, results, statuses }
}

/** Starts a recorded invocation again, with only the test files `files`. */
export function rerunInvocation(repo, { argv, cwd, env }, files) {
  const command = argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
  return runInstrumented(repo, command, { env, cwd, files })
}
