import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { startArtifactServer } from './artifact-server.js'
import { ROOT, runBundle, startBundle } from './cli.js'
import { createDispatchEvent, REPOSITORY } from './events.js'
import { startGitServer } from './git-server.js'
import { makeRepo, makeTempDir } from './repo.js'

export const TOKEN = 'job-token-5f0c2a9d41e7b368'
export const RUN_ID = '4242'
const FILE_COMMANDS = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE']

export const readManifest = (directory = ROOT) => parse(readFileSync(join(directory, 'action.yml'), 'utf8'))

/** Starts a git server for `repo` and `others`, and an artifact service. Other options go to `startGitServer`. */
export async function startFakeServices(repo = makeRepo(), { others = {}, ...options } = {}) {
  const git = await startGitServer({ [REPOSITORY]: repo, ...others }, options)
  return { repo, git, store: await startArtifactServer() }
}

/** Also sets the input `upload: false`. Loading the artifact client takes a third of a step's time. */
export const startFakeServicesWithoutUploads = async (...args) => ({
  ...(await startFakeServices(...args)),
  inputs: { upload: false },
})

/** Returns the variables that point a job at the fake services. The API URLs keep every request on loopback. */
export const createServiceEnv = ({ git, store }) => ({
  GITHUB_REPOSITORY: REPOSITORY,
  GITHUB_SERVER_URL: git.url,
  GITHUB_API_URL: git.origin,
  GITHUB_GRAPHQL_URL: `${git.origin}/graphql`,
  GITHUB_RUN_ID: RUN_ID,
  ...store.env(),
})

/** Returns the action's bundle, its spawn options, and a function that adds the step's outputs to a process result. */
function prepareStep(fakeServices, inputs, options = {}) {
  const {
    event = createDispatchEvent(fakeServices.repo),
    env = {},
    workspace = makeTempDir(),
    directory = ROOT,
  } = options
  const manifest = readManifest(directory)
  const temp = makeTempDir()
  const files = Object.fromEntries([...FILE_COMMANDS, 'GITHUB_EVENT_PATH'].map((name) => [name, join(temp, name)]))
  for (const name of FILE_COMMANDS) writeFileSync(files[name], '')
  writeFileSync(files.GITHUB_EVENT_PATH, JSON.stringify(event.payload))
  const spawnOptions = {
    cwd: workspace,
    env: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION: 'replay',
      GITHUB_JOB: 'replay',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_ACTOR: event.actor,
      GITHUB_TRIGGERING_ACTOR: event.actor,
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ...files,
      ...createServiceEnv(fakeServices),
      ...createInputEnv(manifest, { ...fakeServices.inputs, ...inputs }),
      ...env,
    },
  }
  const addStepOutputs = (result) => {
    const readFileCommand = (name) => readFileSync(files[name], 'utf8')
    const outputs = parseOutputs(readFileCommand('GITHUB_OUTPUT'))
    const path = outputs['receipt-path']
    const receipt = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null
    const commands = [result.stdout, result.stderr].flatMap(parseWorkflowCommands)
    const errors = commands.filter(({ name }) => name === 'error').map(({ text }) => text)
    return {
      ...result,
      outputs,
      receipt,
      summary: readFileCommand('GITHUB_STEP_SUMMARY'),
      commands,
      errors,
      workspace,
      temp,
    }
  }
  return { bundle: join(directory, manifest.runs.main), spawnOptions, addStepOutputs }
}

/** Runs an action as the GitHub runner does. Resolves with its exit status, outputs, receipt and summary. */
export function runAction(fakeServices, inputs, options) {
  const { bundle, spawnOptions, addStepOutputs } = prepareStep(fakeServices, inputs, options)
  return runBundle(bundle, [], spawnOptions).then(addStepOutputs)
}

/** Like `runAction`, but returns the running process, so that a test can signal it. */
export function startAction(fakeServices, inputs, options) {
  const { bundle, spawnOptions, addStepOutputs } = prepareStep(fakeServices, inputs, options)
  const started = startBundle(bundle, [], spawnOptions)
  return { ...started, done: started.done.then(addStepOutputs) }
}

/** Returns inputs for a passing claim at HEAD by alice, with bob as owner. An undefined input gets its default. */
export const createClaimInputs = ({ repo }, inputs = {}) => ({
  sha: repo.head(),
  command: 'bash check.sh',
  claimant: 'alice',
  owner: 'bob',
  ...inputs,
})

export const replayAction = (fakeServices, inputs, options) =>
  runAction(fakeServices, createClaimInputs(fakeServices, inputs), options)

function createInputEnv(manifest, inputs) {
  const unknown = Object.keys(inputs).find((name) => !(name in manifest.inputs))
  if (unknown) throw new Error(`action.yml has no input named ${unknown}`)
  const variables = Object.entries(manifest.inputs).map(([name, input]) => {
    const fallback = String(input.default ?? '')
      .replace('${{ github.token }}', TOKEN)
      .replace('${{ toJSON(matrix) }}', 'null')
    if (fallback.includes('${{')) throw new Error(`cannot evaluate the default of ${name}: ${fallback}`)
    return [`INPUT_${name.toUpperCase()}`, String(inputs[name] ?? fallback)]
  })
  return Object.fromEntries(variables)
}

const parseOutputs = (text) =>
  Object.fromEntries([...text.matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]))

/**
 * Returns the workflow commands in `stream` that the runner would execute. The runner does not order stdout against
 * stderr, so `stop-commands` applies only to its own stream.
 */
function parseWorkflowCommands(stream) {
  const commands = []
  let resumeToken = null
  for (const line of stream.split(/\r\n|\r|\n/)) {
    const [, name, text] = /^\s*::([^\s:]+)(?: .*?)?::(.*)/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)/.exec(line) ?? []
    if (!name) continue
    if (resumeToken) resumeToken = name === resumeToken ? null : resumeToken
    else if (name === 'stop-commands') resumeToken = text
    else commands.push({ name, text })
  }
  return commands
}
