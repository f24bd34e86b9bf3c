import { expect, test } from 'vitest'
import { replayAction, startFakeServices } from '../../support/action.js'

const DAY_MS = 86_400_000

test('`upload: false` leaves the receipt on disk and calls no artifact service', async () => {
  const hub = await startFakeServices()
  const step = await replayAction(hub, { upload: false })
  expect(step).toMatchObject({ code: 0, receipt: { verdict: 'cleared' } })
  expect(step.outputs['artifact-id'] ?? '').toBe('')
  expect(hub.store.requests).toEqual([])
})

test.each([true, false])('a failed upload fails the step and keeps the receipt (enforce: %s)', async (enforce) => {
  const hub = await startFakeServices()
  hub.store.fail()
  const step = await replayAction(hub, { enforce })
  expect(step.code).not.toBe(0)
  expect(step.errors.join()).toMatch(/upload/i)
  expect(step.receipt.verdict).toBe('cleared')
  expect(step.summary).toMatch(/cleared/i)
  expect(step.outputs['artifact-id'] ?? '').toBe('')
})

test('on GitHub Enterprise Server the failure names `upload: false`, which then works', async () => {
  const hub = await startFakeServices()
  const env = { GITHUB_SERVER_URL: hub.git.origin }
  const step = await replayAction(hub, {}, { env })
  expect(step.code).not.toBe(0)
  expect(step.errors.join()).toContain('upload: false')
  expect(step.receipt.verdict).toBe('cleared')
  expect((await replayAction(hub, { upload: false }, { env })).code).toBe(0)
})

test('each matrix entry and re-run of one claim gets a separate artifact', async () => {
  const hub = await startFakeServices()
  const steps = await Promise.all(['1', '1', '2'].map((n) => replayAction(hub, {}, { env: { GITHUB_RUN_ATTEMPT: n } })))
  expect(steps.map(({ code }) => code)).toEqual([0, 0, 0])
  expect(new Set(hub.store.artifacts.map(({ name }) => name)).size).toBe(3)
  for (const { outputs } of steps) {
    const { files } = hub.store.artifacts.find(({ id }) => id === outputs['artifact-id'])
    expect(JSON.parse(files['receipt.json']).digest).toBe(outputs.digest)
  }
})

test('a ticket with characters that artifact names forbid still uploads', async () => {
  const hub = await startFakeServices()
  expect((await replayAction(hub, { ticket: 'acme/demo#7: "why?"' })).code).toBe(0)
  expect(hub.store.artifacts).toHaveLength(1)
})

test('`retention-days` sets when the artifact expires', async () => {
  const hub = await startFakeServices()
  await replayAction(hub, { 'retention-days': 5 })
  expect(Math.round((Date.parse(hub.store.artifacts[0].expiresAt) - Date.now()) / DAY_MS)).toBe(5)
})
