import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { CLI, ROOT } from '../cli.js'
import { createIsolatedEnv, makeTempDir } from '../repo.js'
import { startModelServer } from './model-server.js'

const MODULES = join(ROOT, '.runners/agents/node_modules')
const CLAUDE = join(MODULES, `@anthropic-ai/claude-code-linux-${process.arch}/claude`)
const CODEX = join(MODULES, '.bin/codex')
const GEMINI = join(MODULES, '.bin/gemini')
const PROMPT = 'Simplify the total.'
const DUMMY_KEY = 'dummy-model-key'

function writeHomeFile({ HOME }, path, content) {
  mkdirSync(dirname(join(HOME, path)), { recursive: true })
  writeFileSync(join(HOME, path), typeof content === 'string' ? content : JSON.stringify(content))
}

/** Creates an environment with a temporary HOME and TMPDIR, whose PATH has the CLI and the installed Codex. */
function createClientEnv() {
  const bin = makeTempDir()
  writeFileSync(join(bin, 'replay-receipt'), `#!/bin/sh\nexec node '${CLI}' "$@"\n`, { mode: 0o755 })
  symlinkSync(CODEX, join(bin, 'codex'))
  symlinkSync(process.execPath, join(bin, 'node'))
  return createIsolatedEnv({ PATH: `${bin}:/usr/bin:/bin`, HOME: makeTempDir(), TMPDIR: makeTempDir() })
}

function spawnClient([program, ...args], cwd, env, stdin = 'ignore') {
  if (Object.keys(networkInterfaces()).join() !== 'lo')
    throw new Error('A client runs only in a loopback-only network namespace. Use `npm run test:agents`.')
  const child = spawn(program, args, { cwd, env, stdio: [stdin, 'pipe', 'pipe'] })
  onTestFinished(() => void child.kill())
  return child
}

/** Stores the hashes of the repository's hooks in Codex's configuration, as `/hooks` does. */
async function trustCodexHooks(root, env) {
  const server = spawnClient([CODEX, 'app-server'], root, env, 'pipe')
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`)
  server.stderr.resume()
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } })
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line)
    if (id === 1) {
      send({ method: 'initialized' })
      send({ id: 2, method: 'hooks/list', params: { cwds: [root] } })
    }
    if (id !== 2) continue
    for (const { key, currentHash } of result.data.flatMap(({ hooks }) => hooks))
      appendFileSync(join(env.HOME, '.codex/config.toml'), `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`)
    break
  }
  server.stdin.end()
}

/** Each function adds its client's configuration to `env` and HOME, and returns the command line of one turn. */
const CLIENTS = {
  claude(root, url, env) {
    Object.assign(env, {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
    })
    return [CLAUDE, '-p', PROMPT, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash']
  },
  async codex(root, url, env) {
    env.MOCK_MODEL_KEY = DUMMY_KEY
    const config = `model_provider = "mock"
      [model_providers.mock]
      name = "mock"
      base_url = "${url}/v1"
      wire_api = "responses"
      env_key = "MOCK_MODEL_KEY"
      [analytics]
      enabled = false
      [sandbox_workspace_write]
      exclude_slash_tmp = true
      [projects."${root}"]
      trust_level = "trusted"\n`
    writeHomeFile(env, '.codex/config.toml', config)
    await trustCodexHooks(root, env)
    return [CODEX, 'exec', '--model', 'mock', PROMPT]
  },
  gemini(root, url, env, userSettings) {
    Object.assign(env, { GEMINI_API_KEY: DUMMY_KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_TELEMETRY_ENABLED: 'false' })
    writeHomeFile(env, '.gemini/trustedFolders.json', { [root]: 'TRUST_FOLDER' })
    writeHomeFile(env, '.gemini/settings.json', {
      ...userSettings,
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    })
    return [GEMINI, '-m', 'gemini-2.5-pro', '--approval-mode', 'yolo', '-p', PROMPT]
  },
}

/** Runs one turn of the client `name` in the repository `root`, with a model that follows `steps`. */
export async function runClient(name, root, steps, { flags = [], cwd = root, userSettings = {} } = {}) {
  const { url, requests } = await startModelServer(steps)
  const env = createClientEnv()
  const child = spawnClient([...(await CLIENTS[name](root, url, env, userSettings)), ...flags], cwd, env)
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  if (code !== 0) throw new Error(`${name} exited ${code}.\n${stdout}\n${stderr}`)
  return { requests }
}
