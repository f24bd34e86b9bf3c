import { createLiveOutput, escapeProblemMatchers, type LiveOutput } from '../process/live-output.js'
import type { ReplayResult } from '../replay/replay.js'
import { EXIT_CODES, sortWorstFirst } from '../model/verdict.js'
import { renderResults } from '../reporters/multi-claim.js'
import { acceptItemsById } from '../replay/review-results.js'
import { formatList } from '../util/format.js'
import type { Arguments } from './command.js'
import { printWarnings } from './runtime.js'

/** With `--json`, standard output is reserved for the JSON. */
const selectOutputStream = (args: Arguments): NodeJS.WriteStream =>
  args.getFlag('json') ? process.stderr : process.stdout

const isWorkflowRunner = (): boolean => process.env['GITHUB_ACTIONS'] === 'true'

/** Streams the command's output to the terminal, on standard error under `--json`. */
export function createCliLiveOutput(args: Arguments): LiveOutput {
  return createLiveOutput({ stdout: selectOutputStream(args), stderr: process.stderr }, isWorkflowRunner())
}

/** Records the acceptance of each item that `--accept` names, and warns about an id that names none. */
export function applyAcceptOption(args: Arguments, replayResults: ReplayResult[]): ReplayResult[] {
  const { results, unknownIds } = acceptItemsById(replayResults, args.getList('accept'))
  if (unknownIds.length > 0)
    printWarnings(`--accept names no review item: ${formatList(unknownIds)}. An edit that changes gets a new id.`)
  return results
}

/** Prints the results, and returns the exit code of the worst verdict. */
export function printResults(args: Arguments, results: ReplayResult[]): number {
  const report = renderResults(results)
  selectOutputStream(args).write(isWorkflowRunner() ? escapeProblemMatchers(report) : report)
  const receipts = results.map(({ receipt }) => receipt)
  if (args.getFlag('json'))
    process.stdout.write(`${JSON.stringify(receipts.length > 1 ? receipts : receipts[0], null, 2)}\n`)
  return EXIT_CODES[sortWorstFirst(results)[0]?.receipt.verdict ?? 'inconclusive']
}
