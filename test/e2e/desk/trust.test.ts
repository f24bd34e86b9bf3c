import { expect, test } from 'vitest'
import { computeDigest, extractOutcome, computeDocumentDigest } from '../../../src/receipt/digest.js'
import { DESK } from '../../support/github/callers.js'
import { formatClaim, startDesk } from './support.js'

/** Makes a real confirmation and removes its artifacts, so that a test can upload the record from another origin. */
async function setUpDetachedRecord() {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const run = await desk.runConfirmation('bob', pull)
  const [{ name, files }] = desk.getRecordArtifacts(pull)
  for (const artifact of desk.runs.artifacts(run)) desk.runs.remove(artifact)

  async function uploadRecord(
    event,
    { caller = DESK, from = 'judge', conclusion = 'success', attempt = 1, ...facts } = {},
  ) {
    const uploadingRun = Object.assign(desk.runs.start(event, caller), facts)
    if (attempt > 1) desk.runs.endJob(desk.runs.startJob(uploadingRun, 'desk / plan'), 'success')
    uploadingRun.attempt = attempt
    for (const id of ['replay', 'judge']) {
      const job = desk.runs.startJob(uploadingRun, `desk / ${id}`)
      if (id === from) await desk.runs.upload(uploadingRun, name, files)
      desk.runs.endJob(job, id === 'judge' ? conclusion : 'success')
    }
  }
  return { desk, pull, plant: uploadRecord }
}

test('trusts a record only from the judge job of the default branch’s desk workflow', async () => {
  const { desk, pull, plant: uploadRecord } = await setUpDetachedRecord()
  const comment = desk.comment('bob', pull, 'Any comment starts a run.')
  const unmergedCommit = desk.commit('alice', 'main', { [DESK.path]: 'name: Altered\n' })
  const fromFork = desk.openClaimPull({ fork: true, branch: 'main' }, 'sam').opened
  const onBranch = desk.dispatch('alice', pull, pull.pull.head, `refs/heads/${pull.pull.branch}`)
  const sources = {
    'a fork’s run, from its own main': [fromFork],
    'a pull request’s run, from main': [pull.opened, { branch: 'main' }],
    'another workflow': [comment, { caller: { name: DESK.name, path: '.github/workflows/other.yml' } }],
    'a dispatch on another branch': [onBranch],
    'a dispatch on a tag named main': [{ ...onBranch, ref: 'refs/tags/main', sha: unmergedCommit }],
    'the replay job of a trusted run': [comment, { from: 'replay' }],
    'a judge that failed': [comment, { conclusion: 'failure' }],
    'a second attempt': [comment, { attempt: 2 }],
  }
  desk.repo.git('tag', 'main', unmergedCommit)
  for (const [event, options] of Object.values(sources)) await uploadRecord(event, options)
  const run = await desk.runRefresh(pull.opened)
  desk.expectStatus(pull, 'pending', run)
  expect(
    desk.api.requests.filter(({ route, token }) => token === run.jobs.at(-1).token && /format/.test(route)),
  ).toEqual([])

  // Control: the same bytes are trusted from the correct origin.
  await uploadRecord(comment)
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
})

test('writes an error status when claimed code uploads under the record’s name first', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const run = await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`))
  await desk.replay(run, () =>
    desk.runs.upload(run, `replay-desk-${pull.number}`, { 'record.json': Buffer.from('{}') }),
  )
  await desk.judge(run)
  expect(run.judge.result).toBe('failure')
  desk.expectStatus(pull, 'error', run)
})

test('observations that name another claim or policy, or are not intact, fail the status', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const planConfirmation = (ticket) => desk.runPlanJob(desk.comment('bob', ticket, `/replay ${ticket.pull.head}`))
  const getReplayArtifact = async (ticket) => desk.runs.artifacts(await desk.replay(await planConfirmation(ticket)))[0]
  async function expectRejected({ name, files }, reason, change = {}) {
    const run = await planConfirmation(pull)
    await desk.runs.upload(run, name, files)
    Object.assign(desk.runs.artifacts(run)[0], change)
    await desk.judge(run, 'success')
    expect(run.judge.errors, run.log).toEqual([expect.stringContaining(reason)])
    desk.expectStatus(pull, 'failure', run)
  }

  const validArtifact = await getReplayArtifact(pull)
  await expectRejected(
    await getReplayArtifact(desk.openClaimPull({ body: formatClaim({ command: 'cat answer.txt' }) })),
    'another claim',
  )
  await expectRejected(validArtifact, 'no intact artifact', { digest: `sha256:${'0'.repeat(64)}` })
  const edited = String(validArtifact.files['receipt.json']).replace('"exit_code": 0', '"exit_code": 1')
  await expectRejected({ ...validArtifact, files: { 'receipt.json': Buffer.from(edited) } }, 'no intact receipt')
  desk.repo.commit({ '.github/replay.yml': 'timeout: 5m\n' })
  await expectRejected(validArtifact, 'another policy')
})

test('neither trusts nor edits a user’s imitation of the desk’s comment', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull()
  const text = '<!-- replay-receipt -->\n### ✅ Replay Receipt\n\nCleared, and confirmed by `bob`.'
  for (const login of ['alice', 'workflow']) desk.comment(login, pull, text)
  desk.expectStatus(pull, 'pending', await desk.runRefresh(pull.opened))
  expect(pull.timeline.slice(0, 2).map(({ body }) => body)).toEqual([text, expect.stringContaining('Waiting for')])
})

test('observations of a fix without its run at the base give no success', async () => {
  const desk = await startDesk()
  const pull = desk.openClaimPull({ body: formatClaim({ kind: 'fix' }) })
  const run = await desk.replay(await desk.runPlanJob(desk.comment('bob', pull, `/replay ${pull.pull.head}`)))
  const [artifact] = desk.runs.artifacts(run)
  const reported = JSON.parse(artifact.files['receipt.json'])
  reported.change.at_base = null
  reported.outcome_digest = computeDigest(extractOutcome(reported))
  reported.digest = computeDocumentDigest(reported)
  desk.runs.remove(artifact)
  await desk.runs.upload(run, artifact.name, { 'receipt.json': Buffer.from(JSON.stringify(reported)) })
  desk.expectStatus(pull, 'failure', await desk.judge(run))
  expect(desk.getStatus(pull).description).toMatch(/^Inconclusive: .*base/)
})
