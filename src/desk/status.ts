import { truncate } from '../util/format.js'
import type { Status } from '../github/repository.js'
import type { Desk } from './context.js'

export const MAX_DESCRIPTION_LENGTH = 140

export interface DesiredStatus {
  state: 'success' | 'pending' | 'failure' | 'error'
  description: string
  /** The fingerprint of the claims. */
  fingerprint: string
}

/**
 * True if a newer run wrote `current`. For the same claims, an older run may still replace a pending status with its
 * decision, or correct the success of a completed run.
 */
async function shouldYield({ github, run }: Desk, current: Status, desired: DesiredStatus): Promise<boolean> {
  const [, writerRunId, fingerprint] = /\/runs\/(\d+)#(\w*)$/.exec(current.target_url) ?? []
  const isSameClaims = fingerprint === desired.fingerprint
  const isAwaited = isSameClaims && current.state === 'pending' && desired.state !== 'pending'
  // Any writer can set a status, and one with a nonexistent future run id would never be replaced.
  const newerRun = Number(writerRunId) > run.id && !isAwaited ? await github.runs.getRun(Number(writerRunId)) : null
  return newerRun !== null && !(isSameClaims && current.state === 'success' && newerRun.status === 'completed')
}

/** Sets the status of `sha`. Returns `same` if it is unchanged, and `yielded` if a newer run takes precedence. */
export async function writeStatus(
  desk: Desk,
  sha: string,
  desired: DesiredStatus,
): Promise<'written' | 'same' | 'yielded'> {
  const { github, run } = desk
  // The API rejects characters beyond three bytes in a description.
  const description = truncate(desired.description.replace(/`|\p{Cc}|[^\0-\uffff]/gu, ''), MAX_DESCRIPTION_LENGTH)
  // An error status must replace an earlier success even if the current status cannot be read.
  const current = await github.repository.getStatus(sha).catch((error: unknown) => {
    if (desired.state === 'error') return null
    throw error
  })
  if (current && (await shouldYield(desk, current, desired))) return 'yielded'
  const isSame =
    current?.state === desired.state &&
    current.description === description &&
    current.target_url.endsWith(`#${desired.fingerprint}`)
  if (isSame) return 'same'
  await github.repository.setStatus(sha, {
    state: desired.state,
    description,
    target_url: `${run.url}#${desired.fingerprint}`,
  })
  return 'written'
}
