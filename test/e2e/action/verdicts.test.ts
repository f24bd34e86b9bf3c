import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  readManifest,
  replayAction,
  RUN_ID,
  startFakeServices,
  startFakeServicesWithoutUploads,
} from '../../support/action.js'
import { runCli, listFiredRules } from '../../support/cli.js'

const VERDICTS = [
  { verdict: 'cleared', inputs: {} },
  { verdict: 'held', inputs: { command: 'bash check.sh; exit 5' }, rule: 'command_failed' },
  { verdict: 'refused', inputs: { owner: '@Alice' }, rule: 'self_replay' },
  { verdict: 'inconclusive', inputs: { setup: 'exit 9' }, rule: 'setup_failed' },
]

test.each(VERDICTS)('$verdict: uploads the receipt, and reports it', async ({ verdict, inputs, rule }) => {
  const hub = await startFakeServices()
  const step = await replayAction(hub, inputs)

  expect(step.receipt.verdict).toBe(verdict)
  if (rule) expect(listFiredRules(step.receipt)).toContain(rule)
  expect(step.code === 0).toBe(verdict === 'cleared')
  expect(step.errors.length === 0).toBe(verdict === 'cleared')
  expect(step.summary.split('\n')[0].toLowerCase()).toContain(verdict)

  expect(hub.store.artifacts).toHaveLength(1)
  const [{ id, files }] = hub.store.artifacts
  const setupLogs = inputs.setup ? ['setup-stderr.log', 'setup-stdout.log'] : []
  expect(Object.keys(files).toSorted()).toEqual([
    'receipt.json',
    ...setupLogs,
    'stderr.log',
    'stdout.log',
    'summary.md',
  ])
  expect(files['receipt.json']).toEqual(readFileSync(step.outputs['receipt-path']))
  expect(step.outputs).toMatchObject({
    verdict,
    digest: step.receipt.digest,
    'artifact-id': id,
    'artifact-url': `${hub.git.url}/acme/demo/actions/runs/${RUN_ID}/artifacts/${id}`,
  })
  expect((await runCli(['verify', step.outputs['receipt-path']])).code).toBe(verdict === 'cleared' ? 0 : 1)
})

test.each(VERDICTS.slice(1))('$verdict: `enforce: false` reports without failing', async ({ verdict, inputs }) => {
  const hub = await startFakeServices()
  const step = await replayAction(hub, { ...inputs, enforce: false })
  expect(step).toMatchObject({ code: 0, outputs: { verdict } })
  expect(hub.store.artifacts).toHaveLength(1)
})

test('sets exactly the outputs that action.yml declares', async () => {
  const { outputs } = await replayAction(await startFakeServices())
  expect(Object.keys(outputs).toSorted()).toEqual(Object.keys(readManifest().outputs).toSorted())
  expect(outputs['exit-code']).toBe('0')
})

test('records the command, the environment and the output', async () => {
  const hub = await startFakeServices()
  const command = 'bash check.sh; echo warned >&2; exit 5'
  const { receipt, workspace } = await replayAction(hub, { command, ticket: 'T-7' })
  const describeStream = (text) => ({ sha256: createHash('sha256').update(text).digest('hex'), bytes: text.length })
  const sha = hub.repo.head()

  expect(receipt).toMatchObject({
    claim: { ticket: 'T-7', sha, command, claimant: 'alice', owner: 'bob' },
    owner_confirmed: false,
    checkout: { mode: 'fresh' },
    run: {
      cwd: '.',
      exit_code: 5,
      signal: null,
      stdout: describeStream('checked\n'),
      stderr: describeStream('warned\n'),
    },
    tree: { head: sha, head_after: sha, status_porcelain: '', diff_stat: '' },
  })
  expect(receipt.run.argv.at(-1)).toBe(command)
  expect(JSON.stringify(receipt.environment)).toContain(`${hub.git.url}/acme/demo/actions/runs/${RUN_ID}`)
  expect(String(hub.store.artifacts[0].files['stdout.log'])).toBe('checked\n')
  expect(String(hub.store.artifacts[0].files['stderr.log'])).toBe('warned\n')
  expect(readdirSync(workspace)).toEqual([])
})

test('runs the set-up first, and the command in `working-directory`', async () => {
  const hub = await startFakeServicesWithoutUploads()
  hub.repo.commit({ '.gitignore': 'built\n', 'app/check.sh': 'cat "$(git rev-parse --show-toplevel)/built"\n' })
  const setup = 'echo ready > "$(git rev-parse --show-toplevel)/built"'
  const { receipt } = await replayAction(hub, { setup, 'working-directory': 'app' })
  expect(receipt).toMatchObject({ verdict: 'cleared', run: { cwd: 'app', stdout: { bytes: 'ready\n'.length } } })
})

test.each([
  ['timeout', 'soon'],
  ['enforce', 'maybe'],
  ['retention-days', 'many'],
])('an invalid `%s` is a usage error that names the input, with no receipt and no stack trace', async (name, value) => {
  const hub = await startFakeServices()
  const step = await replayAction(hub, { [name]: value })
  expect(step.code).not.toBe(0)
  expect(step.errors.join()).toContain(name)
  expect(step.stdout + step.stderr).not.toMatch(/index\.js:\d+/)
  expect(step.receipt).toBeNull()
  expect(hub.store.artifacts).toEqual([])
})
