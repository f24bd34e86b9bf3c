import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replayAction, startFakeServices, TOKEN } from '../../support/action.js'
import { listFiredRules } from '../../support/cli.js'
import { encodeBasicCredential } from '../../support/git-server.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const startPrivateHub = () => startFakeServices(makeRepo(), { token: TOKEN })

const readAllFiles = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => join(directory, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n')

test('a private repository is fetched with the token, which the set-up and the command never see', async () => {
  const hub = await startPrivateHub()
  // Record the environment in separate files, because redaction would hide a leak in the logs.
  const seen = makeTempDir()
  const createRecordingCommand = (name) => `env | tee ${seen}/${name}.env; git config --list > ${seen}/${name}.config`
  const command = `${createRecordingCommand('command')}; cp -R "$(git rev-parse --git-common-dir)" ${seen}/git`
  const env = { GITHUB_TOKEN: TOKEN, GH_TOKEN: TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-request-7c1d90e2' }
  const step = await replayAction(hub, { setup: createRecordingCommand('setup'), command }, { env })
  expect(step.receipt.verdict).toBe('cleared')

  const places = {
    seen: readAllFiles(seen),
    artifact: Object.values(hub.store.artifacts[0].files).join('\n'),
    runner: readAllFiles(step.temp),
    log: step.stdout.replace(/^::add-mask::.*$/gm, '') + step.stderr,
  }
  const secrets = [...Object.values(env), encodeBasicCredential(TOKEN), hub.store.env().ACTIONS_RUNTIME_TOKEN]
  const leaky = Object.keys(places).filter((place) => secrets.some((secret) => places[place].includes(secret)))
  expect(leaky).toEqual([])

  for (const name of ['setup.env', 'command.env']) {
    const variables = readFileSync(join(seen, name), 'utf8')
    expect(variables).not.toMatch(/^(INPUT_|ACTIONS_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)=)/m)
    expect(variables).toMatch(/^CI=true$/m)
  }
})

test('a token that the server rejects is inconclusive, and is not recorded', async () => {
  const token = 'stale-token-90b1c47e'
  const hub = await startPrivateHub()
  const { receipt } = await replayAction(hub, { token })
  expect(receipt.verdict).toBe('inconclusive')
  expect(listFiredRules(receipt)).toContain('fetch_failed')
  const uploaded = Object.values(hub.store.artifacts[0].files).join('\n')
  for (const secret of [token, encodeBasicCredential(token)]) expect(uploaded).not.toContain(secret)
})

test('passes a workflow secret to the command, but redacts it in the artifact', async () => {
  const hub = await startFakeServices()
  const secret = 'deploy-3e8a61f0c5d2'
  const command = 'bash check.sh; test -n "$DEPLOY_SECRET"; echo "using $DEPLOY_SECRET"'
  const step = await replayAction(hub, { command }, { env: { DEPLOY_SECRET: secret } })
  expect(step.receipt.verdict).toBe('cleared')
  expect(String(hub.store.artifacts[0].files['stdout.log'])).toContain('using ')
  expect(Object.values(hub.store.artifacts[0].files).join('\n')).not.toContain(secret)
})

test('RUNNER_TRACKING_ID is passed on, so that the runner can still find orphans', async () => {
  const env = { RUNNER_TRACKING_ID: 'github_1234' }
  const { receipt } = await replayAction(await startFakeServices(), { command: 'printenv RUNNER_TRACKING_ID' }, { env })
  expect(receipt.verdict).toBe('cleared')
})
