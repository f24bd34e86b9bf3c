import { join } from 'node:path'
import * as v from 'valibot'
import { hasTrialPassed } from '../model/trial.js'
import { computeSha256 } from '../receipt/digest.js'
import type { Receipt } from '../receipt/schema.js'
import { getErrorCode } from '../util/errors.js'
import { readStateFile, writeStateFile } from './state-file.js'

interface Suite {
  commonDir: string
  commands: string[]
  workingDirectory: string
}

const getDurationPath = ({ commonDir, commands, workingDirectory }: Suite): string =>
  join(commonDir, 'replay-receipt/durations', computeSha256(JSON.stringify([commands, workingDirectory])))

/** Returns the duration in milliseconds that `recordSuiteDuration` last stored for `suite`. */
export const readSuiteDuration = (suite: Suite): number | undefined =>
  readStateFile(getDurationPath(suite), v.number()) ?? undefined

/** Stores the total duration of `receipts`, unless a run was partial or failed, and so may have ended early. */
export function recordSuiteDuration(suite: Suite, receipts: Receipt[]): void {
  if (receipts.some((receipt) => receipt.selection || !hasTrialPassed(receipt))) return
  try {
    writeStateFile(
      getDurationPath(suite),
      receipts.reduce((sum, { run }) => sum + (run?.duration_ms ?? 0), 0),
    )
  } catch (error) {
    // An agent's sandbox may make the git directory read-only.
    if (getErrorCode(error) === undefined) throw error
  }
}
