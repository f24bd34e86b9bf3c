import type { Facts } from '../model/facts.js'
import { SIDE_TRIAL_NAMES, SIDE_TRIALS } from '../model/side-trial.js'
import type { ProcessResult } from '../model/trial.js'

export const STREAMS = ['stdout', 'stderr'] as const
export type StreamLogs = Record<(typeof STREAMS)[number], Uint8Array>

/** Stored logs by file name. */
export type Logs = Record<string, Uint8Array>

/** A process whose logs are stored in the receipt's directory. */
interface LogSource {
  prefix: string
  title: string
  getRun: (facts: Facts) => ProcessResult | null | undefined
}

export const SETUP_LOG_PREFIX = 'setup-'

export const LOG_SOURCES: LogSource[] = [
  { prefix: '', title: 'the log', getRun: ({ run }) => run },
  { prefix: SETUP_LOG_PREFIX, title: "the set-up's log", getRun: ({ setup }) => setup },
  ...SIDE_TRIAL_NAMES.map((name): LogSource => {
    const { logPrefix, label } = SIDE_TRIALS[name]
    return { prefix: logPrefix, title: `the log ${label}`, getRun: ({ trials }) => trials[name]?.run }
  }),
]

export const getLogFileName = (prefix: string, stream: string): string => `${prefix}${stream}.log`

export const LOG_FILES = LOG_SOURCES.flatMap(({ prefix }) => STREAMS.map((stream) => getLogFileName(prefix, stream)))

/** Keys the streams of `logs` by their file names, which start with `prefix`. */
export function toLogFiles(prefix: string, logs: StreamLogs | null): Logs {
  return Object.fromEntries(logs ? STREAMS.map((stream) => [getLogFileName(prefix, stream), logs[stream]]) : [])
}

/** Maps the name of each log file to the SHA-256 that `facts` records for it. */
export function getLogHashes(facts: Facts): Record<string, string> {
  const hashes = LOG_SOURCES.flatMap(({ prefix, getRun }) => {
    const run = getRun(facts)
    return run ? STREAMS.map((stream) => [getLogFileName(prefix, stream), run[stream].log_sha256] as const) : []
  })
  return Object.fromEntries(hashes)
}
