import type { RepositorySource } from '../git/source.js'
import { toFault, type Fault } from '../model/fault.js'
import { NO_POLICY_FILE, type PolicyInputs } from '../policy/effective.js'
import { resolvePolicy } from '../rules/policy.js'
import { POLICY_PATH, type Policy } from '../policy/schema.js'
import { UsageError } from '../util/errors.js'
import type { Session } from './session.js'

type LoadedPolicy = Pick<PolicyInputs, 'file' | 'source'>

/** Reads only the set-up and the commands from the policy at `commit`, so that a pull request cannot loosen a rule. */
async function readBootstrapPolicy(source: RepositorySource, commit: string): Promise<LoadedPolicy | null> {
  const ref = "the pull request's head"
  const text = await source.readPolicyText({ ref, commit })
  if (text === null) return null
  const { parsePolicy } = await import('../rules/parse-policy.js')
  const { setup, commands, default_command, required_commands } = parsePolicy(text, `${POLICY_PATH} on ${ref}`)
  const file = { setup, commands, default_command, required_commands }
  if (Object.values(file).every((value) => value === undefined)) return null
  return { file, source: { kind: 'pull-request', path: POLICY_PATH, ref: null, commit } }
}

async function readDefaultBranchPolicy(session: Session, { bootstrapCommit }: PolicyInputs): Promise<LoadedPolicy> {
  const source = await session.openSource()
  const branch = await source.getDefaultBranch()
  if (!branch) {
    // HEAD's policy is no substitute, since the claimant may have edited it. Only record that one exists.
    const commit = source.isLocal ? await source.resolveRevision('HEAD') : null
    const hasPolicy = commit !== null && (await source.readPolicyText({ ref: 'HEAD', commit })) !== null
    return { source: { ...NO_POLICY_FILE, kind: 'unavailable', path: hasPolicy ? POLICY_PATH : null } }
  }
  const text = await source.readPolicyText(branch)
  if (text === null) {
    const bootstrap = bootstrapCommit === undefined ? null : await readBootstrapPolicy(source, bootstrapCommit)
    return bootstrap ?? { source: { ...NO_POLICY_FILE, ...branch } }
  }
  const { parsePolicy } = await import('../rules/parse-policy.js')
  return {
    file: parsePolicy(text, `${POLICY_PATH} on ${branch.ref}`),
    source: { kind: 'default-branch', path: POLICY_PATH, ...branch },
  }
}

/**
 * Loads the default branch's policy, unless `parts` supplies one. Throws UsageError for an invalid policy, and returns
 * `fault` if the repository cannot be read.
 */
export async function loadPolicy(
  session: Session,
  parts: PolicyInputs,
): Promise<{ policy: Policy; fault: Fault | null }> {
  if (parts.settled) return { policy: parts.settled, fault: null }
  try {
    return {
      policy: resolvePolicy(parts.file ? parts : { ...parts, ...(await readDefaultBranchPolicy(session, parts)) }),
      fault: null,
    }
  } catch (error) {
    if (error instanceof UsageError) throw error
    const policy = resolvePolicy({ ...parts, source: { ...NO_POLICY_FILE, kind: 'unavailable' } })
    return { policy, fault: toFault(error, session.runtime.signal) }
  }
}
