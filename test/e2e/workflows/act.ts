import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { createServiceEnv, TOKEN } from '../../support/action.js'
import { ROOT } from '../../support/cli.js'
import { createIsolatedEnv, makeTempDir } from '../../support/repo.js'
import { requireLoopbackOnly } from './isolation.js'

const OFFLINE = [
  '--platform=ubuntu-latest=-self-hosted',
  '--container-daemon-socket=-',
  '--action-offline-mode',
  '--no-cache-server',
  '--cache-server-addr=127.0.0.1',
  '--artifact-server-addr=127.0.0.1',
]

/**
 * Runs a workflow, given as text, for an event of `support/events.ts`, with the hub as its GitHub.
 * `OWNER/replay-receipt@v1` is the built Action; `actions` maps any other `uses:` to a directory.
 * `onEntry` gets each entry of act's log as it is written.
 */
export async function runAct(hub, workflow, event, { actions = {}, env = {}, onEntry = () => {} } = {}) {
  requireLoopbackOnly()
  const home = makeTempDir()
  writeFileSync(join(home, 'workflow.yml'), adaptWorkflow(workflow))
  writeFileSync(join(home, 'event.json'), JSON.stringify(event.payload))
  // act reads GITHUB_SHA from SHA_REF.
  const variables = { ...createServiceEnv(hub), SHA_REF: event.sha, GITHUB_REF: event.ref, ...env }
  const formatFlags = (flag, values) =>
    Object.entries(values).map(([name, value]) => `--${flag}=${name}=${String(value)}`)
  const args = [
    event.name,
    `--workflows=${join(home, 'workflow.yml')}`,
    `--eventpath=${join(home, 'event.json')}`,
    `--actor=${event.actor}`,
    `--secret=GITHUB_TOKEN=${TOKEN}`,
    '--json',
    ...OFFLINE,
    ...formatFlags('env', variables),
    ...formatFlags('local-repository', { 'OWNER/replay-receipt@v1': copyAction(), ...actions }),
  ]
  const child = spawn('act', args, {
    cwd: hub.repo.dir,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: createIsolatedEnv({
      HOME: home,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${home}/no-docker.sock`,
    }),
  })
  onTestFinished(() => void child.kill())
  let log = ''
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      const entry = line.startsWith('{') ? JSON.parse(line) : { msg: line }
      log += `[${entry.job ?? 'act'}] ${entry.msg.trimEnd()}\n`
      onEntry(entry)
    })
  }
  const [code] = await once(child, 'close')
  return { code, log }
}

/** Rewrites the syntax that act does not support: `$/` and `cache-mode`. */
export const adaptWorkflow = (text) =>
  text.replace(/^ *cache-mode: .*\n/gm, '').replace(/uses: \$\/(\S+)/g, 'uses: OWNER/replay-receipt/$1@v1')

/** Copies only the shipped files, so that a bundle that needs node_modules/ fails. */
function copyAction() {
  const directory = makeTempDir()
  for (const name of ['action.yml', 'package.json', 'dist', '.github'])
    cpSync(join(ROOT, name), join(directory, name), { recursive: true })
  for (const name of readdirSync(join(directory, '.github'), { recursive: true })) {
    const path = join(directory, '.github', name)
    if (name.endsWith('.yml')) writeFileSync(path, adaptWorkflow(readFileSync(path, 'utf8')))
  }
  return directory
}
