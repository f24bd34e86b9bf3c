import { expect } from 'vitest'
import { addRunCounter, CART_COMMAND, CART_PROJECT } from './cart-fixture.js'
import { runCli, writeTempFile } from './cli.js'
import { makeRepo, makeTempDir } from './repo.js'

/** Writes the transcript of a Codex session that has `permissionProfile`, and returns its path. */
export const writeCodexTranscript = (cwd, permissionProfile) =>
  writeTempFile(
    'rollout.jsonl',
    JSON.stringify({ type: 'turn_context', payload: { cwd, permission_profile: permissionProfile } }),
  )

/** Each agent's stop-hook payload, with the fields that its documentation lists. */
export const PAYLOADS = {
  claude: (cwd, id) => ({ session_id: id, transcript_path: '', cwd, hook_event_name: 'Stop', stop_hook_active: false }),
  codex: (cwd, id) => ({
    ...PAYLOADS.claude(cwd, id),
    turn_id: 't',
    model: 'm',
    permission_mode: 'default',
    transcript_path: writeCodexTranscript(cwd, { type: 'disabled' }),
    last_assistant_message: null,
  }),
  cursor: (cwd, id) => ({
    status: 'completed',
    loop_count: 0,
    conversation_id: id,
    generation_id: 'g',
    workspace_roots: [cwd],
    transcript_path: null,
  }),
  copilot: (cwd, id) => ({
    sessionId: id,
    timestamp: 1,
    cwd,
    transcriptPath: '',
    stopReason: 'end_turn',
    stop_hook_active: false,
  }),
  gemini: (cwd, id) => ({
    ...PAYLOADS.claude(cwd, id),
    hook_event_name: 'AfterAgent',
    timestamp: '',
    prompt: '',
    prompt_response: 'Done.',
  }),
}

/** Creates a repository whose policy runs `tests`, with `edits` uncommitted, and functions that send it hook events. */
export function createHookFixture(edits, baseFiles = CART_PROJECT, tests = CART_COMMAND, policy = '') {
  const { command, getRunCount } = addRunCounter(tests)
  const repo = makeRepo({
    ...baseFiles,
    '.github/replay.yml': `default_command: ${JSON.stringify(command)}\n${policy}`,
  })
  const home = makeTempDir()
  repo.write(edits)
  const runHook = async ({ agent = 'claude', id = 'one', flags = [], env = {}, ...payloadOverrides } = {}) => {
    const input = JSON.stringify({ ...PAYLOADS[agent](repo.dir, id), ...payloadOverrides })
    const options = { cwd: home, input, env: { HOME: home, ...env } }
    const { code, stdout, stderr } = await runCli(['hook', '--agent', agent, ...flags], options)
    expect(code).toBe(0)
    return { response: JSON.parse(stdout), stderr }
  }
  const startTurn = (options) => runHook({ hook_event_name: 'UserPromptSubmit', flags: ['--turn-start'], ...options })
  const getDecision = async (options) => (await runHook(options)).response.decision ?? 'allow'
  const showResult = () => runCli(['show'], { cwd: repo.dir })
  return { ...repo, runHook, startTurn, getDecision, showResult, getRunCount }
}
