import { isFailure, type FileExecution, type IdleFunctions, type RunnerInvocation } from '../model/test-results.js'
import type { SuiteResults } from '../replay/suite-results.js'

/** What a test file loaded and did not execute, in a run in which it passed. */
export interface ExecutionRecord {
  /** The tracked files only. */
  modules: IdleFunctions
  /** It also loaded git-ignored code, which the command does not build. */
  loadsBuild: boolean
  durationMs: number
}

/** The record of each test file, or null if it has run and has no valid one. */
export type StoredRecords = Map<string, ExecutionRecord | null>

interface FileRun {
  file: string
  hasFailed: boolean
  durationMs: number
  /** One for each process. Absent if the runner was not traced. */
  traces?: FileExecution[]
}

function listFileRuns({ results, executions = [], isFinished }: RunnerInvocation): FileRun[] {
  const hasRunFailed = !isFinished || results.some((result) => isFailure(result) && result.id.file === null)
  const executionsByFile = Map.groupBy(executions, ({ file }) => file)
  return [...Map.groupBy(results, ({ id }) => id.file ?? '')].map(([file, tests]) => ({
    file,
    hasFailed: hasRunFailed || tests.some(isFailure),
    durationMs: tests.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0),
    traces: executionsByFile.get(file),
  }))
}

/** Merges the runs of one test file. Returns null if one failed or was not fully traced. */
function mergeRuns(runs: FileRun[], trackedPaths: ReadonlySet<string>): ExecutionRecord | null {
  const record: ExecutionRecord = { modules: new Map(), loadsBuild: false, durationMs: runs[0]?.durationMs ?? 0 }
  const { modules } = record
  for (const trace of runs.flatMap(({ hasFailed, traces }) => (!hasFailed && traces) || [null])) {
    if (!trace?.modules) return null
    for (const [path, names] of trace.modules) {
      const known = modules.has(path) ? modules.get(path) : names
      if (trackedPaths.has(path))
        modules.set(path, names && known ? known.filter((name) => names.includes(name)) : null)
      else record.loadsBuild ||= names !== null
    }
  }
  return record
}

/** Creates a record for each traced test file of `suites`, and null for each that failed or was not fully traced. */
export function createRecords(suites: readonly SuiteResults[]): StoredRecords {
  const trackedPaths = suites[0]?.trackedPaths ?? new Set()
  // A selection cannot name a collected file that git ignores.
  const isSelectable = suites.every(({ files }) => files.isSubsetOf(trackedPaths))
  // Another step can build the changed code, or start a server that runs it.
  const hasOtherSteps = suites.some((suite) => suite.hasOtherSteps)
  const allRuns = suites.flatMap(({ invocations }) => invocations.flatMap(listFileRuns))
  const records: StoredRecords = new Map()
  for (const [file, runs] of Map.groupBy(allRuns, ({ file }) => file)) {
    const record = isSelectable ? mergeRuns(runs, trackedPaths) : null
    const hasConnected = runs.some(({ traces }) => traces?.some((trace) => trace.hasConnected))
    const isValid = record?.modules.has(file) && !(hasOtherSteps && (record.loadsBuild || hasConnected))
    if (runs.some(({ hasFailed, traces }) => hasFailed || traces)) records.set(file, isValid ? record : null)
  }
  return records
}
