import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createIsolatedEnv, makeRepo, makeTempDir } from './repo.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli/index.js')

/** Starts a Node program. `done` resolves with its exit status and output. */
export function startNode(args, { cwd = ROOT, env = {}, input = '' } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: createIsolatedEnv(env) })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  child.stdin.on('error', () => {}).end(input)
  const done = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal, ...output })))
  return { child, output, done }
}

// These processes exit before JIT optimization pays off.
const NO_JIT_FLAGS = ['--no-opt', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering']

/** Starts a bundle and returns the running process, for tests of signals and streams. */
export const startBundle = (bundle, args, options) => startNode([...NO_JIT_FLAGS, bundle, ...args], options)

/** Runs a bundle, and resolves with its exit status and output. */
export const runBundle = (bundle, args, options) => startBundle(bundle, args, options).done

export const startCli = (args, options) => startBundle(CLI, args, options)
export const runCli = (args, options) => runBundle(CLI, args, options)

export const toFlags = (flags) =>
  Object.keys(flags).flatMap((name) => {
    const values = [flags[name]].flat().filter((value) => value !== undefined)
    return values.map((value) => (value === true ? `--${name}` : `--${name}=${value}`))
  })

/** Returns the CLI arguments for alice's claim at HEAD, and a function that adds the receipt to a process result. */
function prepareReplay(repo, command, flags) {
  const allFlags = { sha: repo.head(), command, claimant: 'alice', owner: 'bob', out: makeTempDir(), ...flags }
  const read = (name) => readFileSync(join(allFlags.out, name), 'utf8')
  const path = allFlags.out && join(allFlags.out, 'receipt.json')
  const addReceipt = (result) => {
    const receipt = path && existsSync(path) ? JSON.parse(read('receipt.json')) : null
    return { ...result, out: allFlags.out, path, read, receipt }
  }
  return { args: ['run', ...toFlags(allFlags)], addReceipt }
}

/** Replays `command` through the CLI as alice's claim at HEAD, with bob as owner. Undefined flags are omitted. */
export function runReplay(repo, command, flags, options) {
  const { args, addReceipt } = prepareReplay(repo, command, flags)
  return runCli(args, { cwd: repo.dir, ...options }).then(addReceipt)
}

/** Like `runReplay`, but returns the running process, so that a test can read its output or signal it. */
export function startReplay(repo, command, flags, options) {
  const { args, addReceipt } = prepareReplay(repo, command, flags)
  const started = startCli(args, { cwd: repo.dir, ...options })
  return { ...started, done: started.done.then(addReceipt) }
}

/** Runs `check.sh`. Claim validation does not inspect scripts, so a test can put any command in it. */
export const CHECK = 'bash check.sh'

/** Replays `script` as the `check.sh` of a new repository. */
export const replayScript = (script, flags, options) =>
  runReplay(makeRepo({ 'check.sh': script }), CHECK, flags, options)

/** Writes a file into a new temporary directory, and returns its path. */
export function writeTempFile(name, content) {
  const path = join(makeTempDir(), name)
  writeFileSync(path, content)
  return path
}

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** Whether process `pid` is running. Zombies count as exited, since a container's PID 1 may never reap them. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

export const STACK_TRACE = /^\s+at .+:\d+:\d+\)?$/m

/** Returns the rules of the receipt's findings, filtered by `level` if it is given. */
export const listFiredRules = (receipt, level) =>
  receipt.findings.filter((finding) => !level || finding.level === level).map((finding) => finding.rule)

export const getFindingMessage = (receipt, rule) => receipt.findings.find((finding) => finding.rule === rule)?.message

const TREE_RULES = [
  'setup_changed_tree',
  'head_moved',
  'working_tree_dirty',
  'tracked_files_touched',
  'untracked_files',
]

export const listFiredTreeRules = (receipt) => listFiredRules(receipt).filter((rule) => TREE_RULES.includes(rule))
