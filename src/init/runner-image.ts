import type { Toolchain } from './project.js'

export const LATEST_RUNNER = 'ubuntu-latest'
const PREVIOUS_RUNNER = 'ubuntu-24.04'

/** The versions that only `PREVIOUS_RUNNER` has. `LATEST_RUNNER` has just the last patch of each Ruby from 2.3. */
const PREVIOUS_RUNNER_VERSIONS = {
  'python-version': /^3\.[89]$/,
  'ruby-version': /^(1\.9|2\.[0-2]|\d+\.\d+\.\d+)$/,
}

/** Returns the label of the newest hosted runner on which every version in `toolchain` can be installed. */
export function selectRunner(toolchain: Toolchain): string {
  const needsPreviousRunner = Object.entries(PREVIOUS_RUNNER_VERSIONS).some(([input, pattern]) =>
    pattern.test(toolchain[input] ?? ''),
  )
  return needsPreviousRunner ? PREVIOUS_RUNNER : LATEST_RUNNER
}
