import { beforeAll, expect, test } from 'vitest'
import { startNode } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const checkImports = (files) => startNode(['.ci/check-imports.mjs', makeRepo(files).dir]).done

test('accepts imports from the same layer and from lower layers', async () => {
  const { code, stdout } = await checkImports({
    'rules/tree/dirty.ts': "import '../../model/facts.js'\nimport '../evaluate.js'\n// import 'node:fs'",
    'receipt/digest.ts':
      "import { createHash } from 'node:crypto'\nimport * as v from 'valibot'\nimport '../rules/a.js'",
    'cli/index.ts': "import 'node:fs'\nawait import('../replay/replay.js')",
  })
  expect(stdout).toContain('3 files')
  expect(code).toBe(0)
})

const VIOLATIONS = [
  ['model/a.ts', "import { b } from '../rules/b.js'", 'model/ may not depend on rules/'],
  ['rules/deep/a.ts', "import type { B } from '../../replay/b.js'", 'rules/ may not depend on replay/'],
  ['policy/a.ts', "export * from '../cli/b.js'", 'policy/ may not depend on cli/'],
  ['replay/a.ts', "await import('../action/b.js')", 'replay/ may not depend on action/'],
  ['util/a.ts', "import '../model/b.js'", 'util/ may not depend on model/'],
  ['reporters/a.ts', "import { readFile } from 'node:fs/promises'", 'reporters/ does no I/O'],
  ['claim/a.ts', "import { spawn } from 'child_process'", 'claim/ does no I/O'],
  ['receipt/a.ts', "import * as core from '@actions/core'", 'receipt/ does no I/O'],
  ['cli/b.ts', "import '../../test/b.js'", 'in no known directory'],
  ['runners/a.ts', "import { parse } from 'unbash'", 'only shell/ parses bash'],
  ['utils/a.ts', '', 'in no known directory'],
]

let result
beforeAll(async () => {
  result = await checkImports(Object.fromEntries(VIOLATIONS.map(([file, source]) => [file, source])))
})

test.each(VIOLATIONS)('rejects %s for: %s', (file, _, reason) => {
  expect(result.stderr.split('\n').filter((line) => line.includes(file))).toEqual([expect.stringContaining(reason)])
  expect(result.code).toBe(1)
})

test.each([
  ['files', { 'git/a.ts': "import type { B } from './b.js'", 'git/b.ts': "import './a.js'" }, 'git/a.ts -> git/b.ts'],
  ['directories', { 'cli/a.ts': "import '../action/x.js'", 'action/a.ts': "import '../cli/x.js'" }, 'action -> cli'],
])('rejects a cycle between %s', async (_, files, cycle) => {
  const { code, stderr } = await checkImports(files)
  expect(stderr).toContain(cycle)
  expect(code).toBe(1)
})
