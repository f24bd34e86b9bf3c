import { abbreviateSha } from '../model/claim.js'
import type { TruncatedList } from '../model/truncated-list.js'
import { isSuccessfulExit } from '../model/trial.js'
import { formatTestCounts, formatExitStatus } from '../model/format-run.js'
import type { ReplayRecord } from '../receipt/mapping.js'
import { formatList, pluralize, quoteText } from '../util/format.js'
import { classifyFailToPass } from './fail-to-pass.js'

export interface ComparisonRow {
  label: string
  claimed: string
  observed: string
}

function createCountsRow({ claim, run, tests, test_report: report, selection }: ReplayRecord): ComparisonRow | null {
  if (!run) return null
  const counts = formatTestCounts(tests)
  const source = report?.source === 'junit' ? 'JUnit report' : report?.runners.join(', ')
  const defaultText = claim.kind === 'repro' ? 'show the defect' : 'pass'
  const expected = [
    ...(claim.stated_passes === undefined ? [] : [`${claim.stated_passes} passed`]),
    ...(claim.expect.tests === null ? [] : [`at least ${claim.expect.tests} pass`]),
  ]
  return {
    label: 'Tests',
    claimed: expected.join('; ') || defaultText,
    observed:
      counts === null
        ? 'unknown'
        : `${counts}${source ? ` (${source})` : ''}${selection ? '; not the whole suite' : ''}`,
  }
}

function createFilesRow({ run, coverage: { requested, missing } }: ReplayRecord): ComparisonRow | null {
  if (!run || requested.length === 0) return null
  const observed = missing.length > 0 ? `not shown to have run: ${formatList(missing)}` : 'all ran'
  return { label: 'Files', claimed: `${formatList(requested)} ran`, observed }
}

function createOutputRow({ claim, output_matched: matched }: ReplayRecord): ComparisonRow | null {
  if (claim.expect.output === null || matched === null) return null
  return {
    label: 'Output',
    claimed: `contains ${quoteText(claim.expect.output)}`,
    observed: matched ? 'found' : 'not found',
  }
}

function createBaseRow({ claim, change, trials }: ReplayRecord): ComparisonRow | null {
  if (claim.kind !== 'fix') return null
  const claimed = `fails${change ? ` at ${quoteText(abbreviateSha(change.base))}` : ''} without the fix`
  if (!trials.without_change) return { label: 'Before', claimed, observed: 'not run' }
  const { run, tests, overlaid } = trials.without_change
  const outcome = [formatExitStatus(run), formatTestCounts(tests)].filter(Boolean).join(': ')
  return { label: 'Before', claimed, observed: `${outcome}, with ${pluralize(overlaid.count, 'test file')} overlaid` }
}

function createRepeatsRow({ repeats }: ReplayRecord): ComparisonRow | null {
  if (repeats.length === 0) return null
  const observed = `${repeats.filter(isSuccessfulExit).length} of ${repeats.length} gave exit 0`
  return { label: 'Repeats', claimed: `${repeats.length} runs agree`, observed }
}

/** Lists the table rows, expected beside observed, for the test counts, files, output, base and repeats. */
export function listTestRows(replay: ReplayRecord): ComparisonRow[] {
  return [createCountsRow, createFilesRow, createOutputRow, createBaseRow, createRepeatsRow].flatMap(
    (createRow) => createRow(replay) ?? [],
  )
}

export interface NamedList {
  title: string
  count: number
  items: string[]
}

const KNOWN_BY = {
  report: "in the runner's report",
  output: "in the runner's output",
  argument: 'an argument of a run with passes',
}

/** Passing tests are counted but not named, so if more tests were skipped, one that stopped failing may be among them. */
function areKnownToPass({ tests, trials, comparison }: ReplayRecord): boolean {
  if (comparison?.without_change) return true
  return Boolean(tests?.passed) && (tests?.skipped ?? 0) <= (trials.without_change?.tests?.skipped ?? 0)
}

/** Names the tests that pass only with the change. Returns null if none is known to. */
export function formatTestedChange(replay: ReplayRecord): string | null {
  const { confirmed = [], unloadable = [] } = classifyFailToPass(replay) ?? {}
  if (!areKnownToPass(replay)) return null
  if (confirmed.length > 0)
    return `${formatList(confirmed)} ${confirmed.length === 1 ? 'passes' : 'pass'} with the change, and not without it.`
  if (unloadable.length === 0) return null
  return `${formatList(unloadable)} ${unloadable.length === 1 ? 'passes' : 'pass'} with the change. Without it, a name is missing or the file does not load.`
}

function listFailToPassDetails(replay: ReplayRecord): NamedList[] {
  const failToPass = classifyFailToPass(replay)
  if (!failToPass) return []
  const createList = (title: string, names: string[], more = 0): NamedList => ({
    title,
    count: names.length + more,
    items: names.map(quoteText),
  })
  return [
    createList(
      areKnownToPass(replay) ? 'From failing to passing' : 'Failing before, and not now',
      failToPass.confirmed,
      failToPass.rewritten.length > 0 ? 0 : failToPass.unnamedCount,
    ),
    createList('Failing without the change, but only on a missing name or import', failToPass.unloadable),
    createList('Failing without the change, but edited with it, so no proof', failToPass.rewritten),
  ]
}

/** Lists the titled lists of test names and files, such as "Failing tests", that a summary shows. */
export function listTestDetails(replay: ReplayRecord): NamedList[] {
  const { test_report: report, coverage } = replay
  const toNamedLists = (title: string, list: TruncatedList | undefined): NamedList[] =>
    list ? [{ title, count: list.count, items: list.names.map(quoteText) }] : []
  const ran = coverage.known_by.map(({ file, how }) => `${quoteText(file)}: ${KNOWN_BY[how]}`)
  return [
    ...toNamedLists('Failing tests', report?.failing),
    ...toNamedLists('Errors outside tests', report?.errors),
    ...listFailToPassDetails(replay),
    { title: 'Test files that ran', count: ran.length, items: ran },
  ].filter(({ count }) => count > 0)
}
