import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { RunnableClaim } from '../model/claim.js'
import type { TestCounts, TestReport } from '../model/test-facts.js'
import { isExecuted, type RunnerInvocation } from '../model/test-results.js'
import type { Trial } from '../model/trial.js'
import { truncateList, type TruncatedList } from '../model/truncated-list.js'
import { disableCacheWrites } from '../process/cache-switches.js'
import { Instrumentation } from '../process/instrumentation.js'
import type { ShellResult } from '../process/run-shell.js'
import { redactFacts, redactText } from '../process/secrets.js'
import { listRunnerArguments } from '../runners/command/runner-arguments.js'
import { combineResults, type JunitResult } from '../runners/output/combine.js'
import { compareExpectedFiles } from '../runners/output/expected-files.js'
import { OutputReader } from '../runners/output/output-reader.js'
import { TextFinder } from '../runners/output/text-finder.js'
import { formatList } from '../util/format.js'
import type { Checkout, RunOptions } from './checkout.js'
import type { ReplayContext } from './context.js'
import { createRerunCommand, type RunLocation } from './rerun-command.js'
import { applySuiteResults, createSuiteResults, findReportingGap, type SuiteResults } from './suite-results.js'

export interface CommandRequest extends Pick<RunnableClaim, 'command' | 'expect'> {
  /** Names this run in the live output. */
  label: string
  /** Loads the runner adapters. */
  isInstrumented?: boolean
  /** The only test files that a runner with an adapter runs. */
  selection?: string[]
  /** The names of the tests of `selection` that need not run. */
  skippedTests?: string[][]
  /** Records which functions each test file executes. */
  isTraced?: boolean
  /** Runners to start directly, in place of `command`, and where they were recorded. */
  rerun?: { invocations: RunnerInvocation[]; from: RunLocation }
}

export interface CommandResult extends ShellResult {
  /** The absolute paths of the report files that the run wrote. */
  reports: string[]
  parsed: Partial<Trial> & { tests: TestCounts | null; test_report: TestReport }
  /** Null unless adapters reported every test. */
  suite: SuiteResults | null
  location: RunLocation
}

const NO_REPORTS: JunitResult = { results: null, paths: [], isComplete: false, problems: [] }

/** Removes secrets from test names, and the checkout path `root`, which differs in every trial. */
function redactReport(report: TestReport, secrets: readonly string[], root: string): TestReport {
  const redactNames = ({ count, names }: TruncatedList): TruncatedList => ({
    count,
    names: names.map((name) => redactText(name.replaceAll(`${root}/`, ''), secrets)),
  })
  const { failing, errors, retried, unloadable, cached } = report
  return {
    ...report,
    failures: report.failures && redactFacts(report.failures, secrets),
    failing: redactNames(failing),
    errors: redactNames(errors),
    retried: redactNames(retried),
    unloadable: unloadable && redactNames(unloadable),
    cached: cached && { ...cached, tasks: redactNames(cached.tasks) },
  }
}

/** Runs a command in `checkout`, and gets test results from its runner adapters, its report files and its output. */
export async function runCommand(
  { session, options, policy }: ReplayContext,
  checkout: Checkout,
  request: CommandRequest,
  runOptions: RunOptions = {},
): Promise<CommandResult> {
  const { label, expect, selection, skippedTests, rerun } = request
  const { root, changeDetector } = checkout
  // A rerun repeats the flags and variables that the claimed command gave its runner.
  checkout.dependencies?.prepareCommand(request.command, rerun?.invocations.map(({ runner }) => runner) ?? [])
  const env = checkout.getCommandEnvironment()
  const location = {
    root: realpathSync(root),
    env: selection && !rerun ? disableCacheWrites(env, session.tempDirectory) : env,
  }
  const trackedPaths = request.isInstrumented || expect.files.length > 0 ? changeDetector.files.listPaths() : []
  using instrumentation = request.isInstrumented
    ? new Instrumentation({
        ...location,
        tempDirectory: session.tempDirectory,
        trackedPaths,
        isTraced: request.isTraced,
        selection: selection && { files: selection, skippedTests, ignoresShard: rerun !== undefined },
      })
    : null
  const variables = instrumentation?.getVariables() ?? {}
  const command =
    rerun && instrumentation
      ? createRerunCommand(rerun.invocations, rerun.from, location, instrumentation)
      : request.command

  const reports = policy.junit.length > 0 && !rerun ? await import('./report-files.js') : null
  const readReports = reports?.createReportReader(join(root, options.workingDirectory), policy.junit)
  const reader = new OutputReader(command)
  const finder = expect.output === null ? null : new TextFinder(expect.output)
  const result = await checkout.run(label, {
    ...runOptions,
    command,
    displayCommand: rerun && formatList(selection ?? []),
    env: rerun ? location.env : { ...location.env, ...variables },
    onOutput: (stream, chunk) => {
      reader.write(stream, chunk)
      finder?.write(stream, chunk)
      runOptions.onOutput?.(stream, chunk)
    },
  })
  const output = reader.finish(result.run.exit_code)
  const junit = (await readReports?.()) ?? NO_REPORTS
  const printed = combineResults(output, junit)

  const { invocations = [], problem = null } = instrumentation?.readInvocations() ?? {}
  // A message is truncated later, which must not leave a part of a secret.
  for (const test of invocations.flatMap(({ results }) => results))
    test.message &&= redactText(test.message, session.secrets)
  const gap = instrumentation && (problem ?? (rerun ? null : findReportingGap(invocations, printed)))
  const suite =
    instrumentation && gap === null
      ? createSuiteResults(invocations, trackedPaths, { selection, hasOtherSteps: reader.hasOtherSteps() })
      : null
  const { tests, test_report } = suite ? applySuiteResults(suite, printed) : printed

  const parsed: CommandResult['parsed'] = {
    tests,
    test_report: redactReport(test_report, session.secrets, root),
    output_matched: finder?.found ?? null,
    ...(instrumentation && { instrumentation: { variables: Object.keys(variables), fallback: gap } }),
    ...(selection && invocations.length > 0 && { selection: truncateList(listSelectedFiles(invocations, selection)) }),
  }
  if (expect.files.length > 0) {
    const args = [command, ...reader.listScripts()].flatMap(listRunnerArguments)
    parsed.coverage = compareExpectedFiles(
      expect.files,
      { output, report: suite ? listExecutedFiles(suite) : junit.isComplete ? junit.results : null, args, tests },
      { tracked: trackedPaths, root, workingDirectory: options.workingDirectory },
    )
  }
  return { ...result, reports: junit.paths, parsed, suite, location }
}

function listExecutedFiles({ results, files }: SuiteResults): { files: string[]; filesWithoutTests: string[] } {
  const executed = new Set(results.flatMap((result) => (isExecuted(result) && result.id.file) || []))
  return { files: [...executed], filesWithoutTests: [...files].filter((file) => !executed.has(file)) }
}

function listSelectedFiles(invocations: readonly RunnerInvocation[], selection: readonly string[]): string[] {
  const collected = new Set(invocations.flatMap(({ files }) => files))
  return selection.filter((file) => collected.has(file))
}
