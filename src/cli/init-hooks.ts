import { isUtf8 } from 'node:buffer'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readUserBytes } from '../workspace/user-files.js'
import { getAgent, type Agent } from '../hook/agents.js'
import { AGENT_INSTRUCTIONS, addHooks } from '../hook/settings.js'
import { getErrorMessage, UsageError } from '../util/errors.js'

const MAX_SETTINGS_BYTES = 1024 * 1024
const BYTE_ORDER_MARK = /^\uFEFF/

function readOptionalFile(path: string): Buffer | null {
  return existsSync(path) ? readUserBytes(path, 'settings file', MAX_SETTINGS_BYTES) : null
}

/** Returns the agent's settings with the hook added, or null if they have it. Keeps a byte order mark. */
function editSettings(root: string, agent: Agent, isDependency: boolean): string | null {
  const bytes = readOptionalFile(join(root, agent.settingsPath))
  if (bytes && (!isUtf8(bytes) || bytes.includes(0)))
    throw new UsageError(
      `${agent.settingsPath} is not UTF-8 text. Nothing was changed: save it as UTF-8, and run \`init\` again.`,
    )
  const text = bytes?.toString() ?? ''
  const edited = addHooks(text.replace(BYTE_ORDER_MARK, ''), agent, isDependency)
  return edited && `${BYTE_ORDER_MARK.exec(text)?.[0] ?? ''}${edited}`
}

/** Adds the hooks to the settings of each agent in the comma-separated list. Validates all before writing any. */
export function writeHooks(root: string, agentNames: string): number {
  const isDependency = /"replay-receipt"\s*:/.test(readOptionalFile(join(root, 'package.json'))?.toString() ?? '')
  const names = new Set(
    agentNames
      .trim()
      .toLowerCase()
      .split(/[\s,]+/),
  )
  const edits = [...names].map((name) => {
    const agent = getAgent(name)
    return {
      path: agent.settingsPath,
      text: editSettings(root, agent, isDependency),
    }
  })
  for (const { path, text } of edits) {
    try {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      if (text !== null) writeFileSync(join(root, path), text)
    } catch (error) {
      throw new UsageError(`Cannot write ${path} (${getErrorMessage(error)}). Fix that, and run \`init\` again.`)
    }
    process.stdout.write(text === null ? `kept   ${path} (it has the hook already)\n` : `wrote  ${path}\n`)
  }
  process.stdout.write(`
Commit these files. Each teammate installs replay-receipt once; for one who has not, the hook does nothing.
Codex skips a new hook until you trust it: enter /hooks there once. Gemini CLI asks you to trust it.
After a headless run, \`replay-receipt show\` prints the hook's last result. You may add these lines to AGENTS.md:

${AGENT_INSTRUCTIONS}`)
  return 0
}
