import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOKEN } from '../../support/action.js'
import { ROOT } from '../../support/cli.js'
import { findCaller } from '../../support/github/callers.js'
import { runAct } from './act.js'

const OTHER_JOBS = { replay: { contents: 'read' }, append: { contents: 'write' } }

const getFakeActionPath = (name) => join(ROOT, 'test/e2e/workflows/fakes', name)
const shipped = ['actions/replay/action.yml', 'workflows/ledger.yml'].map((path) =>
  readFileSync(join(ROOT, '.github', path), 'utf8'),
)
const actions = Object.fromEntries(
  [...shipped.join('').matchAll(/actions\/(setup|download)-\w+@\w+/g)].map(([uses, name]) => [
    uses,
    getFakeActionPath(name),
  ]),
)

/**
 * Runs a caller workflow for an event under act. act keeps no record of jobs and enforces no permissions, so its log
 * tells the fake GitHub when each job starts and ends, and the single token gets the current job's permissions.
 * `held` is a run that awaited approval, to be resumed.
 */
export async function runDeskWorkflow(github, event, { callers, edit = (text) => text, held } = {}) {
  const { runs } = github
  const caller = findCaller(event, callers)
  const run = held ? runs.restart(held, 'bob') : runs.start(event, caller)
  const jobs = new Map()
  const onEntry = ({ job: key, jobID: id, step, jobResult }) => {
    if (step && !jobs.has(key)) {
      const permissions = id in OTHER_JOBS ? OTHER_JOBS[id] : (caller.jobs[id]?.permissions ?? caller.granted)
      jobs.set(key, runs.startJob(run, `desk / ${id}`, permissions, TOKEN))
    }
    if (jobResult && jobs.has(key) && !jobs.get(key).conclusion) runs.endJob(jobs.get(key), jobResult)
  }
  const options = {
    actions,
    env: { ...runs.env(run), DOWNLOAD_SCRIPT: getFakeActionPath('download/download.mjs') },
    onEntry,
  }
  const { code, log } = await runAct(github, edit(caller.text), { ...event, actor: event.actor.login }, options)
  const results = Object.fromEntries(run.jobs.map(({ name, conclusion }) => [name.replace('desk / ', ''), conclusion]))
  const conclusion = run.jobs.length === 0 ? 'skipped' : code === 0 ? 'success' : 'failure'
  return Object.assign(run, { conclusion, log, results })
}
