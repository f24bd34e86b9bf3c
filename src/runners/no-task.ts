import { createZeroCounts } from './output/counts.js'
import type { Runner } from './runner.js'

const NOTHING_MATCHED = [
  'No projects matched the filters', // pnpm
  'None of the selected packages has a',
  'WARNING  No tasks were executed', // turbo
  'No tasks were executed as part of this run',
  'NX   No tasks were run',
  'lerna success run No packages found with the lifecycle script',
]

/** A pseudo-runner that reports zero tests when a monorepo tool finds no task to run. Most then exit 0. */
export const noTask: Runner = {
  name: 'task runner',
  advice: "Check the command's filters and the name of its task.",
  prefixes: NOTHING_MATCHED,
  coversOneCall: true,
  summaryStream: 'either',
  getMode: () => null,
  createParser: (log) => (line) => log.recordSummary(line, createZeroCounts(), { isConfirmed: true }),
}
