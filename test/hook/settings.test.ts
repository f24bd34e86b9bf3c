import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { getAgent } from '../../src/hook/agents.js'
import { addHooks } from '../../src/hook/settings.js'
import { ROOT } from '../support/cli.js'

test('a settings file of release 0.2 gains the start event and a PowerShell command, and keeps its own command', () => {
  const entry = {
    type: 'command',
    bash: "replay-receipt hook --agent copilot --timeout 2m || echo '{}'",
    timeoutSec: 600,
  }
  const { hooks } = JSON.parse(
    addHooks(JSON.stringify({ version: 1, hooks: { agentStop: [entry] } }), getAgent('copilot'), false),
  )
  expect(hooks).toEqual({
    agentStop: [{ ...entry, powershell: expect.stringContaining('hook --agent copilot') }],
    userPromptSubmitted: [expect.objectContaining({ bash: expect.stringContaining('--turn-start') })],
  })
})

test('the Claude Code plugin has the hooks that `init` writes', () => {
  const plugin = readFileSync(join(ROOT, 'plugins/claude-code/hooks/hooks.json'), 'utf8')
  expect(JSON.parse(plugin)).toEqual(JSON.parse(addHooks('', getAgent('claude'), false)))
})
