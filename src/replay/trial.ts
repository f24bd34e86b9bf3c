import { join } from 'node:path'
import { InfrastructureError, toFault } from '../model/fault.js'
import { formatExitStatus } from '../model/format-run.js'
import { createEmptyTrial, isSuccessfulExit, type Trial } from '../model/trial.js'
import type { ShellResult } from '../process/run-shell.js'
import type { Variables } from '../process/variables.js'
import type { StreamLogs } from '../receipt/logs.js'
import type { Environment } from '../receipt/schema.js'
import { quoteText } from '../util/format.js'
import { DiskSpaceMonitor } from '../workspace/disk-space-monitor.js'
import { findMissingModule } from '../workspace/installed/generated.js'
import { Checkout, type RunOptions, type TrialTree } from './checkout.js'
import type { ReplayContext } from './context.js'
import { createOutputFileMatcher } from './output-directory.js'
import type { RunLocation } from './rerun-command.js'
import { runCommand, type CommandRequest } from './run-command.js'
import type { SuiteResults } from './suite-results.js'

export interface TrialRequest extends CommandRequest {
  /** Skips the detection of changed files, which a receipt has only for the claim's own run. */
  isSideTrial?: boolean
  /** Records the versions of the toolchains. */
  shouldRecordVersions?: boolean
}

export interface TrialResult extends Readonly<Pick<Environment, 'tools' | 'lockfiles'>> {
  readonly trial: Readonly<Trial>
  readonly setupLogs: StreamLogs | null
  readonly logs: StreamLogs | null
  readonly suite: SuiteResults | null
  readonly location?: RunLocation
}

/** Throws if the command failed to import a git-ignored module that only the caller's work tree has. */
function throwIfModuleMissing({ missingModules }: Checkout, { run, logs }: ShellResult): void {
  if (missingModules.length === 0 || isSuccessfulExit(run)) return
  const imports = `${logs.stdout.toString()}\n${logs.stderr.toString()}`.match(/\b(Import|ModuleNotFound)Error: .*/g)
  const missingModule = findMissingModule(imports?.join(' ') ?? '', missingModules)
  if (missingModule === undefined) return
  const reason = `The tests import ${quoteText(missingModule)}, which git ignores, so the checkout lacks it`
  throw new InfrastructureError(
    'replay_failed',
    `${reason}. Give a \`setup\` that builds it, such as \`pip install -e .\`.`,
  )
}

/**
 * Runs `setup` and the command, and detects changed files. Returns errors in `trial.fault`.
 * @param tree A checkout, which stays open, or what to check out for this trial alone.
 */
export async function runTrial(
  context: ReplayContext,
  tree: TrialTree | Checkout,
  command: TrialRequest,
  runOptions: RunOptions = {},
): Promise<TrialResult> {
  const { session, policy } = context
  let result: TrialResult = {
    trial: createEmptyTrial(command.expect.files),
    setupLogs: null,
    logs: null,
    suite: null,
    tools: {},
    lockfiles: {},
  }
  const updateResult = (trialFields: Partial<Trial>, resultFields: Partial<TrialResult> = {}): void => {
    result = { ...result, ...resultFields, trial: { ...result.trial, ...trialFields } }
  }
  await using cleanup = new AsyncDisposableStack()
  let tools: Promise<Variables> | undefined
  try {
    const checkout = tree instanceof Checkout ? tree : await Checkout.createFresh(context, tree)
    if (checkout !== tree) cleanup.use(checkout)
    const { changeDetector } = checkout
    const switches = Object.keys(checkout.getCacheSwitches())
    if (command.shouldRecordVersions) {
      const { detectToolVersions } = await import('../process/tool-versions.js')
      tools = detectToolVersions(changeDetector.files.hasFile, session.env, session.tempDirectory)
    }
    updateResult(switches.length > 0 ? { cache_switches: switches } : {}, {
      lockfiles: changeDetector.files.hashLockfiles(),
    })
    using diskMonitor = new DiskSpaceMonitor(checkout.root)

    const setup = await checkout.ensureSetup(runOptions.live)
    if (setup) updateResult({ setup: setup.run }, { setupLogs: setup.logs })
    if (setup && !isSuccessfulExit(setup.run))
      throw new InfrastructureError(
        'setup_failed',
        `The set-up ${quoteText(policy.setup ?? '')} ${formatExitStatus(setup.run)}.`,
      )

    const commandResult = await runCommand(context, checkout, command, runOptions)
    updateResult(
      { run: commandResult.run, ...commandResult.parsed },
      { logs: commandResult.logs, suite: commandResult.suite, location: commandResult.location },
    )
    const diskError = diskMonitor.findDiskError(commandResult)
    if (diskError !== null) throw new InfrastructureError('replay_failed', diskError)
    throwIfModuleMissing(checkout, commandResult)

    session.runtime.signal.throwIfAborted()
    if (command.isSideTrial) return result

    if (checkout !== tree) await checkout.stopServices()
    const { root } = checkout
    const isOutputFile = createOutputFileMatcher(context.outputDirectory, root)
    updateResult({
      tree: await changeDetector.finish(
        (path) => isOutputFile(path) || commandResult.reports.includes(join(root, path)),
      ),
    })
    session.runtime.signal.throwIfAborted()
  } catch (error) {
    updateResult({ fault: toFault(error, session.runtime.signal) })
  }
  updateResult({}, { tools: (await tools) ?? {} })
  return result
}
