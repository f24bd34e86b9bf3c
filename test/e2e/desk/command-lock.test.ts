import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { sha256 } from '../../support/cli.js'
import { BROKEN, formatClaim, COMMAND, startDesk } from './support.js'

const EASIER = formatClaim({ command: 'cat answer.txt' })

test('does not restore a success when the claims revert after a held replay', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ changes: BROKEN, body: EASIER })
  await desk.runConfirmation('bob', pull)
  desk.edit('bob', pull, EASIER + formatClaim())
  desk.expectStatus(pull, 'failure', await desk.runConfirmation('bob', pull))
  desk.expectStatus(pull, 'pending', await desk.runRefresh(desk.edit('alice', pull, EASIER)))
})

test('a held head stays in scope and keeps its command in a new pull request', async () => {
  const desk = await startDesk()
  const first = desk.openClaimPull({ changes: BROKEN })
  await desk.runConfirmation('bob', first)
  desk.close('alice', first)
  const second = desk.openPull('alice', { head: first.pull.head })
  desk.expectStatus(second, 'pending', await desk.runRefresh(second.opened))
  desk.edit('alice', second, EASIER)
  desk.expectRefused(await desk.runConfirmation('bob', second), second, COMMAND)
})

test('an override for one ticket unlocks no other', async () => {
  const desk = await startDesk()
  const [locked, overridden] = [1, 2].map(() => `Fixes #${desk.openIssue('carol').number}\n\n`)
  await desk.runConfirmation('bob', desk.openClaimPull({ changes: BROKEN, body: locked + formatClaim() }))
  await desk.runOverride('lena', desk.openClaimPull({ body: overridden + EASIER }))
  const both = desk.openClaimPull({ changes: BROKEN, body: locked + overridden + EASIER })
  const run = await desk.runConfirmation('bob', both)
  desk.expectRefused(run, both, COMMAND)
  expect(run.judge.outputs.verdict).toBe('refused')
})

test('a confirmed replay that crashes locks its command', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.judge(await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)), 'failure')
  desk.edit('alice', pull, EASIER)
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, COMMAND)
})

test('does not restore an older success after "Re-run all jobs" on a held replay', async () => {
  const desk = await startDesk({ strict: false })
  const marker = `${desk.repo.dir}/.git/ran`
  const pull = desk.openClaimPull({
    changes: { 'answer.txt': 'right\n', 'once.sh': `mkdir -v '${marker}'\n` },
    body: formatClaim({ command: 'bash once.sh' }),
  })
  desk.expectStatus(pull, 'success', await desk.runConfirmation('bob', pull))
  const held = await desk.runConfirmation('bob', pull)
  desk.expectStatus(pull, 'failure', held)
  await desk.rerun(held, 'alice', { allJobs: true })
  expect(desk.getRecordArtifacts(pull)).toHaveLength(1)
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
  expect(desk.getStatus(pull).description).toContain(`run ${held.id} has expired or was removed`)
})

test('reads a 0.1 record, which lacks `earlier`, as a decision and a command lock', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  await desk.runConfirmation('bob', pull)
  const [artifact] = desk.getRecordArtifacts(pull)
  const { earlier, legs, overrode, unproven, ...head } = JSON.parse(artifact.files['record.json'])
  expect([earlier, legs, overrode, unproven]).toEqual([[], [''], null, []])
  artifact.zip = Buffer.from(zipSync({ ...artifact.files, 'record.json': Buffer.from(JSON.stringify(head)) }))
  artifact.digest = `sha256:${sha256(artifact.zip)}`
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
  desk.edit('alice', pull, EASIER)
  desk.expectRefused(await desk.runConfirmation('bob', pull), pull, COMMAND)
})
