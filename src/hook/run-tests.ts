import { join } from 'node:path'
import { loadPolicy } from '../replay/load-policy.js'
import { computeOutcomeInSandbox } from './codex-sandbox.js'
import type { HookContext } from './context.js'
import { removeModelCredentials } from './credentials.js'
import type { HookEvent } from './event.js'
import { computeOutcome, toErrorOutcome, type OutcomeRequest } from './outcome.js'
import { detectSandbox } from './sandbox.js'
import type { Outcome } from './state.js'

/** An environment variable and not a policy key, because the agent can edit the policy. */
const OPT_IN_VARIABLE = 'REPLAY_RECEIPT_UNSANDBOXED'

function createRefusal(reason: string, { agentName, isFromCursor }: HookEvent): Outcome {
  const why = `No test ran: ${reason}. To let the hook run the agent's code with your rights, start the agent with ${OPT_IN_VARIABLE}=1.`
  const notice = `Run \`replay-receipt try\` yourself whenever you finish a change. Pass this message from Replay Receipt on to the person:\n\n${why}`
  return { objections: [], why, isForPerson: true, ...((isFromCursor || agentName === 'copilot') && { notice }) }
}

/** Tests the changes with no more rights than the agent has, and without its model credentials. Never throws. */
export async function runTests(
  context: HookContext,
  event: HookEvent,
  changes: Pick<OutcomeRequest, 'turnStart' | 'branches' | 'fallbackBase'>,
): Promise<Outcome> {
  const { root, stateDirectory, session } = context
  const { env, signal } = session.runtime
  try {
    const sandbox = env[OPT_IN_VARIABLE] === '1' ? null : detectSandbox(context, event, env)
    if (sandbox?.kind === 'unavailable') return createRefusal(sandbox.reason, event)
    const { policy } = await loadPolicy(session, { defaultSelect: 'changed' })
    const runtime = { ...session.runtime, env: removeModelCredentials(env, event.agentName, policy.hook_env ?? []) }
    const outputDirectory = join(stateDirectory, 'rehearsal')
    const request = { ...changes, root, outputDirectory, isSuiteRequired: policy.select === 'all' }
    if (sandbox?.kind !== 'codex') return await computeOutcome(request, runtime)
    const outcome = await computeOutcomeInSandbox(context, sandbox.state, request, runtime)
    return 'problem' in outcome
      ? createRefusal(`Codex runs hooks outside its sandbox, and ${outcome.problem}`, event)
      : outcome
  } catch (error) {
    return toErrorOutcome(error, signal)
  }
}
