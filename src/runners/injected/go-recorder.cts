// Records `go test`: runs it with -json, and prints the output that the original flags give.
import { getFlagValues, isFlagEnabled, parseGoArguments } from './go-arguments.cjs'
import { createGoPrinter, parseGoEvent, type GoEvent } from './go-output.cjs'
import { listPackages, type GoPackage } from './go-packages.cjs'
import { PackageResults } from './go-results.cjs'
import { planSelection, restrictEnvironment } from './go-selection.cjs'
import { readSelection } from './recorder.cjs'
import { catchErrors, readOutput, runProgram, runShim, type ExitStatus, type RecordedRun } from './shim.cjs'

/** The first release that reports build failures as JSON events. */
const MIN_MINOR_VERSION = 24

/** @throws If adding -json could change the results or the output. */
function assertSupported(version: string, values: Map<string, string>, packages: GoPackage[]): void {
  if (Number(/go1\.(\d+)/.exec(version)?.[1] ?? 0) < MIN_MINOR_VERSION)
    throw new Error(`results per test need Go 1.${MIN_MINOR_VERSION} or later, and this is ${version}`)
  const flag = ['bench', 'fuzz'].find((name) => values.get(name))
  if (flag) throw new Error(`\`go test -${flag}\` has no results per test`)
  if (values.has('json') && !isFlagEnabled(values.get('json')))
    throw new Error('`go test -json=false` has no results per test')
  if (process.env['GODEBUG']?.includes('gotestjsonbuildtext=1'))
    throw new Error('GODEBUG=gotestjsonbuildtext=1 hides build failures from `go test -json`')
  const file = packages.find((goPackage) => goPackage.verbosityDependentFile)?.verbosityDependentFile
  if (file && !isFlagEnabled(values.get('v')) && !isFlagEnabled(values.get('json')))
    throw new Error(`${file.split('/').at(-1)} calls testing.Verbose, so results per test need \`go test -v\``)
}

function prepareRun(words: string[]): RecordedRun | null {
  const args = parseGoArguments(words)
  if (
    !args ||
    args.flags.some(({ name, value }) => name === 'list' || (/^(c|n|h|help)$/.test(name) && isFlagEnabled(value)))
  )
    return null
  const [version = '', goFlags = ''] = readOutput('go', ['env', ...args.directoryArgs, 'GOVERSION', 'GOFLAGS']).split(
    '\n',
  )
  const values = getFlagValues(args, goFlags)
  const packages = listPackages(args)
  assertSupported(version, values, packages)
  const selection = readSelection()
  const selectedFiles = selection && new Set(selection.files)
  const isJson = isFlagEnabled(values.get('json'))
  // -v would override the -test.v=test2json of -json, which marks the lines that the testing package prints.
  const flags = args.flags.filter(({ name }) => isJson || name !== 'v')
  const commands = selection
    ? planSelection({ ...args, flags }, values, packages, selection)
    : [[...flags.flatMap((flag) => flag.words), ...args.packages, ...args.binaryArgs]]
  if (selection) restrictEnvironment(goFlags)
  const probes = selection?.probes
  if (probes?.server) {
    // Only `go test` can start a binary through the command's own `-exec`.
    if (values.has('exec')) return () => Promise.resolve(0)
    return async () => (await import('./go-server.cjs')).serveGoProbes(probes, { ...args, flags }, values, packages)
  }
  const isVerbose = isFlagEnabled(values.get('v'))
  const printer = isJson ? null : createGoPrinter(isVerbose, isVerbose || args.packages.length === 0)

  return async (writeEvents) => {
    writeEvents({ type: 'files', files: packages.flatMap(({ files }) => files) })
    const packagesByPath = new Map(packages.map((goPackage) => [goPackage.importPath, goPackage]))
    const running = new Map<string, PackageResults>()
    const buildOutputs = new Map<string | undefined, string>()
    let finishedCount = 0
    let isInterrupted = false

    const finishPackage = (results: PackageResults): void => {
      const events = results.createEvents(Boolean(values.get('run') || values.get('skip')))
      for (const event of events)
        if (!selectedFiles || !('file' in event) || !event.file || selectedFiles.has(event.file)) writeEvents(event)
      isInterrupted ||= results.isInterrupted
      running.delete(results.goPackage.importPath)
      finishedCount++
    }
    const recordEvent = catchErrors(writeEvents, (event: GoEvent) => {
      const { Action, Package: importPath, ImportPath, FailedBuild, Test, Output } = event
      if (Action === 'build-output') buildOutputs.set(ImportPath, (buildOutputs.get(ImportPath) ?? '') + Output)
      if (importPath === undefined) return
      const results =
        running.get(importPath) ??
        new PackageResults(packagesByPath.get(importPath) ?? { importPath, files: [], tests: [] })
      running.set(importPath, results)
      results.addEvent(event, buildOutputs.get(FailedBuild))
      if (!Test && /^(pass|fail|skip)$/.test(Action)) finishPackage(results)
    })
    const onStdout = (line: string): void => {
      const event = parseGoEvent(line)
      if (event && printer) printer.printEvent(event)
      else process.stdout.write(line)
      if (event) recordEvent(event)
    }

    let status: ExitStatus = 0
    for (const command of commands) {
      const commandStatus = await runProgram('go', [...args.prefix, '-json', ...command], { onStdout })
      printer?.flushOutput()
      isInterrupted ||= running.size > 0 || (commandStatus !== 0 && finishedCount === 0)
      running.forEach(catchErrors(writeEvents, finishPackage))
      if (typeof commandStatus !== 'number') return commandStatus
      status ||= commandStatus
    }
    if (printer && status !== 0 && finishedCount > 0 && args.packages.length > 0) process.stdout.write('FAIL\n')
    if (!isInterrupted) writeEvents({ type: 'end' })
    return status
  }
}

void runShim('go', prepareRun)
