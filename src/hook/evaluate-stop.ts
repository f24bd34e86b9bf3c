import { existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import lockfile from 'proper-lockfile'
import { mayHaveField } from '../claim/labels.js'
import { MARK_FIELDS, MARK_FILE } from '../model/claim.js'
import { listSiteDirectories } from '../workspace/installed/python-installs.js'
import type { HookResponse } from './agents.js'
import type { HookContext } from './context.js'
import { decideStop, type AgentStatement } from './decide.js'
import type { HookEvent } from './event.js'
import { reportUntestedBranches } from './other-branches.js'
import { recordResult } from './record-result.js'
import { NO_CHANGE } from './skip.js'
import { readHookState, writeHookState, type Conversation, type HookState, type Outcome } from './state.js'
import { endTurn, type Turn } from './turn.js'
import { readWorkState, type WorkState } from './work-state.js'

const EMPTY_STATEMENT: AgentStatement = { stopReason: null, testChanges: null, problems: [] }
const LOCK_POLL_MS = 250

/** Includes the install times, because installing a package can fix a failure without changing `git status`. */
function computeCacheKey({ root }: HookContext, { fingerprint }: WorkState, turn: Turn | null): string {
  const paths = [
    ...['node_modules', 'node_modules/.package-lock.json', 'vendor/composer'].map((path) => join(root, path)),
    ...['.venv', 'venv'].flatMap((venv) => listSiteDirectories(join(root, venv))),
  ]
  const installTimes = paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs)
  return JSON.stringify([fingerprint, turn?.start.fingerprint, turn?.start.userEdits, installTimes])
}

/** Returns the stored outcome if it is cacheable, or if it was computed while this process waited for the lock. */
function getCachedOutcome({ rehearsed }: HookState, cacheKey: string): Outcome | null {
  if (rehearsed?.work !== cacheKey) return null
  return rehearsed.outcome.isCacheable || (rehearsed.finishedMs ?? 0) > performance.timeOrigin
    ? rehearsed.outcome
    : null
}

const mayHaveStatement = ({ root }: HookContext, { lastMessage }: HookEvent): boolean =>
  existsSync(join(root, MARK_FILE)) || mayHaveField(lastMessage, [...MARK_FIELDS, 'testChanges'])

/** Whether another hook already blocked this same stop: a concurrent one, or one from another agent's settings. */
const isDuplicateStop = ({ lastBlock }: Conversation, { agentName }: HookEvent): boolean =>
  lastBlock !== undefined && (lastBlock.timeMs > performance.timeOrigin || !lastBlock.agents.includes(agentName))

/** Call it with the lock held. `workBeforeLock` is reused if its outcome is cached. */
async function evaluateWithLock(
  context: HookContext,
  event: HookEvent,
  turn: Turn | null,
  workBeforeLock: WorkState,
): Promise<HookResponse> {
  const { conversationId: id } = event
  const hookState = readHookState(context.stateDirectory)
  const findOutcome = (work: WorkState): Outcome | null =>
    work.fingerprint === turn?.start.fingerprint
      ? NO_CHANGE
      : getCachedOutcome(hookState, computeCacheKey(context, work, turn))
  const before = findOutcome(workBeforeLock) ? workBeforeLock : await readWorkState(context, turn?.start)
  const [cached, keyBefore] = [findOutcome(before), computeCacheKey(context, before, turn)]
  const previous = hookState.conversations.find((other) => other.id === id) ?? { id, blocks: 0, releasedWith: null }
  const changes = { turnStart: turn?.start, branches: before.ownBranches, fallbackBase: previous.base }
  // Imported here and not above, so that a stop that runs nothing does not load the replay engine.
  const tested = cached ?? (await (await import('./run-tests.js')).runTests(context, event, changes))
  const outcome = reportUntestedBranches(tested, before.foreignBranches)
  // The tests may have written files, which the next stop's fingerprint will include.
  const after = cached || context.session.runtime.signal.aborted ? before : await readWorkState(context, turn?.start)
  const { fingerprint } = before
  const { mark, statement } =
    outcome.objections.length > 0 && mayHaveStatement(context, event)
      ? await (
          await import('./statement.js')
        ).loadStatement(context, event.lastMessage, hookState.accepted, fingerprint, turn?.start.timeMs)
      : { mark: null, statement: EMPTY_STATEMENT }
  const isDuplicate = isDuplicateStop(previous, event)
  const decision = decideStop(
    outcome,
    statement,
    { ...previous, blocks: previous.blocks - Number(isDuplicate) },
    fingerprint,
  )
  const { response } = decision
  const blockingAgents = [...new Set([...((isDuplicate && previous.lastBlock?.agents) || []), event.agentName])]
  const conversation: Conversation = {
    adviceKeys: previous.adviceKeys,
    ...decision.conversation,
    releasedWith: decision.conversation.releasedWith && after.fingerprint,
    base: response.blocks ? outcome.base : (before.head ?? undefined),
    ...(response.blocks && { lastBlock: { timeMs: Date.now(), agents: blockingAgents } }),
  }
  const cacheKey = outcome.isCacheable ? computeCacheKey(context, after, turn) : keyBefore
  // If the block count cannot be saved this throws, and the stop is allowed.
  writeHookState(context.stateDirectory, {
    rehearsed: cached ? hookState.rehearsed : { work: cacheKey, outcome: tested, finishedMs: Date.now() },
    conversations: [...hookState.conversations.filter((other) => other.id !== id), conversation],
    accepted: decision.isExcused && mark !== null ? { mark, work: after.fingerprint } : hookState.accepted,
  })
  const status = response.blocks ? 'suspended' : outcome.isIncomplete ? 'open' : 'closed'
  recordResult(context, event, { outcome, response, turn, fingerprint: after.treeFingerprint })
  if (turn) await endTurn(context, event, turn, { status, fingerprint: after.fingerprint, isAllowed: !response.blocks })
  return response
}

/** Tests `work` and decides on the stop. Concurrent hooks wait up to `lockTimeoutMs` for a lock, and share one outcome. */
export async function evaluateStop(
  context: HookContext,
  event: HookEvent,
  turn: Turn | null,
  work: WorkState,
  lockTimeoutMs: number,
): Promise<HookResponse> {
  mkdirSync(context.stateDirectory, { recursive: true })
  const release = await lockfile.lock(context.stateDirectory, {
    lockfilePath: join(context.stateDirectory, 'lock'),
    retries: { retries: Math.ceil(lockTimeoutMs / LOCK_POLL_MS), factor: 1, minTimeout: LOCK_POLL_MS },
    // A lost lock causes at most a duplicate run.
    onCompromised: () => {},
  })
  try {
    return await evaluateWithLock(context, event, turn, work)
  } finally {
    await release().catch(() => {})
  }
}
