import { CollectedNames } from './collected-names.js'
import type { OutputLine } from './lines.js'
import { MAX_FILES, MAX_NAME_LENGTH, MAX_NAMES, type Counts } from './parsed-results.js'
import type { SummaryDetails, ReportedRun, Runner, RunLog } from '../runner.js'
import type { FailureDetails, LastErrors } from './error-lines.js'

const MAX_RUNS = 20_000
const MAX_OPEN_RUNS = 16

/** The runs, names and errors parsed from a command's output, across all stream prefixes. */
export class CollectedOutput {
  readonly runs = new Set<ReportedRun>()
  /** A limit was reached, so `runs` is incomplete. */
  overflowed = false
  /** A runner used a reporter whose output is not parsed. */
  hasUnparsedReport = false
  readonly lastErrors: LastErrors = {}
  private readonly namesByRunner = new Map<Runner, CollectedNames>()

  addRun(run: ReportedRun): void {
    if (this.runs.size < MAX_RUNS) this.runs.add(run)
    else this.overflowed = true
  }

  getNames(runner: Runner): CollectedNames {
    const names = this.namesByRunner.get(runner) ?? new CollectedNames()
    this.namesByRunner.set(runner, names)
    return names
  }
}

/** Records the runs of one runner under one stream prefix. */
export class StreamRunLog implements RunLog {
  readonly names: CollectedNames
  /** Runs that have started and not closed, in start order. */
  private open: ReportedRun[] = []
  private lastClosed: ReportedRun | undefined
  /** The number of runs that ended on stderr before their banner arrived on stdout. */
  private pendingBannerCount = 0
  /** The failures to which the next error line is attributed. */
  openFailures: FailureDetails[] = []

  constructor(
    readonly runner: Runner,
    private readonly streamPrefix: string,
    private readonly output: CollectedOutput,
    readonly listInvocations: () => string[][],
  ) {
    this.names = output.getNames(runner)
  }

  get currentRun(): ReportedRun | undefined {
    return this.open.at(-1)
  }

  recordFailureHeading(
    name: string | undefined,
    heading: OutputLine,
    maxDistance = Infinity,
    sharesError = false,
  ): void {
    const isConsecutive = sharesError && this.openFailures.at(-1)?.heading.number === heading.number - 1
    if (!isConsecutive) this.openFailures = []
    if (!name || this.names.details.length >= 2 * MAX_NAMES) return
    for (const previous of this.openFailures) previous.heading = heading
    const details = { name: name.slice(0, MAX_NAME_LENGTH), heading, maxDistance }
    this.openFailures.push(details)
    this.names.details.push(details)
  }

  startRun(line: OutputLine, plannedCount: number | null = null): ReportedRun {
    const run = this.createRun(line, plannedCount)
    if (this.pendingBannerCount > 0 && line.stream === 'stdout') {
      this.pendingBannerCount--
      this.discardRun(run)
    } else this.open = [...this.open.slice(1 - MAX_OPEN_RUNS), run]
    return run
  }

  confirmRun(): void {
    if (this.currentRun) this.currentRun.isConfirmed = true
  }

  closeRun(
    line: OutputLine,
    counts: Counts,
    details: SummaryDetails = {},
    predicate: (run: ReportedRun) => boolean = () => true,
  ): ReportedRun | undefined {
    const run = this.open.findLast(predicate) ?? [this.lastClosed].find((closed) => closed && predicate(closed))
    if (!run) return undefined
    this.open = this.open.filter((other) => other !== run)
    this.lastClosed = Object.assign(run, { counts, lastLine: line, errorCount: 0 }, details)
    return run
  }

  endRun(line: OutputLine, counts: Counts, details: SummaryDetails = {}): void {
    if (this.currentRun) return void this.closeRun(line, counts, details)
    this.recordSummary(line, counts, details)
    if (line.stream === 'stderr') this.pendingBannerCount++
  }

  recordCached(name: string): void {
    if (this.names.cached.length < MAX_FILES) this.names.cached.push(name.slice(0, MAX_NAME_LENGTH))
  }

  recordSummary(line: OutputLine, counts: Counts, details: SummaryDetails = {}): ReportedRun {
    return Object.assign(this.createRun(line, null), { counts }, details)
  }

  recordUnfinishedRun(line: OutputLine): ReportedRun {
    return Object.assign(this.createRun(line, null), { isConfirmed: true })
  }

  discardRun(run: ReportedRun): void {
    this.output.runs.delete(run)
  }

  private createRun(line: OutputLine, plannedCount: number | null): ReportedRun {
    const { runner, streamPrefix } = this
    const run = {
      runner,
      streamPrefix,
      counts: null,
      errorCount: 0,
      plannedCount,
      isConfirmed: false,
      firstLine: line,
      lastLine: line,
    }
    this.output.addRun(run)
    return run
  }
}
