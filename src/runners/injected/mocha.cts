// The recorder of mocha's CLI. `bin/mocha` may start a second process, and only the one that runs the tests is recorded.
import { dirname, resolve } from 'node:path'
import { attachResultListeners, type MochaRunner, type Runnable, type Suite } from './mocha-results.cjs'
import { formatError, Recording, resolveRealPath, type ProcessState } from './node-recording.cjs'
import type { ProbeSettings } from './probe-protocol.js'
import { ScopeLog } from './probe-scopes.cjs'

interface Options {
  bail?: boolean
  dryRun?: boolean
  failZero?: boolean
  /** The setup files of `--file`. */
  file?: string[]
  parallel?: boolean
  ui?: string
  watch?: boolean
}

interface Mocha {
  files: string[]
  options: Options
  suite: Suite
  loadFilesAsync(): Promise<void>
  parallelMode(isEnabled: boolean): void
  run(onFinish: (failureCount: number) => void): MochaRunner
  ui(name?: string): void
}

interface RunHelpers {
  handleRequires(...args: unknown[]): unknown
  runMocha(mocha: Mocha, options: Options): unknown
}

function applySelectionOptions(mocha: Mocha, options: Options): void {
  // In parallel mode, the error of a file that does not load does not name the file.
  mocha.parallelMode(false)
  for (const target of [options, mocha.options]) {
    Object.assign(target, { bail: false, failZero: false, parallel: false, watch: false })
  }
}

function disableBail(suite: Suite): void {
  suite.bail(false)
  for (const child of suite.suites) disableBail(child)
}

/** Removes the tests whose name, as JSON, is in `names`. */
function removeTests(suite: Suite, names: ReadonlySet<string>): void {
  suite.tests = suite.tests.filter((test) => !names.has(JSON.stringify(test.titlePath())))
  for (const child of suite.suites) removeTests(child, names)
}

/** Loads one file at a time, to know which one throws. With a selection, it goes on. Returns the number that threw. */
async function loadFiles(recording: Recording, mocha: Mocha, loadFilesAsync: () => Promise<void>): Promise<number> {
  const { files, suite } = mocha
  let errorCount = 0
  for (const file of files) {
    const [suiteCount, testCount] = [suite.suites.length, suite.tests.length]
    mocha.files = [file]
    try {
      await loadFilesAsync()
    } catch (error) {
      recording.runGuarded(() => recording.write({ type: 'error', file, message: formatError(error) }))
      if (!recording.selection) throw error
      console.error(`Cannot load ${file}:`, error)
      errorCount++
      suite.suites.length = suiteCount
      suite.tests.length = testCount
      // An exception in `describe` leaves that suite open in the interface, which would nest the next file in it.
      suite.setMaxListeners(0)
      mocha.ui(mocha.options.ui)
    }
  }
  mocha.files = files
  return errorCount
}

/** Mocha loads all files before the first test, so what they reach on load belongs to the runner's start-up. */
function logScopes(runner: MochaRunner, settings: ProbeSettings): void {
  const log = new ScopeLog(settings)
  runner.on('suite', ({ file }: { file?: string }) => file && log.enterScope(resolveRealPath(file)))
  runner.on('test', (test: Runnable) => test.file && log.enterScope(resolveRealPath(test.file), test.titlePath()))
}

function instrumentRun(recording: Recording, mocha: Mocha, options: Options): void {
  if (recording.selection) applySelectionOptions(mocha, options)
  if (options.watch) return recording.writeUnsupported('watch mode is not supported')
  const setupFiles = new Set(options.file?.map((path) => resolve(path)))
  const writeFiles = (): void =>
    recording.write({ type: 'files', files: mocha.files.filter((path) => !setupFiles.has(path)) })
  const loadFilesAsync = mocha.loadFilesAsync.bind(mocha)
  const run = mocha.run.bind(mocha)
  let loadErrorCount = 0
  mocha.loadFilesAsync = async () => {
    recording.runGuarded(writeFiles)
    mocha.files = mocha.files.filter((path) => setupFiles.has(path) || recording.isSelected(path))
    loadErrorCount = await loadFiles(recording, mocha, loadFilesAsync)
    if (!recording.selection) return
    disableBail(mocha.suite)
    removeTests(mocha.suite, new Set(recording.selection.skippedTests?.map((name) => JSON.stringify(name))))
  }
  mocha.run = (onFinish) => {
    recording.runGuarded(writeFiles)
    const results = recording.runGuarded(() => attachResultListeners(recording, mocha.suite))
    const runner = run((failureCount) => {
      recording.runGuarded(() => results?.finish(!mocha.options.bail || failureCount === 0))
      onFinish(failureCount + loadErrorCount)
    })
    recording.runGuarded(() => results?.listenTo(runner))
    if (recording.selection?.probes) logScopes(runner, recording.selection.probes)
    return runner
  }
}

/**
 * Patches mocha to record its results and obey the selection. `helpersModule` is its `lib/cli/run-helpers`, before the
 * CLI has read its exports.
 */
export function recordMocha(state: ProcessState, helpersModule: NodeJS.Module): void {
  const helpers = helpersModule.exports as RunHelpers
  const { handleRequires, runMocha } = helpers
  let recording: Recording | undefined
  // The modules of `--require` load before `runMocha`, and must not see the injected values either.
  helpers.handleRequires = (...args) => {
    if (!Recording.isActive) {
      recording = new Recording('mocha', state)
      recording.recordStartupFailure()
    }
    return handleRequires(...args)
  }
  helpers.runMocha = (mocha, options) => {
    const current = recording
    recording = undefined
    current?.runGuarded(() => {
      if (options.dryRun || !current.checkVersion(resolve(dirname(helpersModule.filename), '../..'), 10, 12)) return
      current.writeStart()
      instrumentRun(current, mocha, options)
    })
    return runMocha(mocha, options)
  }
}
