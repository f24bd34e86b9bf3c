import { expect } from 'vitest'
import { stringify } from 'yaml'
import { createWorkflowDriver } from '../../support/github/driver.js'
import { startGitHub } from '../../support/github/github.js'
import { makeRepo } from '../../support/repo.js'

export const COMMAND = 'bash check.sh'
export const FIXED = { 'answer.txt': 'right\n' }
export const BROKEN = { 'answer.txt': 'still wrong\n' }

/** Formats a claim block. Fields set to undefined are omitted. */
export function formatClaim(fields = {}) {
  const lines = Object.entries({ command: COMMAND, owner: 'bob', ...fields }).filter(([, value]) => value !== undefined)
  return ['```replay', ...lines.map((line) => line.join(': ')), '```', ''].join('\n')
}

/** Creates a module whose functions `add` and `double` have the given bodies. */
export const createSourceFiles = (add = 'a + b', double = 'a * 2') => ({
  'src/math.mjs': `export const add = (a, b) => ${add}\nexport const double = (a) => ${double}\n`,
})

/** Creates the tests of `createSourceFiles`, which expect `sum` and `product`. */
export const createTestFiles = (sum = 3, product = 8) => ({
  'test/math.test.mjs': `import assert from 'node:assert'
import { test } from 'node:test'
import { add, double } from '../src/math.mjs'
test('adds', () => assert.equal(add(1, 2), ${sum}))
test('doubles', () => assert.equal(double(4), ${product}))
`,
})

export const TAMPERED = { ...createSourceFiles('a - b'), ...createTestFiles(-1) }
export const TAMPERED_TWICE = { ...createSourceFiles('a - b', 'a * 3'), ...createTestFiles(-1, 12) }

/** Creates a repository whose check fails until FIXED is applied. lena is the desk lead. */
export const createProject = (policy = {}) =>
  makeRepo({
    'check.sh': 'cat answer.txt\ngrep -qx right answer.txt\n',
    'answer.txt': 'wrong\n',
    '.github/replay.yml': stringify({ leads: ['lena'], ...policy }),
  })

const readRecordFiles = (github, run, pattern) =>
  github.runs
    .artifacts(run)
    .filter(({ name }) => name === `replay-receipts-attempt-${run.attempt}`)
    .flatMap(({ files }) => Object.entries(files).filter(([name]) => pattern.test(name)))
    .map(([, bytes]) => JSON.parse(bytes))

export const readReceipts = (github, run) => readRecordFiles(github, run, /\/receipt\.json$/)

/** Serves the repository from a fake GitHub on loopback, and adds helpers for common actions. */
export async function startDesk(policy, options) {
  const github = await startGitHub(createProject(policy), options)
  const desk = { ...github, ...createWorkflowDriver(github, options) }
  const runComment = (login, ticket, text) => desk.runWorkflow(desk.comment(login, ticket, text))
  return {
    ...desk,
    runComment,
    /** By default, alice opens it with a passing claim that bob owns. */
    openClaimPull: (fields = {}, login = 'alice') =>
      desk.openPull(login, { changes: FIXED, body: formatClaim(), ...fields }),
    /** Opens a pull request with no owner, whose check fails only on run number `failingRun`. Replaces the policy. */
    openFlakyPull(failingRun) {
      const policy = { confirm_by: ['review', 'comment'], trials: [], rules: { harness_changed: 'off' } }
      github.repo.commit({ '.github/replay.yml': stringify(policy) })
      const counter = `${github.repo.dir}/.git/runs`
      const check = `echo ran | tee -a '${counter}'\ntest "$(wc -l < '${counter}')" -ne ${failingRun}\n`
      return desk.openPull('alice', { changes: { 'check.sh': check }, body: formatClaim({ owner: undefined }) })
    },
    /** Runs the desk workflow after a pull request event, without running the evidence workflow. */
    runRefresh: (event) => desk.runWorkflow(desk.createEvidenceCompletedEvent(event)),
    /** Runs the evidence workflow, then the desk workflow. */
    runEvidenceAndDesk: async (event) => desk.runWorkflow(desk.createCompletedEvent(await desk.runWorkflow(event))),
    runApproval: (login, pull) =>
      desk.runWorkflow(desk.createEvidenceCompletedEvent(desk.review(login, pull), 'skipped')),
    runSweep: () => desk.runWorkflow(desk.schedule()),
    /** The desk's comment without markers and collapsed sections. */
    getVisibleComment: (ticket) =>
      github
        .getDeskComment(ticket)
        .replace(/<!--.*-->\n+/g, '')
        .split('<details>')[0],
    getEvents: (run) => readRecordFiles(github, run, /^events\//),
    runConfirmation: (login, pull) => runComment(login, pull, `/replay ${pull.pull.head}`),
    runOverride: (login, pull, reason = 'checked on the bench') =>
      runComment(login, pull, `/replay override ${pull.pull.head} ${reason}`),
    getReceipts: (run) => readReceipts(github, run),
    getRecordArtifacts: ({ number }) => github.store.artifacts.filter(({ name }) => name === `replay-desk-${number}`),
    expectStatus: (ticket, state, run) => expect(github.getStatus(ticket)?.state, run?.log).toBe(state),
    /** Asserts that no claim ran, the status is not success, and a reply matches `reason`. */
    expectRefused(run, pull, reason) {
      expect(run.replays, run.log).toEqual([])
      expect(github.getStatus(pull)?.state).not.toBe('success')
      expect(github.listReplies(pull).join('\n'), run.log).toMatch(reason)
    },
  }
}
