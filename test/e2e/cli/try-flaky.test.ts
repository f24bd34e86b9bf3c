import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listAttentionRules } from '../../support/cart-fixture.js'
import { runCli } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

/** Runs `try` once on work that fails, then makes the same work pass through a file outside the repository. */
async function createFailedWork(extraScript = '') {
  const failureMarker = join(makeTempDir(), 'fail')
  writeFileSync(failureMarker, '')
  const repo = makeRepo({
    '.gitignore': '.env\nbuild\nnode_modules\n__pycache__\n',
    '.github/replay.yml': 'default_command: bash check.sh\n',
    'check.sh': `${extraScript}\necho checked; test ! -e ${failureMarker}\n`,
  })
  repo.write({ 'work.txt': '1', 'build/lib/out.js': 'old' })
  const runTry = async (env) => {
    const { stdout } = await runCli(['try', '--json', '--trials=none', '--out', makeTempDir()], { cwd: repo.dir, env })
    const receipt = JSON.parse(stdout)
    return [receipt.verdict, ...listAttentionRules(receipt)]
  }
  expect(await runTry()).toEqual(['held'])
  rmSync(failureMarker)
  return { repo, runTry }
}

test('identical work that failed needs a look each time that it passes, and the hook does not block', async () => {
  const { repo, runTry } = await createFailedWork()
  repo.write({ '__pycache__/a.pyc': '' })
  expect(await runTry()).toEqual(['cleared', 'flaky'])
  const input = JSON.stringify({ session_id: 'one', cwd: repo.dir })
  expect(JSON.parse((await runCli(['hook', '--agent', 'claude'], { input })).stdout)).toEqual({
    systemMessage: expect.stringMatching(/failed on identical work.*fix the test/),
  })
  repo.write({ 'work.txt': '2' })
  expect(await runTry()).toEqual(['cleared'])
})

test('files that the failed run wrote do not explain the failure', async () => {
  const { runTry } = await createFailedWork('date +%N > build/stamp; touch report.txt')
  expect(await runTry()).toEqual(['cleared', 'flaky'])
})

test.each([
  ['an installed package', { 'node_modules/dep/index.js': '' }, {}],
  ['new build output', { 'build/lib/out.js': 'rebuilt' }, {}],
  ['a .env file', { '.env': 'A=1' }, {}],
  ['a variable', {}, { DATABASE_NAME: 'test' }],
])('%s explains the earlier failure', async (_, files, env) => {
  const { repo, runTry } = await createFailedWork()
  repo.write(files)
  expect(await runTry(env)).toEqual(['cleared'])
})
