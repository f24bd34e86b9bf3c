// The recorder of `node --test`, and of a script that uses `node:test` and is run directly.
import { globSync, statSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import type { Readable } from 'node:stream'
import { Recording, resolveRealPath, type ProcessState } from './node-recording.cjs'
import { attachResultListeners } from './node-test-results.cjs'
import { interceptTestsStream } from './node-test-stream.cjs'
import { ScopeLog } from './probe-scopes.cjs'
import { addWorkerOptions } from './worker-options.cjs'

const loadTracing = (): typeof import('./execution-workers.cjs') => require('./execution-workers.cjs')

/** Passes the event file's path to the process image that `restartProcess` starts. */
const EVENT_PATH_VARIABLE = 'REPLAY_RECEIPT_EVENT_PATH'
const [MAJOR_VERSION = 0, MINOR_VERSION = 0] = process.versions.node.split('.').map(Number)

/** Returns the last value of a Node.js option, or an empty string if it is absent. */
function getOptionValue({ execArgv, env }: ProcessState, namePattern: string): string {
  const options = [env.NODE_OPTIONS, ...execArgv].join(' ')
  return [...options.matchAll(new RegExp(`--${namePattern}[= ](\\S+)`, 'g'))].at(-1)?.[1] ?? ''
}

/** Lists the files that `node --test` collects. Its own events name only those of the current shard. */
function listTestFiles({ args, cwd }: ProcessState): string[] {
  const extensions = process.features.typescript ? 'js,mjs,cjs,ts,mts,cts' : 'js,mjs,cjs'
  const defaultPattern = `**/{test,test/**/*,test-*,*[._-]test}.{${extensions}}`
  const expandDirectory = (pattern: string): string =>
    MAJOR_VERSION >= 26 && statSync(resolve(cwd, pattern), { throwIfNoEntry: false })?.isDirectory()
      ? join(pattern, defaultPattern)
      : pattern
  const patterns = args.length > 0 ? args.map(expandDirectory) : [defaultPattern]
  return globSync(patterns, { cwd, exclude: (name) => name === 'node_modules' }).map((path) => resolve(cwd, path))
}

/** Node.js globs have no escape character, and expand braces even in a character class. */
const escapeGlob = (path: string): string => path.replace(/[*?[\]()]/g, '[$&]').replace(/[{}]/g, '?')

/** Replaces this process with one that has the options of a selection, since Node.js reads them only at startup. */
function restartProcess({ state, eventPath, selection }: Recording, args: string[]): void {
  const execArgv = state.execArgv.filter(
    (argument, index, all) =>
      !argument.startsWith('--test-rerun-failures') && all[index - 1] !== '--test-rerun-failures',
  )
  const overrides = ['--no-experimental-test-coverage', '--no-test-update-snapshots', '--no-watch']
  if (selection?.ignoresShard) overrides.push('--test-shard=1/1')
  if (selection?.probes) overrides.push('--test-concurrency=1')
  process.chdir(state.cwd)
  const env = { ...state.env, [EVENT_PATH_VARIABLE]: eventPath }
  if (!process.execve) throw new Error('`process.execve` is not available on this platform.')
  process.execve(process.execPath, [process.execPath, ...execArgv, ...overrides, ...args], env)
}

function exitWithoutTests(recording: Recording): never {
  recording.writeEnd()
  process.exit(0)
}

/** Calls `record` if this version and mode are supported. `isRestarted` is true after `restartProcess`. */
function startRecording(state: ProcessState, record: (recording: Recording, isRestarted: boolean) => void): void {
  const eventPath = state.env[EVENT_PATH_VARIABLE]
  delete process.env[EVENT_PATH_VARIABLE]
  const recording = new Recording('node --test', state, eventPath)
  recording.runGuarded(() => {
    if (MAJOR_VERSION < 22 || (MAJOR_VERSION === 22 && MINOR_VERSION < 17)) {
      return recording.writeUnsupported(`Node.js ${process.versions.node} is older than 22.17`)
    }
    if (state.env.NODE_TEST_CONTEXT) return recording.writeUnsupported('a script that calls run() is not supported')
    if (!eventPath) recording.writeStart()
    record(recording, eventPath !== undefined)
  })
}

/** Preloads `node-test-worker.cts` into each file's process, in place of `register.cts`, which Node.js passes on. */
function injectWorkerScript(recording: Recording): void {
  // A global setup can run the project's code in this process.
  const traceSettings = getOptionValue(recording.state, 'test-global-setup') ? null : recording.traceSettings
  addWorkerOptions(
    ({ envPairs = [] }) => envPairs.includes('NODE_TEST_CONTEXT=child-v8'),
    [
      `--require=${join(__dirname, 'node-test-worker.cjs')}`,
      ...(traceSettings ? [loadTracing().writePreload('node --test', traceSettings)] : []),
    ],
  )
}

/** Records the results of this `node --test` process. Under a selection, it restarts with only the selected files. */
export function recordTestRunner(state: ProcessState): void {
  startRecording(state, (recording, isRestarted) => {
    const isolation = getOptionValue(state, '(?:experimental-)?test-isolation') === 'none' ? 'none' : 'process'
    const isSharded = !['', '1/1'].includes(getOptionValue(state, 'test-shard'))
    const appliesSelection = recording.selection !== null && !isRestarted
    const files = isSharded || appliesSelection || isolation === 'none' ? listTestFiles(state) : []
    recording.write({ type: 'files', files, isSharded })
    if (appliesSelection) {
      const selectedFiles = files.filter((path) => recording.isSelected(path))
      if (selectedFiles.length === 0) exitWithoutTests(recording)
      const patterns = selectedFiles.map((path) => escapeGlob(relative(state.cwd, path)))
      return restartProcess(recording, ['--', ...patterns])
    }
    if (isolation === 'process') injectWorkerScript(recording)
    interceptTestsStream('emit', (stream) =>
      attachResultListeners(recording, stream, { isolation, files: new Set(files) }),
    )
  })
}

/** Records the results in `stream`, of a script that uses `node:test` and was started without `--test`. */
export function recordTestScript(state: ProcessState, stream: Readable): void {
  if (Recording.isActive) return
  startRecording(state, (recording, isRestarted) => {
    const [script = ''] = state.args
    if (!script.startsWith('/')) return recording.writeUnsupported('the tests are not in a script file')
    const file = resolveRealPath(require.resolve(script))
    recording.write({ type: 'files', files: [file] })
    if (!recording.isSelected(file)) exitWithoutTests(recording)
    const hasOverriddenOption = state.execArgv.some((argument) => /-test-(coverage|update-snapshots)/.test(argument))
    if (recording.selection && hasOverriddenOption && !isRestarted) restartProcess(recording, state.args)
    if (recording.selection?.probes) new ScopeLog(recording.selection.probes).followTestsStream(stream, file)
    attachResultListeners(recording, stream, { isolation: 'script', files: new Set([file]) })
  })
}
