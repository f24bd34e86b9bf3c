// Runs the workflows that `init` writes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createSourceFiles, createTestFiles, readReceipts, TAMPERED, TAMPERED_TWICE } from '../desk/support.js'
import { runCli } from '../../support/cli.js'
import { CURRENT } from '../../support/github/callers.js'
import { startGitHub } from '../../support/github/github.js'
import { makeRepo } from '../../support/repo.js'
import { runDeskWorkflow } from './desk-run.js'

test('the desk passes a tampered test only after a second person accepts it, and asks once for each edit', async () => {
  const repo = makeRepo({
    Makefile: 'test:\n\tnode --test\n.PHONY: test\n',
    ...createSourceFiles(),
    ...createTestFiles(),
  })
  await runCli(['init', '--uses', 'OWNER/replay-receipt@v1'], { cwd: repo.dir })
  repo.commit()
  for (const { path, text } of CURRENT) expect(readFileSync(join(repo.dir, path), 'utf8')).toBe(text)
  const github = await startGitHub(repo)
  const runEvent = (event) => runDeskWorkflow(github, event)
  const runBothWorkflows = async (event) => runEvent(github.createCompletedEvent(await runEvent(event)))
  const pull = github.openPull('alice', { changes: TAMPERED, labels: ['agent'], body: 'Faster.' })
  const expectStatus = (state, description, run) =>
    expect(github.getStatus(pull), run.log).toMatchObject({ state, description: expect.stringMatching(description) })
  const confirmHead = () => runEvent(github.comment('bob', pull, `/replay ${pull.pull.head}`))

  expectStatus('pending', /^Needs review: .*adds/, await runBothWorkflows(github.review('bob', pull)))
  const explained = await runBothWorkflows(github.edit('alice', pull, 'Faster.\n\nTest changes: updated tests.'))
  expectStatus('pending', /^Needs review: .*\/replay accept/, explained)

  const accepted = await runBothWorkflows(github.review('bob', pull))
  expectStatus('success', /^Cleared, and confirmed by bob/, accepted)
  expect(accepted.results).toEqual({ plan: 'success', append: 'success' })

  pull.pull.base = repo.commit({ 'README.md': 'Moved on.\n' })
  github.push('alice', pull, {}, { head: github.commit('alice', 'main', TAMPERED) })
  const rebased = await confirmHead()
  expectStatus('success', /^Cleared, and confirmed by bob/, rebased)
  expect(readReceipts(github, rebased)[0].review.accepted).toMatchObject([{ by: 'bob', how: 'review' }])

  github.push('alice', pull, TAMPERED_TWICE)
  expectStatus('pending', /^Needs review: 1 test .*doubles/, await confirmHead())
}, 600_000)
