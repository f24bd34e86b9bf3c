import { applyEdits, modify, parse, printParseErrorCode, type ParseError } from 'jsonc-parser/lib/esm/main.js'
import { MARK_FILE } from '../model/claim.js'
import { UsageError } from '../util/errors.js'
import { isRecord } from '../util/json.js'
import type { Agent, HookCommands } from './agents.js'

/** The agent's timeout for the hook: one minute more than the default of `hook --timeout`. */
const STOP_TIMEOUT_SECONDS = 600
const START_TIMEOUT_SECONDS = 60

export const AGENT_INSTRUCTIONS = `## Before you stop

Run \`replay-receipt try\`. It runs the tests on your work as it is, and again as they were before you changed them.
Do not edit, skip or delete a test to get a pass. If a test has to change, say why in the pull request, on a line that
starts with "Test changes:". If you cannot make the tests pass, leave them failing and say so: that is a good outcome.
Do not commit ${MARK_FILE}.
`

/** Returns the hook's command for each shell. It has no machine-specific path, and allows the stop if the CLI is missing. */
function formatHookCommands(name: string, isDependency: boolean, isStart: boolean): HookCommands {
  const command = `${isDependency ? 'npx --no-install ' : ''}replay-receipt hook --agent ${name}${isStart ? ' --turn-start' : ''}`
  return {
    bash: `${command} || echo '{}'`,
    powershell: `try { ${command}; if ($LASTEXITCODE) { '{}' } } catch { '{}' }`,
  }
}

type SettingsEdit = [path: (string | number)[], value: unknown]

/** Lists the edits that give `entries` the hook `entry`. An existing hook only gains a missing `powershell` command. */
function listEntryEdits(event: string, entries: unknown[], entry: Record<string, unknown>): SettingsEdit[] {
  const index = entries.findIndex((existing) => /replay-receipt\S* hook\b/.test(JSON.stringify(existing)))
  const existing = entries[index]
  if (index === -1) return [[['hooks', event, entries.length], entry]]
  const lacksPowerShell = 'powershell' in entry && isRecord(existing) && !('powershell' in existing)
  return lacksPowerShell ? [[['hooks', event, index, 'powershell'], entry['powershell']]] : []
}

/** Adds the missing hooks to the settings text `existing`, keeping comments and layout. Returns null if none is missing. */
export function addHooks(existing: string, agent: Agent, isDependency: boolean): string | null {
  const { name, settingsPath, initialSettings, startEvents, stopEvents, createEntry } = agent
  const text = existing.trim() ? existing : `${JSON.stringify(initialSettings, null, 2)}\n`
  const errors: ParseError[] = []
  const settings: unknown = parse(text, errors, { allowTrailingComma: true })
  const createError = (problem: string): UsageError =>
    new UsageError(`${settingsPath} ${problem}. Nothing was changed: fix it, and run \`init\` again.`)
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length
    throw createError(`is not valid JSON (${printParseErrorCode(errors[0].error)} on line ${line})`)
  }
  const hooks = isRecord(settings) ? (settings['hooks'] === undefined ? {} : settings['hooks']) : null
  const edits = [...stopEvents, ...startEvents].flatMap((event) => {
    const entries = isRecord(hooks) ? (hooks[event] === undefined ? [] : hooks[event]) : null
    if (!Array.isArray(entries)) throw createError(`must be an object in which \`hooks.${event}\` is a list`)
    const isStart = startEvents.includes(event)
    const timeout = isStart ? START_TIMEOUT_SECONDS : STOP_TIMEOUT_SECONDS
    return listEntryEdits(event, entries, createEntry(formatHookCommands(name, isDependency, isStart), timeout))
  })
  if (edits.length === 0) return null

  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length }
  const missingDefaults = Object.entries(initialSettings).filter(([key]) => isRecord(settings) && !(key in settings))
  return [...missingDefaults.map(([key, value]): SettingsEdit => [[key], value]), ...edits].reduce(
    (edited, [path, value]) => {
      const isArrayInsertion = typeof path.at(-1) === 'number'
      return applyEdits(edited, modify(edited, path, value, { formattingOptions, isArrayInsertion }))
    },
    text,
  )
}
