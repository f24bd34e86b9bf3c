import { tmpdir } from 'node:os'
import { installSignalHandlers } from '../process/cancellation.js'
import { createLiveOutput } from '../process/live-output.js'
import type { RuntimeContext } from '../replay/session.js'

export const getRunnerTempDirectory = (): string => process.env['RUNNER_TEMP'] || tmpdir()

/** Creates the runtime context of a step on a GitHub Actions runner. */
export function createRunnerRuntime(): RuntimeContext {
  return {
    env: process.env,
    tempDir: getRunnerTempDirectory(),
    live: createLiveOutput(process, true),
    signal: installSignalHandlers(),
  }
}
