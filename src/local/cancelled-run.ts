import { replayClaims, type ReplayResult } from '../replay/replay.js'
import type { RuntimeContext } from '../replay/session.js'
import { buildClaim } from '../claim/build.js'
import { createLinkedCheckoutOptions, type LocalRunRequest } from './local-run.js'

/** Writes the receipt of a local run that was cancelled before it had a snapshot. `runtime.signal` must be aborted. */
export function writeCancelledReceipt(request: LocalRunRequest, runtime: RuntimeContext): Promise<ReplayResult[]> {
  const { root, policy, command, outputDirectory } = request
  const claim = buildClaim({ command })
  return replayClaims(
    {
      repository: { address: root },
      policy,
      claims: () => [{ claim, owner_confirmed: false, pull_request: null, rehearsal: true }],
      options: createLinkedCheckoutOptions(root, '.'),
      outputDirectory,
    },
    runtime,
  )
}
