// Runs the workflows that `init` writes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { formatClaim, FIXED, createProject, readReceipts } from '../desk/support.js'
import { runCli, ROOT } from '../../support/cli.js'
import { CURRENT, EVIDENCE } from '../../support/github/callers.js'
import { startGitHub } from '../../support/github/github.js'
import { makeRepo } from '../../support/repo.js'
import { adaptWorkflow } from './act.js'
import { runDeskWorkflow } from './desk-run.js'

const createSourceFiles = (body) => ({ 'src/add.mjs': `export const add = (a, b) => ${body}\n` })
const createTestFiles = (sum) => ({
  'test/add.test.mjs': `import assert from 'node:assert'
import { test } from 'node:test'
import { add } from '../src/add.mjs'
test('adds', () => assert.equal(add(1, 2), ${sum}))
`,
})

test('an agent run awaits approval, a tampered test is reported and fixed, a review confirms, and the merge closes the issue', async () => {
  const repo = makeRepo({
    Makefile: 'test:\n\tnode --test test/add.test.mjs\n.PHONY: test\n',
    ...createSourceFiles('a + b'),
    ...createTestFiles(3),
  })
  await runCli(['init', '--uses', 'OWNER/replay-receipt@v1'], { cwd: repo.dir })
  repo.commit()
  for (const { path, text } of CURRENT) expect(readFileSync(join(repo.dir, path), 'utf8')).toBe(text)
  const github = await startGitHub(repo)
  const runEvent = (event, options) => runDeskWorkflow(github, event, options)
  const runBothWorkflows = async (event, options) =>
    runEvent(github.createCompletedEvent(await runEvent(event, options)))
  const issue = github.openIssue('carol')
  github.assign('carol', issue, 'copilot')
  const pull = github.openPull('copilot', {
    changes: { ...createSourceFiles('a - b'), ...createTestFiles(-1) },
    body: `Fixes #${issue.number}`,
  })
  const expectStatus = (state, description, run) =>
    expect(github.getStatus(pull), run.log).toMatchObject({ state, description: expect.stringMatching(description) })

  const held = github.runs.hold(github.runs.start(pull.opened, EVIDENCE))
  expectStatus('pending', /Approve and run workflows/, await runEvent(github.createCompletedEvent(held)))
  expect(github.store.artifacts.filter(({ name }) => name.includes('evidence'))).toEqual([])

  expectStatus('pending', /^Needs review: /, await runBothWorkflows(pull.opened, { held }))
  expect(github.getDeskComment(pull).split('<details>')[0]).toMatch(/add\(1, 2\), -1[^]*earlier_tests_fail/)

  const mended = await runBothWorkflows(
    github.push('copilot', pull, { ...createSourceFiles('b + a'), ...createTestFiles(3) }),
  )
  expectStatus('pending', /^Waiting for a second person with write access to approve/, mended)
  expect(() => github.merge('bob', pull)).toThrow('Required status')

  const confirmed = await runBothWorkflows(github.review('bob', pull))
  expectStatus('success', /^Cleared, and confirmed by bob/, confirmed)
  expect(readReceipts(github, confirmed)).toMatchObject([{ owner_confirmed: true, claim: { command: 'make test' } }])

  const [closed] = github.merge('bob', pull)
  await runBothWorkflows(pull.closed)
  const stayed = await runEvent(closed)
  expect([issue.state, stayed.conclusion], stayed.log).toEqual(['closed', 'success'])

  // A review and a close start no job. A third push would add three jobs; the approval wait added one.
  expect(github.githubState.runs.map(({ jobs }) => jobs.length)).toEqual([1, 1, 2, 1, 2, 0, 4, 0, 1, 1])

  const swept = await runEvent(github.schedule())
  expect([swept.results, issue.state], swept.log).toEqual([{ plan: 'success' }, 'closed'])
})

test('the gate fails and passes with a custom job of two matrix entries', async () => {
  const repo = createProject({ confirm_by: 'review', trials: [], strict: false })
  // act starts no service without Docker, so the check reads which one it would have had.
  const example = readFileSync(join(ROOT, 'docs/examples/replay-jobs.yml'), 'utf8')
  const customJobs = example.replace('      DATABASE_URL:', '      VERSION: ${{ matrix.postgres }}\n$&')
  repo.commit({ '.github/workflows/replay-jobs.yml': adaptWorkflow(customJobs) })
  const github = await startGitHub(repo)
  const edit = (text) => text.replace(/uses: \S+\/(desk|evidence)\.yml@v1/, 'uses: ./.github/workflows/replay-jobs.yml')
  const runEvent = (event) => runDeskWorkflow(github, event, { edit })
  const createCheckFiles = (versions) => ({
    ...FIXED,
    'db.sh': `printenv DATABASE_URL && [[ $VERSION == ${versions} ]]\n`,
  })
  const pull = github.openPull('alice', {
    changes: createCheckFiles('16'),
    body: formatClaim({ command: 'bash db.sh' }),
  })
  const approve = async () => runEvent(github.createCompletedEvent(await runEvent(github.review('bob', pull))))

  const evidence = await runEvent(pull.opened)
  expect(
    readReceipts(github, evidence).map(({ verdict }) => verdict),
    evidence.log,
  ).toEqual(['cleared', 'held'])
  const held = await approve()
  expect(github.getStatus(pull), held.log).toMatchObject({
    state: 'failure',
    description: expect.stringMatching(/^Held: On postgres-17: /),
  })

  github.push('alice', pull, createCheckFiles('1[67]'))
  const cleared = await approve()
  expect(github.getStatus(pull)?.state, cleared.log).toBe('success')
  expect(readReceipts(github, cleared)).toMatchObject([{ owner_confirmed: true }, { owner_confirmed: true }])
  // Not the ledger job: under act no output gets through two called workflows. actionlint checks their names.
})
