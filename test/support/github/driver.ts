import { join } from 'node:path'
import { runAction } from '../action.js'
import { ROOT } from '../cli.js'
import { findCaller, CURRENT, getJobPermissions } from './callers.js'

const ACTION = join(ROOT, '.github/actions/desk')

const EVIDENCE_ACTIONS = ['opened', 'reopened', 'synchronize', 'edited', 'labeled']

/**
 * Simulates desk.yml and evidence.yml with the built action and a token per job. It is several times faster than act,
 * and a test can intervene between jobs. test/e2e/workflows/ runs the actual workflow files.
 * With `legs`, it simulates a custom replay job that has each matrix entry's name in `LEG`.
 */
export function createWorkflowDriver(github, { callers = CURRENT, legs } = {}) {
  const { runs } = github
  const isOneJob = (run) => 'evidence' in run.caller.jobs
  const startJob = (run, id, name = id) => runs.startJob(run, `desk / ${name}`, getJobPermissions(id, run.caller))

  async function runStep(run, { token }, id, inputs, extraEnv = {}) {
    const event = { ...run.event, actor: run.event.actor.login }
    const env = { ...runs.env(run), GITHUB_JOB: id, ...extraEnv }
    const options = { event, env, directory: ACTION }
    const stepResult = await runAction(github, { ...inputs, 'desk-step': id, token }, options)
    run.log += `--- ${id}\n${stepResult.stdout.replace(/^::debug::.*\n/gm, '')}${stepResult.stderr}`
    return { ...stepResult, result: stepResult.code === 0 ? 'success' : 'failure' }
  }

  function startRun(event, caller = findCaller(event, callers)) {
    return Object.assign(runs.start(event, caller), { caller, log: '' })
  }

  function isSkipped(run) {
    const { name, payload } = run.event
    if (isOneJob(run)) return name !== 'pull_request' || !EVIDENCE_ACTIONS.includes(payload.action)
    return name === 'issue_comment' && !/\/replay/i.test(payload.comment.body)
  }

  /** Sets `run.judge` to the plan step if there is nothing to replay, since that step then decides the status. */
  async function plan(run) {
    Object.assign(run, { plan: null, replays: [], judge: null })
    if (isSkipped(run)) return run
    const job = startJob(run, isOneJob(run) ? 'evidence' : 'plan')
    run.plan = await runStep(run, job, 'plan', { 'one-job': isOneJob(run), legs })
    if (!isOneJob(run)) runs.endJob(job, run.plan.result)
    if (run.plan.outputs.idle === 'true' && run.plan.outputs.plan) run.judge = run.plan
    return run
  }

  /** `during` runs inside each replay job, after its step. */
  async function replay(run, during = async () => {}) {
    const { plan: serializedPlan, matrix = '[]' } = run.plan?.result === 'success' ? run.plan.outputs : {}
    const indexes = JSON.parse(matrix)
    if (indexes.length === 0) return run
    if (isOneJob(run)) {
      run.judge = await runStep(run, run.jobs.at(-1), 'replay', { plan: serializedPlan })
      return Object.assign(run, { replays: [run.judge] })
    }
    for (const inputs of legs?.map((leg) => ({ leg })) ?? indexes.map((index) => ({ index }))) {
      const job = startJob(run, 'replay', `replay (${inputs.leg ?? inputs.index})`)
      run.replays.push(
        await runStep(run, job, 'replay', { plan: serializedPlan, ...inputs }, { LEG: inputs.leg ?? '' }),
      )
      await during()
      runs.endJob(job, run.replays.at(-1).result)
    }
    return run
  }

  const getConclusion = (steps) => (steps.some((step) => step?.result === 'failure') ? 'failure' : 'success')

  async function judge(run, replayResult = run.replays.length > 0 ? getConclusion(run.replays) : 'skipped') {
    if (!run.plan) return Object.assign(run, { conclusion: 'skipped' })
    if (isOneJob(run)) runs.endJob(run.jobs.at(-1), getConclusion([run.plan, run.judge]))
    else if (run.plan.outputs.idle !== 'true') {
      const job = startJob(run, 'judge')
      run.judge = await runStep(run, job, 'judge', { plan: run.plan.outputs.plan, 'replay-result': replayResult })
      runs.endJob(job, run.judge.result)
    }
    return Object.assign(run, { conclusion: getConclusion([run.plan, ...run.replays, run.judge]) })
  }

  const finish = async (run) => judge(await replay(run))
  const runPlanJob = (event, caller) => plan(startRun(event, caller))

  return {
    /** Runs only the plan job. Continue with `replay` and `judge`, or with `finish`. */
    runPlanJob,
    replay,
    judge,
    finish,
    runWorkflow: async (event, caller) => finish(await runPlanJob(event, caller)),
    /** Starts a run that waits for approval. `rerun` approves it. */
    hold: (event) => runs.hold(startRun(event)),
    rerun: async (run, who, options) => finish(await plan(runs.restart(run, who, options))),
    /** Returns the `workflow_run` event of an evidence run without executing that run: the desk plans again anyway. */
    createEvidenceCompletedEvent: (event, conclusion = 'success') =>
      github.createCompletedEvent(Object.assign(startRun(event), { conclusion })),
  }
}
