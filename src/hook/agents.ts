import { UsageError } from '../util/errors.js'
import { suggestName } from '../util/suggest.js'
import { quoteText } from '../util/format.js'

/** Blocks the stop with a `reason` for the agent, or allows it with a `message` that may be shown to the user. */
export type HookResponse = { blocks: true; reason: string } | { blocks: false; message: string; showToUser?: boolean }

export interface HookCommands {
  bash: string
  powershell: string
}

export interface Agent {
  name: string
  /** The agent's settings file, relative to the repository's root. */
  settingsPath: string
  /** The content of a new settings file. */
  initialSettings: object
  /** The keys under `hooks` for the start of a turn, and for its end. */
  startEvents: string[]
  stopEvents: string[]
  createEntry: (commands: HookCommands, timeoutSeconds: number) => Record<string, unknown>
  /** `event` is undefined if the payload is invalid. */
  formatResponse: (response: HookResponse, event?: { isTurnStart: boolean; hasTimestamp: boolean }) => object
}

const createHookGroup: Agent['createEntry'] = ({ bash }, timeout) => ({
  hooks: [{ type: 'command', command: bash, timeout }],
})

function formatDecision(response: HookResponse): object {
  if (response.blocks) return { decision: 'block', reason: response.reason }
  return response.showToUser ? { systemMessage: `Replay Receipt: ${response.message}` } : {}
}

/** Adds `hookSpecificOutput`, which is the only place where VS Code's local agent reads the decision of `Stop`. */
function formatVsCodeDecision(response: HookResponse): object {
  const decision = formatDecision(response)
  return response.blocks ? { ...decision, hookSpecificOutput: { hookEventName: 'Stop', ...decision } } : decision
}

const AGENTS: Agent[] = [
  {
    name: 'claude',
    settingsPath: '.claude/settings.json',
    initialSettings: {},
    startEvents: ['UserPromptSubmit', 'SubagentStart'],
    stopEvents: ['Stop', 'SubagentStop'],
    createEntry: createHookGroup,
    // VS Code also runs the hooks of this file. It sends a timestamp, and Claude Code does not.
    formatResponse: (response, event) => (event?.hasTimestamp ? formatVsCodeDecision : formatDecision)(response),
  },
  {
    name: 'codex',
    settingsPath: '.codex/hooks.json',
    initialSettings: {},
    startEvents: ['UserPromptSubmit'],
    stopEvents: ['Stop'],
    createEntry: createHookGroup,
    formatResponse: formatDecision,
  },
  {
    name: 'cursor',
    settingsPath: '.cursor/hooks.json',
    initialSettings: { version: 1 },
    startEvents: ['beforeSubmitPrompt'],
    stopEvents: ['stop'],
    createEntry: ({ bash }, timeout) => ({ command: bash, timeout }),
    formatResponse: (response, event) => {
      if (response.blocks) return { followup_message: response.reason }
      return event?.isTurnStart ? { continue: true } : {}
    },
  },
  {
    name: 'copilot',
    settingsPath: '.github/hooks/replay-receipt.json',
    initialSettings: { version: 1 },
    startEvents: ['userPromptSubmitted'],
    stopEvents: ['agentStop'],
    createEntry: (commands, timeoutSec) => ({ type: 'command', ...commands, timeoutSec }),
    formatResponse: (response) => (response.blocks ? formatVsCodeDecision(response) : {}),
  },
  {
    name: 'gemini',
    settingsPath: '.gemini/settings.json',
    initialSettings: {},
    startEvents: ['BeforeAgent'],
    stopEvents: ['AfterAgent'],
    createEntry: (commands, seconds) => createHookGroup(commands, seconds * 1000),
    formatResponse: formatDecision,
  },
]

/** Whether any agent sends `eventName` at the start of a turn. */
export const isStartEvent = (eventName: string): boolean =>
  AGENTS.some(({ startEvents }) => startEvents.includes(eventName))

/** Returns the entry of `AGENTS` for `name`. Throws a `UsageError` for a missing or unknown name. */
export function getAgent(name: string | undefined): Agent {
  const agent = AGENTS.find((candidate) => candidate.name === name)
  if (agent) return agent
  const names = AGENTS.map((candidate) => candidate.name)
  if (!name) throw new UsageError(`Name the agent: one of ${names.join(', ')}.`)
  throw new UsageError(`Unknown agent ${quoteText(name)}. ${suggestName(name, names)}`)
}
