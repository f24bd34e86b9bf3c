import { existsSync, globSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parse } from 'jsonc-parser/lib/esm/main.js'
import * as v from 'valibot'
import { getConfigDirectory } from '../process/config-directory.js'
import { isRecord } from '../util/json.js'
import { tryReadText } from '../workspace/installed/paths.js'
import type { HookContext } from './context.js'
import type { HookEvent } from './event.js'

/** The client's sandbox, which does not apply to its hooks. `state` is the value of `codex sandbox --sandbox-state-json`. */
export type Sandbox = { kind: 'none' } | { kind: 'codex'; state: string } | { kind: 'unavailable'; reason: string }

const NO_SANDBOX: Sandbox = { kind: 'none' }

const TurnContextSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    type: v.literal('turn_context'),
    payload: v.object({ cwd: v.string(), permission_profile: v.looseObject({ type: v.string() }) }),
  }),
)

/** Reads the session's permissions from the transcript, since the payload's `permission_mode` is only about approvals. */
function detectCodexSandbox({ transcriptPath }: HookEvent): Sandbox {
  const lines = transcriptPath ? tryReadText(transcriptPath).split('\n') : []
  const parsed = v.safeParse(
    TurnContextSchema,
    lines.findLast((line) => line.includes('"type":"turn_context"')),
  )
  if (!parsed.success)
    return {
      kind: 'unavailable',
      reason: "Codex runs hooks outside its sandbox, and the session's transcript does not describe that sandbox",
    }
  const { cwd, permission_profile: permissionProfile } = parsed.output.payload
  // `external` means that Codex and its hooks already run inside another sandbox.
  if (['disabled', 'external'].includes(permissionProfile.type)) return NO_SANDBOX
  return { kind: 'codex', state: JSON.stringify({ permissionProfile, sandboxCwd: pathToFileURL(cwd).href }) }
}

const readSettings = (path: string): unknown => parse(tryReadText(path).replace(/^\uFEFF/, ''))

/** Detects a sandbox from the switch `section.key` in the first of the settings files `paths` that has it. */
function detectConfiguredSandbox(clientName: string, paths: string[], section: string, key: string): Sandbox {
  for (const path of paths) {
    const settings = readSettings(path)
    const value = isRecord(settings) && isRecord(settings[section]) ? settings[section][key] : undefined
    if (value === false) break
    if (value === true || value === 'enabled')
      return {
        kind: 'unavailable',
        reason: `${path} sets \`${section}.${key}\`, and ${clientName} runs hooks outside that sandbox`,
      }
  }
  return NO_SANDBOX
}

function detectClaudeSandbox({ root, mainStateDirectory }: HookContext, env: NodeJS.ProcessEnv): Sandbox {
  const managedDirectory =
    process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code'
  const projects = [env['CLAUDE_PROJECT_DIR'] ?? root, root, dirname(dirname(mainStateDirectory))]
  const paths = [
    join(managedDirectory, 'managed-settings.json'),
    ...projects.flatMap((project) =>
      ['settings.local.json', 'settings.json'].map((name) => join(project, '.claude', name)),
    ),
    join(env['CLAUDE_CONFIG_DIR'] ?? join(homedir(), '.claude'), 'settings.json'),
  ]
  return detectConfiguredSandbox('Claude Code', paths, 'sandbox', 'enabled')
}

function detectGeminiSandbox({ root }: HookContext, env: NodeJS.ProcessEnv): Sandbox {
  // `SANDBOX` is set when the whole client, including its hooks, runs inside the sandbox.
  if (env['SANDBOX']) return NO_SANDBOX
  const systemDirectory = process.platform === 'darwin' ? '/Library/Application Support/GeminiCli' : '/etc/gemini-cli'
  const paths = [
    env['GEMINI_CLI_SYSTEM_SETTINGS_PATH'] ?? join(systemDirectory, 'settings.json'),
    ...[env['GEMINI_PROJECT_DIR'] ?? root, env['GEMINI_CLI_HOME'] ?? homedir()].map((directory) =>
      join(directory, '.gemini/settings.json'),
    ),
  ]
  return detectConfiguredSandbox('Gemini CLI', paths, 'security', 'toolSandboxing')
}

function detectCursorSandbox({ root }: HookContext, env: NodeJS.ProcessEnv): Sandbox {
  // The editor keeps its switch in no documented file. Its versions are numbers, and those of the CLI are dates.
  if (/^([2-9]|\d\d)\./.test(env['CURSOR_VERSION'] ?? '') && process.platform !== 'win32')
    return { kind: 'unavailable', reason: "Cursor's editor uses a sandbox by default, and runs hooks outside it" }
  const userDirectory = join(homedir(), '.cursor')
  const policyPath = [join(root, '.cursor'), userDirectory].map((path) => join(path, 'sandbox.json')).find(existsSync)
  if (policyPath)
    return { kind: 'unavailable', reason: `${policyPath} configures a sandbox, and Cursor runs hooks outside it` }
  const xdgDirectory = env['XDG_CONFIG_HOME'] && join(env['XDG_CONFIG_HOME'], 'cursor')
  const paths = [env['CURSOR_CONFIG_DIR'], xdgDirectory, userDirectory].flatMap((directory) =>
    directory ? join(directory, 'cli-config.json') : [],
  )
  return detectConfiguredSandbox('Cursor', paths, 'sandbox', 'mode')
}

function detectVsCodeSandbox({ root }: HookContext, env: NodeJS.ProcessEnv): Sandbox {
  const key = `chat.agent.sandbox.${process.platform === 'win32' ? 'enabledWindows' : 'enabled'}`
  const listMatches = (cwd: string, pattern: string): string[] =>
    globSync(pattern, { cwd }).map((name) => join(cwd, name))
  const path = [
    join(root, '.vscode/settings.json'),
    ...listMatches(getConfigDirectory(env), 'Code*/User/{,profiles/*/}settings.json'),
    ...listMatches(homedir(), '.vscode-server*/data/Machine/settings.json'),
  ].find((candidate) => {
    const settings = readSettings(candidate)
    return isRecord(settings) && Boolean(settings[key]) && settings[key] !== 'off'
  })
  return path
    ? { kind: 'unavailable', reason: `${path} sets \`${key}\`, and VS Code runs hooks outside that sandbox` }
    : NO_SANDBOX
}

/** Returns the sandbox in which the agent's commands run and this hook does not. Copilot CLI's includes its hooks. */
export function detectSandbox(context: HookContext, event: HookEvent, env: NodeJS.ProcessEnv): Sandbox {
  if (event.agentName === 'codex') return detectCodexSandbox(event)
  if (event.isFromCursor) return detectCursorSandbox(context, env)
  if (event.agentName === 'gemini') return detectGeminiSandbox(context, env)
  // VS Code also runs the hooks in Claude Code's settings. It sends a timestamp, and Claude Code does not.
  if (event.agentName === 'claude' && !event.hasTimestamp) return detectClaudeSandbox(context, env)
  return env['COPILOT_CLI_BINARY_VERSION'] ? NO_SANDBOX : detectVsCodeSandbox(context, env)
}
