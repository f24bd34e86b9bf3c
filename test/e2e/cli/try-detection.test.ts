import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const hasVenv = spawnSync('python3', ['-c', 'import venv']).status === 0

const IN_A_VENV = `import sys, unittest
class Env(unittest.TestCase):
    def test_is_the_projects(self): self.assertTrue(sys.prefix.endswith('api/.venv'))
`

test.skipIf(!hasVenv)('try tests every project, and finds a venv that is not activated', async () => {
  const { dir } = makeRepo({
    '.gitignore': '.venv\n__pycache__\n',
    'api/requirements.txt': '',
    'api/tests/test_env.py': IN_A_VENV,
    'web/package.json': '{ "scripts": { "test": "node --test" } }',
    'web/a.test.js': "require('node:test')('passes', () => {})",
  })
  spawnSync('python3', ['-m', 'venv', '--without-pip', join(dir, 'api/.venv')])
  const { code, stdout, stderr } = await runCli(['try', '--json'], { cwd: join(dir, 'api/tests') })
  expect(code, stdout + stderr).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([
    { claim: { command: 'cd api && .venv/bin/python -m unittest discover -s tests' }, tests: { passed: 1 } },
    { claim: { command: 'cd web && npm test' }, tests: { passed: 1 } },
  ])
})
