// The recorder of vitest's CLI. It adds a reporter to the `Vitest` instance, and filters the instance's test files.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Selection } from './events.js'
import { excludeFromPattern, formatError, Recording, type ProcessState } from './node-recording.cjs'
import { createReporter } from './vitest-reporter.cjs'
import type { ServingVitest } from './vitest-server.cjs'

const loadServer = (): typeof import('./vitest-server.cjs') => require('./vitest-server.cjs')
const loadTracing = (): typeof import('./execution-workers.cjs') => require('./execution-workers.cjs')

interface VitestConfig {
  bail?: number
  changed?: unknown
  cliOptions?: { benchmarkOnly?: boolean }
  coverage: { enabled: boolean }
  dangerouslyIgnoreUnhandledErrors?: boolean
  /** Since version 4. */
  execArgv?: string[]
  globalSetup: string[]
  isolate: boolean
  passWithNoTests?: boolean
  shard?: unknown
  snapshotOptions: { updateSnapshot: string }
  testNamePattern?: RegExp
  watch: boolean
}

interface Vitest extends ServingVitest {
  mode: string
  config: VitestConfig
  /** Takes precedence over each project's `config`. */
  configOverride: Pick<VitestConfig, 'testNamePattern'>
  projects: { config: VitestConfig }[]
  state: { catchError(error: { stacks?: { file: string }[] } | null, type: string): void }
  snapshot: { options: { updateSnapshot: string } }
  start(filters?: string[]): Promise<unknown>
}

function applySelectionOptions(vitest: Vitest, { ignoresShard, skippedTests }: Selection): void {
  for (const { config } of [vitest, ...vitest.projects]) {
    // `changed` would drop a selected file that equals its version in the base commit.
    Object.assign(config, { bail: 0, watch: false, changed: false })
    config.coverage.enabled = false
    config.snapshotOptions.updateSnapshot = 'none'
    if (ignoresShard) config.shard = undefined
  }
  vitest.snapshot.options.updateSnapshot = 'none'
  if (!skippedTests) return
  const { configOverride, projects } = vitest
  for (const config of configOverride.testNamePattern ? [configOverride] : projects.map((project) => project.config)) {
    const { source, flags } = config.testNamePattern ?? {}
    config.testNamePattern = new RegExp(excludeFromPattern(source, skippedTests), flags)
  }
}

/** `--typecheck` checks the whole project, and would report the failures of unselected type tests as source errors. */
function ignoreTypeErrors({ state }: Vitest, ignoredFiles: Set<string>): void {
  const catchError = state.catchError.bind(state)
  state.catchError = (error, type) => {
    if (type !== 'Unhandled Source Error' || !ignoredFiles.has(error?.stacks?.[0]?.file ?? '')) catchError(error, type)
  }
}

const TRACEABLE_POOLS = ['forks', 'threads']

/** Records what each test file executes, if it has a worker of its own and no code of the project runs elsewhere. */
function traceExecutions(
  recording: Recording,
  vitest: Vitest,
  specifications: { moduleId: string; pool: string }[],
): void {
  const configs = [vitest, ...vitest.projects].map(({ config }) => config)
  const isTraceable = ({ execArgv, isolate, globalSetup, coverage }: VitestConfig): boolean =>
    execArgv !== undefined && isolate && globalSetup.length === 0 && !coverage.enabled
  if (!recording.traceSettings || !configs.every(isTraceable)) return
  const preload = loadTracing().writePreload('vitest', recording.traceSettings)
  for (const config of new Set(configs)) config.execArgv = [...(config.execArgv ?? []), preload]
  const untraced = specifications.filter(({ pool }) => !TRACEABLE_POOLS.includes(pool))
  recording.writeAll(untraced.map(({ moduleId }) => ({ type: 'execution', file: moduleId })))
}

/** Records the collected files, and removes those that are not selected. Sharding follows it. */
function interceptCollection(recording: Recording, vitest: Vitest, isSharded: boolean): void {
  const { specifications, config } = vitest
  const collect = specifications.getRelevantTestSpecifications.bind(specifications)
  specifications.getRelevantTestSpecifications = async (filters) => {
    const collected = await collect(filters)
    const files = collected.map(({ moduleId }) => moduleId)
    recording.runGuarded(() => recording.write({ type: 'files', files, isSharded }))
    recording.runGuarded(() => traceExecutions(recording, vitest, collected))
    if (!recording.selection) return collected
    const selected = collected.filter(({ moduleId }) => recording.isSelected(moduleId))
    ignoreTypeErrors(vitest, new Set(files.filter((path) => !recording.isSelected(path))))
    // The option also accepts a file without tests, so it is set only where no file may be left.
    if (selected.length === 0 || config.shard) config.passWithNoTests = true
    return selected
  }
}

/** Returns whether the run is recorded. */
function instrumentRun(recording: Recording, vitest: Vitest): boolean {
  const { config } = vitest
  if (vitest.mode === 'benchmark' || config.cliOptions?.benchmarkOnly) return false
  recording.writeStart()
  const isSharded = Boolean(config.shard)
  if (recording.selection) applySelectionOptions(vitest, recording.selection)
  if (config.watch) {
    recording.writeUnsupported('watch mode is not supported')
    return false
  }
  interceptCollection(recording, vitest, isSharded)
  const options = {
    isSharded: Boolean(config.shard),
    ignoresUnhandledErrors: !!config.dangerouslyIgnoreUnhandledErrors,
  }
  vitest.reporters.push(createReporter(recording, options))
  return true
}

function interceptStart(recording: Recording, prototype: Vitest, directory: string): void {
  const { start } = prototype
  prototype.start = async function (filters) {
    prototype.start = start
    const isRecorded = recording.runGuarded(() => instrumentRun(recording, this))
    const serverSettings = recording.getServerSettings()
    if (serverSettings) return loadServer().serveVitest(this, filters, directory, serverSettings)
    try {
      return await start.call(this, filters)
    } catch (error) {
      if (isRecorded && (error as { code?: string } | null)?.code !== 'VITEST_FILES_NOT_FOUND') {
        recording.runGuarded(() => recording.write({ type: 'error', file: null, message: formatError(error) }))
      }
      throw error
    }
  }
}

/** The `Vitest` class is exported only by an internal chunk, which the CLI imports too, long before it calls `start`. */
async function importVitestPrototype(directory: string): Promise<Vitest> {
  const chunkDirectory = join(directory, 'dist', 'chunks')
  for (const name of readdirSync(chunkDirectory).filter((name) => name.startsWith('cli-api.'))) {
    const chunk = (await import(pathToFileURL(join(chunkDirectory, name)).href)) as Record<string, unknown>
    const vitestClass = Object.values(chunk).find((value) => typeof value === 'function' && value.name === 'Vitest')
    if (vitestClass) return (vitestClass as { prototype: Vitest }).prototype
  }
  throw new Error(`no module in ${chunkDirectory} exports the Vitest class`)
}

/** Patches the vitest package in `directory` to record its results and obey the selection. */
export function recordVitest(state: ProcessState, directory: string): void {
  const recording = new Recording('vitest', state)
  if (state.args.some((argument) => /^(--version|-v|--help|-h)$/.test(argument))) return
  recording.recordStartupFailure()
  // The module hooks of later preloads, such as those of `--import`, must apply to this import too.
  const attachAdapter = async (): Promise<void> => {
    try {
      if (recording.checkVersion(directory, 3, 5))
        interceptStart(recording, await importVitestPrototype(directory), directory)
    } catch (error) {
      recording.recordFailure(error)
    }
  }
  setImmediate(() => void attachAdapter())
}
