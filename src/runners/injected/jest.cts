// The recorder of jest, however it is started. It overrides the resolved options, filters the test files, and adds a
// reporter to the scheduler. The projects' options stay as they are, since they are part of the transform cache's key.
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import type { Selection } from './events.js'
import { recordFileResult, type FileResult } from './jest-results.cjs'
import type { JestTest } from './jest-server.cjs'
import { excludeFromPattern, Recording, type ProcessState } from './node-recording.cjs'
import { addWorkerOptions } from './worker-options.cjs'

const loadServer = (): typeof import('./jest-server.cjs') => require('./jest-server.cjs')
const loadTracing = (): typeof import('./execution-workers.cjs') => require('./execution-workers.cjs')

type Options = Record<string, unknown>

interface Scheduler {
  addReporter(reporter: object): void
  scheduleTests(tests: JestTest[], watcher: unknown): Promise<{ wasInterrupted: boolean; testResults: FileResult[] }>
}

interface JestCore {
  SearchSource: { prototype: { getTestPaths(...args: unknown[]): Promise<{ tests: { path: string }[] }> } }
  createTestScheduler(globalConfig: Options, context: Options): Promise<Scheduler>
  getVersion(): string
}

interface JestConfig {
  readConfigs(argv: Options, ...args: unknown[]): Promise<{ globalConfig: Options }>
}

/** Options with which jest runs no test. */
const LISTING_OPTIONS = ['listTests', 'collectTests', 'showConfig', 'clearCache']

function applySelectionOptions(globalConfig: Options, { ignoresShard, probes, skippedTests }: Selection): Options {
  const pattern = globalConfig.testNamePattern as string | undefined
  return Object.freeze({
    ...globalConfig,
    bail: 0,
    collectCoverage: false,
    // These would drop a selected file that equals its version in the base commit, or that passed before.
    onlyChanged: false,
    onlyFailures: false,
    passWithNoTests: true,
    shard: ignoresShard ? undefined : globalConfig.shard,
    testNamePattern: skippedTests ? excludeFromPattern(pattern, skippedTests) : pattern,
    updateSnapshot: 'none',
    ...(probes && { maxWorkers: 1, runInBand: true, workerIdleMemoryLimit: undefined, reporters: [], silent: true }),
  })
}

/** Records the collected files, and removes those that are not selected. Returns a function that undoes the patch. */
function interceptCollection(
  recording: Recording,
  { SearchSource: { prototype } }: JestCore,
  isSharded: boolean,
): () => void {
  const { getTestPaths } = prototype
  let fileCount: number | null = null
  prototype.getTestPaths = async function (...args) {
    const result = await getTestPaths.apply(this, args)
    recording.runGuarded(() =>
      recording.write({ type: 'files', files: result.tests.map(({ path }) => path), isSharded }),
    )
    const tests = result.tests.filter(({ path }) => recording.isSelected(path))
    fileCount = (fileCount ?? 0) + tests.length
    return { ...result, tests }
  }
  // Without test files, jest can exit before it creates a scheduler.
  const recordEmptyRun = (): unknown => fileCount === 0 && recording.runGuarded(() => recording.writeEnd())
  process.once('exit', recordEmptyRun)
  return () => {
    prototype.getTestPaths = getTestPaths
    process.off('exit', recordEmptyRun)
  }
}

/** Records what each of `tests` executes, in this process or a worker, unless some of its code runs elsewhere. */
function traceExecutions({ traceSettings, selection }: Recording, tests: JestTest[], globalConfig: Options): void {
  const configs = tests.map(({ context }) => context.config)
  const isTraceable = configs.every(({ runner, globalSetup }) => runner.includes('/jest-runner/') && !globalSetup)
  const hasConflict = globalConfig.detectLeaks || (globalConfig.collectCoverage && !selection)
  if (!traceSettings || !isTraceable || globalConfig.globalSetup || hasConflict) return
  const settings = { ...traceSettings, frameworks: [...new Set(configs.map(({ testRunner }) => testRunner))] }
  const preload = loadTracing().writePreload('jest', settings)
  loadTracing().traceJest(settings)
  addWorkerOptions(({ args }) => args.some((argument) => /\/jest-worker\/.*Child\.js$/.test(argument)), [preload])
}

async function instrumentRun(recording: Recording, core: JestCore, globalConfig: Options): Promise<void> {
  // The scheduler's class is not exported.
  const unusedConfig = { ...globalConfig, reporters: [], collectCoverage: false, notify: false }
  const prototype = Object.getPrototypeOf(await core.createTestScheduler(unusedConfig, {})) as Scheduler
  const restoreCollection = interceptCollection(recording, core, Boolean(globalConfig.shard))
  const majorVersion = Number.parseInt(core.getVersion())
  const { scheduleTests } = prototype
  prototype.scheduleTests = async function (...args) {
    prototype.scheduleTests = scheduleTests
    restoreCollection()
    const serverSettings = recording.getServerSettings()
    if (serverSettings) {
      const [tests, watcher] = args
      const runTest = async (test: JestTest): Promise<FileResult[]> =>
        (await this.scheduleTests([test], watcher)).testResults
      await loadServer().serveJest(tests, runTest, serverSettings)
      return this.scheduleTests([], watcher)
    }
    const onTestFileResult = (_test: unknown, result: FileResult): void =>
      recording.runGuarded(() => recordFileResult(recording, result, majorVersion))
    recording.runGuarded(() => this.addReporter({ onTestFileResult, getLastError: () => undefined }))
    recording.runGuarded(() => traceExecutions(recording, args[0], globalConfig))
    const results = await scheduleTests.apply(this, args)
    if (!results.wasInterrupted) recording.runGuarded(() => recording.writeEnd())
    return results
  }
}

/**
 * Patches jest to record its results and obey the selection. `coreModule` is the main module of `@jest/core`, whose
 * `runCLI` begins by calling `readConfigs`.
 */
export function recordJest(state: ProcessState, coreModule: NodeJS.Module): void {
  const jestConfig = createRequire(coreModule.filename)('jest-config') as JestConfig
  const { readConfigs } = jestConfig
  jestConfig.readConfigs = async (argv, ...args) => {
    if (Recording.isActive || LISTING_OPTIONS.some((name) => argv[name])) return readConfigs(argv, ...args)
    const recording = new Recording('jest', state)
    const { selection } = recording
    const isSupported = recording.runGuarded(() => {
      recording.writeStart()
      return recording.checkVersion(dirname(dirname(coreModule.filename)), 27, 30)
    })
    if (!isSupported) return readConfigs(argv, ...args)
    if (selection) Object.assign(argv, { watch: false, watchAll: false })
    const configs = await readConfigs(argv, ...args)
    const { globalConfig } = configs
    try {
      if (globalConfig.watch || globalConfig.watchAll) recording.writeUnsupported('watch mode is not supported')
      else await instrumentRun(recording, coreModule.exports as JestCore, globalConfig)
    } catch (error) {
      recording.recordFailure(error)
    }
    return selection ? { ...configs, globalConfig: applySelectionOptions(globalConfig, selection) } : configs
  }
}
