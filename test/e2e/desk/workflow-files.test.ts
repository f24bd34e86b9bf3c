// Checks the shipped files directly. act and the linters read rewritten copies.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { ROOT } from '../../support/cli.js'
import { CURRENT, DESK, EVIDENCE, getJobPermissions } from '../../support/github/callers.js'
import { createIsolatedEnv, makeRepo } from '../../support/repo.js'

const readYaml = (path) => parse(readFileSync(join(ROOT, path), 'utf8'))
const FILES = globSync(['.github/workflows/*.yml', '.github/actions/*/action.yml', 'docs/examples/*.yml'], {
  cwd: ROOT,
})
const { jobs } = readYaml('.github/workflows/desk.yml')

function listSteps(path) {
  const { runs, jobs: workflowJobs = {} } = readYaml(path)
  return [runs, ...Object.values(workflowJobs)].flatMap((parent) => parent?.steps ?? [])
}

test.each(FILES)('%s has no expression in a script, and pins each action', (path) => {
  for (const { run, uses, with: inputs } of listSteps(path)) {
    expect(run ?? inputs?.script ?? '').not.toContain('${{')
    if (uses === undefined || uses.startsWith('OWNER/replay-receipt')) continue
    expect(uses).toMatch(/^(\$\/\.github\/actions\/[\w-]+|[\w-]+\/[\w/-]+@[0-9a-f]{40})$/)
    if (uses.startsWith('$/')) expect(existsSync(join(ROOT, uses.slice(2), 'action.yml'))).toBe(true)
  }
})

test('claimed code gets a token that reads contents, no secrets and no cache', () => {
  expect(jobs.replay.permissions).toEqual({ contents: 'read' })
  expect(jobs.replay['cache-mode']).toBe('none')
  expect(JSON.stringify(jobs) + DESK.text + EVIDENCE.text).not.toContain('secrets')
})

test('the evidence workflow has no write permission and no cache', () => {
  expect(EVIDENCE.jobs.evidence['cache-mode']).toBe('none')
  expect(Object.values(EVIDENCE.granted)).not.toContain('write')
})

test.each(CURRENT)('$name grants every permission that the called jobs request', (caller) => {
  for (const [scope, level] of Object.keys(caller.jobs).flatMap((job) =>
    Object.entries(getJobPermissions(job, caller)),
  ))
    expect([level, 'write'], scope).toContain(caller.granted[scope])
})

test('the desk listens to the evidence workflow by its name', () => {
  expect(DESK.on.workflow_run.workflows).toEqual([EVIDENCE.name])
})

test('the custom job example uses the same conditions and permissions as desk.yml', () => {
  expect(readYaml('.github/workflows/plan.yml').jobs.plan.if).toBe(jobs.plan.if)
  const workflowJobs = readYaml('docs/examples/replay-jobs.yml').jobs
  expect(workflowJobs.judge.if).toBe(jobs.judge.if)
  expect(workflowJobs.replay).toMatchObject({ permissions: jobs.replay.permissions, 'cache-mode': 'none' })
})

test('the documented release steps leave `v1` a lightweight tag, even from an annotated one', () => {
  const [, steps] = /```sh\n(git tag[^]*?)```/.exec(readFileSync(join(ROOT, 'CONTRIBUTING.md'), 'utf8'))
  const [repo, origin] = [makeRepo(), makeRepo()]
  repo.git('remote', 'add', 'origin', origin.dir)
  repo.git('tag', '--annotate', '--message', 'v1', 'v1')
  execFileSync('bash', ['-ec', steps], { cwd: repo.dir, env: createIsolatedEnv(), stdio: 'pipe' })
  expect([origin.git('cat-file', '-t', 'v1'), origin.git('rev-parse', 'v1')]).toEqual(['commit', repo.head()])
})
